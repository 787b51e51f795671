//! Where a slot is, in words for someone who holds the puzzle.

use super::ring::{Half, Ring};
use super::shape::Shape;

impl Shape {
    pub fn directions_to(self, slot: usize) -> String {
        let ring = self.ring_of(slot);
        let slots = self.slots(ring);
        let number = slot - slots.start + 1;
        let place = self.place_in_ring(slot);
        format!(
            "{} ring, marble {number} of {}: {place}.",
            ring.name(),
            slots.len()
        )
    }

    /// A ring's slots run round the right half from the near side, and back round the left half.
    fn place_in_ring(&self, slot: usize) -> String {
        let ring = self.ring_of(slot);
        let half = self.half_of(slot);
        let (near, far) = match ring {
            Ring::Flat => ("front", "back"),
            Ring::Upright => ("top", "bottom"),
        };
        let (side, from, to) = match half {
            Half::Right => ("right", near, far),
            Half::Left => ("left", far, near),
        };

        let arc = self.arc(ring, half);
        if slot == arc.start {
            format!("at the {from}, just {side} of the seam")
        } else if slot + 1 == arc.end {
            format!("at the {to}, just {side} of the seam")
        } else {
            format!("on round the {side} end, toward the {to}")
        }
    }
}
