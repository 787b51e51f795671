//! Following and playing the Chain Puzzle as its owner would: by its pictures, and by dragging.

use egui::{Key, Pos2, Role, Vec2, vec2};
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
        (0.42, 0.385, vec2(-135.0, -10.0), json!(["F", "F"])),
        (0.45, 0.14, vec2(60.0, 5.0), json!(["U"])),
        (0.75, 0.48, vec2(0.0, 160.0), json!(["T'"])),
        (0.75, 0.48, vec2(0.0, -330.0), json!(["T", "T"])),
        (0.42, 0.385, vec2(-15.0, 0.0), json!([])),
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
    user.sees("Slide the flat ring 1 left at the front");
    let background = in_picture(&user, 0.02, 0.02);
    drag_by(&mut user, background, vec2(350.0, 0.0));
    user.sees("Slide the ringed marble 1 place along the arrow");

    user.click("Reset the view").window.run();
    user.sees("Slide the flat ring 1 left at the front")
        .cannot_see("Reset the view");
}

#[test]
fn showing_a_step_makes_no_move_and_making_it_advances_the_solution() {
    let mut user = User::at_tab("Chain");
    user.start("Show me").window.run_steps(30);
    user.sees("\n1 / 12");
    assert_eq!(user.window.run(), 1);
    user.press(&[Key::A]).sees("\n2 / 12");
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

/// The slot that `directions` lead to, found as a person would: by counting from the seam.
fn slot_at(directions: &str, is_linked: bool) -> usize {
    let says = |words: &str| directions.contains(words);
    let arc_ends = if is_linked {
        [0, 6, 15, 24, 30]
    } else {
        [0, 9, 18, 24, 30]
    };
    let arc = 2 * usize::from(says("upright")) + usize::from(says("left"));
    let from_seam = ["just", "second", "third", "fourth", "tip"]
        .into_iter()
        .position(says)
        .unwrap();

    let is_on_the_near_side = says("front") || says("top");
    if is_on_the_near_side != says("left") {
        arc_ends[arc] + from_seam
    } else {
        arc_ends[arc + 1] - 1 - from_seam
    }
}

/// Answers the questions of Mine looks different for a puzzle that is really at `real`.
fn answer_for(user: &mut User, real: Position) {
    let is_linked = real.to_string().starts_with('A');
    user.click(if is_linked { "Linked" } else { "Nested" });
    while let Some(directions) = user
        .screen()
        .lines()
        .find(|line| line.starts_with("Look at the"))
    {
        user.click(colour_at(real, slot_at(directions, is_linked)));
    }
}

#[test]
fn a_twist_the_wrong_way_is_found_and_the_solution_goes_on_from_there() {
    let start: Position = TWENTY_MOVES_AWAY.parse().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("solution.json");
    let moves = parse_moves("F U' T2 F' T' F2 U' T' F3 T' U' T F2 U T").unwrap();
    let solution = json!({
        "format": 1, "puzzle": "chain", "status": "solved",
        "question": {"code": TWENTY_MOVES_AWAY}, "start": TWENTY_MOVES_AWAY, "moves": moves,
    });
    std::fs::write(&path, solution.to_string()).unwrap();

    let mut user = User::at_tab("Chain");
    user.click("Fewest moves")
        .click("Open…")
        .give_path(&path)
        .cannot_see("Mine looks different")
        .press(&[Key::ArrowRight; 7])
        .click("Mine looks different");

    let real = start.after(&parse_moves("F U' T2 F' T F2 U'").unwrap());
    answer_for(&mut user, real);
    user.sees("Step 5 (twist toward you) went the wrong way")
        .click("Yes, go on");
    user.sees(&real.to_string()).sees("\n1 / ");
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
        .sees("6 marbles still to enter");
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
        .click("Solution");
    assert!(moves_made(&user).as_array().unwrap().len() <= 7);
    user.cannot_see("Flat ring left")
        .click("Free play")
        .sees("Flat ring left");
}

/// Scrambles the puzzle on Easy, and returns the moves that undo the scramble.
fn scramble_and_read_the_way_back(user: &mut User) -> String {
    user.click("Easy").click("Scramble").click("Moves…");
    let screen = user.screen();
    let is_a_list_of_moves = |line: &&str| line.contains(' ') && parse_moves(line).is_ok();
    let scramble = screen.lines().rfind(is_a_list_of_moves).unwrap();
    user.click("Done");
    format!("({scramble})'")
}

#[test]
fn solving_a_scramble_shows_the_score_and_only_unaided_ones_are_kept() {
    let mut user = User::at_tab("Chain");
    let way_back = scramble_and_read_the_way_back(&mut user);
    user.click("Hint").paste(&way_back);
    user.sees("You solved it in")
        .sees("The solver takes")
        .sees("You had help")
        .cannot_see("your best is");

    let way_back = scramble_and_read_the_way_back(&mut user);
    user.paste(&way_back)
        .sees("You had help")
        .cannot_see("your best is");

    let way_back = scramble_and_read_the_way_back(&mut user);
    user.sees("Time 0:00");
    press_move_buttons(&mut user, &way_back)
        .sees("On Easy, your best is")
        .cannot_see("Time 0:");
    user.click("Clear my best results")
        .cannot_see("your best is");
    user.click("Bring my best results back")
        .sees("your best is");

    let screen = user.screen();
    let link = screen
        .lines()
        .find(|line| line.starts_with("The solver takes"));
    user.click(link.unwrap())
        .sees("It can be solved in")
        .press_with(egui::Modifiers::COMMAND, Key::Z)
        .sees("You solved it in");

    let mut user = user.restarted();
    let way_back = scramble_and_read_the_way_back(&mut user);
    user.click("Hint")
        .paste(&way_back)
        .sees("On Easy, your best is");
}

#[test]
fn the_moves_box_keeps_the_focus_and_the_moves_can_be_copied() {
    let mut user = User::at_tab("Chain");
    user.click("Reset");
    user.window
        .get_by_role_and_label(Role::TextInput, "Moves to make")
        .focus();
    user.wait();
    for moves in ["[T, U]", "(F)2"] {
        user.type_text(moves).press(&[Key::Enter]);
    }
    assert_eq!(moves_made(&user), json!(["T", "U", "T'", "U'", "F", "F"]));

    user.window.get_by_label("Copy my moves").click_accesskit();
    user.window.step();
    let copied = egui::OutputCommand::CopyText("T U T' U' F2".to_owned());
    assert!(
        user.window
            .output()
            .platform_output
            .commands
            .contains(&copied)
    );
}

fn press_move_buttons<'u>(user: &'u mut User, moves: &str) -> &'u mut User {
    for step in oddments::chain::parse_moves(moves).unwrap() {
        user.click(match step.to_string().as_str() {
            "F" => "Flat ring left",
            "F'" => "Flat ring right",
            "U" => "Upright ring right",
            "U'" => "Upright ring left",
            "T" => "Twist away",
            _ => "Twist toward",
        });
    }
    user
}

