//! The table as a heatmap that pans and zooms.

use egui::{Key, Ui};
use egui_plot::PlotResponse;

use super::explain;
use super::plot::{self, Axis, ToScreen};
use super::viewport::Viewport;
use crate::eggdrop::Cell;
use crate::gui::paint::paint;
use crate::gui::theme::palette;
use crate::gui::{keys, widgets};
use crate::scene::heat::{self, Band, ColourScale, Layer};
use crate::scene::{Align, Area, Font, Palette, Rgb, Scene, vec2};
use crate::words::grouped;

const LEGEND_WIDTH: f32 = 66.0;
/// Bands are at least this many points wide.
const FINEST: f64 = 2.5;

/// What is drawn over the colours.
pub struct Marks {
    /// The cells that the drops so far have led through.
    pub path: Vec<Cell>,
    /// A cell and its first floor, whose two outcomes are marked too.
    pub explained: Option<(Cell, u64)>,
}

pub struct Heatmap {
    building: Cell,
    layer: Layer,
    view: Viewport,
    /// The bands in view, and the layer, view and width that they are for.
    bands: (Vec<Band>, Option<(Layer, Viewport, f32)>),
}

impl Heatmap {
    pub fn new(building: Cell) -> Self {
        Self {
            building,
            layer: Layer::Drops,
            view: Viewport::showing(building, building.floors > 5000),
            bands: (Vec::new(), None),
        }
    }

    /// Fills the rest of `ui`. Returns the cell that was clicked.
    pub fn show(&mut self, ui: &mut Ui, marks: &Marks) -> Option<Cell> {
        self.controls(ui);
        let (palette, size) = (
            palette(ui),
            ui.available_size() - egui::vec2(LEGEND_WIDTH, 0.0),
        );
        self.refresh_bands(size.x);
        let (view, scale) = (self.view, ColourScale::covering(&self.bands.0));
        let axes = [
            Axis {
                title: "floors left to test",
                range: view.x,
                marks: view.marks(size.x),
            },
            Axis {
                title: "eggs",
                range: view.y,
                marks: view
                    .rows()
                    .map(|eggs| (eggs as f64, eggs.to_string()))
                    .collect(),
            },
        ];
        let shown = plot::show(ui, "Heatmap", size, axes, |to_screen| {
            self.draw(to_screen, scale, marks, palette)
        });
        let frame = *shown.transform.frame();
        paint(
            ui.painter(),
            frame.right_top() + egui::vec2(12.0, 0.0),
            &scale.legend(frame.height(), palette),
        );
        self.navigate(ui, &shown);
        let pointer = shown
            .response
            .hover_pos()
            .filter(|&pointer| frame.contains(pointer) && !shown.response.dragged())?;
        let point = shown.transform.value_from_position(pointer);
        let cell = Cell {
            eggs: (point.y.round() as u64).max(1),
            floors: view.floor_at(point.x),
        };
        let (low, high) = cell.best_first_floors()?.into_inner();
        let best = if low == high {
            grouped(low)
        } else {
            format!("{} to {}", grouped(low), grouped(high))
        };
        let tip = format!("{}\nBest first floor: {best}", explain::cell_value(cell));
        shown
            .response
            .on_hover_text_at_pointer(tip)
            .clicked()
            .then_some(cell)
    }

    fn controls(&mut self, ui: &mut Ui) {
        let (mut is_log, is_roomy) = (self.view.is_log, ui.available_width() > 590.0);
        widgets::row(ui, |ui| {
            if is_roomy {
                widgets::title(ui, self.layer.title());
                ui.add_space(ui.available_width() - 336.0);
            }
            widgets::segmented_in(
                ui,
                184.0,
                &mut self.layer,
                &[(Layer::Drops, "Drops"), (Layer::FirstFloor, "First floor")],
            );
            let switched = widgets::checkbox(ui, &mut is_log, "Log axis");
            let fit = widgets::Button::new("Fit")
                .width(48.0)
                .show(ui)
                .on_hover_text("Drag to pan. Scroll, or press + and −, to zoom.");
            if fit.clicked() || switched {
                self.view = Viewport::showing(self.building, is_log);
            }
        });
    }

    fn refresh_bands(&mut self, width: f32) {
        let (view, wanted) = (self.view, Some((self.layer, self.view, width)));
        if self.bands.1 != wanted {
            let narrowest = |floor| {
                view.floor_at(
                    view.x_of(floor, -0.5) + view.span() * FINEST / f64::from(width.max(64.0))
                        - if view.is_log { 0.0 } else { 0.5 },
                )
            };
            self.bands = (
                view.rows()
                    .flat_map(|eggs| heat::bands(self.layer, eggs, view.floors(), narrowest))
                    .collect(),
                wanted,
            );
        }
    }

