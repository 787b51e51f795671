//! Rewrites moves so that they do the same with no wasted effort.

use super::moves::Move;
use super::ring::Ring;
use super::shape::Shape;

/// The shorter way to slide `ring` by so many `places` toward its higher slots.
pub fn slide(shape: Shape, ring: Ring, places: isize) -> Vec<Move> {
    let up = match ring {
        Ring::Flat => Move::FrontRight,
        Ring::Upright => Move::TopRight,
    };
    let size = shape.slots(ring).len();
    let places = places.rem_euclid(size as isize) as usize;
    if places <= size / 2 {
        vec![up; places]
    } else {
        vec![up.inverse(); size - places]
    }
}

/// `moves`, from a position in `shape`, with at most one slide of each ring between two twists.
/// The rings slide independently, so the result is the same.
pub fn with_slides_joined(mut shape: Shape, moves: &[Move]) -> Vec<Move> {
    let mut joined = Vec::new();
    for stretch in moves.chunk_by(|one, next| one.is_twist() == next.is_twist()) {
        if stretch[0].is_twist() {
            shape = stretch.iter().copied().fold(shape, Shape::after);
            joined.extend(stretch);
            continue;
        }
        for ring in Ring::BOTH {
            let slides = stretch.iter().filter(|step| step.ring() == Some(ring));
            let places = slides.map(|step| if step.slides_to_higher_slots() { 1 } else { -1 });
            joined.extend(slide(shape, ring, places.sum()));
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::parse_moves;

    #[test]
    fn slides_between_twists_are_joined_and_go_the_shorter_way() {
        let moves = parse_moves("U F U F T U8 F F' T").unwrap();
        assert_eq!(
            with_slides_joined(Shape::Asymmetric, &moves),
            parse_moves("F2 U2 T U4' T").unwrap()
        );
    }
}
