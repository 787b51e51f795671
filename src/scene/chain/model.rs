//! What the 3D view and the flat strip both show.

use std::f32::consts::TAU;

use crate::chain::geometry::Pose;
use crate::chain::{Colour, Half, Marbles, MoveGroup, Position, Ring, SLOTS};
use crate::scene::{Align, Font, Palette, Picture, Rgb, Scene, Stroke, Vec2};

/// A slot's number.
pub type Slot = usize;

pub struct Model<'a> {
    pub pose: Pose,
    /// `None` is a slot that is not painted yet.
    pub slots: [Option<Colour>; SLOTS],
    /// The moves to point out.
    pub next: Option<MoveGroup>,
    /// A slot to mark with a circle.
    pub cursor: Option<Slot>,
    pub marbles: &'a Marbles,
    pub shows_letters: bool,
    pub palette: &'a Palette,
}

impl<'a> Model<'a> {
    pub fn of(position: Position, marbles: &'a Marbles, palette: &'a Palette) -> Self {
        Self {
            pose: Pose::at_rest(position.shape()),
            slots: position.marbles().map(Some),
            next: None,
            cursor: None,
            marbles,
            shows_letters: true,
            palette,
        }
    }

    pub(super) fn marble_colour(&self, slot: Slot) -> Rgb {
        const EMPTY_TINT: f32 = 0.18;
        match self.slots[slot] {
            Some(colour) => Rgb(self.marbles.rgb(colour)),
            None => self.palette.card.mix(self.palette.metal, EMPTY_TINT),
        }
    }

    /// The track is grey in the left half and blue in the right, and paler where it is upright.
    pub(super) fn track_colour(&self, ring: Ring, half: Half) -> Rgb {
        let colour = match half {
            Half::Right => self.palette.accent,
            Half::Left => self.palette.metal,
        };
        let paleness = match ring {
            Ring::Flat => 0.08,
            Ring::Upright => 0.52,
        };
        colour.mix(self.palette.card, paleness)
    }

    pub(super) fn draw_letter(&self, scene: &mut Scene, slot: Slot, centre: Vec2, size: f32) {
        if self.shows_letters
            && let Some(colour) = self.slots[slot]
        {
            let font = Font::bold(size.round(), self.marble_colour(slot).ink());
            scene.text(centre, Align::Centre, font, self.marbles.letter(colour));
        }
    }

    /// Circles the cursor's marble. Call this last, since other marbles may hide that marble.
    pub(super) fn draw_cursor(&self, picture: &mut Picture<Slot>) {
        const SEGMENTS: u8 = 48;
        const GAP: f32 = 2.0;
        const RING_WIDTH: f32 = 2.5;
        const HALO_WIDTH: f32 = 5.5;

        let Some(marble) = picture
            .targets
            .iter()
            .find(|target| Some(target.key) == self.cursor)
        else {
            return;
        };
        let point = |segment: u8| {
            let outward = Vec2::from_angle(TAU * f32::from(segment) / f32::from(SEGMENTS));
            marble.area.centre() + outward * (marble.area.radius() + GAP)
        };
        let ring: Vec<Vec2> = (0..=SEGMENTS).map(point).collect();
        picture
            .scene
            .line(ring.clone(), Stroke::new(HALO_WIDTH, self.palette.card));
        picture
            .scene
            .line(ring, Stroke::new(RING_WIDTH, self.palette.ink));
    }
}
