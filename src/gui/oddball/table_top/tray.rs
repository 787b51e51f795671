//! The tray of balls in the window.
//!
//! A ball on a pan leaves a hollow that stands for it, so that the focus and the pointer stay on it.

use egui::{Pos2, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::handling::{Handling, Whereabouts};
use crate::gui::animation::Change;
use crate::gui::paint::{Placement, paint};
use crate::oddball::{Ball, Place, Weighing};
use crate::scene::oddball::Table;
use crate::scene::{Area, Picture};

/// Shows as much of the tray as fits in `view`, and returns the place of its corner. The balls of
/// the `earlier` weighing are not back yet.
pub fn show(
    ui: &mut Ui,
    view: Rect,
    table: &Table,
    handling: &mut Handling,
    earlier: Option<&Change<Weighing>>,
) -> Pos2 {
    let size = table.tray_size();
    let contents = |ui: &mut Ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), size.y));
        let placement = Placement::from(rect.center_top() - vec2(size.x / 2.0, 0.0));
        let style = handling.style;
        let mut picture = Picture {
            scene: table.draw_tray(style.palette),
            targets: Vec::new(),
        };

        // Balls just out of view are included, so that the Tab key can move the focus to them.
        let near = view.expand(2.0 * table.place_in_tray(0).size.y);
        let places = (0..handling.shown.balls()).map(|ball| (ball, table.place_in_tray(ball)));
        let places =
            Vec::from_iter(places.filter(|(_, it)| near.contains(placement.point(it.min))));
        let is_in_view = |(_, place): &&(Ball, Area)| view.intersects(placement.rect(*place));
        for &(ball, place) in places.iter().filter(is_in_view) {
            let is_on_its_way = earlier.is_some_and(|it| it.from.place_of(ball) != Place::Aside);
            if is_on_its_way || handling.shown.place(ball) != Place::Aside {
                let label = style.labels.ball(ball);
                Table::draw_hollow(&mut picture.scene, place, &label, style.palette);
            } else {
                handling
                    .table_top
                    .draw_ball(&mut picture, style, ball, place);
            }
        }
        paint(ui.painter(), placement, &picture.scene);

        let rects = Vec::from_iter(places.iter().map(|&(ball, it)| (ball, placement.rect(it))));
        for &(ball, rect) in &rects {
            handling.offer(ui, ball, rect, Whereabouts::Tray(&rects));
        }
        placement.origin
    };

    let ui = &mut ui.new_child(UiBuilder::new().id_salt("tray").max_rect(view));
    let area = ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    area.show(ui, contents).inner
}
