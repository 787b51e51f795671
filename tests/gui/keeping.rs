//! What is in view comes back, from a saved file and after a restart.

use egui::Key;
use egui_kittest::kittest::Queryable;
use oddments::gui::{App, Runner};
use serde_json::Value;

use crate::user::{LARGE_WINDOW, User, environment};

/// Checks that a restart and a saved file each bring back all of `signs`. Returns the file.
#[track_caller]
pub fn comes_back(user: &mut User, signs: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.json");
    user.click("Save…").give_path(&path).sees("Wrote");

    let mut reader = User::at_tab("Oddball");
    reader.click("Open…").give_path(&path);
    let mut restarted = user.restarted();
    for sign in signs {
        user.sees(sign);
        reader.sees(sign);
        restarted.sees(sign);
    }

    let text = std::fs::read_to_string(path).unwrap();
    assert_eq!(reader.app().document().unwrap().to_json(), text);
    serde_json::from_str(&text).unwrap()
}

#[test]
fn the_chosen_row_and_step_of_every_kind_of_plan() {
    for (mode, clicks, row) in [
        ("Plan", &[][..], "= < >: Ball 9 is heavy"),
        (
            "Check mine",
            &["Example plans", "Four against four"],
            "After = = >: Ball 12 is heavy",
        ),
    ] {
        let mut user = User::at_tab("Oddball");
        user.click(mode);
        for label in clicks {
            user.click(label);
        }
        user.click(row).press(&[Key::Home, Key::ArrowRight]);
        let file = comes_back(
            &mut user,
            &["1 / 3", "The pans balance, which leaves 8 possibilities."],
        );
        assert_eq!(file["format"], 1);
        assert_eq!(file["view"]["case"], row.trim_start_matches("After ")[..5]);
    }
}

#[test]
fn a_sat_result() {
    let mut user = User::at_tab("Oddball");
    user.click("SAT solver")
        .fill("Balls", "10")
        .click("Solve")
        .press(&[Key::End]);
    comes_back(&mut user, &["A plan for 10 balls in 3 weighings", "3 / 3"]);

    user.fill("Balls", "101").cannot_see("A plan for");
    user.restarted()
        .fill("Balls", "10")
        .sees("A plan for 10 balls");
}

#[test]
fn a_game_of_weighings_with_its_secret_its_pans_and_what_was_undone() {
    let mut user = User::at_tab("Oddball");
    user.click("Try it");
    for _ in 0..2 {
        user.ask_for_the_move().click("Weigh");
    }
    user.click("Undo").click("Ball 12 in the tray");

    let file = comes_back(
        &mut user,
        &["1. With ", "Ball 12 on the balance", "8 possibilities left"],
    );
    assert_eq!(file["format"], 2);
    assert_eq!(file["turns"].as_array().unwrap().len(), 2);
    assert!(file["hidden"].is_string());
    user.restarted().is_at_turn(1, 2);
}

#[test]
fn the_egg_modes() {
    let mut user = User::at_tab("Egg drop");
    user.fill("Eggs break from floor", "30")
        .press(&[Key::ArrowRight; 3]);
    comes_back(
        &mut user,
        &["The egg breaks when dropped from floor 39.", "The heatmap"],
    );
    comes_back(
        user.click("Tree"),
        &[
            "The egg breaks when dropped from floor 39.",
            "The whole plan",
        ],
    );
    user.click("Fill the table")
        .click("Fill up to f(2,\u{a0}10)");
    assert_eq!(
        comes_back(&mut user, &["than floor 4, so f(2, 10)"])["format"],
        1
    );
    user.click("Check mine")
        .choose_example("Every tenth floor")
        .fill("Eggs break from floor", "15")
        .press(&[Key::ArrowRight; 2]);
    comes_back(&mut user, &["The egg breaks when dropped from floor 20."]);

    user.click("Try it")
        .click("Adversary")
        .fill("Floor", "50")
        .click("Drop");
    assert_eq!(comes_back(&mut user, &["1. Floor 50: breaks"])["format"], 2);
}

#[test]
fn the_chain_modes() {
    let mut user = User::at_tab("Chain");
    user.paste("SQccVVHHOOjSAALj");
    assert_eq!(comes_back(&mut user, &["Not solved yet"])["format"], 1);

    user.press(&[Key::W, Key::A, Key::Q]).click("Undo");
    assert_eq!(
        comes_back(&mut user, &["Step 3: ", "Your steps"])["format"],
        2
    );
    user.restarted().is_at_turn(2, 3);

    user.click("Undo")
        .click("Undo")
        .click("Solution")
        .press(&[Key::ArrowRight]);
    assert_eq!(
        comes_back(&mut user, &["can be solved in 3 steps", "2 / 3"])["format"],
        1
    );

    user.click("Mine looks different")
        .click("Enter all the marbles instead");
    assert_eq!(
        comes_back(&mut user, &["All 30 marbles are in"])["format"],
        1
    );

    user.click("Clear")
        .click("Nested")
        .press(&[Key::Num1, Key::Num4]);
    let file = comes_back(
        &mut user,
        &[
            "28 marbles still to enter",
            "at the front, third to the right of the seam",
        ],
    );
    assert_eq!(file["kind"], "entry");
}

