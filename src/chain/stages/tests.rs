//! The method against the rules, on random positions.

use itertools::{Itertools, iproduct};

use super::gathering::Run;
use super::places::{RING_SIZE, ahead, distance, followed};
use super::*;
use crate::chain::{Position, Ring, SLOTS, Shape, parse_moves};

fn routes(count: u64) -> impl Iterator<Item = Route> {
    (0..count).map(|seed| Route::solving(Position::random(seed)))
}

/// Positions at which the flat ring is to be put in order, each with the hop that the rule chooses.
fn first_hops(count: u64) -> impl Iterator<Item = PlannedHop> {
    routes(count).filter_map(|route| route.parts.iter().find_map(Part::planned_hop))
}

fn first_hop_of(route: &Route) -> PlannedHop {
    route.parts[0].planned_hop().unwrap()
}

#[test]
fn a_hop_takes_one_marble_past_its_neighbours_and_changes_no_other_order() {
    for (ring, hop) in iproduct!(Ring::BOTH, Hop::BOTH) {
        let hopper = hop.starting_place(ring);
        let arrival = |slot| followed(slot, Shape::Asymmetric, &hop.moves(ring));
        let waiting = followed(hopper, Shape::Asymmetric, &hop.moves(ring)[..TRADE.len()]);
        assert_ne!(places::ring_of(waiting), ring);
        let last_passed = ahead(hopper, hop.passes());

        for slot in 0..SLOTS {
            let next = match slot {
                _ if slot == hopper => ahead(last_passed, 1),
                _ if slot == last_passed => hopper,
                _ if ahead(slot, 1) == hopper => ahead(hopper, 1),
                _ => ahead(slot, 1),
            };
            assert_eq!(ahead(arrival(slot), 1), arrival(next), "{ring:?} {hop:?}");
            assert_eq!(arrival(slot) / RING_SIZE, slot / RING_SIZE);
        }
    }
}

#[test]
fn every_stage_ends_with_its_job_done_in_few_steps() {
    let mut steps = 0;
    for route in routes(300) {
        let moves = route.solution().moves().to_vec();
        for StageEnd { name, ends_after } in route.stage_ends() {
            let end = route.start.after(&moves[..ends_after]);
            assert!(name.is_done(end), "{name:?} of {}", route.start);
        }
        steps += route.steps().len();
    }
    assert!(steps <= 155 * 300, "{steps}");
}

#[test]
fn each_part_does_what_it_says_to_the_marked_marbles() {
    for part in routes(60).flat_map(|route| route.parts) {
        let arrived = part.marked_after(part.moves.len());
        match part.purpose {
            Purpose::Link => assert_eq!(part.end().shape(), Shape::Asymmetric),
            Purpose::Trade(trade) => {
                let colours = part.start.marbles();
                assert!(!trade.kept.contains(&colours[trade.leaving]));
                assert!(trade.kept.contains(&colours[trade.arriving]));
                assert!(arrived[0] >= RING_SIZE && arrived[1] < RING_SIZE);
            }
            Purpose::Hop(planned) => {
                assert!(planned.is_sound() && planned.is_of_nearest_marble());
                let run = planned.run.after(&part.moves);
                let still_to_pass = planned.marbles_to_front() - planned.hop.passes();
                assert_eq!(distance(arrived[0], run.front()), still_to_pass);
            }
        }
    }
}

#[test]
fn a_solved_puzzle_takes_no_move() {
    assert_eq!(Route::solving(Position::solved()).parts, []);
}

#[test]
fn a_user_who_follows_the_rule_is_never_sent_back() {
    for route in routes(6) {
        let moves = route.moves();
        for step in route.steps() {
            let (part, _) = route.part_at(step.first).unwrap();
            let made = &moves[..step.first];
            let resumed = Route::resuming(route.start, made, part.stage());
            assert_eq!(
                resumed.way_back(route.start, made),
                [],
                "{} after {}",
                route.start,
                made.len()
            );

            if let Some(planned) = part.planned_hop() {
                assert_eq!(first_hop_of(&resumed).run.colour(), planned.run.colour());
            }
        }
    }
}

#[test]
fn a_user_who_gathers_another_colour_or_marble_is_helped_to_finish_it() {
    for usual in first_hops(15) {
        let start = usual.run.position();
        let ring = usual.run.ring();
        let colours = Run::all_on(start, ring).into_iter().map(|run| run.colour());
        let runs = colours
            .unique()
            .map(|colour| Run::foremost(start, ring, colour));

        for (run, marble) in runs.flat_map(|run| iproduct!([run], run.stragglers())) {
            let own = run.hop_for(marble, ColourChoice::BegunAlready);
            let moves = own.moves();
            let resumed_after =
                |made| Route::resuming(start, &moves[..made], Stage::ordering(ring));

            // Two moves into the trick, it is plain which hop is meant.
            let under_way = resumed_after(own.approach().len() + 2);
            assert_eq!(under_way.parts[0].end(), start.after(&moves));
            assert_eq!(
                Route::making(under_way.start, &under_way.moves())
                    .unwrap()
                    .moves(),
                under_way.moves()
            );

            if let Some(next) = own.next() {
                assert_eq!(first_hop_of(&resumed_after(moves.len())), next);
            }
        }
    }
}

#[test]
fn a_slip_within_a_hop_is_taken_back_and_the_hop_finished() {
    let planned = first_hops(20)
        .find(|planned| planned.hop == Hop::Long)
        .unwrap();
    let start = planned.run.position();
    let moves = [planned.approach(), parse_moves("T U T' F6' T'").unwrap()].concat();

    let route = Route::resuming(start, &moves, Stage::FlatRing);
    assert_eq!(route.way_back(start, &moves), parse_moves("T F").unwrap());
    assert_eq!(route.parts[0].end(), start.after(&planned.moves()));
}
