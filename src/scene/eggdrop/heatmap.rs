//! The table as a heatmap: its bands of colour, and the marks over them.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::ToScene;
use super::bands::{Band, Layer};
use super::colour_scale::ColourScale;
use super::heatmap_marks::{Numbers, Outline, Tag, draw_outline, draw_path};
use super::paper_axes::{BOTTOM_MARGIN, LEFT_MARGIN, PaperAxes};
use super::viewport::{HALF_CELL, Viewport};
use crate::eggdrop::{Cell, Landing};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Area, Canvas, Figure, Font, Palette, Picture, Rgb, Scene, Spot, Vec2, vec2};
use crate::words::{counted, grouped};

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

/// The part of the table that is in view.
pub struct Heatmap {
    building: Cell,
    view: Viewport,
    bands: Vec<Band>,
    layer: Layer,
    scale: ColourScale,
}

impl Heatmap {
    pub const X_TITLE: &str = "floors";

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
            layer,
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
        let path = self.points_of(&marks.path, to_scene);
        let mut tags: Vec<Tag> = outlines
            .iter()
            .filter_map(|it| Tag::of(it, plot, palette))
            .collect();
        if let Some((&dot, cell)) = path
            .last()
            .zip(marks.path.last())
            .filter(|_| tags.is_empty())
        {
            tags.extend(Tag::of_dot(dot, *cell, self.building, plot));
        }

        let mut scene = Scene::default();
        let mut numbers = Numbers {
            scene: Scene::default(),
            taken: tags.iter().map(|tag| tag.area).collect(),
        };
        for band in &self.bands {
            let area = self.area_of(band.eggs, band.floors.clone(), to_scene);
            let colour = self.scale.colour(band.value);
            draw_band(&mut scene, band, area, colour);
            numbers.write_in_band(band, area, colour, &outlines);
        }
        self.number_thin_bands(&mut numbers, plot, to_scene);
        scene.append(numbers.scene);
        draw_path(&mut scene, path);

        for outline in &outlines {
            draw_outline(&mut scene, outline, plot, palette);
        }
        for tag in &tags {
            tag.draw(&mut scene);
        }
        scene
    }

    /// Where the bands are too thin for their numbers, those at the floors on the axis are written.
    fn number_thin_bands(&self, numbers: &mut Numbers, plot: Area, to_scene: ToScene) {
        let ticks = self.view.floor_ticks(plot.size.x);
        for (eggs, tick) in itertools::iproduct!(self.view.rows(), &ticks) {
            let floors = self.view.floor_at(tick.value);
            let holds_it = |band: &&Band| band.eggs == eggs && band.floors.contains(&floors);
            let band = self.bands.iter().find(holds_it);
            let Some((band, drops)) = band.zip(Cell { eggs, floors }.drops()) else {
                continue;
            };
            let area = self.area_of(eggs, band.floors.clone(), to_scene);
            if !Numbers::fits_in(band, area) && area.size.y >= Numbers::LOWEST_ROW {
                let at = to_scene(tick.value, eggs as f64);
                let colour = self.scale.colour(band.value);
                numbers.write_in_plot(self.layer.value(eggs, drops), at, colour, plot);
            }
        }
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

    fn points_of(&self, path: &[Cell], to_scene: ToScene) -> Vec<Vec2> {
        /// The path runs below the middle of each row, clear of its numbers.
        const BELOW_MIDDLE: f64 = 0.27;

        let point_of = |cell: Cell| {
            to_scene(
                self.view.x_of(cell.floors),
                self.row_of(cell) as f64 + BELOW_MIDDLE,
            )
        };
        let cells = path.iter().copied().filter(|&cell| is_in_table(cell));
        cells.map(point_of).collect()
    }
}

fn is_in_table(cell: Cell) -> bool {
    cell.eggs > 0 && cell.floors > 0
}

fn draw_band(scene: &mut Scene, band: &Band, area: Area, colour: Rgb) {
    const WIDTH_FOR_A_GAP: f32 = 8.0;
    const OVERLAP: f32 = 0.6;

    // Thin bands overlap, or the seams between them would show as stripes.
    let gap = if band.is_exact && area.size.x >= WIDTH_FOR_A_GAP {
        line::THIN
    } else {
        -OVERLAP
    };
    let size = area.size - vec2(gap, line::THIN);
    scene.fill(Area { size, ..area }, corner::SQUARE, colour);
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

/// The whole table of `building` with its axes, for paper.
pub fn printed_heatmap(building: Cell, marks: &Marks, room: Vec2, palette: &Palette) -> Scene {
    const TALLEST_ROW: f32 = 36.0;
    const TOP_MARGIN: f32 = 4.0;
    const RIGHT_MARGIN: f32 = 28.0;
    const MOST_BANDS_IN_A_ROW: u64 = 300;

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
    for tick in view.floor_ticks(plot.size.x) {
        axes.label_below(&mut scene, to_scene(tick.value, 0.0).x, &tick.label);
    }
    axes.title_below(&mut scene, Heatmap::X_TITLE);
    scene
}
