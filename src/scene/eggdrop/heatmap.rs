//! The table as a heatmap: its bands of colour, and the marks over them.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::ToScene;
use super::bands::{Band, Layer};
use super::colour_scale::{ColourScale, LEGEND_WIDTH};
use super::paper_axes::{BOTTOM_MARGIN, LEFT_MARGIN, PaperAxes};
use super::viewport::{HALF_CELL, Viewport};
use crate::eggdrop::{Cell, Landing};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{
    Align, Area, Canvas, Figure, Font, Palette, Picture, Rgb, Scene, Spot, Stroke, Vec2,
    round_numbers, vec2,
};
use crate::words::{compact, counted, grouped};

/// What is drawn over the colours.
#[derive(Default)]
pub struct Marks {
    /// The cells that the drops so far have led through.
    pub path: Vec<Cell>,
    pub explained: Option<Explained>,
}

/// A cell and the floor of its first drop. The two cells that this drop can lead to are marked too.
#[derive(Clone, Copy)]
pub struct Explained {
    pub cell: Cell,
    pub floor: u64,
}

/// A frame round one cell.
struct Outline {
    area: Area,
    colour: Rgb,
    /// The outcome that leads to the framed cell. `None` for the explained cell itself.
    landing: Option<Landing>,
}

/// The part of the table that is in view.
pub struct Heatmap {
    building: Cell,
    view: Viewport,
    bands: Vec<Band>,
    pub scale: ColourScale,
}

impl Heatmap {
    pub const X_TITLE: &str = "number of floors to test";

    /// For a plot that is `width` wide.
    pub fn new(building: Cell, layer: Layer, view: Viewport, width: f32) -> Self {
        const THINNEST_BAND: f64 = 2.5;
        let share = THINNEST_BAND / f64::from(width);
        Self::with_bands_of(building, layer, view, |first| {
            view.end_of_band(first, share)
        })
    }

    fn with_bands_of(
        building: Cell,
        layer: Layer,
        view: Viewport,
        thinnest_end: impl Fn(u64) -> u64,
    ) -> Self {
        let bands_of = |eggs| layer.bands(eggs, view.floors(), &thinnest_end);
        let bands: Vec<Band> = view.rows().flat_map(bands_of).collect();
        Self {
            building,
            view,
            scale: ColourScale::covering(&bands),
            bands,
        }
    }

    /// The inside of the plot.
    pub fn draw(&self, to_scene: ToScene, marks: &Marks, palette: &Palette) -> Scene {
        let outlines = match marks.explained {
            Some(explained) => self.outlines(explained, to_scene, palette),
            None => Vec::new(),
        };

        let Viewport { x, y, .. } = self.view;
        let plot = Area::between(to_scene(x.low, y.low), to_scene(x.high, y.high));
        let tags: Vec<Tag> = outlines
            .iter()
            .filter_map(|outline| Tag::of(outline, plot, palette))
            .collect();

        let mut scene = Scene::default();
        for band in &self.bands {
            let area = self.area_of(band.eggs, band.floors.clone(), to_scene);
            draw_band(
                &mut scene,
                band,
                area,
                self.scale.colour(band.value),
                &outlines,
                &tags,
            );
        }
        self.draw_path(&mut scene, &marks.path, to_scene);

        for outline in &outlines {
            draw_outline(&mut scene, outline, plot, palette);
        }
        for tag in &tags {
            tag.draw(&mut scene);
        }
        scene
    }

    /// The area of `floors` in the row for `eggs`, cut off at the left and right edges of the view.
    fn area_of(&self, eggs: u64, floors: RangeInclusive<u64>, to_scene: ToScene) -> Area {
        let extent = self.view.extent_of(floors);
        let left = extent.low.max(self.view.x.low);
        let right = extent.high.min(self.view.x.high);
        let row = eggs as f64;
        Area::between(
            to_scene(left, row - HALF_CELL),
            to_scene(right, row + HALF_CELL),
        )
    }

    /// The row in which to mark `cell`. It is worked out with the building's floors, because with
    /// very many eggs `Cell::row` depends on the floors, and would shift as they are ruled out.
    fn row_of(&self, cell: Cell) -> u64 {
        Cell {
            floors: self.building.floors,
            ..cell
        }
        .row()
    }

    fn outlines(&self, explained: Explained, to_scene: ToScene, palette: &Palette) -> Vec<Outline> {
        const NARROWEST: f32 = 7.0;
        const INSET: f32 = 3.0;

        let Explained { cell, floor } = explained;
        let mut outlines = Vec::new();
        for (cell, colour, landing) in [
            (cell.if_breaks(floor), palette.heavy, Some(Landing::Breaks)),
            (
                cell.if_survives(floor),
                palette.light,
                Some(Landing::Survives),
            ),
            (cell, palette.ink, None),
        ] {
            if is_in_table(cell) && self.view.floors().contains(&cell.floors) {
                let exact = self.area_of(self.row_of(cell), cell.floors..=cell.floors, to_scene);
                let size = vec2(exact.size.x.max(NARROWEST), exact.size.y - INSET);
                let area = Area::around(exact.centre(), size);
                outlines.push(Outline {
                    area,
                    colour,
                    landing,
                });
            }
        }
        outlines
    }

