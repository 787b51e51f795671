//! One ring laid out in a line, with forward to the right. It shows a hop at a glance: the run, the
//! marble, and where it will land.

use std::f32::consts::PI;

use super::camera::Seen;
use super::marks::{Pen, shares};
use super::model::Model;
use super::ring_map::{DISC_RADIUS, GLOW_RADIUS};
use crate::chain::stages::PlannedHop;
use crate::chain::stages::places::{RING_SIZE, behind, distance};
use crate::chain::{MARBLES_PER_COLOUR, Marbles};
use crate::scene::steps::{line, text_size};
use crate::scene::{
    Align, Area, Canvas, Figure, Font, Palette, Picture, Scene, Spot, Stroke, Vec2, vec2,
};

/// Lengths are in marble widths.
const ARC_HEIGHT: f32 = 0.75;
const ROOM_ABOVE: f32 = 1.4;
const LETTER_SIZE: f32 = 0.5;
/// In points.
const LABEL_ROOM: f32 = 18.0;
const WIDEST_MARBLE: f32 = 34.0;

pub struct HopStrip<'a> {
    pub planned: PlannedHop,
    pub phase: StripPhase,
    pub marbles: &'a Marbles,
    pub palette: &'a Palette,
}

/// How much of the hop a strip gives away.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum StripPhase {
    OnlyTheRun,
    RunAndMarble,
    /// The share of the way that the marble has flown, from 0 to 1.
    Hopping(f32),
}

/// A hop's strip as a figure.
pub struct HopPlan {
    pub planned: PlannedHop,
    pub phase: StripPhase,
    pub marbles: Marbles,
}

impl Figure for HopPlan {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        let strip = HopStrip {
            planned: self.planned,
            phase: self.phase,
            marbles: &self.marbles,
            palette: canvas.palette,
        };
        strip.draw(canvas.room).into()
    }
}