#[test]
fn each_typed_plan_has_a_way_back_after_a_restart() {
    let mut user = User::at_tab("Oddball");
    user.click("Check mine").fill("Your plan", "first v plan");
    let fixture = std::path::absolute("tests/format-1/oddball-checked.json").unwrap();
    user.click("Open…")
        .give_path(&fixture)
        .cannot_see("first v plan");
    user.fill("Your plan", "second v plan")
        .choose_example("Halving, which fails");

    let mut user = user.restarted();
    for text in ["second v plan", "first v plan", "second v plan"] {
        user.click("Back to what I wrote").sees(text);
    }

    user.click("Egg drop")
        .click("Check mine")
        .fill("The first egg's floors", "7, 77");
    user.choose_example("Starting lower");
    user.restarted().click("Back to what I wrote").sees("7, 77");
}

#[test]
fn a_game_or_a_puzzle_that_was_replaced_has_a_way_back_after_a_restart() {
    let mut user = User::at_tab("Oddball");
    user.click("Try it")
        .ask_for_the_move()
        .click("Weigh")
        .fill("Balls", "39");
    user.click("Egg drop")
        .click("Try it")
        .fill("Floor", "50")
        .click("Drop")
        .click("New game");
    user.click("Chain")
        .paste("SQccVVHHOOjSAALj")
        .click("Scramble");

    let mut user = user.restarted();
    user.click("Undo").sees("SQccVVHHOOjSAALj");
    user.click("Egg drop")
        .click("Back to my last game")
        .sees("1. Floor 50");
    user.click("Oddball")
        .click("Back to my last game")
        .sees("One of 12 balls")
        .sees("8 possibilities left");
}

#[test]
fn asking_for_another_number_and_back_keeps_the_building() {
    let mut user = User::at_tab("Egg drop");
    user.click("More options")
        .click("Floors")
        .sees("It can have 105 floors")
        .click("Eggs");
    let mut user = user.restarted();
    user.click("More options")
        .click("Drops")
        .sees("eggs and 100 floors. Find")
        .sees("It takes 14 drops");

    user.click("Floors").fill("Drops", "15").click("Drops");
    user.sees("eggs and 120 floors. Find")
        .sees("It takes 15 drops");
}

#[test]
fn a_relabelled_sat_answer_never_passes_for_another_formulas() {
    let mut user = User::at_tab("Oddball");
    user.click("SAT solver").click("Solve").fill("Balls", "999");
    user.click("Plan")
        .click("More options")
        .click("Number the balls from 0")
        .click("SAT solver");
    user.sees("for an earlier input");
    assert!(user.app().document().is_err());
}

#[test]
fn a_plan_that_cannot_be_read_yet() {
    let mut user = User::at_tab("Oddball");
    user.click("Check mine")
        .fill("Your plan", "1 v 2\n = 3 4 v 1");
    assert_eq!(
        comes_back(&mut user, &["Line 2: the pans are uneven"])["kind"],
        "entry"
    );

    user.click("Egg drop")
        .click("Check mine")
        .fill("The first egg's floors", "20, 1");
    comes_back(&mut user, &["20, 1", "must rise"]);
}

#[test]
fn a_real_balance_that_went_past_its_limit() {
    let mut user = User::at_tab("Oddball");
    user.click("Try it")
        .click("More options")
        .fill("Weighings, at most", "2")
        .click("Real balance");
    user.click("They balance")
        .click("They balance")
        .click("Left goes down");
    comes_back(&mut user, &["Ball 12 is heavy"]);
}

#[test]
fn results_that_arrive_out_of_view_are_saved() {
    let app = App::new(None, &environment(Runner::Repeatable, 0));
    let mut user = User::of(app, LARGE_WINDOW);
    user.click("SAT solver").fill("Balls", "10");
    user.window.get_by_label("Solve").click_accesskit();
    user.press_with(egui::Modifiers::COMMAND, Key::Num2).wait();

    let mut user = user.restarted();
    user.click("Oddball").sees("A plan for 10 balls");
    user.fill("Balls", "12").sees("A plan for 12 balls");
}

#[test]
fn what_was_undone_can_be_redone_after_a_restart() {
    let mut user = User::at_tab("Chain");
    user.click("Reset").paste("SQccVVHHOOjSAALj").click("Undo");
    user.click("Enter my puzzle")
        .press(&[Key::Num1])
        .click("Undo");

    let mut user = user.restarted();
    user.press_with(egui::Modifiers::COMMAND, Key::Y)
        .sees("29 marbles still to enter");
    user.click("Free play")
        .click("Redo")
        .sees("SQccVVHHOOjSAALj");
}
