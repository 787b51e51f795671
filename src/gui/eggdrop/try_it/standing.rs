//! How a game stands: as a heading, and as figures beside the building.

use std::cmp::Ordering;

use egui::Ui;

use crate::eggdrop::{BreaksAt, Cell, Situation};
use crate::gui::paint::{Placement, paint};
use crate::gui::theme::{palette, text};
use crate::gui::{frame, widgets};
use crate::scene::Font;
use crate::scene::eggdrop::carton;
use crate::scene::steps::text_size;
use crate::wording::eggdrop::{explain, hints};
use crate::wording::{Summary, Tone};
use crate::words::{counted, grouped};

const CARTON_HEIGHT: f32 = 36.0;
const LARGEST_CARTON_ZOOM: f32 = 1.6;
const HOW_TO_WIN: &str =
    "You win if you need no more drops than the best plan needs in its worst case.";
/// A figure with more characters than this is set in small type.
const LONGEST_LARGE_FIGURE: usize = 24;

/// Whether the best worst case of `building` is still in reach.
pub fn is_sound(building: Cell, now: Situation) -> bool {
    now.best_total()
        .is_some_and(|total| Some(total) <= building.drops())
}

/// The fewest drops are the answer to the puzzle, so only the spoiler names them.
pub fn heading(building: Cell, now: Situation, shows_deductions: bool) -> Summary {
    let spoiler = Some(hints::why_lost(building, now));
    if now.is_settled() {
        let is_news = Some(now.dropped) != building.drops();
        return ending(building, now).with_spoiler(spoiler.filter(|_| is_news));
    }
    if now.cell.eggs == 0 {
        let reason = format!(
            "You can't test {} now. Click Undo, or start a new game.",
            explain::open_floors(now)
        );
        return Summary::new("All your eggs are broken", reason)
            .badge(Tone::Bad, "lost")
            .with_spoiler(spoiler);
    }

    let task = if now.dropped == 0 {
        "Make your first drop"
    } else {
        "Make your next drop"
    };
    if !shows_deductions {
        return Summary::new(task, HOW_TO_WIN);
    }
    let summary = Summary::new(task, format!("{HOW_TO_WIN} {}", explain::COLOURS));
    if now.dropped == 0 {
        summary
    } else if is_sound(building, now) {
        summary.badge(Tone::Good, "you can still win")
    } else {
        summary
            .badge(Tone::Bad, "a better plan exists")
            .with_spoiler(spoiler)
    }
}

fn ending(building: Cell, now: Situation) -> Summary {
    let (tone, verdict) = match Some(now.dropped).cmp(&building.drops()) {
        Ordering::Less => (
            Tone::Good,
            "You had some luck, which the adversary would not give you.",
        ),
        Ordering::Equal => (Tone::Good, "No plan is sure to do better."),
        Ordering::Greater => (Tone::Neutral, "A better plan exists."),
    };
    let found = BreaksAt::above(now.safe, building.floors).in_words();
    let reason = format!(
        "You found it in {}. {verdict}",
        counted(now.dropped, "drop")
    );
    Summary::new(found, reason).badge(tone, "certain")
}

pub fn show_figures(ui: &mut Ui, building: Cell, now: Situation, shows_deductions: bool) {
    let open = if now.is_settled() {
        "none".to_owned()
    } else {
        explain::open_floors(now)
    };
    if frame::is_short(ui) {
        if shows_deductions {
            ui.label(format!("Still untested: {open}"));
        }
        ui.label(format!("Eggs left: {}", grouped(now.cell.eggs)));
        return;
    }
    if shows_deductions {
        figure(ui, "Still untested", &open);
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
