//! Games against each opponent.

use itertools::iproduct;
use rand::SeedableRng;

use super::*;
use crate::oddball::tests::{variant_of, variants};
use crate::oddball::{Odd, PlanKind, Variant};
use crate::testing::dice;

fn game(balls: u64, variant: Variant) -> Game {
    let problem = Problem::new(balls, variant).unwrap();
    let question = Question::new(problem, PlanKind::Adaptive, None);
    Game::new(
        &question,
        &mut rand_chacha::ChaCha8Rng::seed_from_u64(balls),
    )
}

/// Plays `game` to its end by following the hints. Checks that it stays winnable, and that the
/// answer is not certain before the last weighing.
fn played_by_hints(mut game: Game, opponent: fn(&Game, &Weighing) -> Outcome) -> Game {
    let mut before = game.clone();
    while let Some(weighing) = game.hint() {
        let outcome = opponent(&game, &weighing);
        assert!(game.can_give(&weighing, outcome));
        before = game;
        game = before.after(Turn { weighing, outcome });
        assert!(game.can_win());
    }

    let conclusion = game.conclusion().unwrap();
    assert!(game.is_certain(conclusion));
    assert!(!before.is_certain(conclusion));
    game
}

#[test]
fn hints_beat_the_adversary_just_in_time() {
    for (variant, balls) in iproduct!(variants(), 3..42) {
        let end = played_by_hints(game(balls, variant), |game, weighing| {
            game.worst_outcome(weighing, &mut dice(0))
        });
        assert_eq!(Some(end.turns().len()), end.limit());
    }
}

#[test]
fn hints_find_the_hidden_case() {
    for (variant, balls) in iproduct!(variants(), 3..42) {
        let end = played_by_hints(game(balls, variant), Game::hidden_outcome);
        assert!(
            end.conclusion()
                .unwrap()
                .is_right_for(end.secret, variant.goal)
        );
    }
}

#[test]
fn a_game_that_cannot_be_won_gets_the_most_even_weighing_as_its_hint() {
    for (balls, limit, a_side) in [(13, 3, 4), (12, 2, 4), (40, 4, 13)] {
        let problem = Problem::new(balls, Variant::default()).unwrap();
        let question = Question::new(problem, PlanKind::Adaptive, Some(limit));
        let game = Game::hiding(&question, Case::AllGood);
        assert!(game.is_lost());
        assert_eq!(game.hint().unwrap().left.len(), a_side);
    }
}

#[test]
fn a_limit_is_never_a_mere_lower_bound() {
    let heavy = variant_of(Odd::Heavy);
    let twists = crate::oddball::Twists::default()
        .with_two_odd(true)
        .with_lie(true)
        .with_pan_limit(Some(1));
    let problem = Problem::posed(16, heavy, None, twists).unwrap();
    let game = Game::hiding(
        &Question::new(problem, PlanKind::Adaptive, None),
        Case::AllGood,
    );
    // A full search proves that 15 are needed.
    assert!(game.limit().is_none_or(|limit| limit >= 15));
}

#[test]
fn the_adversary_punishes_a_poor_weighing() {
    let start = game(12, Variant::default());
    let weighing = Weighing {
        left: vec![0],
        right: vec![1],
    };
    let outcome = start.worst_outcome(&weighing, &mut dice(0));

    assert_eq!(outcome, Outcome::Balanced);
    assert!(start.can_win());
    assert!(!start.after(Turn { weighing, outcome }).can_win());
}

#[test]
fn the_adversary_chooses_at_random_among_the_worst_outcomes_only() {
    let light = variant_of(Odd::Light);
    let weighing = Weighing {
        left: vec![0],
        right: vec![1],
    };
    let seen = |balls| {
        let outcome = |seed| game(balls, light).worst_outcome(&weighing, &mut dice(seed));
        Outcome::ALL.map(|wanted| (0..40).map(outcome).contains(&wanted))
    };
    assert_eq!(seen(3), [true; 3]);
    assert_eq!(seen(4), Outcome::ALL.map(|it| it == Outcome::Balanced));
}
