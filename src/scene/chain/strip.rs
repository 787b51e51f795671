//! Both rings laid out flat in slot order, over bars that show which half holds each marble.

use super::model::{Model, Slot};
use crate::chain::{Half, Ring, Shape};
use crate::scene::steps::{line, text_size};
use crate::scene::{Align, Area, Font, Picture, Scene, Vec2, vec2};

const ROW_HEIGHT: f32 = 40.0;
pub const STRIP_HEIGHT: f32 = 2.0 * ROW_HEIGHT;
/// From the top of a row to the centres of its marbles.
const MARBLE_LINE: f32 = 18.0;
/// The pitch is the distance from one marble's centre to the next.
const WIDEST_PITCH: f32 = 34.0;

/// A strip up to this wide gives the rings their short names.
const NARROW: f32 = 480.0;
const ROOM_FOR_SHORT_NAME: f32 = 50.0;
const ROOM_FOR_LONG_NAME: f32 = 92.0;

/// As a share of the pitch.
const MARBLE_RADIUS: f32 = 0.44;
/// As a share of the radius.
const LETTER_SIZE: f32 = 0.9;

const BAR_THICKNESS: f32 = 3.0;
const BAR_INSET: f32 = 3.0;

impl Model<'_> {
    pub fn strip(&self, width: f32) -> Picture<Slot> {
        let is_narrow = width <= NARROW;
        let name_width = if is_narrow {
            ROOM_FOR_SHORT_NAME
        } else {
            ROOM_FOR_LONG_NAME
        };
        let longest_ring = Shape::Symmetric.slots(Ring::Flat).len();
        let pitch = ((width - name_width) / longest_ring as f32).min(WIDEST_PITCH);

        let mut picture = Picture::new(vec2(width, STRIP_HEIGHT));
        let mut y = MARBLE_LINE;
        for ring in Ring::BOTH {
            let name = if is_narrow {
                ring.name().to_owned()
            } else {
                format!("{} ring", ring.name())
            };
            picture
                .scene
                .text(vec2(0.0, y), Align::Left, self.name_font(ring), name);

            let start = vec2(name_width, y);
            self.draw_bars(&mut picture.scene, ring, start, pitch);
            self.draw_discs(&mut picture, ring, start, pitch);
            y += ROW_HEIGHT;
        }
        self.draw_cursor(&mut picture);
        picture
    }

    fn name_font(&self, ring: Ring) -> Font {
        let slides_next = self.next.is_some_and(|next| next.step.ring() == Some(ring));
        if slides_next {
            Font::bold(text_size::LABEL, self.palette.ink)
        } else {
            Font::regular(text_size::LABEL, self.palette.muted)
        }
    }

    fn draw_bars(&self, scene: &mut Scene, ring: Ring, start: Vec2, pitch: f32) {
        let mut corner = start + vec2(BAR_INSET, pitch / 2.0 + line::THIN);
        for half in Half::BOTH {
            let length = pitch * self.pose.shape.arc(ring, half).len() as f32;
            let bar = Area {
                min: corner,
                size: vec2(length - 2.0 * BAR_INSET, BAR_THICKNESS),
            };
            scene.fill(bar, BAR_THICKNESS / 2.0, self.track_colour(ring, half));
            corner.x += length;
        }
    }

    fn draw_discs(&self, picture: &mut Picture<Slot>, ring: Ring, start: Vec2, pitch: f32) {
        let radius = MARBLE_RADIUS * pitch;
        for (place, slot) in self.pose.shape.slots(ring).enumerate() {
            let centre = start + vec2(pitch * (place as f32 + 0.5), 0.0);
            picture.scene.disc(centre, radius, self.marble_colour(slot));
            self.draw_letter(&mut picture.scene, slot, centre, LETTER_SIZE * radius);
            picture.add_target(slot, Area::of_disc(centre, radius));
        }
    }
}
