//! Every challenge is played, and has the answer that its idea speaks of.

use itertools::Itertools;

use super::*;
use crate::chain::stages::{Route, Stage};
use crate::eggdrop::{Opponent, Situation};
use crate::oddball::{Game, Turn};

fn right_choices(quiz: &Quiz) -> Vec<&str> {
    let right = quiz
        .choices
        .iter()
        .filter(|choice| choice.objection.is_none());
    right.map(|choice| &*choice.words).collect()
}

#[test]
fn the_hints_beat_the_adversary_in_every_oddball_challenge_that_can_be_done() {
    let play = |(index, challenge): (usize, &oddball::Challenge)| {
        assert_eq!(oddball::asked_by(&challenge.question), Some(index));
        let mut game = Game::through(&challenge.question, []);
        while game.conclusion().is_none() {
            let weighing = game.hint().unwrap();
            let outcome = game.worst_outcome(&weighing, &mut crate::testing::dice(0));
            game = game.after(Turn { weighing, outcome });
        }
        let made = game.turns().len() as u32;
        assert!(!challenge.is_met_by(made + 1));
        challenge.is_met_by(made).then_some(made)
    };
    let weighings = oddball::CHALLENGES
        .iter()
        .enumerate()
        .map(play)
        .collect_vec();

    let mut expected = [1, 2, 2, 3, 2, 3, 4, 3, 3, 3].map(Some);
    expected[6] = None;
    assert_eq!(weighings, expected);
}

#[test]
fn only_the_first_weighing_explains_thirteen_and_nothing_explains_thirteen_with_a_spare() {
    let reasons = |index: usize| oddball::CHALLENGES[index].reasons_against().unwrap();
    let thirteen = reasons(6);
    let right = right_choices(&thirteen).into_iter().exactly_one().unwrap();
    assert!(right.starts_with("Whatever I weigh first"));
    assert!(right_choices(&reasons(7)).is_empty());
}

#[test]
fn the_best_floors_beat_the_adversary_in_every_egg_challenge() {
    let play = |(index, challenge): (usize, &eggdrop::Challenge)| {
        assert_eq!(eggdrop::played_in(challenge.building()), Some(index));
        let mut now = Situation::start(challenge.building());
        while let Some(floor) = now.best_floor() {
            now = Opponent::Adversary.answer(now, floor, &mut crate::testing::dice(0));
        }
        assert!(now.is_settled() && challenge.is_met_by(now.dropped));
        assert!(!challenge.is_met_by(now.dropped + 1));
        now.dropped
    };
    let drops = eggdrop::CHALLENGES
        .iter()
        .enumerate()
        .map(play)
        .collect_vec();
    assert_eq!(drops, [10, 4, 8, 14, 5, 9, 7]);

    let riddle = eggdrop::CHALLENGES[4].riddle().unwrap();
    assert_eq!(right_choices(&riddle), ["25 floors"]);
}

#[test]
fn the_method_solves_each_chain_challenge_with_the_tricks_that_it_is_named_for() {
    let routes = chain::CHALLENGES
        .each_ref()
        .map(|challenge| Route::solving(challenge.start()));
    for route in &routes {
        assert!(route.start.after(&route.moves()).is_solved());
    }
    let steps = |index: usize| routes[index].steps().iter().join(" ");
    let stages = |index: usize| {
        let parts = routes[index].parts.iter();
        parts.map(|part| part.stage()).dedup().collect_vec()
    };

    assert_eq!(steps(0), "T");
    assert_eq!(steps(1), "T U T'");
    assert_eq!(steps(2), "F3 U2' T U T'");
    assert_eq!(steps(3), "T U T' F5' T' U' T");
    assert_eq!(stages(4), [Stage::UprightRing]);
    assert_eq!(stages(5), Stage::ALL);
}

#[test]
fn the_challenges_of_a_course_have_different_ids() {
    assert!(oddball::CHALLENGES.iter().map(|it| it.rung.id).all_unique());
    assert!(eggdrop::CHALLENGES.iter().map(|it| it.rung.id).all_unique());
    assert!(chain::CHALLENGES.iter().map(|it| it.rung.id).all_unique());
}

#[test]
fn the_challenge_with_a_spare_asks_for_the_odd_ball() {
    let question = &oddball::CHALLENGES[7].question;
    let posed = crate::wording::oddball::rules::posed(question, &crate::oddball::Labels::From(1));
    assert!(
        posed.contains("known to be good. Find the odd ball with"),
        "{posed}"
    );
}