    fn draw_path(&self, scene: &mut Scene, path: &[Cell], to_scene: ToScene) {
        /// The path runs below the middle of each row, clear of its numbers.
        const BELOW_MIDDLE: f64 = 0.27;
        const DOT_RADIUS: f32 = 3.0;
        const LAST_DOT_RADIUS: f32 = 5.0;
        // The bands' colours are the same in both themes, so the dots' rim is too.
        const RIM: Stroke = Stroke::new(line::THIN, Palette::LIGHT.ink);

        let point_of = |cell: Cell| {
            to_scene(
                self.view.x_of(cell.floors),
                self.row_of(cell) as f64 + BELOW_MIDDLE,
            )
        };
        let points: Vec<Vec2> = path
            .iter()
            .copied()
            .filter(|&cell| is_in_table(cell))
            .map(point_of)
            .collect();
        let Some((&last, earlier)) = points.split_last() else {
            return;
        };

        scene.line(points.clone(), Stroke::new(line::BOLD, Rgb::WHITE));
        for &point in earlier {
            scene.outlined_disc(point, DOT_RADIUS, Rgb::WHITE, RIM);
        }
        scene.outlined_disc(last, LAST_DOT_RADIUS, Rgb::WHITE, RIM);
    }
}

fn is_in_table(cell: Cell) -> bool {
    cell.eggs > 0 && cell.floors > 0
}

fn draw_band(
    scene: &mut Scene,
    band: &Band,
    area: Area,
    colour: Rgb,
    outlines: &[Outline],
    tags: &[Tag],
) {
    const WIDTH_FOR_A_GAP: f32 = 8.0;
    const OVERLAP: f32 = 0.6;
    const ROOM_FOR_A_NUMBER: Vec2 = vec2(11.0, 12.0);

    // Thin bands overlap, or the seams between them would show as stripes.
    let gap = if band.is_exact && area.size.x >= WIDTH_FOR_A_GAP {
        line::THIN
    } else {
        -OVERLAP
    };
    let size = area.size - vec2(gap, line::THIN);
    scene.fill(Area { size, ..area }, corner::SQUARE, colour);

    if band.is_exact && area.size.cmpge(ROOM_FOR_A_NUMBER).all() {
        let font = Font::bold(text_size::CAPTION, colour.ink());
        let number = compact(band.value);
        if let Some(x) = place_for_number(area, font.width(&number), outlines) {
            // The gaps trim the band's right and bottom edges, which moves its centre up and left.
            let at = vec2(x, area.centre().y) - line::THIN / 2.0;
            let taken = Area::around(at, vec2(font.width(&number), font.size));
            if !tags.iter().any(|tag| tag.area.touches(taken)) {
                scene.text(at, Align::Centre, font, number);
            }
        }
    }
}

/// The x at which to centre a number of `width` in `band`, clear of the outlines, if it fits.
fn place_for_number(band: Area, width: f32, outlines: &[Outline]) -> Option<f32> {
    const PADDING: f32 = 2.0;

    let reach = width / 2.0 + PADDING;
    let centre = band.centre();
    let fits = |x: &f32| (x - centre.x).abs() + reach <= band.size.x / 2.0;

    // An outline round a wide cell leaves room for the number inside it, so only its sides count.
    let crosses_the_middle = |outline: &Area| {
        let apart = (outline.centre() - centre).abs();
        let to_nearer_side = (apart.x - outline.size.x / 2.0).abs();
        apart.y < band.size.y / 2.0 && to_nearer_side < reach + line::THIN
    };
    match outlines
        .iter()
        .map(|outline| outline.area)
        .find(crosses_the_middle)
    {
        Some(outline) => {
            let to_its_left = outline.min.x - reach - PADDING;
            let to_its_right = outline.max().x + reach + PADDING;
            [to_its_left, to_its_right].into_iter().find(fits)
        }
        None => fits(&centre.x).then_some(centre.x),
    }
}

fn draw_outline(scene: &mut Scene, outline: &Outline, plot: Area, palette: &Palette) {
    let inside = plot.expanded(-line::THIN);
    let min = outline.area.min.max(inside.min);
    let max = outline.area.max().min(inside.max());
    let corners = [min, vec2(max.x, min.y), max, vec2(min.x, max.y), min];

    let halo = Stroke::new(2.0 * line::BOLD, palette.card);
    scene.line(corners, halo);
    scene.line(corners, Stroke::new(line::BOLD, outline.colour));
}

