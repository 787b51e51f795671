//! Text that takes the same room whatever it says, so that nothing under it ever moves.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Label, Layout, Ui, vec2};

use super::button::{more, more_width};
use super::layout::part;
use crate::gui::theme::{colour, font_id, worded};
use crate::scene::Font;

/// The height of a line, as a multiple of its text's size.
const LINE_SPACING: f32 = 1.25;
const MORE: &str = "More";

/// Shows `words` in the room of so many `lines`. If they need more, a link shows all of them.
pub fn fixed_lines(ui: &mut Ui, words: &str, font: Font, lines: usize) {
    let words = &worded(words);
    let height = (LINE_SPACING * font.size * lines as f32).ceil();
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));

    let lay_out = |width: f32| {
        let mut job =
            LayoutJob::simple(words.to_owned(), font_id(font), colour(font.colour), width);
        job.wrap = TextWrapping {
            max_width: width,
            max_rows: lines,
            ..TextWrapping::default()
        };
        ui.painter().layout_job(job)
    };
    let mut galley = lay_out(rect.width());
    let is_cut_short = galley.elided;
    if is_cut_short {
        galley = lay_out(rect.width() - more_width(ui, MORE));
    }

    part(ui, (id, "words"), rect, Layout::top_down(Align::Min))
        .add(Label::new(galley).show_tooltip_when_elided(false));
    if is_cut_short {
        let corner = &mut part(ui, (id, "more"), rect, Layout::bottom_up(Align::Max));
        more(corner, MORE, |ui| {
            ui.label(words);
        });
    }
}
