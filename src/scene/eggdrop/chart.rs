//! The two line charts: why a floor is best, and a user's plan beside the best.

use itertools::Itertools;

use super::ToScene;
use super::curves::{Curve, Curves, Series, Shaded};
use super::paper_axes::{BOTTOM_MARGIN, LEFT_MARGIN, PaperAxes};
use crate::eggdrop::{Cell, OwnPlan, Strategy};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{
    Align, Area, Font, Interval, Palette, Scene, Stroke, Tick, Vec2, round_numbers, vec2,
};

/// The heights of the plot and of the vertical line at the marked floor, as multiples of the
/// highest point's.
const HEADROOM: f64 = 1.3;
const RULE_HEIGHT: f64 = 1.1;

/// The least room from one number on each axis to the next.
const TICK_SPACING: Vec2 = vec2(80.0, 32.0);

/// From the top or the bottom of the plot to the middle of a line of words.
const WORDS_BELOW_TOP: f32 = 9.0;
const WORDS_ABOVE_BOTTOM: f32 = 11.0;

const CURVE_WIDTH: f32 = 1.75;
/// The user's plan is drawn thick, so that the two curves differ in greyscale too.
const OWN_CURVE_WIDTH: f32 = 3.0;
const LONE_POINT_RADIUS: f32 = 3.0;

/// Drops against floors.
pub struct Chart {
    data: Curves,
    most_drops: u64,
}

impl Chart {
    /// Charts the worst case after each first drop in `cell`. `None` if there is no drop to make.
    pub fn of_first_drops(cell: Cell) -> Option<Self> {
        Curves::of_first_drops(cell).map(Self::new)
    }

    /// Charts the user's plan, beside the `best` if that is given.
    pub fn of_plans(own: &OwnPlan, best: Option<&Strategy>) -> Self {
        Self::new(Curves::of_plans(own, best))
    }

    fn new(data: Curves) -> Self {
        let most_drops = data.most_drops();
        Self { data, most_drops }
    }

    pub fn x_title(&self) -> &'static str {
        self.data.x_title
    }

    pub fn y_title(&self) -> &'static str {
        self.data.y_title
    }

    pub fn x_range(&self) -> Interval {
        Interval::new(0.5, self.data.last_floor as f64 + 0.5)
    }

    pub fn y_range(&self) -> Interval {
        Interval::new(0.0, self.most_drops as f64 * HEADROOM)
    }

    pub fn x_ticks(&self, width: f32) -> Vec<Tick> {
        let mut ticks = ticks(1, self.data.last_floor, width / TICK_SPACING.x);
        if let Some(last) = ticks.last_mut()
            && self.data.never_at.map(Tick::at).as_ref() == Some(last)
        {
            last.label = "never".to_owned();
        }
        ticks
    }

    pub fn y_ticks(&self, height: f32) -> Vec<Tick> {
        ticks(0, self.most_drops, height / TICK_SPACING.y)
    }

    /// The inside of the plot, with a vertical line at the `marked` floor.
    pub fn draw(&self, to_scene: ToScene, marked: Option<f64>, palette: &Palette) -> Scene {
        let top_left = to_scene(self.x_range().low, self.y_range().high);
        let bottom_right = to_scene(self.x_range().high, self.y_range().low);
        let plot = Area::between(top_left, bottom_right);

        let mut scene = Scene::default();
        let mut end_of_words = top_left.x;
        if let Some(shaded) = &self.data.shaded {
            end_of_words = draw_shaded(&mut scene, shaded, plot, to_scene, palette);
        }

        let baseline = bottom_right - vec2(0.0, line::THIN / 2.0);
        scene.line(
            [baseline.with_x(top_left.x), baseline],
            Stroke::new(line::THIN, palette.edge),
        );
        if let Some(floor) = marked {
            let top = to_scene(floor, self.most_drops as f64 * RULE_HEIGHT);
            scene.line(
                [to_scene(floor, 0.0), top],
                Stroke::new(line::THIN, palette.muted),
            );
        }
        for curve in &self.data.curves {
            draw_curve(&mut scene, curve, to_scene, palette);
        }
        self.draw_legend(&mut scene, plot, end_of_words, palette);
        scene
    }

    /// The legend goes above the curves if the words there leave it room, and else below them.
    fn draw_legend(&self, scene: &mut Scene, plot: Area, end_of_words: f32, palette: &Palette) {
        const WIDTH: f32 = 215.0;
        const MARGIN: f32 = 4.0;
        const SAMPLE_LENGTH: f32 = 14.0;
        const SAMPLE_GAP: f32 = 6.0;
        const ENTRY_GAP: f32 = 12.0;

        let y = if plot.max().x - end_of_words > WIDTH {
            plot.min.y + WORDS_BELOW_TOP
        } else {
            plot.max().y - WORDS_ABOVE_BOTTOM
        };
        let mut at = vec2(plot.max().x - MARGIN, y);
        let backing = Area::between(
            at - vec2(WIDTH.min(plot.size.x - MARGIN), WORDS_BELOW_TOP),
            at + vec2(0.0, WORDS_BELOW_TOP),
        );
        if y > plot.centre().y {
            scene.fill(backing, corner::ROW, palette.card);
        }
        for curve in self.data.curves.iter().rev() {
            let name = name_of(curve.series);
            let stroke = stroke_of(curve.series, palette);
            let font = Font::bold(text_size::SMALL, stroke.colour);

            scene.text(at, Align::Right, font, name);
            at.x -= font.width(name) + SAMPLE_GAP;
            scene.line([at, at - vec2(SAMPLE_LENGTH, 0.0)], stroke);
            at.x -= SAMPLE_LENGTH + ENTRY_GAP;
        }
    }

    /// The whole chart with its axes, for paper.
    pub fn printed(&self, size: Vec2, palette: &Palette) -> Scene {
        const RIGHT_MARGIN: f32 = 22.0;

        let margins = vec2(LEFT_MARGIN + RIGHT_MARGIN, BOTTOM_MARGIN);
        let plot = Area {
            min: vec2(LEFT_MARGIN, 0.0),
            size: size - margins,
        };
        let to_scene = |floor: f64, drops: f64| {
            let across = self.x_range().share(floor);
            let down = 1.0 - self.y_range().share(drops);
            plot.min + plot.size * vec2(across, down)
        };

        let mut scene = Scene::new(size);
        let axes = PaperAxes { plot, palette };
        for tick in self.x_ticks(plot.size.x) {
            axes.label_below(&mut scene, to_scene(tick.value, 0.0).x, &tick.label);
        }
        for tick in self.y_ticks(plot.size.y) {
            axes.label_left(
                &mut scene,
                to_scene(0.0, tick.value).y,
                axes.font(),
                &tick.label,
            );
        }
        axes.title_below(&mut scene, self.x_title());
        scene.append(self.draw(&to_scene, None, palette));
        scene
    }
}

