//! The Chain tab.

use egui::{Key, Modifiers};
use oddments::gui::{App, Runner};

use crate::user::{LARGE_WINDOW, User, environment};

#[test]
fn a_pasted_code_is_solved_and_played_back() {
    let mut user = User::at_tab("Chain");
    user.paste("SQccVVHHOOjSAALj")
        .sees("Not solved yet")
        .click("Solution");
    user.sees("can be solved in 3 steps")
        .sees("Proven fewest steps");
    user.press(&[Key::End]).sees("The puzzle is solved.");
    user.press(&[Key::Home]).sees("SQccVVHHOOjSAALj");
}

#[test]
fn moves_and_scrambles_can_be_undone() {
    let mut user = User::at_tab("Chain");
    user.click("Reset")
        .press(&[Key::W, Key::A])
        .click("Upright ring right")
        .is_at_turn(3, 3);
    user.click("Undo")
        .click("Undo")
        .click("Undo")
        .sees("AAABHHOOPVVccdjj");
    user.click("Redo")
        .click("Scramble")
        .click("Undo")
        .is_at_turn(1, 3);
}

#[test]
fn a_bad_code_is_explained_and_changes_nothing() {
    let mut user = User::at_tab("Chain");
    user.click("Reset")
        .fill("Puzzle code", "AAABHHOOPDVccdjj")
        .sees("6 red and 4 blue marbles");
    user.sees("The rings are linked")
        .cannot_see("Not solved yet");
}

/// The keys that paint `SQccVVHHOOjSAALj`.
fn marble_keys() -> Vec<Key> {
    "355555444422223333664111112666"
        .chars()
        .filter_map(|digit| Key::from_name(&digit.to_string()))
        .collect()
}

#[test]
fn a_puzzle_is_entered_mended_and_solved() {
    let mut user = User::at_tab("Chain");
    let keys = marble_keys();
    user.click("Enter my puzzle")
        .click("Nested")
        .sees("Look at the flat ring, at the front, just right of the seam.");
    user.press(&keys[..20])
        .press(&[Key::Num1, Key::Backspace])
        .sees("10 marbles still to enter")
        .sees("Paint pink: 3 left");
    let mut user = user.restarted();
    user.press(&keys[20..26])
        .press(&[Key::Num1])
        .sees("There are 6 red marbles");
    user.press(&[Key::Backspace])
        .click("Paint yellow: 1 left")
        .click("Marble 27: empty");
    user.sees("All 30 marbles are in")
        .sees("Marble 30: pink")
        .click("Solve it");
    user.sees("SQccVVHHOOjSAALj")
        .sees("can be solved in 3 steps");
    user.click("Free play")
        .fill("Moves to make", "T2")
        .click("Make 2 moves")
        .cannot_see("Mine looks different")
        .click("Enter my puzzle")
        .sees("All 30 marbles are in");
    user.click("Match my colours…")
        .fill("Name of colour 1", "orange")
        .sees("Paint orange: all in");
    user.click("Colour 2")
        .click("teal")
        .sees("Paint teal: all in");
}

#[test]
fn following_hints_ends_solved_even_after_straying() {
    let mut user = User::at_tab("Chain");
    user.click("Reset")
        .paste("T F2 T U' T F")
        .is_at_turn(7, 7)
        .click("Hint")
        .press(&[Key::A, Key::W]);
    let keys = [
        ("flat ring", "left", Key::A),
        ("flat ring", "right", Key::D),
        ("upright ring", " left", Key::Q),
        ("upright ring", " right", Key::E),
        ("twist", "toward", Key::S),
        ("twist", "", Key::W),
    ];
    for _ in 0..12 {
        let screen = user.press(&[Key::H]).screen();
        let Some(hint) = screen.lines().find(|line| line.starts_with("Hint: ")) else {
            break;
        };
        let (.., key) = keys
            .iter()
            .find(|(part, way, _)| hint.contains(part) && hint.contains(way))
            .unwrap();
        user.press(&[*key]);
    }
    user.sees("The puzzle is solved.");
}

#[test]
fn the_big_table_is_built_only_with_consent_and_can_be_stopped() {
    let mut user = User::at_tab("Chain");
    user.paste("AOaJgEGiSGWZXLgD")
        .click("Solution")
        .click("Fewest moves")
        .click("Solve")
        .click("Prove the fewest moves")
        .sees("535 MB")
        .click("Not now");
    user.click("Prove the fewest moves")
        .start("Build and prove")
        .click("Stop");
    user.reads_reason("The shortest solution has between")
        .cannot_see("Delete the table");
}

