//! Users' own plans and results in the Oddball tab.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use serde_json::Value;

use crate::keeping::comes_back;
use crate::user::User;

pub const SAME: &str = "Do the same on every branch like this";
const COUNTS: &str = "So many on each pan";

fn load<'a>(user: &'a mut User, left: &[u32], right: &[u32]) -> &'a mut User {
    for ball in left.iter().chain(right).chain(right) {
        user.click(&format!("Ball {ball} in the tray"));
    }
    user
}

fn weigh<'a>(user: &'a mut User, left: &[u32], right: &[u32]) -> &'a mut User {
    load(user, left, right).click("Weigh")
}

pub fn weigh_by_counts(user: &mut User, count: u32) -> &mut User {
    user.click(COUNTS)
        .click(&format!("{count} on each pan"))
        .click("Weigh")
}

fn building() -> User {
    let mut user = User::at_tab("Oddball");
    user.click("Check mine");
    user
}

#[test]
fn the_classic_plan_is_entered_with_the_mouse_alone() {
    let mut user = building();
    user.sees("Make a plan of your own");
    weigh(&mut user, &[1, 2, 3, 4], &[5, 6, 7, 8]).sees("3 branches still need a weighing");
    weigh(&mut user, &[9, 10, 11], &[1, 2, 3]);
    for (left, right) in [(12, 1), (9, 10), (9, 10)] {
        weigh(&mut user, &[left], &[right]);
    }
    weigh(&mut user, &[1, 2, 5], &[3, 4, 6]);
    for (left, right) in [(7, 8), (1, 2), (3, 4)] {
        weigh(&mut user, &[left], &[right]);
    }

    user.sees("1 branch still needs a weighing")
        .click(SAME)
        .sees("Your plan works");
    user.click("Undo").sees("1 branch still needs a weighing");
    user.press_with(Modifiers::COMMAND, Key::Y)
        .sees("Your plan works");
    user.restarted().sees("Your plan works");
}

#[test]
fn a_lost_branch_says_why_and_a_changed_weighing_is_finished() {
    let mut user = building();
    weigh(&mut user, &[1, 2, 3], &[4, 5, 6])
        .sees("12 possibilities are left, and 2 weighings can tell only 9 apart");
    user.click("Weighing 1: 1–3 vs 4–6");
    load(&mut user, &[7], &[8])
        .click("Change")
        .sees("You can still win");
    user.click("Finish it for me").sees("Your plan works");
}

#[test]
fn a_fixed_plan_is_built_for_the_tabs_puzzle() {
    let mut user = User::at_tab("Oddball");
    user.click("13, with a good ball")
        .click("Check mine")
        .click("In advance");
    weigh(&mut user, &[1, 2, 3, 4, 5], &[6, 7, 8, 9, 14]);
    user.click("Finish it for me")
        .sees("a plan for 13 balls with a spare, with 3 weighings chosen in advance")
        .sees("Your plan works");
}

#[test]
fn typing_grows_the_outline_and_a_click_keeps_the_users_wording() {
    let mut user = building();
    user.fill(
        "Your plan",
        "Weigh 1-4 against 5-8\n  balanced: 9 10 11 vs 1 2 3",
    );
    user.sees("After =: 9–11 vs 1–3")
        .sees("5 branches still need a weighing");
    user.click("Finish it for me").cannot_see("against 5-8");
    user.click("Back to what I wrote").sees("against 5-8");
}

#[test]
fn tab_passes_through_a_text_that_is_not_being_written() {
    let mut user = building();
    user.fill("Your plan", "1 v 2").wait();
    user.window.get_by_label("Your plan").focus();
    user.wait().press(&[Key::Tab]).cannot_see("\t");
    assert!(!user.window.get_by_label("Your plan").is_focused());
}

#[test]
fn tab_indents_in_the_text() {
    let mut user = building();
    user.fill("Your plan", "1 v 2\n");
    user.click_within("Your plan", 0.9, 0.9).wait();
    user.press(&[Key::Tab])
        .type_text("= 3 v 1")
        .sees("1 v 2\n\t= 3 v 1");
}