/// An outcome's name, at the top left of its outline.
struct Tag {
    word: &'static str,
    font: Font,
    area: Area,
    colour: Rgb,
}

impl Tag {
    fn of(outline: &Outline, plot: Area, palette: &Palette) -> Option<Self> {
        const HEIGHT: f32 = 14.0;
        const PADDING: f32 = 5.0;
        const GAP: f32 = 3.0;

        let word = outline.landing?.verb();
        let font = Font::bold(text_size::CAPTION, palette.card);
        let size = vec2(font.width(word) + 2.0 * PADDING, HEIGHT);
        let beside = outline.area.min - vec2(size.x / 2.0 + GAP, 0.0);
        let centre = beside.max(plot.min + size / 2.0);
        Some(Self {
            word,
            font,
            area: Area::around(centre, size),
            colour: outline.colour,
        })
    }

    fn draw(&self, scene: &mut Scene) {
        scene.fill(self.area, corner::ROW, self.colour);
        scene.text(self.area.centre(), Align::Centre, self.font, self.word);
    }
}

/// The heatmap for a building, as a figure.
pub struct WholeHeatmap(pub Cell);

impl Figure for WholeHeatmap {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        printed_heatmap(self.0, &Marks::default(), canvas.room, canvas.palette).into()
    }

    fn in_words(&self) -> Option<String> {
        const MOST_BANDS_READ: u64 = 15;

        let floors = self.0.floors;
        let row = |eggs: u64| {
            let drops = Cell { eggs, floors }.drops()?;
            let lead = counted(eggs, "egg");
            if drops > MOST_BANDS_READ {
                let drops = counted(drops, "drop");
                return Some(format!(
                    "With {lead}: up to {drops}, for {}.",
                    counted(floors, "floor")
                ));
            }
            let band = |band: &Band| {
                format!(
                    "{} as far as floor {}",
                    grouped(band.value),
                    grouped(*band.floors.end())
                )
            };
            let bands = Layer::Drops.bands(eggs, 1..=floors, |first| first);
            Some(format!(
                "With {lead}: {}.",
                bands.iter().map(band).join(", ")
            ))
        };
        let rows = Viewport::exactly(self.0).rows().filter_map(row).join(" ");
        Some(format!("A heatmap of the fewest drops. {rows}"))
    }
}

/// The whole table of `building` with its axes and legend, for paper.
pub fn printed_heatmap(building: Cell, marks: &Marks, room: Vec2, palette: &Palette) -> Scene {
    const TALLEST_ROW: f32 = 36.0;
    const TOP_MARGIN: f32 = 4.0;
    const RIGHT_MARGIN: f32 = 78.0;
    const LEGEND_GAP: f32 = 14.0;
    const MOST_BANDS_IN_A_ROW: u64 = 300;
    const FLOORS_LABELLED: u64 = 6;

    let view = Viewport::exactly(building);
    let thinnest_end = |first: u64| first.saturating_add(building.floors / MOST_BANDS_IN_A_ROW);
    let heatmap = Heatmap::with_bands_of(building, Layer::Drops, view, thinnest_end);

    let width = room.x;
    let rows = view.y.span() as f32;
    let row_height = ((room.y - TOP_MARGIN - BOTTOM_MARGIN) / rows).min(TALLEST_ROW);
    let plot = Area::new(
        LEFT_MARGIN,
        TOP_MARGIN,
        width - LEFT_MARGIN - RIGHT_MARGIN,
        row_height * rows,
    );
    let to_scene = |x: f64, y: f64| {
        plot.min
            + vec2(
                plot.size.x * view.x.share(x),
                row_height * (y - view.y.low) as f32,
            )
    };

    let mut scene = Scene::new(vec2(width, plot.max().y + BOTTOM_MARGIN));
    scene.append(heatmap.draw(&to_scene, marks, palette));

    let axes = PaperAxes { plot, palette };
    for eggs in view.rows() {
        let font = if eggs == building.eggs {
            Font::bold(text_size::CAPTION, palette.ink)
        } else {
            axes.font()
        };
        axes.label_left(
            &mut scene,
            to_scene(0.0, eggs as f64).y,
            font,
            &counted(eggs, "egg"),
        );
    }
    for floor in round_numbers(1, building.floors, FLOORS_LABELLED) {
        axes.label_below(
            &mut scene,
            to_scene(view.x_of(floor), 0.0).x,
            &compact(floor),
        );
    }
    axes.title_below(&mut scene, Heatmap::X_TITLE);

    let legend = heatmap.scale.legend(plot.size.y, palette);
    let left_of_legend = plot.max().x + LEGEND_GAP;
    scene.place(legend, vec2(left_of_legend, plot.min.y));
    axes.label_below(&mut scene, left_of_legend + LEGEND_WIDTH / 4.0, "drops");
    scene
}
