//! What the egg-drop plots share: the look of their axes, and drawing a scene inside them.

use std::ops::RangeInclusive;

use egui::{Color32, Pos2, Ui};
use egui_plot::{
    AxisHints, GridMark, Plot, PlotBounds, PlotGeometry, PlotItem, PlotItemBase, PlotPoint,
    PlotResponse, PlotTransform,
};

use crate::gui::paint::{point_of, shapes};
use crate::gui::theme::{colour, font_id, palette};
use crate::scene::chart::Chart;
use crate::scene::{Font, Scene, Vec2};

pub struct Axis<'a> {
    pub title: &'a str,
    pub range: [f64; 2],
    pub marks: Vec<(f64, String)>,
}

impl Axis<'_> {
    fn grid(&self) -> Vec<GridMark> {
        // A step as large as the range keeps egui_plot from fading or dropping our marks.
        self.marks
            .iter()
            .map(|&(value, _)| GridMark {
                value,
                step_size: self.range[1] - self.range[0],
            })
            .collect()
    }

    fn hints<'s>(&'s self, hints: AxisHints<'s>, font: Font) -> Vec<AxisHints<'s>> {
        let label = move |mark: GridMark, _: &RangeInclusive<f64>| {
            self.marks
                .iter()
                .find(|(value, _)| *value == mark.value)
                .map(|(_, label)| label.clone())
                .unwrap_or_default()
        };
        let hints = hints
            .formatter(label)
            .tick_label_color(colour(font.colour))
            .tick_label_font(font_id(font))
            .label_spacing(1.0..=2.0);
        vec![if self.title.is_empty() {
            hints
        } else {
            hints.label(crate::gui::theme::text(self.title, font))
        }]
    }
}

/// Turns plot coordinates into the screen's, which the scene inside a plot uses.
pub type ToScreen<'a> = &'a dyn Fn(f64, f64) -> Vec2;

/// A plot of `size` whose contents `draw` lays out. Its view is the caller's to move.
pub fn show(
    ui: &mut Ui,
    name: &str,
    size: egui::Vec2,
    [x, y]: [Axis; 2],
    draw: impl Fn(ToScreen) -> Scene,
) -> PlotResponse<()> {
    let font = Font::regular(11.0, palette(ui).muted);
    let widest = y
        .marks
        .iter()
        .map(|(_, label)| font.width(label))
        .fold(8.0, f32::max);
    let plot = Plot::new(name)
        .width(size.x.max(64.0))
        .height(size.y.max(48.0))
        .min_size(egui::vec2(64.0, 48.0))
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .allow_double_click_reset(false)
        .show_x(false)
        .show_y(false)
        .show_crosshair(false)
        .show_grid(false)
        .show_background(false)
        .x_grid_spacer(|_| x.grid())
        .y_grid_spacer(|_| y.grid())
        .custom_x_axes(x.hints(AxisHints::new_x(), font))
        .custom_y_axes(y.hints(AxisHints::new_y().min_thickness(widest + 10.0), font));
    let mut shown = plot.show(ui, |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max(
            [x.range[0], y.range[0]],
            [x.range[1], y.range[1]],
        ));
        plot.add(Drawing {
            base: PlotItemBase::new(name.to_owned()),
            draw: &draw,
        });
    });
    shown.response = shown.response.accessible_name(name);
    shown
}

/// Fills the rest of `ui` with `chart`. Returns the floor that was clicked.
pub fn chart(ui: &mut Ui, name: &str, chart: &Chart, marked: Option<f64>) -> Option<u64> {
    let (size, palette) = (ui.available_size(), palette(ui));
    let ([x, y], [across, up]) = (chart.ranges(), chart.marks(Vec2::new(size.x, size.y)));
    let axes = [
        Axis {
            title: chart.x_title,
            range: x,
            marks: across,
        },
        Axis {
            title: "drops",
            range: y,
            marks: up,
        },
    ];
    let shown = show(ui, name, size, axes, |to_screen| {
        chart.draw(to_screen, marked, palette)
    });
    let pointer = shown
        .response
        .interact_pointer_pos()
        .filter(|_| shown.response.clicked())?;
    Some((shown.transform.value_from_position(pointer).x.round() as u64).max(1))
}

struct Drawing<'a, F> {
    base: PlotItemBase,
    draw: &'a F,
}

impl<F: Fn(ToScreen) -> Scene> PlotItem for Drawing<'_, F> {
    fn shapes(&self, ui: &Ui, transform: &PlotTransform, out: &mut Vec<egui::Shape>) {
        // Far outside the view, a coordinate would lose its precision or overflow.
        let near = transform.frame().expand(100_000.0);
        let to_screen =
            |x, y| point_of(near.clamp(transform.position_from_point(&PlotPoint::new(x, y))));
        out.extend(shapes(
            ui.painter(),
            Pos2::ZERO.into(),
            &(self.draw)(&to_screen),
        ));
    }

    fn initialize(&mut self, _: RangeInclusive<f64>) {}

    fn color(&self) -> Color32 {
        Color32::TRANSPARENT
    }

    fn geometry(&self) -> PlotGeometry<'_> {
        PlotGeometry::None
    }

    fn bounds(&self) -> PlotBounds {
        PlotBounds::NOTHING
    }

    fn base(&self) -> &PlotItemBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut PlotItemBase {
        &mut self.base
    }
}