#[test]
fn an_outdated_review_opens_and_can_be_checked_again() {
    let mut user = building();
    let fixture = std::path::absolute("tests/misread/conditions_as_labels.json").unwrap();
    user.click("Open…")
        .give_path(&fixture)
        .sees("chosen in advance");
    user.click("Check the text again")
        .cannot_see("Your plan works");
}

#[test]
fn a_real_balance_takes_any_weighing() {
    let mut user = User::at_tab("Oddball");
    user.click("Try it").click("Real balance").click("Clear");
    load(&mut user, &[1], &[2])
        .click("Left goes down")
        .sees("2 possibilities left");
}

#[test]
fn pasted_results_are_deduced_continued_and_saved() {
    let mut user = User::at_tab("Oddball");
    user.click("Try it").click("Real balance");
    user.fill("Your results", "1 2 < 3 4\n1 2 > 3 4")
        .sees("No possibility fits line 2");
    user.fill("Your results", "1-4 = 5-8\n9 10 11 = 1 2 3");
    assert_eq!(
        comes_back(&mut user, &["2 possibilities are left"])["kind"],
        "results"
    );
    user.click("Left goes down")
        .sees("Ball 12 is")
        .sees("Certain");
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
        .sees("8 possibilities are left");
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

#[test]
fn a_plan_of_either_kind_is_built_by_its_hints_and_then_watched() {
    for kind in ["As you go", "In advance"] {
        let mut user = building();
        user.click(kind)
            .click("Hint")
            .sees("no outcome may leave more than 9")
            .cannot_see("on the balance");
        user.click("Next hint").click("Show move").click("Weigh");
        while user.screen().contains("is unfinished") {
            user.ask_for_the_move().click("Weigh");
        }

        user.sees("Your plan works")
            .sees("No plan takes fewer")
            .cannot_see("Play\n");
        let screen = user.screen();
        let answer = screen
            .lines()
            .find(|line| line.ends_with(" is heavy"))
            .unwrap();
        user.click(answer).press(&[Key::End]).sees("3 / 3");
    }
}

#[test]
fn a_long_plan_names_the_fewest_weighings_only_on_request() {
    let mut user = User::at_tab("Oddball");
    user.fill("Balls", "3")
        .click("Check mine")
        .fill("Your plan", "1 v 2\n1 v 3\n2 v 3");
    user.sees("A better plan exists").cannot_see("2 weighings");
    user.click("Reveal the best score")
        .sees("The best plan takes 2 weighings.");
}

#[test]
fn a_plan_that_is_only_begun_stays_on_the_balance() {
    let mut user = building();
    user.fill("Your plan", "1 vs 2")
        .sees("Your plan has gone wrong")
        .sees("Ball 12 in the tray");

    let mut user = building();
    user.click("In advance");
    weigh(&mut user, &[1, 2, 3, 4], &[5, 6, 7, 8])
        .sees("Choose weighing 2")
        .cannot_see("Suppose");
}

#[test]
fn the_plan_for_27_balls_takes_three_choices() {
    let mut user = building();
    user.click("27 balls, one light");
    for count in [9, 3, 1] {
        weigh_by_counts(&mut user, count);
    }
    user.sees("you can do the same")
        .click(SAME)
        .click(SAME)
        .sees("27 balls, one light, won");
}

#[test]
fn suspects_of_two_kinds_are_counted_for_each_pan() {
    let mut user = building();
    weigh_by_counts(&mut user, 4)
        .click("After >: 8 possibilities left")
        .click(COUNTS);
    for (balls, side) in itertools::iproduct!(["1–4", "1–4", "5–8"], ["left", "right"]) {
        user.click(&format!("Balls {balls} on the {side}: one more"));
    }
    user.click("Weigh").sees("After >: 1, 2, 5 vs 3, 4, 6");
}

#[test]
fn a_game_has_counts_only_if_its_balls_are_many() {
    let mut user = User::at_tab("Try it");
    user.cannot_see(COUNTS).click("27 balls, one light");
    weigh_by_counts(&mut user, 9);
    weigh_by_counts(&mut user, 3).sees("3 possibilities left");
}

#[test]
fn the_box_has_the_count_of_balls_that_the_verdict_is_for() {
    let mut user = building();
    user.paste("1-7 v 8-14\n1 v 2").sees("Balls\n14\n");
}