    fn navigate(&mut self, ui: &Ui, shown: &PlotResponse<()>) {
        let (frame, response) = (shown.transform.frame(), &shown.response);
        let (scroll, pinch) = if response.hovered() {
            ui.input(|input| (input.smooth_scroll_delta, input.zoom_delta()))
        } else {
            (egui::Vec2::ZERO, 1.0)
        };
        let by_keys =
            keys::steps(ui, Key::Minus, Key::Plus) as f32 + keys::presses(ui, Key::Equals) as f32;
        let zoom = pinch * (scroll.y / 150.0 + by_keys / 2.0).exp();
        let pages = keys::steps(ui, Key::PageUp, Key::PageDown) as f32;
        let shift = (response.drag_delta() + egui::vec2(scroll.x, 0.0)) / frame.size()
            - egui::vec2(pages / 2.0, 0.0);
        if zoom != 1.0 || shift != egui::Vec2::ZERO {
            let pivot = response
                .hover_pos()
                .map_or(0.5, |pointer| (pointer.x - frame.left()) / frame.width());
            self.view.adjust(
                zoom.into(),
                pivot.into(),
                [(-shift.x).into(), shift.y.into()],
            );
            ui.ctx().request_repaint();
        }
    }

    fn draw(
        &self,
        to_screen: ToScreen,
        scale: ColourScale,
        marks: &Marks,
        palette: &Palette,
    ) -> Scene {
        let (mut scene, view) = (Scene::default(), self.view);
        let whole = Area {
            min: to_screen(view.x[0], view.y[1]),
            size: to_screen(view.x[1], view.y[0]) - to_screen(view.x[0], view.y[1]),
        };
        let area = |eggs: u64, first: u64, last: u64| {
            let min = to_screen(view.x_of(first, -0.5).max(view.x[0]), eggs as f64 + 0.5);
            Area {
                min,
                size: to_screen(view.x_of(last, 0.5).min(view.x[1]), eggs as f64 - 0.5) - min,
            }
        };
        let in_table = |cell: &Cell| cell.eggs > 0 && cell.floors > 0;
        let row = |cell: Cell| {
            heat::useful_eggs(Cell {
                floors: self.building.floors,
                ..cell
            })
        };
        let explained = marks.explained.into_iter().flat_map(|(cell, floor)| {
            [
                (cell.if_breaks(floor), palette.heavy, "breaks"),
                (cell.if_survives(floor), palette.light, "survives"),
                (cell, palette.ink, ""),
            ]
        });
        let (marked, looks): (Vec<Area>, Vec<_>) = explained
            .filter(|(cell, ..)| in_table(cell) && view.floors().contains(&cell.floors))
            .map(|(cell, colour, tag)| {
                let exact = area(row(cell), cell.floors, cell.floors);
                (
                    Area::around(
                        exact.centre(),
                        exact.size.max(vec2(7.0, 0.0)) - vec2(0.0, 3.0),
                    ),
                    (colour, tag),
                )
            })
            .unzip();
        for band in &self.bands.0 {
            let area = area(band.eggs, *band.floors.start(), *band.floors.end());
            heat::draw_band(&mut scene, band, area, scale, &marked);
        }
        // Below the middle of the row, clear of its numbers.
        let centre = |cell: Cell| to_screen(view.x_of(cell.floors, 0.0), row(cell) as f64 - 0.27);
        let path: Vec<_> = marks
            .path
            .iter()
            .copied()
            .filter(in_table)
            .map(centre)
            .collect();
        scene.line(path.clone(), 2.0, Rgb::WHITE);
        for (index, &point) in path.iter().enumerate() {
            scene.disc(
                point,
                if index + 1 == path.len() { 5.0 } else { 3.0 },
                Rgb::WHITE,
                Some((1.2, Palette::LIGHT.ink)),
            );
        }
        for (marked, &(colour, _)) in marked.iter().zip(&looks) {
            let (low, high) = (
                marked.min.max(whole.min + 1.0),
                marked.max().min(whole.max() - 1.0),
            );
            let corners = [low, vec2(high.x, low.y), high, vec2(low.x, high.y), low];
            scene.line(corners, 4.0, palette.card);
            scene.line(corners, 2.0, colour);
        }
        for (marked, (colour, tag)) in marked
            .iter()
            .zip(looks)
            .filter(|(_, (_, tag))| !tag.is_empty())
        {
            let font = Font::bold(10.0, palette.card);
            let size = vec2(font.width(tag) + 10.0, 14.0);
            let at = (marked.min + vec2(-size.x / 2.0 - 3.0, 0.0)).max(whole.min + size / 2.0);
            scene.fill(Area::around(at, size), 4.0, colour);
            scene.text(at, Align::Centre, font, tag);
        }
        scene
    }
}
