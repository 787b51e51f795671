//! The games as a child plays them: by touching the things in the picture.

use egui::vec2;
use egui_kittest::kittest::Queryable;

use crate::small_window::{faults, user_with_window};
use crate::user::{SMALL_WINDOW, SMALLEST_WINDOW, User};

fn weigh_one_against_two(user: &mut User) -> &mut User {
    for ball in [1, 2, 2] {
        user.click(&format!("Ball {ball} in the tray"));
    }
    user.click("Weigh")
}

#[test]
fn a_challenge_opens_as_a_game_in_which_every_tie_comes_up() {
    let mut user = User::at_tab("Oddball");
    user.click("3 balls, one light")
        .sees("Can you do it in 1 weighing?");
    user.cannot_see("Truth table");

    let mut answers = std::collections::BTreeSet::new();
    for _ in 0..15 {
        answers.extend(weigh_one_against_two(&mut user).suspects());
        user.name_the_suspects()
            .sees("You won!")
            .sees("You have won 1 of the 10 challenges.");
        user.click("Play again");
    }
    assert_eq!(answers.len(), 3);
}

#[test]
fn a_sweep_along_the_tray_picks_up_several_balls() {
    let mut user = User::at_tab("Try it");
    for (first, last) in [(1, 4), (8, 5)] {
        let [from, to] =
            [first, last].map(|ball| user.centre_of(&format!("Ball {ball} in the tray")));
        user.drag(from, to);
    }
    user.click("Weigh").sees("1. With 1–4 vs 5–8");
}

#[test]
fn undo_takes_the_balls_off_before_it_takes_a_weighing_back() {
    let mut user = User::at_tab("Try it");
    weigh_one_against_two(&mut user).click("Ball 7 in the tray");
    user.click("Undo")
        .cannot_see("Ball 7 on the balance")
        .is_at_turn(1, 1);
    user.click("Undo").is_at_turn(0, 1);
}

#[test]
fn with_what_is_known_hidden_the_player_says_heavy_or_light() {
    let mut user = User::at_tab("Try it");
    user.click("Show what is known")
        .click("I know which…")
        .click("Ball 5 in the tray");
    user.sees("Is ball 5 too heavy or too light?")
        .click("Too light");
    user.sees("It may be that ball 5 is light");
}

#[test]
fn a_floor_is_chosen_by_its_button_and_tried_by_a_second_click() {
    let mut user = User::at_tab("Egg drop");
    user.click("2 eggs, 10 floors")
        .click("Floor 4")
        .is_at_turn(0, 0);
    user.click("Floor 4").is_at_turn(1, 1);
    user.fill("Floor", "11")
        .click("Drop")
        .sees("There is no floor 11");
    assert!(user.window.query_by_label("Floor 4").is_none());
}

#[test]
fn a_tall_building_gets_its_buttons_back_once_the_untested_floors_fit() {
    let mut user = User::at_tab("Egg drop");
    user.click("Try it")
        .click("Adversary")
        .fill("Eggs", "9")
        .fill("Floors", "200");
    user.sees("Click the building, or type a floor");
    user.fill("Floor", "100").click("Drop").sees("Floor 150\n");
}

#[test]
fn a_win_and_a_loss_are_in_view_in_any_window() {
    for size in [SMALLEST_WINDOW, SMALL_WINDOW, vec2(1280.0, 688.0)] {
        for (challenge, words) in [
            ("3 balls, one light", "You won!"),
            ("27 balls, one light", "Weighing 1 went wrong"),
        ] {
            let mut user = user_with_window(vec2(1280.0, 688.0));
            user.click(challenge).window.set_size(size);
            weigh_one_against_two(user.wait());
            if words == "You won!" {
                user.name_the_suspects();
            }
            let place = user.wait().window.get_by_label_contains(words).rect();
            assert!(user.window.ctx.content_rect().contains_rect(place));
            assert_eq!(faults(&user), [""; 0], "{size}, {challenge}");
        }
    }
}

#[test]
fn no_ball_travels_into_a_puzzle_that_lacks_it() {
    let mut user = User::at_tab("Try it");
    user.click("Real balance").fill("Your results", "1 2 = 3 4");
    user.click("Ball 12 in the tray")
        .fill("Balls", "8")
        .sees("Ball 8 in the tray");
}

#[test]
fn only_a_game_that_can_earn_a_tick_takes_a_claim() {
    let mut user = User::at_tab("Oddball");
    user.click("Can 13 be done in 3?")
        .sees("I think it's impossible…");
    user.click("Chance").cannot_see("I think it's impossible…");
}
