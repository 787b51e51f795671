//! Buttons and links.

use egui::{Align2, Popup, PopupCloseBehavior, Response, Role, Sense, Ui, WidgetInfo};

use super::focus::focus_ring;
use super::layout::row;
use crate::gui::paint::{paint_box, paint_text};
use crate::gui::theme::{CONTROL_HEIGHT, palette, space, spoken, stroke, text};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Font, Palette, Rgb};

/// On either side of the label, unless the button is given a width.
const PADDING: f32 = 14.0;
/// How much of the ink's colour is mixed into a button under the pointer.
const HOVERED_SHADE: f32 = 0.06;
const PRESSED_SHADE: f32 = 0.16;

#[must_use]
pub struct Button<'a> {
    label: &'a str,
    name: &'a str,
    width: Option<f32>,
    is_primary: bool,
    is_enabled: bool,
}

struct Look {
    fill: Rgb,
    edge: Rgb,
    ink: Rgb,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            name: label,
            width: None,
            is_primary: false,
            is_enabled: true,
        }
    }

    /// Sets the name for screen readers, where the label alone would not do.
    pub fn named(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    pub fn name(&self) -> &str {
        self.name
    }

    pub fn width(self, width: f32) -> Self {
        Self {
            width: Some(width),
            ..self
        }
    }

    /// Gives the button the accent colour, which marks the user's likeliest next step.
    pub fn primary(self) -> Self {
        Self {
            is_primary: true,
            ..self
        }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    pub fn show(mut self, ui: &mut Ui) -> Response {
        self.is_enabled &= ui.is_enabled();
        let palette = palette(ui);
        let look = self.look(palette);
        let font = Font::medium(text_size::BODY, look.ink);
        let width = self
            .width
            .unwrap_or_else(|| font.width(self.label) + 2.0 * PADDING);

        let sense = if self.is_enabled {
            Sense::click()
        } else {
            Sense::hover()
        };
        let (rect, response) = ui.allocate_exact_size(egui::vec2(width, CONTROL_HEIGHT), sense);
        response
            .widget_info(|| WidgetInfo::labeled(Role::Button, self.is_enabled, spoken(self.name)));

        let fill = if response.is_pointer_button_down_on() {
            look.fill.mix(palette.ink, PRESSED_SHADE)
        } else if self.is_enabled && response.hovered() {
            look.fill.mix(palette.ink, HOVERED_SHADE)
        } else {
            look.fill
        };
        let edge = stroke(line::THIN, look.edge);
        paint_box(ui, rect, corner::CONTROL, fill, edge);
        let font = font.shrunk_to(self.label, width - space::GAP);
        paint_text(ui, rect.center(), Align2::CENTER_CENTER, self.label, font);
        focus_ring(ui, &response);
        response
    }

    fn look(&self, palette: &Palette) -> Look {
        if !self.is_enabled {
            Look {
                fill: palette.ground,
                edge: palette.border,
                ink: palette.faint,
            }
        } else if self.is_primary {
            Look {
                fill: palette.accent,
                edge: palette.accent,
                ink: palette.card,
            }
        } else {
            Look {
                fill: palette.card,
                edge: palette.edge,
                ink: palette.ink,
            }
        }
    }
}

/// A row of buttons that share the width equally. Each is paired with a value, and the clicked
/// button's value is returned.
pub fn button_row<'a, T>(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = (T, Button<'a>)>,
) -> Option<T> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    let count = buttons.len() as f32;
    let width = (ui.available_width() - space::GAP * (count - 1.0)) / count;

    row(ui, |ui| buttons_of_width(ui, buttons, width))
}

/// Adds `buttons` to a row that is already begun. Returns the meaning of the one that was clicked.
pub fn buttons_of_width<T>(ui: &mut Ui, buttons: Vec<(T, Button)>, width: f32) -> Option<T> {
    let mut clicked = None;
    for (meaning, button) in buttons {
        if button.width(width).clicked(ui) {
            clicked = Some(meaning);
        }
    }
    clicked
}

/// A button across the whole width. Returns whether it was clicked.
pub fn wide_button(ui: &mut Ui, button: Button) -> bool {
    button.width(ui.available_width()).clicked(ui)
}

/// Shows `label` as a link. Returns whether the link was clicked.
pub fn link(ui: &mut Ui, label: &str) -> bool {
    show_link(ui, label).clicked()
}

/// A link that shows `contents` in a popup, for where there is no room for them.
pub fn more(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    const WIDTH: f32 = 360.0;
    Popup::from_toggle_button_response(&show_link(ui, label))
        .width(WIDTH)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .show(contents);
}

/// The room to leave for [`more`].
pub fn more_width(ui: &Ui, label: &str) -> f32 {
    Font::regular(text_size::BODY, palette(ui).accent).width(label) + space::GAP
}

fn show_link(ui: &mut Ui, label: &str) -> Response {
    let response = ui.link(text(
        label,
        Font::regular(text_size::BODY, palette(ui).accent),
    ));
    focus_ring(ui, &response);
    response
}
