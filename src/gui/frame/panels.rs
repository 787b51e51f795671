//! The panels around the middle.

use egui::{Frame, Margin, Panel, RichText, ScrollArea, Ui, vec2};

use super::folding::{Folding, Side};
use super::sizes::{heights, is_folded, is_short, sizes};
use crate::gui::theme::{CONTROL_HEIGHT, colour, palette, space, text};
use crate::gui::widgets;
use crate::scene::steps::text_size;
use crate::scene::{Font, Rgb};
use crate::wording::Tone;

/// The right panel's margin is small, so that a list can use nearly all of the panel.
const DETAIL_MARGIN: Margin = Margin {
    left: 10,
    right: 6,
    top: 16,
    bottom: 6,
};

/// The height of a line, as a multiple of its text's size.
const LINE_SPACING: f32 = 1.22;
/// Wrapped text needs this many times its unwrapped width, since lines break between words.
const WRAPPING_SLACK: f32 = 1.05;

fn white(ui: &Ui, margin: impl Into<Margin>) -> Frame {
    Frame::new()
        .fill(colour(palette(ui).card))
        .inner_margin(margin)
}

pub fn top(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Panel::top("top")
        .exact_size(heights(ui).top_bar)
        .resizable(false)
        .frame(white(ui, vec2(space::MARGIN, 0.0)))
        .show(ui, |ui| ui.horizontal_centered(contents));
}

/// A strip across the foot of the window, in a pale shade of `tone`. It covers nothing, since the
/// other panels make room for it.
pub fn strip<R>(ui: &mut Ui, tone: Rgb, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new()
        .fill(colour(palette(ui).soft(tone)))
        .inner_margin(vec2(space::MARGIN, space::GAP));
    let panel = Panel::bottom("strip").resizable(false).frame(frame);
    panel.show(ui, contents).inner
}

/// The left panel. `id` keeps the scroll position and the widgets of different modes apart.
pub fn inputs(ui: &mut Ui, id: &str, contents: impl FnOnce(&mut Ui)) {
    let panel = Panel::left("inputs")
        .exact_size(sizes(ui).inputs_width)
        .resizable(false)
        .frame(white(ui, Margin::ZERO));
    let scroll_area = ScrollArea::vertical().id_salt(id).auto_shrink(false);
    let margin = Frame::new().inner_margin(space::MARGIN);
    panel.show(ui, |ui| {
        scroll_area.show(ui, |ui| margin.show(ui, |ui| ui.push_id(id, contents)));
    });
}

/// The room for the right panel. If a mode doesn't call `show`, the picture gets the room.
pub struct DetailPlace<'a> {
    pub ui: &'a mut Ui,
    pub folding: &'a mut Folding,
}

impl DetailPlace<'_> {
    /// It lines up the panel's title and controls with the text in its list.
    pub const INDENT: f32 = 6.0;

    /// Shows the panel, with any `hint` on its use under the `title`.
    pub fn show(self, title: &str, hint: &str, contents: impl FnOnce(&mut Ui)) {
        let Self { ui, folding } = self;
        folding.detail_title = Some(title.to_owned());
        if !folding.shows(ui, Side::Detail) {
            return;
        }

        let margin = if is_short(ui) {
            Margin {
                top: DETAIL_MARGIN.bottom,
                ..DETAIL_MARGIN
            }
        } else {
            DETAIL_MARGIN
        };
        let panel = Panel::right("detail")
            .exact_size(sizes(ui).detail_width)
            .resizable(false)
            .frame(white(ui, margin));
        panel.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = space::TIGHT;
            Frame::new()
                .inner_margin(vec2(Self::INDENT, 0.0))
                .show(ui, |ui| {
                    // In a small window, the button that opened the panel has its title.
                    if !is_folded(ui) {
                        widgets::title(ui, title);
                    }
                    if !hint.is_empty() {
                        widgets::note(ui, hint);
                    }
                });
            contents(ui);
        });
    }

    /// Shows `controls` in the panel, lined up with its title.
    pub fn indented(ui: &mut Ui, controls: impl FnOnce(&mut Ui)) {
        Frame::new().inner_margin(Self::INDENT).show(ui, controls);
    }
}

/// The room for the bar under the picture. If a mode doesn't call `show`, the picture gets it.
pub struct BarPlace<'a>(pub &'a mut Ui);

impl BarPlace<'_> {
    pub fn ui(&self) -> &Ui {
        self.0
    }

    /// Shows `sentence` over a row of `controls`.
    pub fn show(self, sentence: &str, controls: impl FnOnce(&mut Ui)) {
        self.show_in_tone(sentence, Tone::Neutral, controls);
    }

    /// Like [`Self::show`], with good news in green and bad news in red.
    pub fn show_in_tone(self, sentence: &str, tone: Tone, controls: impl FnOnce(&mut Ui)) {
        self.show_rows(sentence, tone, 1, |ui| widgets::row(ui, controls));
    }

    /// Shows `sentence` over so many `rows`, which `controls` lays out one under the other.
    pub fn show_rows(self, sentence: &str, tone: Tone, rows: u8, controls: impl FnOnce(&mut Ui)) {
        self.with_room_for(sentence, rows, |ui, mut sentence, height| {
            if tone != Tone::Neutral {
                sentence = sentence.color(colour(palette(ui).tone(tone)));
            }
            ui.scope(|ui| {
                ui.set_min_height(height);
                ui.label(sentence);
            });
            controls(ui);
        });
    }

    /// Shows `sentence` alone, where there is nothing to play yet. It takes as much room as with
    /// controls, so that the picture stays as it is when they come.
    pub fn show_sentence(self, sentence: &str) {
        self.with_room_for(sentence, 1, |ui, sentence, _| {
            ui.horizontal_centered(|ui| ui.add(egui::Label::new(sentence).wrap()));
        });
    }

    /// `contents` is given the sentence in a type that fits, and the height that it takes.
    fn with_room_for(
        self,
        sentence: &str,
        rows: u8,
        contents: impl FnOnce(&mut Ui, RichText, f32),
    ) {
        let ui = self.0;
        let heights = heights(ui);
        let margin = vec2(sizes(ui).side_margin, heights.padding.min(space::GAP));
        let width = (ui.available_width() - 2.0 * margin.x) / WRAPPING_SLACK;

        // The bar keeps room for two lines, so that the picture above it keeps its size. The
        // smallest windows can't spare that.
        let kept_lines = if is_short(ui) && is_folded(ui) {
            1.0
        } else {
            2.0
        };

        // A long sentence is set smaller, and only a very long one makes the bar grow.
        let usual = Font::medium(heights.sentence, palette(ui).ink);
        let fitting = usual.shrunk_to(sentence, kept_lines * width / WRAPPING_SLACK);
        let font = Font {
            size: fitting.size.max(text_size::SMALL),
            ..usual
        };
        let lines = (font.width(sentence) / width).ceil();
        let sentence_height =
            (LINE_SPACING * f32::max(kept_lines * usual.size, lines * font.size)).ceil();

        let rows_height = f32::from(rows) * (heights.between_lines + CONTROL_HEIGHT);
        let height = sentence_height + rows_height + 2.0 * margin.y + space::HAIR;
        let panel = Panel::bottom("bar")
            .exact_size(height)
            .resizable(false)
            .frame(white(ui, margin));
        panel.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = heights.between_lines;
            contents(ui, text(sentence, font), sentence_height);
        });
    }
}