impl HopStrip<'_> {
    pub fn draw(&self, size: Vec2) -> Scene {
        let unit = (size.x / RING_SIZE as f32)
            .min((size.y - LABEL_ROOM) / (ROOM_ABOVE + GLOW_RADIUS))
            .min(WIDEST_MARBLE);
        let first = vec2(
            (size.x - (RING_SIZE - 1) as f32 * unit) / 2.0,
            size.y - LABEL_ROOM - GLOW_RADIUS * unit,
        );
        let row = Row { first, unit };
        let flown = match self.phase {
            StripPhase::OnlyTheRun | StripPhase::RunAndMarble => 0.0,
            StripPhase::Hopping(flown) => flown,
        };

        let mut scene = Scene::new(size);
        let start_of_label = self.draw_run(&mut scene, row, flown);
        self.draw_marbles(&mut scene, row, flown);
        if self.phase != StripPhase::OnlyTheRun {
            self.draw_marks(&mut scene, row, flown);
        }

        let font = Font::regular(text_size::CAPTION, self.palette.muted);
        let corner = vec2(
            row.at(-DISC_RADIUS).x,
            size.y - LABEL_ROOM / 2.0 + line::BOLD,
        );
        let ring = self.planned.run.ring().name();
        let mut name = format!("{ring} ring, laid out straight");
        if corner.x + font.width(&name) + font.size > start_of_label {
            name = format!("{ring} ring");
        }
        scene.text(corner, Align::Left, font, name);

        let right_end = row.at(RING_SIZE as f32 - 1.0 + DISC_RADIUS);
        let font = Font::bold(text_size::CAPTION, self.palette.ink);
        let above_it = right_end - vec2(0.0, ROOM_ABOVE * unit - font.size / 2.0);
        scene.text(above_it, Align::Right, font, "forward →");
        scene
    }

    /// The place in the row of the run's front. Some of the marbles ahead of it are shown too, but
    /// never one of its own colour, since those count as being behind it.
    fn front_place(&self) -> usize {
        let run = self.planned.run;
        let hindmost = run.stragglers().last().copied().unwrap_or(run.front());
        let gap_ahead = distance(run.front(), hindmost).saturating_sub(1);
        RING_SIZE - 1 - gap_ahead.min(MARBLES_PER_COLOUR)
    }

    /// Where in the row the marble from `slot` is. Those that are passed move back by one place.
    fn place_of(&self, slot: usize, flown: f32) -> f32 {
        let planned = self.planned;
        let first_slot = behind(planned.run.front(), self.front_place());
        let shift = match distance(planned.marble, slot) {
            0 => planned.hop.passes() as f32,
            ahead if ahead <= planned.hop.passes() => -1.0,
            _ => 0.0,
        };
        distance(first_slot, slot) as f32 + flown * shift
    }

    /// Returns how far to the left its label reaches.
    fn draw_run(&self, scene: &mut Scene, row: Row, flown: f32) -> f32 {
        const LABEL: &str = "the run";

        let slots = self.planned.run.slots();
        let [front, back] =
            [slots[0], slots[slots.len() - 1]].map(|slot| row.at(self.place_of(slot, flown)));
        let radius = GLOW_RADIUS * row.unit;
        let glow = Area::between(back - radius, front + radius);
        scene.fill(glow, radius, self.model().run_colour());

        let font = Font::bold(text_size::CAPTION, self.palette.accent);
        let below = vec2(
            glow.centre().x,
            glow.max().y + LABEL_ROOM / 2.0 + line::BOLD,
        );
        scene.text(below, Align::Centre, font, LABEL);
        below.x - font.width(LABEL) / 2.0
    }

    fn draw_marbles(&self, scene: &mut Scene, row: Row, flown: f32) {
        let model = self.model();
        // The hopping marble comes last, so that it flies over the others.
        for places in (0..RING_SIZE).rev() {
            let slot = behind(self.planned.marble, places);
            let centre = self.centre_of(slot, row, flown);
            let rim = Stroke::new(line::FINE, self.palette.faint);
            scene.outlined_disc(
                centre,
                DISC_RADIUS * row.unit,
                model.marble_colour(slot),
                rim,
            );
            model.draw_letter(scene, slot, centre, LETTER_SIZE * row.unit);
        }
    }

    fn draw_marks(&self, scene: &mut Scene, row: Row, flown: f32) {
        let PlannedHop { marble, hop, .. } = self.planned;
        let mut pen = Pen {
            room: Area::at_origin(scene.size),
            scene,
            palette: self.palette,
            width: line::BOLD,
        };
        if self.phase == StripPhase::Hopping(0.0) {
            // The arrow ends between the last marble that is passed and the next.
            let start = self.place_of(marble, 0.0);
            let point = |share: f32| {
                let height = DISC_RADIUS + ARC_HEIGHT * (PI * share).sin().max(0.0).sqrt();
                row.at(start + share * (hop.passes() as f32 + 0.5)) - Vec2::Y * height * row.unit
            };
            let landing = row.at(start + hop.passes() as f32 + 0.5);
            pen.arrow(shares().map(point).collect(), Some(landing));
        }
        pen.badge(Seen {
            at: self.centre_of(marble, row, flown),
            unit: row.unit,
        });
    }

    fn centre_of(&self, slot: usize, row: Row, flown: f32) -> Vec2 {
        let on_the_ground = row.at(self.place_of(slot, flown));
        if slot == self.planned.marble {
            on_the_ground - Vec2::Y * (PI * flown).sin().max(0.0).sqrt() * row.unit * 0.9
        } else {
            on_the_ground
        }
    }

    fn model(&self) -> Model<'_> {
        Model::of(self.planned.run.position(), self.marbles, self.palette)
    }
}

#[derive(Clone, Copy)]
struct Row {
    /// The centre of the marble at the left end.
    first: Vec2,
    /// From one marble to the next.
    unit: f32,
}

impl Row {
    fn at(self, place: f32) -> Vec2 {
        self.first + Vec2::X * place * self.unit
    }
}
