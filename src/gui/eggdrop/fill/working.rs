//! The working for one cell, which scrolls under the names of its columns.

use egui::{Align, ScrollArea, Ui};

use crate::eggdrop::Cell;
use crate::gui::paint::{Placement, paint, to_scene, to_screen};
use crate::gui::theme::palette;
use crate::gui::widgets;
use crate::scene::Target;
use crate::scene::eggdrop::FirstDrop;

#[derive(Default)]
pub struct WorkingView {
    /// The row that was last scrolled to, and the room that there was then.
    scrolled_to: Option<(Cell, u64, egui::Vec2)>,
}

impl WorkingView {
    /// Fills the rest of `ui`, and keeps the marked row in view. Returns the floor that was clicked.
    pub fn show(&mut self, ui: &mut Ui, working: FirstDrop) -> Option<u64> {
        let room = ui.available_size();
        let picture = working.draw_rows(to_scene(room), palette(ui));
        let marked = Some((working.cell, working.floor, room));
        let has_moved = std::mem::replace(&mut self.scrolled_to, marked) != marked;

        ui.spacing_mut().item_spacing.y = 0.0;
        let head_size = egui::vec2(0.0, FirstDrop::FIXED_HEAD);
        let (_, head) = ui.allocate_space(egui::vec2(room.x, head_size.y));
        paint(&ui.painter_at(head), head.min, &picture.scene);

        let area = ScrollArea::vertical()
            .id_salt("working")
            .auto_shrink(false)
            .animated(false)
            .min_scrolled_height(0.0);
        let rows = |ui: &mut Ui| {
            let (_, rect) = ui.allocate_space(to_screen(picture.scene.size) - head_size);
            let placement = Placement::from(rect.min - head_size);
            paint(&ui.painter_at(rect), placement, &picture.scene);

            // One egg has no rows to choose from, and is dropped from the lowest floor.
            if has_moved && picture.targets.is_empty() {
                ui.scroll_to_rect(rect, Some(Align::Max));
            }

            let mut clicked = None;
            for &Target { key: floor, area } in &picture.targets {
                let row = placement.rect(area);
                if has_moved && floor == working.floor {
                    ui.scroll_to_rect(row, Some(Align::Center));
                }
                if widgets::hotspot(ui, row, floor, || name_of_row(working, floor)).clicked() {
                    clicked = Some(floor);
                }
            }
            clicked
        };
        area.show(ui, rows).inner
    }
}

fn name_of_row(working: FirstDrop, floor: u64) -> String {
    let [floor, breaks, survives, total] = working.row(floor);
    format!("Floor {floor}: {breaks} if it breaks, {survives} if it survives, {total} in all")
}
