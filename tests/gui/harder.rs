//! Two odd balls, a lie and small pans, in each mode.

use egui::Key;

use crate::user::User;

fn at_more_options() -> User {
    let mut user = User::at_tab("Oddball");
    user.cannot_see("Two balls are odd").click("More options");
    user
}

fn with_a_lie() -> User {
    let mut user = at_more_options();
    user.click("The balance may lie once");
    user
}

#[test]
fn why_states_the_rules_of_a_variant_and_not_the_classic_ones() {
    let mut user = User::at_tab("Oddball");
    user.click("Why").cannot_see("than the rest");
    user.click("Heavy")
        .sees("One of 12 balls is heavier than the rest");
}

#[test]
fn two_odd_balls_are_planned_argued_and_played() {
    let mut user = at_more_options();
    user.fill("Balls", "13")
        .click("Heavy")
        .click("Two balls are odd");
    user.sees("Two of 13 balls")
        .sees("It takes 4 weighings")
        .sees("plans are then made as you go")
        .sees("78 pairs");
    user.press(&[Key::End])
        .sees("balls 1 and 2 are heavy")
        .sees("the 1 pair still");
    user.click("Why")
        .sees("There are 78 possibilities")
        .press(&[Key::End, Key::ArrowLeft])
        .sees("4 weighings are enough");

    user.click("Try it").click("Adversary");
    for _ in 0..4 {
        user.ask_for_the_move()
            .click("Weigh")
            .sees("You can still win");
    }
    user.restarted().sees("Click the two odd balls.");
    user.name_the_suspects()
        .sees("are heavy. You won!")
        .sees("Certain");
}

#[test]
fn the_user_picks_the_lie_and_sees_it_found_out() {
    let mut user = with_a_lie();
    user.sees("may lie once")
        .sees("It takes 6 weighings")
        .click("2")
        .press(&[Key::Home]);
    user.sees("Suppose that ball 1 is heavy, and that weighing 2 lies");
    let row = user.app().document().unwrap().to_json();
    assert_ne!(
        user.click("Lie the other way")
            .press(&[Key::Home])
            .app()
            .document()
            .unwrap()
            .to_json(),
        row
    );

    let steps: Vec<String> = (0..6)
        .map(|_| user.press(&[Key::ArrowRight]).screen())
        .collect();
    assert!(!steps[0].contains("has lied"));
    assert!(
        steps
            .iter()
            .any(|screen| screen.contains("the balance has lied"))
    );
    user.sees("ball 1 is heavy, and weighing 2 lied");
}

#[test]
fn small_pans_refuse_a_third_ball() {
    let mut user = at_more_options();
    user.fill("A pan holds at most", "2");
    user.sees("It takes 4 weighings").click("Try it");
    for ball in [1, 2, 3, 4, 4, 5, 5, 6, 6] {
        user.click(&format!("Ball {ball} in the tray"));
    }
    user.press(&[Key::Enter])
        .sees("You have 4 weighings left. There are 24 possibilities left.");

    user.click("Check mine")
        .click("Finish it for me")
        .sees("Your plan works");
    user.fill("Your plan", "1 2 3 v 4 5 6")
        .sees("a pan holds at most 2 balls");
}

#[test]
fn a_puzzle_past_the_limit_is_refused_where_it_is_typed() {
    with_a_lie()
        .fill("Balls", "121")
        .sees("can have up to 120 balls");
}

#[test]
fn a_game_says_which_weighing_lied() {
    let mut user = with_a_lie();
    user.click("Try it").click("Real balance");
    let results = "1-4 < 5-8\n1-6 < 7-12\n1 = 2\n1 < 2\n1 < 3\n1 < 4";
    user.fill("Your results", results)
        .sees("Ball 1 is light")
        .sees("3. With 1 vs 2, the pans balance, which was a lie.");
}

#[test]
fn a_game_allows_the_weighings_of_a_plan_that_was_found() {
    let saved = r#"{"oddball": {"mode": "TryIt", "inputs": {"balls": "16",
        "variant": {"odd": "heavy", "goal": "name", "spare": false, "maybe_none": false},
        "twists": {"has_two_odd": true, "has_lie": true, "pan_limit": "1"}}}}"#;
    User::returning(saved).sees("You have 15 weighings left");
}
