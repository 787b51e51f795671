//! The four panels around the middle.

use egui::{Align, Frame, Layout, Margin, Panel, ScrollArea, Ui, UiBuilder, vec2};

use super::folding::{Folding, Side};
use super::sizes::{heights, is_folded, is_short, sizes};
use crate::gui::theme::{CONTROL_HEIGHT, colour, palette, space, text};
use crate::gui::widgets;
use crate::scene::Font;
use crate::scene::steps::text_size;

/// The right panel's margin is small, so that a list can use nearly all of the panel.
const DETAIL_MARGIN: Margin = Margin {
    left: 10,
    right: 6,
    top: 16,
    bottom: 6,
};
/// The indent that lines up the detail panel's title and controls with the text in its list.
const DETAIL_INDENT: f32 = 6.0;

const SENTENCE_LINE_HEIGHT: f32 = 17.0;
/// In a bar narrower than this, most sentences need two lines.
const TWO_LINES_BELOW: f32 = 600.0;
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
    /// Shows the panel, with a `hint` on its use under the `title`.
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
                .inner_margin(vec2(DETAIL_INDENT, 0.0))
                .show(ui, |ui| {
                    // In a small window, the button that opened the panel has its title.
                    if !is_folded(ui) {
                        widgets::title(ui, title);
                    }
                    widgets::note(ui, hint);
                });
            contents(ui);
        });
    }

    /// Shows `controls` in the panel, lined up with its title.
    pub fn indented(ui: &mut Ui, controls: impl FnOnce(&mut Ui)) {
        Frame::new().inner_margin(DETAIL_INDENT).show(ui, controls);
    }
}

/// The room for the bar under the picture. If a mode doesn't call `show`, the picture gets it.
pub struct BarPlace<'a>(pub &'a mut Ui);

impl BarPlace<'_> {
    pub fn ui(&self) -> &Ui {
        self.0
    }

    /// Shows `sentence` in large type, with a few `controls` of this `width` beside it.
    pub fn show_on_slide(self, sentence: &str, width: f32, controls: impl FnOnce(&mut Ui)) {
        const HEIGHT: f32 = 56.0;
        const LINES: f32 = 2.0;

        let ui = self.0;
        let panel = Panel::bottom("slide bar")
            .exact_size(HEIGHT)
            .resizable(false)
            .frame(white(ui, vec2(space::MARGIN, 0.0)));
        panel.show(ui, |ui| {
            let whole = ui.max_rect();
            let (words, buttons) = whole.split_left_right_at_x(whole.right() - width);
            let column = |rect| {
                UiBuilder::new()
                    .max_rect(rect)
                    .layout(Layout::left_to_right(Align::Center))
            };
            let room = LINES * words.width() / WRAPPING_SLACK.powi(2);
            let font = Font::medium(text_size::HEADING, palette(ui).ink).shrunk_to(sentence, room);
            ui.new_child(column(words))
                .add(egui::Label::new(text(sentence, font)).wrap());
            controls(&mut ui.new_child(column(buttons)));
        });
    }

    /// Shows `sentence` over a row of `controls`.
    pub fn show(self, sentence: &str, controls: impl FnOnce(&mut Ui)) {
        let ui = self.0;
        let margin = vec2(sizes(ui).side_margin, heights(ui).padding);
        let font = Font::medium(heights(ui).sentence, palette(ui).ink);
        let width = ui.available_width() - 2.0 * margin.x;

        // A narrow bar reserves two lines even for a short sentence, so the picture doesn't jump.
        // A short window has no room for that.
        let fewest_lines = if width < TWO_LINES_BELOW && !is_short(ui) {
            2.0
        } else {
            1.0
        };
        let lines = (font.width(sentence) * WRAPPING_SLACK / width)
            .ceil()
            .max(fewest_lines);
        let sentence_height = lines * SENTENCE_LINE_HEIGHT + space::HAIR;
        let height = sentence_height + space::GAP + CONTROL_HEIGHT + 2.0 * margin.y + space::HAIR;

        let panel = Panel::bottom("bar")
            .exact_size(height)
            .resizable(false)
            .frame(white(ui, margin));
        panel.show(ui, |ui| {
            ui.scope(|ui| {
                ui.set_min_height(sentence_height);
                ui.label(text(sentence, font));
            });
            widgets::row(ui, controls);
        });
    }
}
