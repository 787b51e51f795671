//! The places at which the tricks start, and the way that is forward, as a ring's map shows them.

use super::RingMap;
use crate::chain::geometry::{Pose, TRACK_RADIUS};
use crate::chain::stages::Hop;
use crate::chain::stages::places::trading_place;
use crate::chain::{Ring, Shape};
use crate::scene::chain::Places;
use crate::scene::chain::marks::{Pen, shares};
use crate::scene::steps::{line, text_size};
use crate::scene::{Align, Area, Font, Palette, Scene, Vec2, vec2};
use crate::wording::chain::method::place_letter;

const TRADING_PLACE: &str = "trading place";
/// From a marble's centre to the tip of the pointer at it, and to the middle of its tag. The unit
/// is a marble's width.
const POINTER: f32 = 0.42;
const TAG: f32 = 0.95;

pub fn draw(places: Places, scene: &mut Scene, map: RingMap, palette: &Palette) {
    let mut painter = Painter {
        scene,
        map,
        palette,
    };
    let trading = trading_place(map.ring);
    match places {
        Places::Trading => painter.tag(trading, Side::Inside, TRADING_PLACE),
        // The hole has the hops' letters.
        Places::All => painter.tag(trading, Side::Outside, TRADING_PLACE),
        Places::None | Places::Hops(_) => {}
    }
    if places.has_hops_on(map.ring) {
        for hop in Hop::BOTH {
            let slot = hop.starting_place(map.ring);
            painter.tag(slot, Side::Inside, place_letter(hop));
        }
        painter.forward_arrow();
    }
}

#[derive(Clone, Copy)]
enum Side {
    Inside,
    Outside,
}

struct Painter<'a> {
    scene: &'a mut Scene,
    map: RingMap,
    palette: &'a Palette,
}

impl Painter<'_> {
    fn font(&self) -> Font {
        let size = self.map.type_size(0.4).min(text_size::TITLE);
        Font::bold(size.round(), self.palette.card)
    }

    /// Every place is on the top side of its map.
    fn tag(&mut self, slot: usize, side: Side, words: &str) {
        let unit = self.map.unit;
        let marble = Pose::at_rest(Shape::Asymmetric).marble_centre(slot);
        let marble = self.map.see(marble).at;
        let toward_the_seam = (self.map.centre.x - marble.x).signum();
        // A long tag reaches the way in which there is room.
        let (away, along) = match side {
            Side::Inside => (Vec2::Y, toward_the_seam),
            Side::Outside => (Vec2::NEG_Y, -toward_the_seam),
        };

        let font = self.font();
        let height = 1.35 * font.size;
        let width = (font.width(words) + 0.6 * height).max(height);
        let foot = marble + away * TAG * unit;
        let centre = foot + Vec2::X * along * (width - 1.5 * height).max(0.0) / 2.0;
        let half_base = vec2(0.4 * height, 0.0);
        let pointer = [
            marble + away * POINTER * unit,
            foot + half_base,
            foot - half_base,
        ];

        self.scene.polygon(pointer, self.palette.ink);
        let area = Area::around(centre, vec2(width, height));
        self.scene.fill(area, height / 2.0, self.palette.ink);
        self.scene.text(centre, Align::Centre, font, words);
    }

    /// It follows the track round its long end, so it is right for every marble that it passes.
    fn forward_arrow(&mut self) {
        const RADIUS: f32 = TRACK_RADIUS + 0.85;
        /// In slots after the short hop's place.
        const START: f32 = 2.0;
        const END: f32 = 6.2;

        let pose = Pose::at_rest(Shape::Asymmetric);
        let ring = self.map.ring;
        let first = pose.place_of(Hop::Short.starting_place(ring));
        let point = |share: f32| {
            let along = first + START + share * (END - START);
            self.map.see(pose.point_on(ring, along, RADIUS)).at
        };

        let font = Font {
            colour: self.palette.ink,
            ..self.font()
        };
        let (align, gap) = match ring {
            Ring::Flat => (Align::Left, line::BOLD),
            Ring::Upright => (Align::Right, -line::BOLD),
        };
        let start = point(0.0) + vec2(2.0 * gap, 0.0);
        self.scene.text(start, align, font, "forward");

        // The accent is kept for the arrow of the step to make.
        let inked = Palette {
            mark: self.palette.ink,
            ..*self.palette
        };
        let mut pen = Pen {
            room: Area::at_origin(self.scene.size),
            scene: self.scene,
            palette: &inked,
            width: (self.map.unit / 15.0).max(line::THIN),
        };
        pen.arrow(shares().map(point).collect(), None);
    }
}
