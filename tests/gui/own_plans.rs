//! Users' own plans and results in the Oddball tab.

use egui::{Key, Modifiers};
use serde_json::Value;

use crate::keeping::comes_back;
use crate::user::User;

fn load<'a>(user: &'a mut User, left: &[u32], right: &[u32]) -> &'a mut User {
    for ball in left.iter().chain(right).chain(right) {
        user.click(&format!("Ball {ball} in the tray"));
    }
    user
}

fn weigh<'a>(user: &'a mut User, left: &[u32], right: &[u32]) -> &'a mut User {
    load(user, left, right).click("Weigh")
}

fn building() -> User {
    let mut user = User::at_tab("Oddball");
    user.click("Check mine");
    user
}

#[test]
fn the_classic_plan_is_entered_with_the_mouse_alone() {
    let mut user = building();
    user.sees("Your plan for 12 balls in 3 weighings");
    weigh(&mut user, &[1, 2, 3, 4], &[5, 6, 7, 8]).sees("3 branches are still open");
    weigh(&mut user, &[1, 2, 5], &[3, 4, 6]);
    for (left, right) in [(1, 2), (7, 8), (3, 4)] {
        weigh(&mut user, &[left], &[right]);
    }
    weigh(&mut user, &[9, 10, 11], &[1, 2, 3]);
    for (left, right) in [(9, 10), (12, 1), (9, 10)] {
        weigh(&mut user, &[left], &[right]);
    }
    user.sees("1 branch is still open")
        .click("Mirror")
        .sees("Your plan works");
    user.click("Undo").sees("1 branch is still open");
    user.press_with(Modifiers::COMMAND, Key::Y)
        .sees("Your plan works");
    user.restarted().sees("Your plan works");
}

#[test]
fn a_lost_branch_says_why_and_a_changed_weighing_is_finished() {
    let mut user = building();
    weigh(&mut user, &[1, 2, 3], &[4, 5, 6])
        .sees("12 cases are left, and 2 weighings tell only 9 apart");
    user.click("1–3  v  4–6");
    load(&mut user, &[7], &[8])
        .click("Change")
        .sees("Can still be won");
    user.click("Finish it for me").sees("Your plan works");
}

#[test]
fn a_fixed_plan_is_built_for_the_tabs_puzzle() {
    let mut user = User::at_tab("Oddball");
    user.click("Thirteen, with a spare")
        .click("Check mine")
        .click("Fixed");
    weigh(&mut user, &[1, 2, 3, 4, 5], &[6, 7, 8, 9, 14]);
    user.click("Finish it for me")
        .sees("a fixed plan for 13 balls")
        .sees("Your plan works");
}

#[test]
fn typing_grows_the_tree_and_a_click_keeps_the_users_wording() {
    let mut user = building();
    user.fill(
        "Your plan",
        "Weigh 1-4 against 5-8\n  balanced: 9 10 11 vs 1 2 3",
    );
    user.sees("Your plan for 12 balls")
        .sees("5 branches are still open");
    user.click("Finish it for me").cannot_see("against 5-8");
    user.click("Back to what I wrote").sees("against 5-8");
}

#[test]
fn tab_indents_in_the_text() {
    let mut user = building();
    user.click("Write").fill("Your plan", "1 v 2\n");
    user.click_within("Your plan", 0.9, 0.9).wait();
    user.press(&[Key::Tab])
        .type_text("= 3 v 1")
        .sees("1 v 2\n\t= 3 v 1");
}

#[test]
fn an_outdated_review_opens_and_can_be_checked_again() {
    let mut user = building();
    let fixture = std::path::absolute("tests/misread/conditions_as_labels.json").unwrap();
    user.click("Open…").give_path(&fixture).sees("a fixed plan");
    user.click("Check the text again")
        .cannot_see("Your plan works");
}

#[test]
fn a_real_balance_takes_any_weighing() {
    let mut user = User::at_tab("Oddball");
    user.click("Try it").click("Real balance").click("Clear");
    load(&mut user, &[1], &[2])
        .click("Left sinks")
        .sees("2 cases left");
}

#[test]
fn pasted_results_are_deduced_continued_and_saved() {
    let mut user = User::at_tab("Oddball");
    user.click("Try it").click("Real balance");
    user.fill("Your results", "1 2 < 3 4\n1 2 > 3 4")
        .sees("No case fits line 2");
    user.fill("Your results", "1-4 = 5-8\n9 10 11 = 1 2 3");
    assert_eq!(
        comes_back(&mut user, &["2 cases are left"])["kind"],
        "results"
    );
    user.click("Left sinks").sees("Ball 12 is").sees("Certain");
}

#[test]
fn results_that_a_file_replaces_have_a_way_back() {
    let mut user = User::at_tab("Oddball");
    user.click("Try it")
        .click("Real balance")
        .fill("Your results", "1 2 < half typed");
    let fixture = std::path::absolute("tests/format-2/oddball-results.json").unwrap();
    user.click("Open…")
        .give_path(&fixture)
        .sees("8 cases are left");
    user.restarted()
        .click("Back to my results")
        .sees("1 2 < half typed");
}

#[test]
fn an_outdated_review_keeps_the_plan_and_the_verdict_that_it_stored() {
    for text in [
        include_str!("../misread/conditions_as_labels.json"),
        include_str!("../misread/digits_as_numbers.json"),
    ] {
        let saved_again = oddments::document::Document::from_json(text)
            .unwrap()
            .to_json();
        let [before, after] =
            [text, &saved_again].map(|json| serde_json::from_str::<Value>(json).unwrap());
        for key in ["status", "weighings"] {
            assert!(!before[key].is_null());
            assert_eq!(after[key], before[key]);
        }
    }
}
