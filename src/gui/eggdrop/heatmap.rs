//! The table as a heatmap that pans and zooms.

use egui::{Key, Ui};
use egui_plot::PlotResponse;

use super::plot::{self, Axes, Axis};
use crate::eggdrop::Cell;
use crate::gui::cached::Cached;
use crate::gui::keys;
use crate::gui::theme::palette;
use crate::gui::widgets::{self, Button};
use crate::scene::eggdrop::{FloorAxis, Heatmap, Layer, Marks, Viewport};
use crate::scene::steps::text_size;
use crate::scene::{Font, Tick};
use crate::wording::eggdrop::explain;
use crate::words::{compact, counted, grouped};

/// A higher building starts with a logarithmic axis.
const MOST_FLOORS_ON_LINEAR_AXIS: u64 = 5000;

const LAYER_SWITCH_WIDTH: f32 = 184.0;

/// Each point scrolled, or each key press, multiplies the zoom by e to the power of its constant.
const ZOOM_PER_POINT: f32 = 1.0 / 150.0;
const ZOOM_PER_KEY: f32 = 0.5;
/// How far a key press pans, as a share of the view's width.
const PAN_PER_KEY: f32 = 0.5;

pub struct HeatmapView {
    building: Cell,
    layer: Layer,
    view: Viewport,
    /// Keyed by layer, view and width.
    heatmap: Cached<(Layer, Viewport, f32), Heatmap>,
}

impl HeatmapView {
    pub fn new(building: Cell) -> Self {
        let is_high = building.floors > MOST_FLOORS_ON_LINEAR_AXIS;
        let axis = if is_high {
            FloorAxis::Logarithmic
        } else {
            FloorAxis::Linear
        };
        Self {
            building,
            layer: Layer::Drops,
            view: Viewport::showing(building, axis),
            heatmap: Cached::default(),
        }
    }

    /// Fills the rest of `ui`. Returns the cell that was clicked.
    pub fn show(&mut self, ui: &mut Ui, marks: &Marks) -> Option<Cell> {
        let plot = self.plot(ui, marks);
        let view_shown = self.view;
        self.navigate(ui, &plot);
        explain_pointed_cell(plot, view_shown)
    }

    pub fn title(&self) -> &'static str {
        self.layer.title()
    }

    pub fn controls(&mut self, ui: &mut Ui) {
        let layers = [(Layer::Drops, "Drops"), (Layer::FirstFloor, "First floor")];
        widgets::switch_of_width(ui, LAYER_SWITCH_WIDTH, &mut self.layer, &layers);

        let mut is_logarithmic = self.view.axis == FloorAxis::Logarithmic;
        if widgets::checkbox(ui, &mut is_logarithmic, "Squeeze the high floors") {
            let axis = if is_logarithmic {
                FloorAxis::Logarithmic
            } else {
                FloorAxis::Linear
            };
            self.view = Viewport::showing(self.building, axis);
        }
        let fit = Button::new("Show all of it").show(ui);
        if fit
            .on_hover_text("Drag to pan. Scroll, or press + and −, to zoom.")
            .clicked()
        {
            self.view = Viewport::showing(self.building, self.view.axis);
        }
    }

    fn plot(&mut self, ui: &mut Ui, marks: &Marks) -> PlotResponse<()> {
        let Self {
            building,
            layer,
            view,
            ..
        } = *self;
        let palette = palette(ui);
        // The last floor's number is centred on the plot's right edge.
        let last_number =
            Font::regular(text_size::CAPTION, palette.muted).width(&compact(building.floors));
        let size = ui.available_size() - egui::vec2(last_number / 2.0, 0.0);
        let heatmap = self.heatmap.get((layer, view, size.x), || {
            Heatmap::new(building, layer, view, size.x)
        });

        let axes = Axes {
            x: Axis {
                title: Heatmap::X_TITLE,
                range: view.x,
                ticks: view.floor_ticks(size.x),
            },
            y: Axis {
                title: "",
                range: view.y,
                ticks: view.rows().map(row_tick).collect(),
            },
            is_y_downward: true,
        };
        plot::show(ui, "The heatmap", size, &axes, |to_scene| {
            heatmap.draw(to_scene, marks, palette)
        })
    }

    fn navigate(&mut self, ui: &Ui, plot: &PlotResponse<()>) {
        let frame = plot.transform.frame();
        let response = &plot.response;
        let wheel = keys::wheel_over(ui, response.rect);

        let zoom_keys = keys::zoom_steps(ui);
        let exponent = wheel.scroll.y * ZOOM_PER_POINT + zoom_keys as f32 * ZOOM_PER_KEY;
        let zoom = wheel.pinch * exponent.exp();
        if zoom != 1.0 {
            let pivot = response.hover_pos().unwrap_or(frame.center());
            let share_across = (pivot.x - frame.left()) / frame.width();
            self.view.zoom(zoom.into(), share_across.into());
            ui.ctx().request_repaint();
        }

        let dragged = (response.drag_delta() + egui::vec2(wheel.scroll.x, 0.0)) / frame.size();
        let pan_keys = keys::steps(ui, Key::PageUp, Key::PageDown);
        let rightward = pan_keys as f32 * PAN_PER_KEY - dragged.x;
        let downward = -dragged.y;
        if rightward != 0.0 || downward != 0.0 {
            self.view.pan(rightward.into(), downward.into());
            ui.ctx().request_repaint();
        }
    }
}

fn row_tick(eggs: u64) -> Tick {
    Tick {
        label: counted(eggs, "egg"),
        ..Tick::at(eggs)
    }
}

/// Shows a tip for the cell under the pointer. Returns that cell if it was clicked.
fn explain_pointed_cell(plot: PlotResponse<()>, view: Viewport) -> Option<Cell> {
    let pointer = plot.response.hover_pos()?;
    if plot.response.dragged() || !plot.transform.frame().contains(pointer) {
        return None;
    }
    let point = plot.transform.value_from_position(pointer);
    let cell = Cell {
        eggs: (point.y.round() as u64).max(1),
        floors: view.floor_at(point.x),
    };

    let (lowest, highest) = cell.best_first_floors()?.into_inner();
    let best = if lowest == highest {
        grouped(lowest)
    } else {
        format!("{} to {}", grouped(lowest), grouped(highest))
    };
    let tip = format!(
        "{}\nThe best first drop is from floor {best}.",
        explain::cell_value(cell)
    );
    plot.response
        .on_hover_text_at_pointer(tip)
        .clicked()
        .then_some(cell)
}
