//! What someone who has never met the puzzles finds on the screen.

use egui::{Key, Vec2, vec2};
use egui_kittest::kittest::Queryable;

use crate::small_window::{MODES, user_with_window};
use crate::user::User;

/// The first window on screens of 1366 × 768, of 1920 × 1080 at 150 %, and of 1366 × 768 at 150 %.
pub const LAPTOP_WINDOWS: [Vec2; 3] =
    [vec2(1280.0, 688.0), vec2(1272.0, 640.0), vec2(902.0, 432.0)];

#[test]
fn every_mode_states_its_puzzle() {
    let mut user = User::at_tab("Oddball");
    for (tab, mode, _) in MODES {
        let question = match tab {
            "Oddball" => [
                "One of 12 balls is heavier or lighter",
                "say whether it is heavy or light",
            ],
            "Egg drop" => [
                "the lowest floor from which",
                "an egg that survives can be used again",
            ],
            _ => ["30 marbles in two rings", "each colour side by side"],
        };
        user.click(tab)
            .click(mode)
            .sees(question[0])
            .sees(question[1]);
    }
}

#[test]
fn the_question_follows_the_variant() {
    let mut user = User::at_tab("Oddball");
    user.click("Light")
        .sees("One of 12 balls is lighter than the rest. Find it with a balance.");
    user.click("Either")
        .click("More options")
        .click("Say whether it is heavy or light")
        .sees("You need not say heavy or light.");
    user.click("13, with a good ball")
        .sees("a spare ball, 14, that is known to be good");
    user.click("Plan")
        .click("There may be no odd ball")
        .sees("or they may all be good");
}

#[test]
fn what_is_known_can_be_given_whichever_kind_of_plan_is_chosen() {
    let mut user = User::at_tab("Oddball");
    user.click("More options")
        .click("Start from what is known")
        .sees("It takes 2 weighings");
}

#[test]
fn unfolding_the_options_of_one_tab_leaves_those_of_another_folded() {
    let mut user = User::at_tab("Oddball");
    user.click("More options")
        .click("Egg drop")
        .cannot_see("Which plan to follow")
        .click("More options")
        .sees("Which plan to follow");
}

#[test]
fn every_game_has_the_same_row_of_buttons_and_no_playback() {
    let mut places = Vec::new();
    for (tab, mode, keys) in [
        (
            "Oddball",
            "Try it",
            &[Key::H, Key::H, Key::H, Key::Enter][..],
        ),
        ("Egg drop", "Try it", &[Key::H, Key::H, Key::H, Key::Enter]),
        ("Chain", "Free play", &[Key::W]),
    ] {
        let mut user = User::at_tab(tab);
        user.click(mode).press(keys).cannot_see("Next step");
        places.push(["New game", "Undo"].map(|button| user.centre_of(button)));
    }
    assert!(places.iter().all(|&place| place == places[0]));
}

#[test]
fn the_three_weighings_and_the_playback_fit_a_laptop() {
    for size in LAPTOP_WINDOWS {
        // The harness keeps a margin round the app, which a real window doesn't.
        let size = size + vec2(16.0, 16.0);
        let user = user_with_window(size);
        let rect_of = |label| user.window.get_by_label_contains(label).rect();

        let above = rect_of("It takes 3 weighings").bottom();
        let below = rect_of("A ball marked +").top();
        let balls: Vec<_> = user
            .window
            .query_all_by_label_contains(" in weighing ")
            .collect();
        assert!(balls.len() >= 24, "{size}");
        for ball in balls {
            assert!(
                above < ball.rect().top() && ball.rect().bottom() < below,
                "{size}"
            );
        }
        assert!(below < rect_of("Next step").top() && rect_of("Next step").bottom() < size.y);
    }
}
