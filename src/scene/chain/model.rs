//! What the solid model and the ring maps both show.

use itertools::Itertools;

use super::guide::Guide;
use super::places::Places;
use super::sighting::Look;
use crate::chain::geometry::Pose;
use crate::chain::stages::Part;
use crate::chain::{Colour, Half, Marbles, Position, Ring, SLOTS, Shape};
use crate::scene::{Align, Font, Palette, Rgb, Scene, Vec2};

/// A slot's number.
pub type Slot = usize;

/// What a lesson points out.
#[derive(Debug, Clone, Default)]
pub struct Marks {
    /// Each of these gets a diamond.
    pub marbles: Vec<Slot>,
    pub run: Vec<Slot>,
    pub places: Places,
}

impl Marks {
    /// What `part` is about, after `made` of its moves.
    pub fn of(part: &Part, made: usize) -> Self {
        Self {
            marbles: part.marked_after(made),
            run: part.run_after(made),
            places: Places::of_stage(part.stage()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Model<'a> {
    pub pose: Pose,
    /// `None` is a slot that is not painted yet.
    pub slots: [Option<Colour>; SLOTS],
    /// The step to point out.
    pub guide: Option<Guide>,
    /// A slot to mark with a ring.
    pub cursor: Option<Slot>,
    /// The marbles that a lesson is about.
    pub is_marked: [bool; SLOTS],
    /// The marbles that a hop heads for.
    pub is_in_run: [bool; SLOTS],
    pub places: Places,
    pub marbles: &'a Marbles,
    pub look: Look,
    pub shows_letters: bool,
    pub palette: &'a Palette,
}

impl<'a> Model<'a> {
    pub fn of(position: Position, marbles: &'a Marbles, palette: &'a Palette) -> Self {
        Self::of_slots(
            Pose::at_rest(position.shape()),
            position.marbles().map(Some),
            marbles,
            palette,
        )
    }

    pub fn of_slots(
        pose: Pose,
        slots: [Option<Colour>; SLOTS],
        marbles: &'a Marbles,
        palette: &'a Palette,
    ) -> Self {
        Self {
            pose,
            slots,
            guide: None,
            cursor: None,
            is_marked: [false; SLOTS],
            is_in_run: [false; SLOTS],
            places: Places::None,
            marbles,
            look: Look::Solid,
            shows_letters: true,
            palette,
        }
    }

    pub fn mark(&mut self, marks: &Marks) {
        self.is_marked = std::array::from_fn(|slot| marks.marbles.contains(&slot));
        self.is_in_run = std::array::from_fn(|slot| marks.run.contains(&slot));
        self.places = marks.places;
    }

    /// What a screen reader says in its place.
    pub fn in_words(&self) -> String {
        let shape = self.pose.shape;
        let name_of = |slot: Slot| {
            self.slots[slot].map_or("unpainted".to_owned(), |it| self.marbles.name(it))
        };
        let rings = Ring::BOTH.map(|ring| {
            let slots = shape.slots(ring);
            format!(
                "The {} ring starts {}, and goes on to the right: {}.",
                ring.name().to_lowercase(),
                shape.place_in_ring(slots.start),
                slots.clone().map(name_of).join(", ")
            )
        });
        rings.join(" ")
    }

    /// The places that can be drawn now.
    pub(super) fn places_in_view(&self) -> Places {
        let is_twisting = self.pose.motion.is_some_and(|it| it.step.is_twist());
        if self.pose.shape == Shape::Asymmetric && !is_twisting {
            self.places
        } else {
            Places::None
        }
    }

    /// The glow round the marbles of a run.
    pub(super) fn run_colour(&self) -> Rgb {
        self.palette.card.mix(self.palette.accent, 0.6)
    }

    pub(super) fn marble_colour(&self, slot: Slot) -> Rgb {
        /// Stands out from both halves, and is no marble's usual colour.
        const UNPAINTED: Rgb = Rgb([164, 170, 182]);
        self.slots[slot].map_or(UNPAINTED, |colour| Rgb(self.marbles.rgb(colour)))
    }

    pub(super) fn half_colour(&self, half: Half) -> Rgb {
        match half {
            Half::Left => self.palette.pale_half,
            Half::Right => self.palette.dark_half,
        }
    }

    /// The marble with a ring round it: the one being asked for, or the one to slide.
    pub(super) fn ringed(&self) -> Option<Slot> {
        self.cursor
            .or(self.guide.and_then(|guide| Some(guide.followed()?.slot)))
    }

    pub(super) fn draw_letter(&self, scene: &mut Scene, slot: Slot, centre: Vec2, size: f32) {
        if self.shows_letters
            && let Some(colour) = self.slots[slot]
        {
            let font = Font::bold(size.round(), self.marble_colour(slot).ink());
            scene.text(centre, Align::Centre, font, self.marbles.letter(colour));
        }
    }
}

/// A model that owns all that it shows, so that it can be drawn later and in other colours.
#[derive(Clone)]
pub struct Snapshot {
    pose: Pose,
    slots: [Option<Colour>; SLOTS],
    guide: Option<Guide>,
    is_marked: [bool; SLOTS],
    is_in_run: [bool; SLOTS],
    places: Places,
    marbles: Marbles,
    look: Look,
    shows_letters: bool,
}

impl Snapshot {
    /// It leaves out the cursor, which is a control and no part of the puzzle.
    pub fn of(model: &Model) -> Self {
        Self {
            pose: model.pose,
            slots: model.slots,
            guide: model.guide,
            is_marked: model.is_marked,
            is_in_run: model.is_in_run,
            places: model.places,
            marbles: model.marbles.clone(),
            look: model.look,
            shows_letters: model.shows_letters,
        }
    }

    pub fn model<'a>(&'a self, palette: &'a Palette) -> Model<'a> {
        Model {
            guide: self.guide,
            is_marked: self.is_marked,
            is_in_run: self.is_in_run,
            places: self.places,
            look: self.look,
            shows_letters: self.shows_letters,
            ..Model::of_slots(self.pose, self.slots, &self.marbles, palette)
        }
    }
}
