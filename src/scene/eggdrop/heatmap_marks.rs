//! What is written and drawn over the colours of the heatmap.

use super::bands::Band;
use crate::eggdrop::{Cell, Landing};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Align, Area, Font, Palette, Rgb, Scene, Stroke, Vec2, vec2};
use crate::wording::eggdrop::explain::cell_name;
use crate::words::compact;

const DOT_RADIUS: f32 = 3.0;
const LAST_DOT_RADIUS: f32 = 5.0;

/// A frame round one cell.
pub struct Outline {
    pub area: Area,
    pub colour: Rgb,
    /// The outcome that leads to the framed cell. `None` for the explained cell itself.
    pub landing: Option<Landing>,
}

/// The cells' numbers. One that would touch another, or a tag, is left out.
pub struct Numbers {
    pub scene: Scene,
    pub taken: Vec<Area>,
}

impl Numbers {
    pub const LOWEST_ROW: f32 = 12.0;

    fn font_on(colour: Rgb) -> Font {
        Font::bold(text_size::CAPTION, colour.ink())
    }

    /// Whether `band` has one number, and its `area` the room for it.
    pub fn fits_in(band: &Band, area: Area) -> bool {
        let width = Self::font_on(Rgb::WHITE).width(&compact(band.value));
        band.is_exact
            && area.size.y >= Self::LOWEST_ROW
            && place_for_number(area, width, &[]).is_some()
    }

    pub fn write_in_band(&mut self, band: &Band, area: Area, colour: Rgb, outlines: &[Outline]) {
        if !Self::fits_in(band, area) {
            return;
        }
        let font = Self::font_on(colour);
        let number = compact(band.value);
        if let Some(x) = place_for_number(area, font.width(&number), outlines) {
            // The gaps trim the band's right and bottom edges, which moves its centre up and left.
            let at = vec2(x, area.centre().y) - line::THIN / 2.0;
            if self.take(Area::around(at, vec2(font.width(&number), font.size))) {
                self.scene.text(at, Align::Centre, font, number);
            }
        }
    }

    /// Writes `value` as near to `at` as the edges of the `plot` allow.
    pub fn write_in_plot(&mut self, value: u64, at: Vec2, colour: Rgb, plot: Area) {
        const CLEARANCE: f32 = 3.0;

        let font = Self::font_on(colour);
        let number = compact(value);
        let reach = font.width(&number) / 2.0 + CLEARANCE;
        let x = at.x.max(plot.min.x + reach).min(plot.max().x - reach);
        let area = Area::around(at.with_x(x), vec2(2.0 * reach, Self::LOWEST_ROW));
        if self.take(area) {
            // The gaps between thin bands would strike through it.
            self.scene.fill(area, corner::SQUARE, colour);
            self.scene.text(area.centre(), Align::Centre, font, number);
        }
    }

    /// Returns whether `area` was free.
    fn take(&mut self, area: Area) -> bool {
        let is_free = !self.taken.iter().any(|taken| taken.touches(area));
        self.taken.extend(is_free.then_some(area));
        is_free
    }
}

pub fn draw_path(scene: &mut Scene, points: Vec<Vec2>) {
    // The bands' colours are the same in both themes, so the dots' rim is too.
    const RIM: Stroke = Stroke::new(line::THIN, Palette::LIGHT.ink);

    let Some((&last, earlier)) = points.split_last() else {
        return;
    };
    scene.line(points.clone(), Stroke::new(line::BOLD, Rgb::WHITE));
    for &point in earlier {
        scene.outlined_disc(point, DOT_RADIUS, Rgb::WHITE, RIM);
    }
    scene.outlined_disc(last, LAST_DOT_RADIUS, Rgb::WHITE, RIM);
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

pub fn draw_outline(scene: &mut Scene, outline: &Outline, plot: Area, palette: &Palette) {
    let inside = plot.expanded(-line::THIN);
    let min = outline.area.min.max(inside.min);
    let max = outline.area.max().min(inside.max());
    let corners = [min, vec2(max.x, min.y), max, vec2(min.x, max.y), min];

    let halo = Stroke::new(2.0 * line::BOLD, palette.card);
    scene.line(corners, halo);
    scene.line(corners, Stroke::new(line::BOLD, outline.colour));
}

/// A few words on a patch of colour.
pub struct Tag {
    words: String,
    font: Font,
    pub area: Area,
    colour: Rgb,
}

impl Tag {
    /// An outcome's name, at the top left of its outline.
    pub fn of(outline: &Outline, plot: Area, palette: &Palette) -> Option<Self> {
        const HEIGHT: f32 = 14.0;
        const PADDING: f32 = 5.0;
        const GAP: f32 = 3.0;

        let word = outline.landing?.verb();
        let font = Font::bold(text_size::CAPTION, palette.card);
        let size = vec2(font.width(word) + 2.0 * PADDING, HEIGHT);
        let beside = outline.area.min - vec2(size.x / 2.0 + GAP, 0.0);
        let centre = beside.max(plot.min + size / 2.0);
        Some(Self {
            words: word.to_owned(),
            font,
            area: Area::around(centre, size),
            colour: outline.colour,
        })
    }

    /// What is `left` at the last `dot` of a path through the table of `building`. It stands under the
    /// dot. `None` if the dot is out of view, or the plot is too small for it.
    pub fn of_dot(dot: Vec2, left: Cell, building: Cell, plot: Area) -> Option<Self> {
        const HEIGHT: f32 = 20.0;
        const PADDING: f32 = 8.0;

        let words = if left == building {
            format!("You start with {}", cell_name(left))
        } else {
            format!("{} are left", cell_name(left))
        };
        let font = Font::medium(text_size::SMALL, Palette::LIGHT.ink);
        let size = vec2(font.width(&words) + 2.0 * PADDING, HEIGHT);
        let room = plot.expanded(-line::BOLD);
        let under = dot + vec2(0.0, LAST_DOT_RADIUS + line::BOLD + HEIGHT / 2.0);
        let centre = under
            .max(room.min + size / 2.0)
            .min(room.max() - size / 2.0);

        let fits = size.x <= room.size.x && under.y + HEIGHT / 2.0 <= room.max().y;
        let is_shown = left.eggs > 0 && left.floors > 0 && plot.expanded(line::THIN).contains(dot);
        (fits && is_shown).then(|| Self {
            words,
            font,
            area: Area::around(centre, size),
            colour: Rgb::WHITE,
        })
    }

    pub fn draw(&self, scene: &mut Scene) {
        scene.fill(self.area, corner::ROW, self.colour);
        scene.text(self.area.centre(), Align::Centre, self.font, &self.words);
    }
}
