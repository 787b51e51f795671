//! Buttons and links.

use egui::{Align2, Response, Role, Sense, StrokeKind, Ui, WidgetInfo};

use super::{focus_ring, row};
use crate::gui::paint::paint;
use crate::gui::theme::{CONTROL, RADIUS, colour, font_id, palette, stroke, text};
use crate::scene::{Area, Font, Rgb, Scene, Shape, vec2};

#[must_use]
pub struct Button<'a> {
    label: &'a str,
    name: &'a str,
    width: Option<f32>,
    primary: bool,
    enabled: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            name: label,
            width: None,
            primary: false,
            enabled: true,
        }
    }

    /// The accessible name, where the label alone would not do.
    pub fn named(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self {
            width: Some(width),
            ..self
        }
    }

    pub fn primary(self) -> Self {
        Self {
            primary: true,
            ..self
        }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let (palette, enabled) = (palette(ui), self.enabled && ui.is_enabled());
        let font = Font::medium(13.0, palette.ink);
        let width = self.width.unwrap_or(font.width(self.label) + 28.0);
        let (rect, response) = ui.allocate_exact_size(
            egui::vec2(width, CONTROL),
            if enabled {
                Sense::click()
            } else {
                Sense::hover()
            },
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, self.name));
        let (fill, edge, ink) = match (enabled, self.primary) {
            (false, _) => (palette.ground, palette.border, palette.faint),
            (true, true) => (palette.accent, palette.accent, palette.card),
            (true, false) => (palette.card, palette.edge, palette.ink),
        };
        let pressure = if response.is_pointer_button_down_on() {
            0.16
        } else {
            0.06 * f32::from(enabled && response.hovered())
        };
        ui.painter().rect(
            rect,
            RADIUS,
            colour(fill.mix(palette.ink, pressure)),
            stroke(1.0, edge),
            StrokeKind::Inside,
        );
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            self.label,
            font_id(font.shrunk_to(self.label, width - 8.0)),
            colour(ink),
        );
        focus_ring(ui, &response);
        response
    }
}

/// Buttons that share the width equally. Returns whether each was clicked.
pub fn button_row<const N: usize>(ui: &mut Ui, buttons: [Button; N]) -> [bool; N] {
    let width = (ui.available_width() - 8.0 * (N - 1) as f32) / N as f32;
    row(ui, |ui| {
        buttons.map(|button| button.width(width).clicked(ui))
    })
}

pub fn link(ui: &mut Ui, label: &str) -> bool {
    let response = ui.link(text(label, Font::regular(13.5, palette(ui).accent)));
    focus_ring(ui, &response);
    response.clicked()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    First,
    Back,
    Play,
    Pause,
    Next,
    Last,
}

pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let primary = matches!(icon, Icon::Play | Icon::Pause);
    let response = Button {
        primary,
        ..Button::new("").named(name).width(32.0)
    }
    .show(ui);
    let palette = palette(ui);
    let ink = if primary && ui.is_enabled() {
        palette.card
    } else {
        palette.ink
    };
    paint(ui.painter(), response.rect.center(), &icon.scene(ink));
    response.on_hover_text(name)
}

impl Icon {
    fn scene(self, ink: Rgb) -> Scene {
        let (mut scene, way) = (
            Scene::default(),
            if matches!(self, Self::First | Self::Back) {
                -1.0
            } else {
                1.0
            },
        );
        let arrow = |size: f32, shift: f32| {
            [vec2(-0.7, -1.0), vec2(1.0, 0.0), vec2(-0.7, 1.0)]
                .map(|corner| (corner * size + vec2(shift, 0.0)) * vec2(way, 1.0))
        };
        match self {
            Self::Play => scene.shapes.push(Shape::Triangle {
                corners: arrow(7.0, 0.0),
                fill: ink,
            }),
            Self::Pause => [-5.0, 1.5]
                .into_iter()
                .for_each(|x| scene.fill(Area::new(x, -6.0, 3.5, 12.0), 1.0, ink)),
            Self::Back | Self::Next => scene.line(
                arrow(5.0, -1.0).map(|corner| corner * vec2(0.7, 1.0)),
                2.1,
                ink,
            ),
            Self::First | Self::Last => {
                scene.shapes.push(Shape::Triangle {
                    corners: arrow(5.5, -1.5),
                    fill: ink,
                });
                scene.fill(
                    Area::around(vec2(5.0 * way, 0.0), vec2(2.0, 11.0)),
                    0.0,
                    ink,
                );
            }
        }
        scene
    }
}
