//! The method against the rules, on random positions.

use super::*;

fn routes(count: u64) -> impl Iterator<Item = Route> {
    (0..count).map(|seed| Route::solving(Position::random(seed)))
}

#[test]
fn every_stage_ends_with_its_job_done_in_few_steps() {
    let mut steps = 0;
    for route in routes(300) {
        let moves = route.solution().moves().to_vec();
        for StageEnd { name, ends_after } in route.stage_ends() {
            assert!(
                name.is_done(route.start.after(&moves[..ends_after])),
                "{name:?} of {}",
                route.start
            );
        }
        steps += route.step_count();
    }
    assert!(steps <= 65 * 300, "{steps}");
}

#[test]
fn each_part_does_what_it_says_to_the_marked_marbles() {
    for part in routes(60).flat_map(|route| route.parts) {
        let colours_in = |position: Position, slots: &[usize]| {
            slots
                .iter()
                .map(|&slot| position.marbles()[slot])
                .collect::<Vec<_>>()
        };
        let slots = part.marked_after(part.moves.len());
        let colours = colours_in(part.end(), &slots);
        let neighbours = |&&slot: &&usize| {
            slots.contains(&(slot / RING_SIZE * RING_SIZE + (slot + 1) % RING_SIZE))
        };
        match part.purpose {
            Purpose::Trade { leaving, arriving } => {
                assert_eq!(colours_in(part.start, &part.marked), [leaving, arriving]);
                assert_eq!(colours, [arriving, leaving]);
                assert!(slots[0] < RING_SIZE && slots[1] >= RING_SIZE);
            }
            Purpose::Grow { colour, length } => {
                assert_eq!(colours, vec![colour; length]);
                assert_eq!(slots.iter().filter(neighbours).count(), length - 1);
            }
            Purpose::Close(colour) => {
                assert_eq!(colours, [colour; 5]);
                assert_eq!(slots.iter().filter(neighbours).count(), 4);
            }
            Purpose::Link => assert_eq!(part.end().shape(), Shape::Asymmetric),
            Purpose::EvenUp => assert!(part.end().is_solved()),
        }
    }
}

#[test]
fn the_last_stage_never_slides_the_flat_ring_even_when_resumed_after_one_flip() {
    for route in routes(20) {
        let flat_done = route
            .start
            .after(&route.moves()[..route.stage_ends()[2].ends_after]);
        let resumed = Route::resuming(flat_done.after(&FLIP), Stage::UprightRing);
        assert!(
            resumed
                .solution()
                .moves()
                .iter()
                .all(|step| step.ring() != Some(Ring::Flat))
        );
    }
}

#[test]
fn a_solved_puzzle_takes_no_move() {
    assert_eq!(Route::solving(Position::solved()).parts, []);
}
