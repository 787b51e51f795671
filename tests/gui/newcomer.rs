//! What someone who has never met the puzzles finds on the screen.

use egui::{Key, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::small_window::{MODES, user_with_window};
use crate::user::User;

/// The first window on screens of 1366 × 768, of 1920 × 1080 at 150 %, and of 1366 × 768 at 150 %.
pub const LAPTOP_WINDOWS: [Vec2; 3] =
    [vec2(1280.0, 688.0), vec2(1272.0, 640.0), vec2(902.0, 432.0)];

#[test]
fn every_mode_that_a_newcomer_can_start_in_states_its_puzzle() {
    let mut user = User::at_tab("Oddball");
    for (tab, mode, _) in MODES {
        let question = match (tab, mode) {
            ("Oddball", "Why") => "12 balls need 3 weighings",
            ("Egg drop", "Why") => "2 eggs and 100 floors need 14 drops",
            ("Oddball", _) => "One of 12 balls is heavier or lighter",
            ("Egg drop", _) => "the lowest floor from which",
            (_, "Solution") => "30 marbles in two rings",
            (_, "Free play") => "each colour side by side",
            _ => continue,
        };
        user.click(tab).click(mode).sees(question);
    }
}

#[test]
fn options_that_cannot_be_combined_shut_each_other_off() {
    let is_disabled = |user: &User, label| {
        user.window
            .get_by_label(label)
            .accesskit_node()
            .is_disabled()
    };
    let mut user = User::at_tab("Oddball");
    user.click("More options").click("Two balls are odd");
    assert!(is_disabled(&user, "There may be no odd ball"));
    assert!(is_disabled(&user, "Say whether it is heavy or light"));

    user.click("Two balls are odd")
        .click("There may be no odd ball");
    assert!(is_disabled(&user, "Two balls are odd"));
}

#[test]
fn a_fault_in_the_inputs_is_named_once() {
    let mut user = User::at_tab("Oddball");
    user.fill("Balls", "0").sees("for an earlier input");
    let screen = user.screen();
    let complaints = screen
        .lines()
        .filter(|line| line.contains("There must be 1 to"));
    assert_eq!(complaints.count(), 1, "{screen}");
}

#[test]
fn the_tree_opens_as_far_as_it_fits_with_its_outcomes_in_the_order_of_the_truth_table() {
    let mut user = user_with_window(LAPTOP_WINDOWS[0] + vec2(16.0, 96.0));
    user.click("As you go").sees("Unfold = 12 vs 1");

    let screen = user.screen();
    let place = |words| screen.find(words).unwrap();
    assert!(place("> > >: Ball") < place("< < <: Ball"));
    assert!(place("> 1, 2, 5 vs") < place("< 1, 2, 5 vs"));
}

#[test]
fn the_list_of_an_argument_follows_its_step() {
    let mut user = user_with_window(LAPTOP_WINDOWS[2]);
    user.click("Egg drop").click("Why").press(&[Key::End]);
    let last = user.window.get_by_label_contains("Step 12: ").rect();
    assert!(last.bottom() <= LAPTOP_WINDOWS[2].y, "{last}");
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
        let mut user = user_with_window(size);
        user.press(&[Key::ArrowRight]);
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
