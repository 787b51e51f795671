//! All the ways that a few weighings can fall, as a fan, with a dot for each case under it.

use crate::oddball::{Outcome, room_in};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Align, Area, Canvas, Figure, Font, Picture, Scene, Spot, Stroke, Vec2, vec2};
use crate::words::counted;

/// The room for the words on the left.
const LABELS: f32 = 104.0;
const NARROW_LABELS: f32 = 74.0;
const TALLEST_LEVEL: f32 = 76.0;
const LOWEST_LEVEL: f32 = 30.0;
const TOP: f32 = 6.0;

pub struct Fan {
    pub weighings: u32,
    pub cases: u64,
}

impl Fan {
    /// With more, the ends of the fan would run together.
    pub const MOST_WEIGHINGS: u32 = 4;
}

impl Figure for Fan {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        /// Under the last level: the line for the count of its ends.
        const FOOT: f32 = 44.0;

        let ends = room_in(self.weighings);
        let labels = if canvas.is_narrow() {
            NARROW_LABELS
        } else {
            LABELS
        };
        let width = canvas.room.x - labels;
        let pitch = width / ends as f32;
        let side = pitch.min(24.0);
        let extra_lines = self.cases.div_ceil(ends).saturating_sub(1);
        let below = FOOT + side * (1 + extra_lines) as f32;
        let level_height = ((canvas.room.y - below - TOP) / self.weighings.max(1) as f32)
            .clamp(LOWEST_LEVEL, TALLEST_LEVEL);
        let foot = TOP + level_height * self.weighings as f32;

        let mut picture = Picture::new(vec2(canvas.room.x, foot + below));
        let scene = &mut picture.scene;
        let point = |level: u32, index: u64| {
            let share = (index as f32 + 0.5) / room_in(level) as f32;
            vec2(labels + share * width, TOP + level_height * level as f32)
        };
        for level in 1..=self.weighings {
            draw_level(scene, level, &point, canvas);
        }

        let palette = canvas.palette;
        let place = |index: u64| {
            point(self.weighings, index % ends) + vec2(0.0, side * ((index / ends) as f32 + 0.5))
        };
        for index in 0..ends {
            let slot = Area::around(place(index), Vec2::splat(side - line::THIN));
            scene.outlined(
                slot,
                corner::SQUARE,
                palette.card,
                Stroke::new(line::THIN, palette.faint),
            );
        }
        for index in 0..self.cases {
            let radius = 0.33 * side;
            if index < ends {
                scene.disc(place(index), radius, palette.accent);
            } else {
                scene.outlined_disc(
                    place(index),
                    radius,
                    palette.card,
                    Stroke::new(line::MEDIUM, palette.heavy),
                );
            }
        }

        let key = format!(
            "Each box is one way to turn out, and each dot is one of the {}.",
            counted(self.cases, "possibility")
        );
        let at = vec2(labels + width / 2.0, foot + below - FOOT / 2.0);
        let font = Font::regular(text_size::BODY, palette.muted);
        scene.size.y += scene.legible_text(at, Align::Centre, font, &key, width);
        picture
    }
}

/// The branches of weighing number `level`. `point` places a branch's end by its level and index.
fn draw_level(scene: &mut Scene, level: u32, point: &dyn Fn(u32, u64) -> Vec2, canvas: &Canvas) {
    const LINE_PITCH: Vec2 = vec2(0.0, 15.0);
    const PADDING: f32 = 3.0;

    let palette = canvas.palette;
    for index in 0..room_in(level) {
        let ends = [point(level - 1, index / 3), point(level, index)];
        scene.line(ends, Stroke::new(line::THIN, palette.faint));
    }
    if level == 1 {
        let longest = Outcome::LeftLighter.in_brief();
        // The further down their branches the words stand, the more room they have.
        let along = if canvas.is_narrow() { 0.95 } else { 0.7 };
        for (index, outcome) in (0..).zip(Outcome::LEFT_TO_RIGHT) {
            let words = outcome.in_brief();
            let room = along * (point(1, 1).x - point(1, 0).x) - PADDING;
            let font = Font::medium(text_size::SMALL, palette.ink).shrunk_to(longest, room);
            let centre = point(0, 0).lerp(point(1, index), along);
            let backing = Area::around(centre, vec2(font.width(words) + PADDING, LINE_PITCH.y));
            scene.fill(backing, corner::ROW, palette.card);
            scene.text(centre, Align::Centre, font, words);
        }
    }

    let at = point(level, 0).with_x(0.0);
    let weighings = counted(level, "weighing");
    scene.text(
        at - LINE_PITCH,
        Align::Left,
        Font::regular(text_size::SMALL, palette.muted),
        weighings,
    );
    scene.text(
        at,
        Align::Left,
        Font::bold(text_size::TITLE, palette.ink),
        counted(room_in(level), "way"),
    );
}
