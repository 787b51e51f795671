//! Text in its few roles.

use egui::{Align2, Role, Sense, Ui, WidgetInfo, vec2};

use crate::gui::theme::{colour, font_id, palette, text};
use crate::scene::{Font, Rgb};

/// The small capitals that start a group of inputs, under a rule unless it is the first.
pub fn section(ui: &mut Ui, name: &str) {
    if ui.min_rect().height() > 0.0 {
        ui.add(egui::Separator::default().spacing(14.0));
    }
    ui.label(text(
        name.to_uppercase(),
        Font::bold(11.0, palette(ui).muted),
    ));
}

pub fn title(ui: &mut Ui, words: &str) {
    ui.label(text(words, Font::bold(14.0, palette(ui).ink)));
}

pub fn note(ui: &mut Ui, words: &str) {
    ui.label(text(words, Font::regular(12.0, palette(ui).muted)));
}

pub fn error(ui: &mut Ui, words: &str) {
    ui.label(text(words, Font::medium(12.0, palette(ui).heavy)));
}

pub fn badge_width(words: &str) -> f32 {
    Font::bold(12.0, Rgb::BLACK).width(words) + 28.0
}

pub fn badge(ui: &mut Ui, words: &str, tone: Rgb) {
    let (rect, response) = ui.allocate_exact_size(vec2(badge_width(words), 24.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
    ui.painter()
        .rect_filled(rect, 12.0, colour(palette(ui).soft(tone)));
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        words,
        font_id(Font::bold(12.0, tone)),
        colour(tone),
    );
}

/// A thin bar over `words`. With no known `share`, a piece of it runs along.
pub fn progress(ui: &mut Ui, share: Option<f32>, words: &str) {
    let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), 4.0), Sense::hover());
    let phase = (ui.input(|input| input.time) * 0.6).fract() as f32 * 1.3;
    let (from, to) = share.map_or((phase - 0.3, phase), |share| (0.0, share));
    let x = |share: f32| track.left() + track.width() * share.clamp(0.0, 1.0);
    ui.painter()
        .rect_filled(track, 2.0, colour(palette(ui).border));
    ui.painter().rect_filled(
        track.with_min_x(x(from)).with_max_x(x(to)),
        2.0,
        colour(palette(ui).accent),
    );
    note(ui, words);
}
