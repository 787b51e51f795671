//! A scene inside axes. The heatmap and the charts are both shown like this.

use std::ops::RangeInclusive;

use egui::{Color32, Pos2, Role, Sense, Ui, WidgetInfo};
use egui_plot::{
    AxisHints, GridMark, Plot, PlotBounds, PlotGeometry, PlotItem, PlotItemBase, PlotPoint,
    PlotResponse, PlotTransform,
};

use crate::gui::paint::{shapes, to_scene};
use crate::gui::theme::{colour, font_id, palette, space, text};
use crate::scene::eggdrop::{Chart, ToScene};
use crate::scene::steps::text_size;
use crate::scene::{Font, Interval, Scene, Tick};

const SMALLEST: egui::Vec2 = egui::vec2(64.0, 48.0);
/// Points are clamped to this distance from the plot, or they would lose precision or overflow.
const FARTHEST: f32 = 100_000.0;

pub struct Axis {
    pub title: &'static str,
    pub range: Interval,
    pub ticks: Vec<Tick>,
}

pub struct Axes {
    pub x: Axis,
    pub y: Axis,
    pub is_y_downward: bool,
}

impl Axis {
    fn grid_marks(&self) -> Vec<GridMark> {
        // A step as large as the range keeps egui_plot from fading or dropping our ticks.
        let step_size = self.range.span();
        self.ticks
            .iter()
            .map(|tick| GridMark {
                value: tick.value,
                step_size,
            })
            .collect()
    }

    fn label_at(&self, value: f64) -> String {
        let tick = self.ticks.iter().find(|tick| tick.value == value);
        tick.map(|tick| tick.label.clone()).unwrap_or_default()
    }

    fn widest_label(&self, font: Font) -> f32 {
        self.ticks
            .iter()
            .map(|tick| font.width(&tick.label))
            .fold(0.0, f32::max)
    }

    fn styled<'a>(&'a self, hints: AxisHints<'a>, font: Font) -> AxisHints<'a> {
        hints
            .label(text(self.title, font))
            .formatter(|mark, _| self.label_at(mark.value))
            .tick_label_color(colour(font.colour))
            .tick_label_font(font_id(font))
            // Our ticks are already far enough apart.
            .label_spacing(1.0..=2.0)
    }
}

/// A plot of `size` whose contents `draw` lays out. It doesn't pan or zoom by itself.
pub fn show(
    ui: &mut Ui,
    name: &str,
    size: egui::Vec2,
    axes: &Axes,
    draw: impl Fn(ToScene) -> Scene,
) -> PlotResponse<()> {
    let Axes { x, y, .. } = axes;
    let font = Font::regular(text_size::CAPTION, palette(ui).muted);
    let y_hints = AxisHints::new_y().min_thickness(y.widest_label(font) + space::PAD);
    let plot = bare_plot(name, size.max(SMALLEST))
        .invert_y(axes.is_y_downward)
        .x_grid_spacer(|_| x.grid_marks())
        .y_grid_spacer(|_| y.grid_marks())
        .custom_x_axes(vec![x.styled(AxisHints::new_x(), font)])
        .custom_y_axes(vec![y.styled(y_hints, font)]);

    let bounds = PlotBounds::from_min_max([x.range.low, y.range.low], [x.range.high, y.range.high]);
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds(bounds);
        plot.add(SceneItem {
            base: PlotItemBase::new(name.to_owned()),
            draw: &draw,
        });
    });
    let info = || WidgetInfo::labeled(Role::Image, true, name);
    shown.response.widget_info(info);
    shown
}

/// A plot with all of egui_plot's own decoration and navigation turned off.
fn bare_plot<'a>(name: &str, size: egui::Vec2) -> Plot<'a> {
    Plot::new(name)
        .width(size.x)
        .height(size.y)
        .min_size(SMALLEST)
        // Keys do nothing to it, so Tab passes it by.
        .sense(Sense::CLICK | Sense::DRAG)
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
}

/// Fills the rest of `ui` with `chart`. Returns the floor that was clicked.
pub fn chart(ui: &mut Ui, name: &str, chart: &Chart, marked_floor: f64) -> Option<u64> {
    let size = ui.available_size();
    let palette = palette(ui);
    let axes = Axes {
        x: Axis {
            title: chart.x_title(),
            range: chart.x_range(),
            ticks: chart.x_ticks(size.x),
        },
        y: Axis {
            title: chart.y_title(),
            range: chart.y_range(),
            ticks: chart.y_ticks(size.y),
        },
        is_y_downward: false,
    };
    let shown = show(ui, name, size, &axes, |to_scene| {
        chart.draw(to_scene, Some(marked_floor), palette)
    });
    if !shown.response.clicked() {
        return None;
    }
    let clicked = shown
        .transform
        .value_from_position(shown.response.interact_pointer_pos()?);
    Some((clicked.x.round() as u64).max(1))
}

/// A scene, as an item that egui_plot can hold.
struct SceneItem<'a> {
    base: PlotItemBase,
    draw: &'a dyn Fn(ToScene) -> Scene,
}

impl PlotItem for SceneItem<'_> {
    fn shapes(&self, ui: &Ui, transform: &PlotTransform, out: &mut Vec<egui::Shape>) {
        let near = transform.frame().expand(FARTHEST);
        let scene = (self.draw)(&|x, y| {
            let on_screen = transform.position_from_point(&PlotPoint::new(x, y));
            to_scene(near.clamp(on_screen).to_vec2())
        });
        out.extend(shapes(ui.painter(), Pos2::ZERO.into(), &scene));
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
