//! Styled text: section headings, titles, notes, errors, badges and a captioned progress bar.

use egui::{Align2, Role, Sense, Ui, WidgetInfo, vec2};

use super::fixed_lines::fixed_lines;
use crate::gui::paint::paint_text;
use crate::gui::theme::{colour, palette, text};
use crate::scene::steps::text_size;
use crate::scene::{Font, Rgb};
use crate::wording::Badge;

/// The height that the rule between two sections takes.
const RULE_ROOM: f32 = 14.0;
const BADGE_HEIGHT: f32 = 24.0;
const BADGE_PADDING: f32 = 14.0;
const PROGRESS_HEIGHT: f32 = 4.0;
/// The length of the moving segment that shows unknown progress, as a share of the bar.
const RUNNER_LENGTH: f32 = 0.3;
const RUNS_A_SECOND: f64 = 0.6;

/// The small capitals that start a group of inputs, under a rule unless it is the first group.
pub fn section(ui: &mut Ui, name: &str) -> egui::Response {
    let is_first = ui.min_rect().height() == 0.0;
    if !is_first {
        ui.add(egui::Separator::default().spacing(RULE_ROOM));
    }
    ui.label(text(
        name.to_uppercase(),
        Font::bold(text_size::CAPTION, palette(ui).muted),
    ))
}

pub fn title(ui: &mut Ui, words: &str) {
    ui.label(text(words, Font::bold(text_size::TITLE, palette(ui).ink)));
}

fn note_font(ui: &Ui) -> Font {
    Font::regular(text_size::SMALL, palette(ui).muted)
}

fn error_font(ui: &Ui) -> Font {
    Font::medium(text_size::SMALL, palette(ui).heavy)
}

pub fn note(ui: &mut Ui, words: &str) {
    ui.label(text(words, note_font(ui)));
}

/// A note that changes, above controls that must stay where they are.
pub fn fixed_note(ui: &mut Ui, words: &str, lines: usize) {
    fixed_lines(ui, words, note_font(ui), lines);
}

/// An error that takes the place of a [`fixed_note`].
pub fn fixed_error(ui: &mut Ui, words: &str, lines: usize) {
    fixed_lines(ui, words, error_font(ui), lines);
}

/// Moves in their notation, or a puzzle code.
pub fn code(ui: &mut Ui, code: &str) {
    ui.label(text(code, Font::code(text_size::BODY, palette(ui).ink)));
}

pub fn error(ui: &mut Ui, words: &str) {
    announce(&ui.label(text(words, error_font(ui))));
}

/// Has a screen reader say `label` whenever it appears or changes, wherever the focus is.
pub fn announce(label: &egui::Response) {
    label.ctx.accesskit_node_builder(label.id, |node| {
        node.set_live(egui::accesskit::Live::Polite)
    });
}

fn badge_font(ink: Rgb) -> Font {
    Font::bold(text_size::SMALL, ink)
}

pub fn badge_width(badge: &Badge) -> f32 {
    badge_font(Rgb::BLACK).width(&badge.in_words()) + 2.0 * BADGE_PADDING
}

pub fn badge(ui: &mut Ui, badge: &Badge) {
    let words = badge.in_words();
    let size = vec2(badge_width(badge), BADGE_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));

    let palette = palette(ui);
    let ink = palette.tone(badge.tone);
    ui.painter()
        .rect_filled(rect, BADGE_HEIGHT / 2.0, colour(palette.soft(ink)));
    paint_text(
        ui,
        rect.center(),
        Align2::CENTER_CENTER,
        &words,
        badge_font(ink),
    );
}

/// A thin progress bar above `words`. If `share_done` is `None`, a segment keeps moving along it.
pub fn progress(ui: &mut Ui, share_done: Option<f32>, words: &str) {
    let size = vec2(ui.available_width(), PROGRESS_HEIGHT);
    let (track, _) = ui.allocate_exact_size(size, Sense::hover());
    paint_progress(ui, track, share_done);
    note(ui, words);
}

/// A thin progress bar in the gap under the last widget, so that it takes no room.
pub fn progress_in_the_gap(ui: &Ui, share_done: Option<f32>) {
    let gap = ui.spacing().item_spacing.y;
    let corner = ui.cursor().min - vec2(0.0, (gap + PROGRESS_HEIGHT) / 2.0);
    let size = vec2(ui.available_width(), PROGRESS_HEIGHT);
    paint_progress(ui, egui::Rect::from_min_size(corner, size), share_done);
}

fn paint_progress(ui: &Ui, track: egui::Rect, share_done: Option<f32>) {
    let filled = match share_done {
        Some(share) => 0.0..share,
        None => {
            let phase = (ui.input(|input| input.time) * RUNS_A_SECOND).fract() as f32;
            let front = phase * (1.0 + RUNNER_LENGTH);
            front - RUNNER_LENGTH..front
        }
    };

    let x_at = |share: f32| egui::lerp(track.x_range(), share.clamp(0.0, 1.0));
    let bar = track
        .with_min_x(x_at(filled.start))
        .with_max_x(x_at(filled.end));
    let radius = PROGRESS_HEIGHT / 2.0;
    ui.painter()
        .rect_filled(track, radius, colour(palette(ui).border));
    ui.painter()
        .rect_filled(bar, radius, colour(palette(ui).accent));
}
