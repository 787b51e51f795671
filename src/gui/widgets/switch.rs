//! Choosing one of a few.

use egui::{Align2, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::focus::focus_ring;
use crate::gui::paint::{paint_box, paint_text};
use crate::gui::theme::{CONTROL_HEIGHT, palette, space, stroke};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Font, Rgb};

/// A switch across the whole width. `choices` are values with their labels. Returns whether
/// `value` changed.
pub fn switch<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, choices: &[(T, &str)]) -> bool {
    switch_of_width(ui, ui.available_width(), value, choices)
}

/// Like [`switch`], but `width` wide.
pub fn switch_of_width<T: Copy + PartialEq>(
    ui: &mut Ui,
    width: f32,
    value: &mut T,
    choices: &[(T, &str)],
) -> bool {
    let palette = palette(ui);
    let (whole, _) = ui.allocate_exact_size(vec2(width, CONTROL_HEIGHT), Sense::hover());
    rounded_box(ui, whole, palette.ground, palette.border);

    // Each choice gets the room that its label needs, and an equal share of the rest.
    let labels: Vec<&str> = choices.iter().map(|&(_, label)| label).collect();
    let needed = |label: &str| Font::bold(text_size::BODY, palette.ink).width(label);
    let mut rest = whole.shrink(space::HAIR);
    let all_needed: f32 = labels.iter().map(|label| needed(label)).sum();
    let extra = (rest.width() - all_needed) / labels.len() as f32;

    let before = *value;
    for &(choice, label) in choices {
        let rect;
        (rect, rest) = rest.split_left_right_at_x(rest.left() + needed(label) + extra);
        let segment = Segment {
            id: ui.make_persistent_id((&labels, label)),
            rect,
            label,
            is_chosen: choice == before,
        };
        if segment.clicked(ui) {
            *value = choice;
        }
    }
    *value != before
}

struct Segment<'a> {
    id: Id,
    rect: Rect,
    label: &'a str,
    is_chosen: bool,
}

impl Segment<'_> {
    fn clicked(&self, ui: &Ui) -> bool {
        let palette = palette(ui);
        let response = ui.interact(self.rect, self.id, Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(
                Role::RadioButton,
                ui.is_enabled(),
                self.is_chosen,
                self.label,
            )
        });

        let font = if self.is_chosen {
            rounded_box(ui, self.rect, palette.card, palette.edge);
            Font::bold(text_size::BODY, palette.ink)
        } else if response.hovered() {
            Font::regular(text_size::BODY, palette.ink)
        } else {
            Font::regular(text_size::BODY, palette.muted)
        };
        let font = font.shrunk_to(self.label, self.rect.width() - space::GAP);
        paint_text(
            ui,
            self.rect.center(),
            Align2::CENTER_CENTER,
            self.label,
            font,
        );
        focus_ring(ui, &response);
        response.clicked()
    }
}

fn rounded_box(ui: &Ui, rect: Rect, fill: Rgb, edge: Rgb) {
    paint_box(ui, rect, corner::CONTROL, fill, stroke(line::THIN, edge));
}