#[test]
fn a_solve_of_ones_own_is_shared_and_printed_step_by_step() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at_tab("Chain");
    press_move_buttons(user.paste("SQccVVHHOOjSAALj"), "F U3' T'").sees("You solved it!");
    user.click("Save…").give_path(&folder.path().join("a.json"));

    for (file, words) in [("a.html", "Step 3 of 3"), ("a.svg", "Solved in 3 steps")] {
        let mut export = assert_cmd::Command::new(env!("CARGO_BIN_EXE_oddments-cli"));
        export.current_dir(&folder).args(["export", "a.json", file]);
        export.assert().success();
        let written = std::fs::read_to_string(folder.path().join(file)).unwrap();
        assert!(written.contains(words), "{file}");
    }
}

#[test]
fn a_challenge_says_how_to_get_ones_own_chain_back() {
    let mut user = User::at_tab("Chain");
    user.paste("SQccVVHHOOjSAALj")
        .click("Solution")
        .click("Trade two marbles");
    user.sees("Challenge 2: Trade two marbles")
        .sees("Undo brings your own puzzle back");
    user.click("Undo").sees("SQccVVHHOOjSAALj");

    let mut user = User::at_tab("Chain");
    user.click("Trade two marbles")
        .cannot_see("your own puzzle");
    user.click("Undo").sees("Challenge 2: Trade two marbles");
}
