//! Texts that are too free for strict reading.

use egui::{Key, Modifiers};

use crate::keeping::comes_back;
use crate::user::User;

pub const POST: &str = "\
I was asked this at an interview, and here is what I came up with.

**To begin**, put 1-4 on one side and 5-8 on the other. Nothing moves? Then go for 9 10 11 vs 1 2 3,
after which 12 against a good coin or 9 vs 10 will settle the matter.

When the left goes down I use 1 2 5 vs 3 4 6. A draw calls for 7 vs 8, the same tilt for 1 vs 2, and
the opposite one for 3 vs 4. The right going down is much the same.
";

/// The clicks that go through the post, up to the branch that it leaves to symmetry.
const CLICKS: [&str; 9] = [
    "1-4 on one side and 5-8 on the other",
    "9 10 11 vs 1 2 3",
    "12 against a good coin",
    "9 vs 10",
    "9 vs 10",
    "1 2 5 vs 3 4 6",
    "7 vs 8",
    "1 vs 2",
    "3 vs 4",
];

fn having_pasted(text: &str) -> User {
    let mut user = User::at_tab("Oddball");
    user.click("Check mine").paste(text);
    user
}

fn having_clicked(clicks: &[&str]) -> User {
    let mut user = having_pasted(POST);
    for words in clicks {
        user.click(words);
    }
    user
}

#[test]
fn a_whole_post_is_checked_in_ten_clicks() {
    let mut user = having_clicked(&CLICKS);
    user.sees("If the right pan goes down in 1–4 vs 5–8, what comes next?")
        .click("Mirror the other side");
    let verdict = [
        "The weighings work as you placed them",
        "own conclusions were not checked",
        "an interview",
    ];
    assert_eq!(
        comes_back(&mut user, &verdict)["question"]["source"]["text"],
        POST
    );
    user.click("After = = >: Ball 12 is heavy")
        .sees("The whole plan")
        .press(&[Key::Home])
        .sees("Suppose that ball 12 is heavy");
}

#[test]
fn the_verdict_is_on_the_weighings_as_they_were_placed() {
    let mut clicks = CLICKS;
    clicks.swap(7, 8);
    let mut user = having_clicked(&clicks);
    while user.screen().contains("what comes next?") {
        user.click("It doesn't say");
    }
    user.sees("The text doesn't say");
    let file = comes_back(&mut user, &["Your plan doesn't always find the answer"]);
    assert_ne!(
        file["question"]["source"]["silent_after"],
        serde_json::Value::Null
    );
}

#[test]
fn a_click_can_be_taken_back_and_a_branch_changed() {
    let mut user = having_clicked(&CLICKS[..2]);
    user.click("Back").sees("If 1–4 vs 5–8 balances");
    user.press_with(Modifiers::COMMAND, Key::Y)
        .sees("If 9–11 vs 1–3 balances");
    user.restarted().sees("If 9–11 vs 1–3 balances");

    user.click("After =: 9–11 vs 1–3")
        .click("9 vs 10")
        .sees("After =: 9 vs 10");
    user.click("Put the balls on myself");
    for ball in [11, 1, 1] {
        user.click(&format!("Ball {ball} in the tray"));
    }
    user.click("Weigh").sees("After = =: 11 vs 1");
}

#[test]
fn a_good_ball_must_be_known_to_be_good() {
    having_clicked(&["12 against a good coin"])
        .sees("none is known to be good here")
        .sees("Which weighing comes first?");
}

#[test]
fn a_fixed_plan_takes_three_choices_with_the_keyboard() {
    let mut user = having_pasted(
        "My gran's rhyme: MA DO / LIKE, as she'd sing, ME TO / FIND, and FAKE / COIN to end.",
    );
    for _ in 0..3 {
        user.press(&[Key::ArrowRight]).press(&[Key::Enter]);
    }
    user.sees("The weighings work")
        .sees("a plan for 12 balls, with 3 weighings chosen in advance");
}

#[test]
fn editing_the_text_leaves_a_way_back_to_what_was_placed() {
    let mut user = having_clicked(&CLICKS[..1]);
    user.fill("Your plan", "1 v 2")
        .cannot_see("what comes next?");
    user.click("Back to what I wrote")
        .sees("If 1–4 vs 5–8 balances");
}

#[test]
fn a_mistyped_ball_is_not_taken_for_one_more() {
    having_pasted("1-6 v 7-12\n1 v 21").sees("there is no ball 21 among 12 balls");
    having_pasted("1-7 v 8-14\n1 v 2").sees("14 balls");
}

#[test]
fn results_are_offered_to_real_balance() {
    having_pasted("1-4 = 5-8\n9 10 11 = 1 2 3\n12 < 1")
        .click("Open them in Real balance")
        .sees("Ball 12 is light");
}
