//! The layout that every tab fills: question, heading, picture, detail and playback.

use egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};

use super::theme::{colour, palette, stroke, text};
use super::widgets;
use crate::document::Summary;
use crate::scene::Font;

fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < 1120.0
}

pub fn question_width(ui: &Ui) -> f32 {
    if is_narrow(ui) { 224.0 } else { 260.0 }
}

fn detail_width(ui: &Ui) -> f32 {
    if is_narrow(ui) { 244.0 } else { 300.0 }
}

fn side_margin(ui: &Ui) -> i8 {
    if is_narrow(ui) { 12 } else { 24 }
}

fn plain(ui: &Ui, margin: Margin) -> Frame {
    Frame::new()
        .fill(colour(palette(ui).card))
        .inner_margin(margin)
}

pub fn top(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let panel = Panel::top("top")
        .exact_size(48.0)
        .resizable(false)
        .frame(plain(ui, Margin::symmetric(16, 0)));
    panel.show(ui, |ui| ui.horizontal_centered(contents));
}

/// The left panel. `name` keeps each mode's scroll position and widgets apart.
pub fn question(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let panel = Panel::left("question")
        .exact_size(question_width(ui))
        .resizable(false)
        .frame(plain(ui, Margin::ZERO));
    panel.show(ui, |ui| {
        ScrollArea::vertical()
            .id_salt(name)
            .auto_shrink(false)
            .show(ui, |ui| {
                Frame::new()
                    .inner_margin(16)
                    .show(ui, |ui| ui.push_id(name, contents));
            });
    });
}

/// The right panel.
pub fn detail(ui: &mut Ui, title: &str, hint: &str, contents: impl FnOnce(&mut Ui)) {
    let (width, margin) = (
        detail_width(ui),
        Margin {
            left: 10,
            right: 6,
            top: 16,
            bottom: 6,
        },
    );
    Panel::right("detail")
        .exact_size(width)
        .resizable(false)
        .frame(plain(ui, margin))
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            Frame::new()
                .inner_margin(Margin::symmetric(6, 0))
                .show(ui, |ui| {
                    ui.label(text(title, Font::bold(15.0, palette(ui).ink)));
                    widgets::note(ui, hint);
                });
            contents(ui);
        });
}

/// The bar under the picture: a sentence, and a row of controls.
pub fn bottom(ui: &mut Ui, sentence: &str, controls: impl FnOnce(&mut Ui)) {
    let (margin, font) = (side_margin(ui), Font::medium(14.0, palette(ui).ink));
    let width = ui.available_width() - 2.0 * f32::from(margin);
    // Where long sentences need two lines, all get them, so that the picture doesn't jump.
    let lines = (font.width(sentence) * 1.05 / width)
        .ceil()
        .max(if width < 600.0 { 2.0 } else { 1.0 });
    let frame = plain(ui, Margin::symmetric(margin, 12));
    Panel::bottom("bottom")
        .exact_size(66.0 + 17.0 * lines)
        .resizable(false)
        .frame(frame)
        .show(ui, |ui| {
            ui.scope(|ui| {
                ui.set_min_height(17.0 * lines + 2.0);
                ui.label(text(sentence, font));
            });
            widgets::row(ui, controls);
        });
}

/// The middle: the heading and the switch of `modes`, then `contents`.
pub fn centre(
    ui: &mut Ui,
    summary: &Summary,
    modes: impl FnOnce(&mut Ui),
    contents: impl FnOnce(&mut Ui),
) {
    let margin = Margin {
        bottom: 12,
        ..Margin::symmetric(side_margin(ui), 16)
    };
    CentralPanel::no_frame()
        .frame(plain(ui, margin).fill(colour(palette(ui).ground)))
        .show(ui, |ui| {
            // In a narrow window headings wrap, and would push the switch from under the pointer.
            let modes_below = if is_narrow(ui) {
                modes(ui);
                None
            } else {
                Some(modes)
            };
            ui.scope(|ui| heading(ui, summary));
            ui.add_space(2.0);
            if let Some(modes) = modes_below {
                modes(ui);
            }
            contents(ui);
        });
}

