//! Texts that are too free for strict reading.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::keeping::comes_back;
use crate::own_plans::{SAME, weigh_by_counts};
use crate::settings::from_ron;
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
        .click(SAME);
    let verdict = [
        "The weighings that you placed are enough",
        "own answers were not checked",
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
        let is_lost = user.screen().contains("No more");
        user.click(if is_lost { "No more" } else { "It doesn't say" });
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
    user.click("Back").sees("If the pans balance in 1–4 vs 5–8");
    user.press_with(Modifiers::COMMAND, Key::Y)
        .sees("If the pans balance in 9–11 vs 1–3");
    user.restarted().sees("If the pans balance in 9–11 vs 1–3");

    user.click("After =: 9–11 vs 1–3")
        .click("9 vs 10")
        .sees("After =: 9 vs 10");
    user.click("Show the pans").sees("an interview");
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
    user.sees("The weighings that you placed are enough")
        .sees("a plan for 12 balls, with 3 weighings chosen in advance");
}

#[test]
fn editing_the_text_leaves_a_way_back_to_what_was_placed() {
    let mut user = having_clicked(&CLICKS[..1]);
    user.fill("Your plan", "1 v 2")
        .cannot_see("what comes next?");
    user.click("Back to what I wrote")
        .sees("If the pans balance in 1–4 vs 5–8");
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

fn picks(user: &User) -> serde_json::Value {
    let json = user.app().document().unwrap().to_json();
    let file: serde_json::Value = serde_json::from_str(&json).unwrap();
    file["question"]["source"]["picks"].clone()
}

#[test]
fn a_weighing_is_typed_with_the_text_in_view() {
    let enter = |user: &mut User, words| {
        user.fill("A weighing", words);
        user.window.get_by_label("A weighing").focus();
        user.wait().press(&[Key::Enter]);
    };
    let mut user = having_pasted(POST);
    enter(&mut user, "1 2 v 3");
    user.sees("The pans are uneven");
    enter(&mut user, "1-4 against 5-8");
    user.sees("If the pans balance in 1–4 vs 5–8")
        .sees("much the same");
    assert!(picks(&user).is_null());
}

#[test]
fn pointing_at_a_mark_says_what_it_would_place() {
    let mut user = having_clicked(&CLICKS[..2]);
    user.window.get_by_label("12 against a good coin").hover();
    user.wait()
        .sees("This puts 12 on the left pan and 1 on the right.");
}

#[test]
fn a_post_earns_no_tick_and_its_answers_are_left_to_the_user() {
    let mut user = User::at_tab("Check mine");
    user.click("3 balls, heavy or light")
        .paste("My aunt says 1 against 2 and then 3 against 1. She thinks that 3 is always heavy.");
    for words in ["1 against 2", "3 against 1", "3 against 1", "3 against 1"] {
        user.click(words);
    }
    user.sees("The weighings that you placed are enough")
        .sees("compare the answers in your text")
        .cannot_see(", won");
    user.paste("1 vs 2\n1 vs 3")
        .sees("Your plan works")
        .cannot_see(", won");
    user.click("Start again")
        .fill("Your plan", "1 vs 3\n1 vs 2")
        .cannot_see(", won");
    user.window
        .query_all_by_label("Your plan")
        .last()
        .unwrap()
        .focus();
    user.wait().press_with(Modifiers::COMMAND, Key::A);
    user.type_text("2 vs 3").press(&[Key::Enter]);
    user.type_text("2 vs 1").sees("heavy or light, won");
}

#[test]
fn the_branches_are_asked_about_in_the_users_order() {
    let mut user = having_clicked(&CLICKS[..1]);
    user.click("After >: 8 possibilities left")
        .click("1 2 5 vs 3 4 6")
        .sees("If the left pan goes down in 1, 2, 5 vs 3, 4, 6");
    user.click("1 vs 2")
        .sees("If the pans balance in 1, 2, 5 vs 3, 4, 6");
    user.click("7 vs 8").click("3 vs 4");
    user.sees("If the pans balance in 1–4 vs 5–8")
        .click("Back")
        .sees("If the right pan goes down in 1, 2, 5 vs 3, 4, 6");
}

#[test]
fn the_arrows_go_on_from_the_last_click_and_bring_their_choice_into_view() {
    let filler = "Some words that go on.\n".repeat(60);
    let post = format!("Either 5 vs 6, or 1 vs 2 if you like.\n{filler}Later, 1 against 2 again.");
    let mut user = having_pasted(&post);
    user.click("1 vs 2").press(&[Key::ArrowRight]);
    assert!(user.centre_of("1 against 2").y < 800.0);

    user.press(&[Key::Enter]);
    let marks = [0, 1].map(|pick| picks(&user)[pick]["mark"].clone());
    assert_eq!(marks, [1, 2]);

    user.paste(&format!("Or 7 vs 8, if you like.\n{filler}"));
    assert!((0.0..400.0).contains(&user.centre_of("7 vs 8").y));
}

#[test]
fn a_fixed_plan_that_fails_ends_with_its_text() {
    let weighings = ["1-4 v 5-8", "1 2 5 9 v 3 4 6 10", "1 7 11 v 2 3 9"];
    let mut user = having_pasted(&format!(
        "I'd go {}, then {}, then {}!",
        weighings[0], weighings[1], weighings[2]
    ));
    for words in weighings {
        user.click(words);
    }
    user.sees("Your plan doesn't always find the answer");
    user.click("Back")
        .click("No more")
        .sees("with 2 weighings chosen in advance");
}

#[test]
fn a_post_that_gives_only_counts_is_followed_on_the_pans() {
    let mut user = User::at_tab("Check mine");
    user.click("9 balls, one light")
        .paste("Three sweets a side, and then one a side from the lot that must have it.")
        .sees("Which weighing comes first?");
    weigh_by_counts(&mut user, 3);
    weigh_by_counts(&mut user, 1)
        .click(SAME)
        .sees("The weighings that you placed are enough")
        .sees("Three sweets a side");
}

#[test]
fn results_in_prose_are_clicked_and_then_told() {
    let mut user = User::at_tab("Try it");
    user.click("Real balance")
        .paste("We began with 1 2 3 4 against 5 6 7 8, and nothing stirred.\nMy go, 9 against a good coin, sent mine down.")
        .sees("Which weighing did you make first?");
    user.click("1 2 3 4 against 5 6 7 8")
        .sees("What happened with 1–4 on the left pan and 5–8 on the right?")
        .click("They balance")
        .sees("8 possibilities are left");
    user.click("9 against a good coin").click("Left goes down");
    comes_back(&mut user, &["Ball 9 is heavy", "nothing stirred"]);

    user.paste("1 < 2")
        .sees("2 possibilities are left")
        .click("Back to my results")
        .sees("nothing stirred");
}

/// The file is as version 0.2.0 wrote it, and is never to be changed.
#[test]
fn released_settings_keep_a_guided_reading() {
    let released = from_ron(include_str!("../settings/guided-reading.ron"));
    User::returning(&released)
        .sees("After =: 9–11 vs 1–3")
        .sees("After = >: The text doesn't say")
        .sees("If the right pan goes down in 9–11 vs 1–3")
        .sees("shuffle the suspects");
}

#[test]
fn a_post_about_fewer_balls_has_the_user_check_the_puzzle() {
    let mut user = having_pasted("With nine, I'd go ABC v DEF and after a draw G v H, easy.");
    user.click("ABC v DEF")
        .click("No more")
        .sees("After =: Stuck with 12");
    user.sees("name only 8 of 12 balls")
        .fill("Balls", "9")
        .cannot_see("name only");
}
