//! The building on screen, with its falling egg.

use egui::{CursorIcon, Response, Role, Sense, StrokeKind, Ui, WidgetInfo};

use crate::eggdrop::{BreaksAt, Cell, Run, Situation};
use crate::gui::animation;
use crate::gui::paint::{Placement, paint, to_scene};
use crate::gui::theme::{palette, stroke};
use crate::scene::eggdrop::{Building, Dropped, Eggs, LANDS_AT};
use crate::scene::steps::{corner, line};
use crate::words::grouped;

/// How many of the latest drops are drawn.
pub const RECENT_DROPS: u64 = 64;
const FALL_SECONDS: f64 = 0.85;
const SMALLEST: egui::Vec2 = egui::vec2(0.0, 80.0);

/// How much the building shows besides the drops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Revealed {
    Nothing,
    /// Which floors are safe, open, or sure to break an egg.
    Deductions,
    /// That, and the floor from which eggs break.
    Truth(BreaksAt),
}

/// Fills the rest of `ui` with the building after `made` drops of `run`. Returns the floor that was
/// clicked, or `BreaksAt::Never` for a click above the roof.
pub fn show(ui: &mut Ui, run: &dyn Run, made: u64, revealed: Revealed) -> Option<BreaksAt> {
    let (rect, response) = ui.allocate_exact_size(ui.available_size().max(SMALLEST), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Floors of the building"));

    let drops = run.recent_drops(made, RECENT_DROPS);
    let before = run.situation(made.saturating_sub(1));
    let fall = share_fallen(ui, made);
    // The colours change when the egg lands, not while it is in the air.
    let now = if fall < LANDS_AT {
        Situation {
            dropped: made,
            ..before
        }
    } else {
        run.situation(made)
    };
    let now = match revealed {
        Revealed::Nothing => Situation {
            dropped: made,
            ..run.situation(0)
        },
        Revealed::Deductions | Revealed::Truth(_) => now,
    };
    let truth = match revealed {
        Revealed::Truth(truth) => Some(truth),
        Revealed::Nothing | Revealed::Deductions => None,
    };
    let building = Building {
        floors: run.floors(),
        window: Building::window_for(run.floors(), before),
        now,
        drops: &drops,
        truth,
        eggs: Some(Eggs::after(run, made)),
        fall,
        size: to_scene(rect.size()),
        palette: palette(ui),
    };
    paint(&ui.painter_at(rect), rect.min, &building.draw());
    follow_pointer(ui, &building, response)
}

/// Fills the rest of `ui` with a picture of `building` before any drop.
pub fn show_untested(ui: &mut Ui, building: Cell) {
    let untested = Dropped(vec![Situation::start(building)]);
    let (_, rect) = ui.allocate_space(ui.available_size().max(SMALLEST));
    let scene = untested.in_size(to_scene(rect.size()), palette(ui));
    paint(&ui.painter_at(rect), rect.min, &scene);
}

/// Marks and names the floor under the pointer. Returns it if it was clicked.
fn follow_pointer(ui: &Ui, building: &Building, response: Response) -> Option<BreaksAt> {
    let pointed = building.floor_at(response.hover_pos()?.y - response.rect.top());
    let tip = match pointed {
        BreaksAt::Never => "Above the roof".to_owned(),
        BreaksAt::Floor(floor) => {
            let storey = Placement::from(response.rect.min).rect(building.area_of(floor..=floor));
            let outline = stroke(line::MEDIUM, building.palette.accent);
            ui.painter()
                .rect_stroke(storey, corner::SQUARE, outline, StrokeKind::Outside);
            format!("Floor {}", grouped(floor))
        }
    };
    let response = response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text_at_pointer(tip);
    response.clicked().then_some(pointed)
}

/// How much has been shown of the fall of drop number `made`, from 0 to 1. There is no fall if the
/// user has jumped to that drop.
fn share_fallen(ui: &Ui, made: u64) -> f32 {
    let change = animation::change(ui, "falling egg", &made, FALL_SECONDS);
    let fall = change.filter(|change| made.checked_sub(1) == Some(change.from));
    fall.map_or(1.0, |fall| fall.share_done)
}