fn heading(ui: &mut Ui, summary: &Summary) {
    let (palette, width) = (palette(ui), ui.available_width());
    let title = Font::bold(if is_narrow(ui) { 18.0 } else { 22.0 }, palette.ink);
    let badge = summary
        .badge
        .as_ref()
        .map(|(tone, words)| (words, palette.tone(*tone)));
    let beside = badge.filter(|(words, _)| {
        title.width(&summary.headline) + widgets::badge_width(words) + 16.0 < width
    });
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal_top(|ui| {
        ui.add(egui::Label::new(text(&summary.headline, title)).wrap());
        if let Some((words, tone)) = beside {
            ui.add_space(ui.available_width() - widgets::badge_width(words));
            widgets::badge(ui, words, tone);
        }
    });
    ui.label(text(&summary.reason, Font::regular(13.5, palette.muted)));
    if let Some((words, tone)) = badge.filter(|_| beside.is_none()) {
        widgets::badge(ui, words, tone);
    }
}

/// The switch between a tab's modes.
pub fn modes<T: Copy + PartialEq>(ui: &mut Ui, mode: &mut T, choices: &[(T, &str)]) {
    // It keeps its width in modes that have no right panel, so that it stays under the pointer.
    let sides = question_width(ui) + detail_width(ui) + 2.0 * f32::from(side_margin(ui));
    let room = (ui.ctx().content_rect().width() - sides).max(0.0);
    widgets::segmented_in(ui, (104.0 * choices.len() as f32).min(room), mode, choices);
    ui.add_space(4.0);
}

/// Which of two pictures to show: both, or in a low window the one chosen by a switch of `width`.
pub fn two_pictures(
    ui: &mut Ui,
    width: f32,
    prefers_second: &mut bool,
    names: [&str; 2],
) -> [bool; 2] {
    if ui.available_height() >= 440.0 {
        return [true; 2];
    }
    widgets::segmented_in(
        ui,
        width,
        prefers_second,
        &[(false, names[0]), (true, names[1])],
    );
    [!*prefers_second, *prefers_second]
}

/// A white box of `height` with a margin inside.
pub fn card<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (rect, _) = ui.allocate_exact_size(
        egui::vec2(ui.available_width(), height.max(32.0)),
        egui::Sense::hover(),
    );
    card_behind(ui, rect, false);
    let mut inside =
        ui.new_child(egui::UiBuilder::new().max_rect(rect.shrink2(egui::vec2(16.0, 12.0))));
    inside.shrink_clip_rect(rect.shrink(1.0));
    contents(&mut inside)
}

pub fn card_behind(ui: &Ui, rect: egui::Rect, highlighted: bool) {
    let palette = palette(ui);
    let edge = if highlighted {
        stroke(2.0, palette.accent)
    } else {
        stroke(1.0, palette.border)
    };
    ui.painter().rect(
        rect,
        10.0,
        colour(palette.card),
        edge,
        egui::StrokeKind::Inside,
    );
}

/// Fills the rest of the middle with a card that explains why there is no picture.
pub fn placeholder(ui: &mut Ui, message: &str) {
    card(ui, ui.available_height(), |ui| {
        ui.centered_and_justified(|ui| {
            ui.label(text(message, Font::regular(14.0, palette(ui).muted)))
        });
    });
}

/// The middle when there is no picture, with a `message` that says why not.
pub fn without_picture(ui: &mut Ui, summary: &Summary, modes: impl FnOnce(&mut Ui), message: &str) {
    centre(ui, summary, modes, |ui| placeholder(ui, message));
}

/// Says that the picture is not of the present inputs.
pub fn stale_warning(ui: &mut Ui) {
    widgets::error(
        ui,
        "This answer is for an earlier input. See the message on the left.",
    );
}