#[test]
fn an_entry_comes_along_when_the_mode_is_switched() {
    let mut user = User::at_tab("Chain");
    let keys = marble_keys();
    user.click("Enter my puzzle")
        .click("Nested")
        .press(&[Key::ArrowRight])
        .press(&keys[1..])
        .sees("All 30 marbles are in");
    user.click("Solution");
    user.sees("SQccVVHHOOjSAALj")
        .sees("can be solved in 3 steps");
    user.click("Reset")
        .click("Enter my puzzle")
        .click("Free play")
        .sees("AAABHHOOPVVccdjj");
}

#[test]
fn a_document_leaves_the_owners_colours_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("theirs.json");
    let owner_of = |colour| {
        let mut user = User::at_tab("Chain");
        user.click("Enter my puzzle")
            .click("Match my colours…")
            .fill("Name of colour 1", colour)
            .click("Done")
            .click("Free play");
        user
    };
    owner_of("orange").click("Save…").give_path(&path);
    let mut user = owner_of("white");
    user.click("Open…").give_path(&path);
    assert!(user.app().document().unwrap().to_json().contains("orange"));
    user.click("Enter my puzzle").sees("Paint white");
}

#[test]
fn the_puzzle_stays_put_across_modes_and_undo_finds_the_users_place() {
    let mut user = User::at_tab("Chain");
    user.paste("SQccVVHHOOjSAALj")
        .click("Solution")
        .press(&[Key::ArrowRight])
        .sees("2 / 3");
    user.click("Reset")
        .click("Undo")
        .sees("2 / 3")
        .press_with(Modifiers::COMMAND, Key::Y)
        .sees("AAABHHOOPVVccdjj");
    user.click("Undo")
        .click("Free play")
        .press(&[Key::Q])
        .click("Solution")
        .sees("2 / 3");
    user.press(&[Key::A])
        .click("Solution")
        .reads_reason("these steps come to 4 single moves")
        .sees("1 / 3");
}

#[test]
fn the_disk_is_asked_about_the_table_only_when_the_user_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut environment = environment(Runner::Repeatable, 0);
    environment.table_cache.folder = folder.path().to_owned();
    let mut user = User::of(App::new(None, &environment), LARGE_WINDOW);
    user.click("Chain").click("Search options");

    std::fs::write(environment.table_cache.path(), "table").unwrap();
    user.wait().cannot_see("Delete the table");
    user.window.event(egui::Event::WindowFocused(true));
    user.wait()
        .click("Delete the table")
        .cannot_see("Delete the table");
}

#[test]
fn the_heading_counts_what_was_kept_low() {
    let mut user = User::at_tab("Chain");
    user.paste("SQccVVHHOOjSAALj").click("Solution");
    user.sees("can be solved in 3 steps")
        .cannot_see("Prove the fewest moves");

    user.click("Fewest moves")
        .sees("can be solved in 5 moves")
        .sees("Proven fewest moves");
    user.restarted().sees("Prove the fewest moves");
}

#[test]
fn an_overlooked_marble_is_inserted_and_a_doubled_one_deleted() {
    let mut user = User::at_tab("Chain");
    user.click("Enter my puzzle")
        .type_text("rrrryyyyygggggbbbbb")
        .press(&[Key::ArrowLeft; 15])
        .click("Insert")
        .sees("Marble 5: empty")
        .sees("Marble 20: blue");
    user.press(&[Key::Delete])
        .sees("Marble 5: yellow")
        .sees("Marble 20: empty");
}

#[test]
fn a_colour_that_is_named_black_is_black() {
    let mut user = User::at_tab("Chain");
    user.click("Match my colours…")
        .fill("Name of colour 1", "Black");

    let saved = user.app().document().unwrap().to_json();
    let saved: serde_json::Value = serde_json::from_str(&saved).unwrap();
    let rgb = saved["question"]["colours"][0]["rgb"].as_array().unwrap();
    assert!(
        rgb.iter().all(|part| part.as_u64().unwrap() < 64),
        "{rgb:?}"
    );
}

#[test]
fn the_digit_keys_of_an_azerty_keyboard_enter_marbles() {
    let mut user = User::at_tab("Chain");
    user.click("Enter my puzzle");
    let press = |key, physical| egui::Event::Key {
        key,
        physical_key: Some(physical),
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::NONE,
    };
    user.window.event(press(Key::Quote, Key::Num4));
    user.window.event(press(Key::Minus, Key::Num6));
    // The number pad's 2 is an arrow while Num Lock is off.
    user.window.event(press(Key::ArrowDown, Key::Num2));
    user.wait()
        .sees("28 marbles still to enter")
        .sees("Paint blue: 4 left")
        .sees("Paint pink: 4 left");
}
