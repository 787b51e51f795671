//! How a game stands: as a heading, and as figures beside the building.

use egui::Ui;

use crate::eggdrop::{BreaksAt, Cell, Situation};
use crate::gui::paint::{Placement, paint};
use crate::gui::theme::{palette, text};
use crate::gui::{frame, widgets};
use crate::scene::Font;
use crate::scene::eggdrop::carton;
use crate::scene::steps::text_size;
use crate::wording::eggdrop::explain;
use crate::wording::{Summary, Tone};
use crate::words::{counted, grouped};

const CARTON_HEIGHT: f32 = 36.0;
const LARGEST_CARTON_ZOOM: f32 = 1.6;
const FIGURE_HEIGHT: f32 = 64.0;
/// A figure with more characters than this is set in small type.
const LONGEST_LARGE_FIGURE: usize = 24;

pub fn heading(building: Cell, now: Situation, shows_deductions: bool) -> Summary {
    let Some(best_total) = now.best_total() else {
        let reason = format!(
            "Nothing can tell about {} now. Undo, or start again.",
            explain::open_floors(now)
        );
        return Summary::new("The eggs are gone", reason).badge(Tone::Bad, "lost");
    };
    let fewest = building.drops().unwrap_or(0);
    if now.is_settled() {
        let found = BreaksAt::above(now.safe, building.floors).in_words();
        let reason = format!(
            "You found it in {}. The best plan never needs more than {}.",
            counted(now.dropped, "drop"),
            grouped(fewest)
        );
        let tone = if now.dropped <= fewest {
            Tone::Good
        } else {
            Tone::Neutral
        };
        return Summary::new(found, reason).badge(tone, "certain");
    }

    let task = format!("{}: find the floor", explain::cell_name(building));
    let advice = "Use as few drops as you can, even with the worst luck.";
    if !shows_deductions {
        Summary::new(task, advice)
    } else if best_total <= fewest {
        Summary::new(task, advice).badge(Tone::Good, "can still be won")
    } else {
        let reason = format!(
            "From here it may take {} in all.",
            counted(best_total, "drop")
        );
        Summary::new(task, reason).badge(Tone::Bad, "best worst case out of reach")
    }
}

pub fn show_figures(ui: &mut Ui, building: Cell, now: Situation, shows_deductions: bool) {
    let open = if now.is_settled() {
        "none".to_owned()
    } else {
        explain::open_floors(now)
    };
    if frame::is_short(ui) {
        if shows_deductions {
            ui.label(format!("Still open: {open}"));
        }
        ui.label(format!("Eggs left: {}", grouped(now.cell.eggs)));
        return;
    }
    if shows_deductions {
        figure(ui, "Still open", &open);
    }
    figure(ui, "Eggs left", &grouped(now.cell.eggs));

    let eggs = carton(building.eggs, now.cell.eggs, palette(ui));
    let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), CARTON_HEIGHT));
    let zoom = (rect.width() / eggs.size.x).min(LARGEST_CARTON_ZOOM);
    paint(
        ui.painter(),
        Placement {
            origin: rect.min,
            zoom,
        },
        &eggs,
    );

    // This figure is left out if there is no room: the playback bar also counts the drops.
    if ui.available_height() > FIGURE_HEIGHT {
        figure(ui, "Drops made", &grouped(now.dropped));
    }
}

fn figure(ui: &mut Ui, name: &str, value: &str) {
    widgets::section(ui, name);
    let size = if value.len() > LONGEST_LARGE_FIGURE {
        text_size::SMALL
    } else {
        text_size::HEADING
    };
    ui.label(text(value, Font::bold(size, palette(ui).ink)));
}
