//! Where a slot is, in words for someone who holds the puzzle.

use crate::chain::{Half, Ring, Shape};

impl Shape {
    pub fn directions_to(self, slot: usize) -> String {
        let ring = self.ring_of(slot).name().to_lowercase();
        format!("Look at the {ring} ring, {}.", self.place_in_ring(slot))
    }

    /// Counts from the nearer of the two places where the slot's arc meets the seam.
    pub fn place_in_ring(self, slot: usize) -> String {
        const ORDINALS: [&str; 3] = ["second", "third", "fourth"];

        let ring = self.ring_of(slot);
        let half = self.half_of(slot);
        let (near, far) = match ring {
            Ring::Flat => ("at the front", "at the back"),
            Ring::Upright => ("at the top", "at the bottom"),
        };
        // A ring's slots run round the right half from the near side, and back round the left half.
        let (hand, first_side, last_side) = match half {
            Half::Right => ("right", near, far),
            Half::Left => ("left", far, near),
        };

        let arc = self.arc(ring, half);
        let (from_start, from_end) = (slot - arc.start, arc.end - 1 - slot);
        if from_start == from_end {
            return format!("at the very tip of its {hand} end");
        }
        let side = if from_start < from_end {
            first_side
        } else {
            last_side
        };
        match from_start.min(from_end) {
            0 => format!("{side}, just {hand} of the seam"),
            between => format!(
                "{side}, {} to the {hand} of the seam",
                ORDINALS[between - 1]
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::*;
    use crate::chain::SLOTS;
    use crate::chain::geometry::Pose;

    #[test]
    fn the_words_for_every_slot_agree_with_where_it_is_drawn() {
        const OFF_THE_AXIS: f32 = 0.01;

        for (shape, slot) in iproduct!(Shape::BOTH, 0..SLOTS) {
            let words = shape.directions_to(slot);
            let centre_of = |slot| Pose::at_rest(shape).marble_centre(slot);
            let centre = centre_of(slot);
            for (word, extent) in [
                ("right ", centre.x),
                ("left ", -centre.x),
                ("top", centre.y),
                ("bottom", -centre.y),
                ("front", centre.z),
                ("back", -centre.z),
            ] {
                let is_said = words.replace("upright", "").contains(word);
                assert_eq!(is_said, extent > OFF_THE_AXIS, "{words} {centre}");
            }

            let is_nearer_the_seam = |&other: &usize| {
                let other = centre_of(other);
                let is_on_same_side = other.y * centre.y + other.z * centre.z > OFF_THE_AXIS;
                is_on_same_side && other.x * centre.x > 0.0 && other.x.abs() < centre.x.abs()
            };
            let nearer = (0..SLOTS).filter(is_nearer_the_seam).count();
            let count = ["just", "second", "third", "fourth"][nearer];
            assert!(words.contains(count) || words.contains("tip"), "{words}");
        }
        for shape in Shape::BOTH {
            assert!(
                (0..SLOTS)
                    .map(|slot| shape.directions_to(slot))
                    .all_unique()
            );
        }
    }
}
