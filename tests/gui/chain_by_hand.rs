//! Following and playing the Chain Puzzle as its owner would: by its pictures, and by dragging.

use egui::{Key, Pos2, Vec2, vec2};
use egui_kittest::kittest::Queryable;
use oddments::chain::{Position, parse_moves};
use serde_json::{Value, json};

use crate::user::User;

const TWENTY_MOVES_AWAY: &str = "SSgOPVEZcHeAZJRj";
const COLOURS: [&str; 6] = ["red", "yellow", "green", "blue", "violet", "pink"];

fn moves_made(user: &User) -> Value {
    let document: Value = serde_json::from_str(&user.app().document().unwrap().to_json()).unwrap();
    document["moves"].clone()
}

fn in_picture(user: &User, across: f32, down: f32) -> Pos2 {
    user.window
        .get_by_label("The puzzle in 3D")
        .rect()
        .lerp_inside([across, down])
}

fn drag_by(user: &mut User, from: Pos2, by: Vec2) {
    user.drag(from, from + by);
}

#[test]
fn dragging_slides_twists_and_orbits() {
    for (across, down, by, expected) in [
        (0.42, 0.44, vec2(-135.0, -10.0), json!(["F", "F"])),
        (0.45, 0.19, vec2(60.0, 5.0), json!(["U"])),
        (0.75, 0.55, vec2(0.0, 160.0), json!(["T'"])),
        (0.75, 0.55, vec2(0.0, -330.0), json!(["T", "T"])),
        (0.42, 0.44, vec2(-15.0, 0.0), Value::Null),
    ] {
        let mut user = User::at_tab("Chain");
        user.click("Reset");
        let from = in_picture(&user, across, down);
        drag_by(&mut user, from, by);
        assert_eq!(moves_made(&user), expected, "from {across}, {down}");
        user.cannot_see("Reset the view");
    }
}

#[test]
fn the_ring_maps_can_be_dragged_too() {
    let mut user = User::at_tab("Chain");
    user.click("Reset");
    let front_marble = in_picture(&user, 0.25, 0.935);
    drag_by(&mut user, front_marble, vec2(30.0, 0.0));
    let right_half = in_picture(&user, 0.77, 0.855);
    drag_by(&mut user, right_half, vec2(0.0, 70.0));
    assert_eq!(moves_made(&user), json!(["F'", "T'"]));
}

#[test]
fn from_behind_the_words_follow_the_arrow_and_one_click_restores_the_grip() {
    let mut user = User::at_tab("Chain");
    user.sees("Push the front marbles 1 to the left");
    let background = in_picture(&user, 0.02, 0.02);
    drag_by(&mut user, background, vec2(350.0, 0.0));
    user.sees("Push the ringed marble 1 place along the arrow");

    user.click("Reset the view").window.run();
    user.sees("Push the front marbles 1 to the left")
        .cannot_see("Reset the view");
}

#[test]
fn showing_a_step_makes_no_move_and_making_it_advances_the_solution() {
    let mut user = User::at_tab("Chain");
    user.start("Show me").window.run_steps(30);
    user.sees("0 / 15");
    assert_eq!(user.window.run(), 1);
    user.press(&[Key::A]).sees("Step 2 of 15");
}

/// The name of the colour in a slot, read from the position's code.
fn colour_at(position: Position, slot: usize) -> &'static str {
    let letters: Vec<char> = ('A'..='Z').chain('a'..='j').collect();
    let letter = position.to_string().chars().nth(1 + slot / 2).unwrap();
    let pair = letters.iter().position(|&other| other == letter).unwrap();
    COLOURS[if slot.is_multiple_of(2) {
        pair / 6
    } else {
        pair % 6
    }]
}

/// Answers the questions of Mine looks different for a puzzle that is really at `real`.
fn answer_for(user: &mut User, real: Position) {
    let is_linked = real.to_string().starts_with('A');
    user.click(if is_linked { "Linked" } else { "Nested" });
    while let Some((before, after)) = user.screen().split_once(" ring, marble ") {
        let number: usize = after.split(' ').next().unwrap().parse().unwrap();
        let first_slot = match is_linked {
            _ if before.ends_with("Flat") => 0,
            true => 15,
            false => 18,
        };
        user.click(colour_at(real, first_slot + number - 1));
    }
}

#[test]
fn a_twist_the_wrong_way_is_found_and_the_solution_goes_on_from_there() {
    let start: Position = TWENTY_MOVES_AWAY.parse().unwrap();
    let mut user = User::at_tab("Chain");
    user.sees(TWENTY_MOVES_AWAY)
        .press(&[Key::ArrowRight; 7])
        .click("Mine looks different");

    let real = start.after(&parse_moves("F U' T2 F' T F2 U'").unwrap());
    answer_for(&mut user, real);
    user.sees("Step 5 (twist toward you) went the wrong way")
        .click("Yes, go on");
    user.sees(&real.to_string()).sees("Step 1 of");
    // Three moves go back to the twist, two put it right, and fourteen are left from there.
    assert!(moves_made(&user).as_array().unwrap().len() <= 19);
}

#[test]
fn if_no_slip_fits_the_editor_opens() {
    let mut user = User::at_tab("Chain");
    user.press(&[Key::ArrowRight])
        .click("Mine looks different")
        .click("Linked");
    user.sees("No single slip explains it")
        .sees("All 30 marbles are in");
}

#[test]
fn marbles_are_entered_by_letter_and_the_last_colour_fills_itself_in() {
    let mut user = User::at_tab("Chain");
    user.click("Enter my puzzle")
        .type_text("rrrrrYYYYYgggggbbbbbvvvv")
        .sees("6 marbles to go");
    user.type_text("v")
        .sees("All 30 marbles are in")
        .click("Free play")
        .sees("AAABHHOOPVVccdjj");
}

#[test]
fn an_easy_scramble_has_a_short_solution() {
    let mut user = User::at_tab("Chain");
    user.click("Easy")
        .click("Scramble")
        .sees("Not solved yet")
        .click("Solve");
    assert!(moves_made(&user).as_array().unwrap().len() <= 7);
    user.cannot_see("Front left")
        .click("Free play")
        .sees("Front left");
}
