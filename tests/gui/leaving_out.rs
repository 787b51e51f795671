//! Lines of a user's text that the reader won't pass over by itself.

use crate::keeping::comes_back;
use crate::settings::from_ron;
use crate::user::User;

const TWELVE: &str = "1 2 3 10 v 4 5 6 11\n1 2 3 11 v 7 8 9 10\n1 4 7 10 v 2 5 8 12";
const RESULTS: &str = "1 2 3 4 < 5 6 7 8\n1 2 5 = 3 4 6\n7 > 8";

fn having_pasted(text: &str) -> User {
    let mut user = User::at_tab("Oddball");
    user.click("Check mine").paste(text);
    user
}

#[test]
fn a_title_stops_the_verdict_until_it_is_left_out() {
    let mut user = having_pasted(&format!("My solution for 13 balls:\n{TWELVE}"));
    user.sees("doesn't agree with the puzzle")
        .cannot_see("Your plan works");

    let verdict = [
        "Your plan works",
        "You left out line 1 (“My solution for 13 balls:”).",
    ];
    user.click("Leave line 1 out")
        .sees("One of 12 balls is heavier or lighter")
        .sees(verdict[0])
        .sees(verdict[1]);
    comes_back(&mut user, &verdict);

    user.click("Put back line 1")
        .sees("doesn't agree with the puzzle");
    user.fill("Balls", "13").sees("Your plan is unfinished");
}

#[test]
fn a_line_that_is_left_out_stays_so_until_its_words_change() {
    let mut user = having_pasted(&format!("{TWELVE}\nThanks!"));
    user.click("Leave line 4 out").sees("Your plan works");
    user.fill("Your plan", &format!("Hello\n{TWELVE}\nThanks!"))
        .sees("You left out line 5 (“Thanks!”).");
    user.fill("Your plan", &format!("Hello\n{TWELVE}\nOne is heavy."))
        .sees("Your plan can't be read yet");
}

#[test]
fn guided_reading_and_leaving_out_lead_to_each_other() {
    let mut user = having_pasted(&format!("{TWELVE}\nThen look it up."));
    user.click("Go through the text with me instead")
        .sees("Which weighing comes first?");
    user.click("Leave out line 4").sees("Your plan works");
}

#[test]
fn a_plan_that_is_saved_halfway_is_called_unfinished() {
    let mut user = having_pasted("Try 1 2 3 4 5 6 v 7 8 9 10 11 12 at once, and so on.");
    user.click("1 2 3 4 5 6 v 7 8 9 10 11 12");
    let saved = user.app().document().unwrap().to_json();
    assert!(saved.contains("Your plan is unfinished."), "{saved}");
}

#[test]
fn results_wait_for_the_user_to_leave_a_line_out() {
    let mut user = User::at_tab("Oddball");
    user.click("Try it").click("Real balance");
    user.fill(
        "Your results",
        &format!("The scale lies once.\n{RESULTS}\n3 v 4 = ?"),
    )
    .sees("may bear on the puzzle")
    .cannot_see("Certain");

    user.click("Leave line 1 out").cannot_see("Certain");
    user.click("Put line 1 back")
        .click("Leave line 5 out")
        .click("Leave line 1 out");
    let verdict = [
        "Ball 7 is heavy",
        "line 1 (“The scale lies once.”) and line 5 (“3 v 4 = ?”)",
    ];
    user.sees(verdict[0]).sees(verdict[1]);
    comes_back(&mut user, &verdict);

    user.click("Put back line 1").cannot_see("Certain");
}

#[test]
fn results_come_back_from_the_shelf_with_their_lines_left_out() {
    let mut user = User::at_tab("Try it");
    user.click("Real balance")
        .fill("Your results", &format!("The scale lies once.\n{RESULTS}"))
        .click("Leave line 1 out");
    let fixture = std::path::absolute("tests/format-2/oddball-results.json").unwrap();
    user.click("Open…").give_path(&fixture);
    user.restarted()
        .click("Back to my results")
        .sees("Ball 7 is heavy")
        .sees("line 1 (“The scale lies once.”)");
}

/// The file is as version 0.2.0 wrote it, and is never to be changed.
#[test]
fn released_settings_keep_their_texts_and_their_progress() {
    let released = from_ron(include_str!("../settings/ticks-records-and-titles.ron"));
    let mut user = User::returning(&released);
    user.sees("doesn't agree with the puzzle")
        .click("Leave line 1 out")
        .sees("Your plan works");
    user.click("Try it").sees("Ball 2 is light");
    user.click("Real balance").sees("The scale lies once.");
    user.click("Egg drop").sees("Floor 27: survives");
    user.click("Fill the table").sees("What is f(1, 5)?");

    let [before, after] = [released, user.app().saved()]
        .map(|settings| serde_json::from_str::<serde_json::Value>(&settings).unwrap());
    for place in [
        "/oddball/challenges_won",
        "/chain/best_results",
        "/chain/play",
    ] {
        assert_eq!(
            after.pointer(place).unwrap(),
            before.pointer(place).unwrap()
        );
    }
}
