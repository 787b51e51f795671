//! Choosing one of a few, and yes or no.

use egui::{Align2, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::focus_ring;
use crate::gui::theme::{CONTROL, RADIUS, colour, font_id, palette, stroke};
use crate::scene::Font;

/// A switch across the whole width. Returns whether `value` changed.
pub fn segmented<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, choices: &[(T, &str)]) -> bool {
    segmented_in(ui, ui.available_width(), value, choices)
}

pub fn segmented_in<T: Copy + PartialEq>(
    ui: &mut Ui,
    width: f32,
    value: &mut T,
    choices: &[(T, &str)],
) -> bool {
    let (whole, _) = ui.allocate_exact_size(vec2(width, CONTROL), Sense::hover());
    let (palette, before, inner) = (palette(ui), *value, whole.shrink(2.0));
    ui.painter().rect(
        whole,
        RADIUS + 1.0,
        colour(palette.ground),
        stroke(1.0, palette.border),
        StrokeKind::Inside,
    );
    // Each choice gets the room that its label needs, and an equal share of the rest.
    let needs = |label| Font::bold(13.0, palette.ink).width(label);
    let extra = (inner.width() - choices.iter().map(|choice| needs(choice.1)).sum::<f32>())
        / choices.len() as f32;
    let mut corner = inner.min;
    for &(choice, label) in choices {
        let size = vec2(needs(label) + extra, inner.height());
        let rect = Rect::from_min_size(corner, size);
        corner.x += size.x;
        let response = ui.interact(
            rect,
            ui.make_persistent_id((choices[0].1, label)),
            Sense::click(),
        );
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), choice == before, label)
        });
        if response.clicked() {
            *value = choice;
        }
        let mut font = Font::regular(
            13.0,
            if response.hovered() {
                palette.ink
            } else {
                palette.muted
            },
        );
        if choice == before {
            ui.painter().rect(
                rect,
                RADIUS,
                colour(palette.card),
                stroke(1.0, palette.edge),
                StrokeKind::Inside,
            );
            font = Font::bold(13.0, palette.ink);
        }
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            label,
            font_id(font.shrunk_to(label, size.x - 8.0)),
            colour(font.colour),
        );
        focus_ring(ui, &response);
    }
    *value != before
}

/// Returns whether `value` changed.
pub fn checkbox(ui: &mut Ui, value: &mut bool, label: &str) -> bool {
    let (palette, room) = (palette(ui), ui.available_width());
    let font = Font::regular(13.5, palette.ink).shrunk_to(label, room - 24.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(font.width(label) + 24.0, 20.0), Sense::click());
    *value ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *value, label));
    let square = Rect::from_center_size(rect.left_center() + vec2(8.0, 0.0), vec2(16.0, 16.0));
    let edge = if *value || response.hovered() {
        palette.accent
    } else {
        palette.faint
    };
    ui.painter().rect(
        square,
        4.0,
        colour(if *value { palette.accent } else { palette.card }),
        stroke(1.0, edge),
        StrokeKind::Inside,
    );
    if *value {
        ui.painter().line(
            [vec2(-4.0, 0.0), vec2(-1.0, 3.0), vec2(4.0, -3.0)]
                .map(|point| square.center() + point)
                .into(),
            stroke(2.0, palette.card),
        );
    }
    ui.painter().text(
        rect.left_center() + vec2(24.0, 0.0),
        Align2::LEFT_CENTER,
        label,
        font_id(font),
        colour(font.colour),
    );
    focus_ring(ui, &response);
    response.clicked()
}