fn ticks(low: u64, high: u64, room_for: f32) -> Vec<Tick> {
    let wanted = (room_for as u64).max(2);
    round_numbers(low, high, wanted).map(Tick::at).collect()
}

/// Shades the floors and writes the words over them. Returns the x at which the words end.
fn draw_shaded(
    scene: &mut Scene,
    shaded: &Shaded,
    plot: Area,
    to_scene: ToScene,
    palette: &Palette,
) -> f32 {
    let left = to_scene(*shaded.floors.start() as f64 - 0.5, 0.0).x;
    let right = to_scene(*shaded.floors.end() as f64 + 0.5, 0.0).x;
    let band = Area::new(
        left,
        plot.min.y,
        (right - left).max(line::BOLD),
        plot.size.y,
    );
    scene.fill(band, corner::SQUARE, palette.soft(palette.good));

    let font = Font::bold(text_size::SMALL, palette.good);
    let width = font.width(&shaded.words);
    let centred = left.midpoint(right) - width / 2.0;
    let start = centred
        .min(plot.max().x - width)
        .max(plot.min.x + line::BOLD);
    scene.text(
        vec2(start, plot.min.y + WORDS_BELOW_TOP),
        Align::Left,
        font,
        &shaded.words,
    );
    start + width
}

fn draw_curve(scene: &mut Scene, curve: &Curve, to_scene: ToScene, palette: &Palette) {
    let stroke = stroke_of(curve.series, palette);
    let points = curve
        .points
        .iter()
        .map(|point| to_scene(point.floor, point.drops as f64))
        .collect_vec();
    match points[..] {
        [only] => scene.disc(only, LONE_POINT_RADIUS, stroke.colour),
        _ => scene.line(points, stroke),
    }
}

fn name_of(series: Series) -> &'static str {
    match series {
        Series::IfItBreaks => "if it breaks",
        Series::IfItSurvives => "if it survives",
        Series::BestPlan => "best plan",
        Series::OwnPlan => "your plan",
    }
}

fn stroke_of(series: Series, palette: &Palette) -> Stroke {
    match series {
        Series::IfItBreaks => Stroke::new(CURVE_WIDTH, palette.heavy),
        Series::IfItSurvives => Stroke::new(CURVE_WIDTH, palette.light),
        Series::BestPlan => Stroke::new(CURVE_WIDTH, palette.good),
        Series::OwnPlan => Stroke::new(OWN_CURVE_WIDTH, palette.accent),
    }
}
