//! The egg drop as a dynamic programme: Fill the table, and its programs.

use egui::accesskit::Role;
use egui::{Key, OutputCommand};
use egui_kittest::kittest::Queryable;

use crate::keeping::comes_back;
use crate::user::User;

fn at_the_table() -> User {
    let mut user = User::at_tab("Egg drop");
    user.click("Fill the table");
    user
}

fn answer<'a>(user: &'a mut User, number: &str) -> &'a mut User {
    user.fill("Answer", number).click("Check")
}

#[test]
fn the_app_fills_the_table_and_marks_the_lines_at_work() {
    let mut user = at_the_table();
    user.sees("with n eggs and k floors")
        .sees("at the best floor x");
    user.click("Next step")
        .sees("f(1, 1) = 1")
        .sees("At work: f = {1:");

    user.click("Fill up to f(2,\u{a0}10)")
        .sees("At work: f[n][k] = 1 + min(");
    user.sees("f(2, 10) = 1 + max(f(1, 3), f(2, 6)) = 1 + max(3, 3) = 4");
    user.sees("Floor 4: f(1, 3) = 3 if it breaks, f(2, 6) = 3 if it survives, 4 in all");
}

#[test]
fn each_program_has_its_cost_and_can_be_copied() {
    let mut user = at_the_table();
    user.click("What it costs")
        .sees("that is 110 tries.")
        .sees("For 2 eggs and 100 floors, that is 5,050 tries.");
    user.click("By drops")
        .sees("that is 12 updates")
        .sees("28 updates");
    user.click("Recursion").sees("about 2.5 × 10³⁰ calls");

    user.window
        .get_by_label("Copy the whole program")
        .click_accesskit();
    user.window.step();
    let program = include_str!("../../assets/programs/recursion.py");
    let commands = &user.window.output().platform_output.commands;
    assert!(commands.contains(&OutputCommand::CopyText(program.to_owned())));
}

#[test]
fn the_user_fills_a_table_of_their_own_size_and_learns_from_wrong_numbers() {
    let mut user = at_the_table();
    user.fill("Floors", "21")
        .sees("Type a number from 1 to 20.");
    user.fill("Eggs", "2").fill("Floors", "6").click("Me");

    user.window
        .get_by_role_and_label(Role::TextInput, "Answer")
        .focus();
    user.wait();
    for number in ["1", "2", "3", "4", "5", "6", "1", "2", "2", "3"] {
        user.type_text(number)
            .press(&[Key::Enter])
            .sees("That is right.");
    }
    user.click("Show me")
        .sees("What is f(2, 6)?")
        .sees("? in all")
        .cannot_see("3 in all");

    answer(&mut user, "2")
        .sees("Not quite.")
        .sees("forgotten the first drop");
    answer(&mut user, "1").sees("only if you get the better outcome");
    answer(&mut user, "5").sees("added both outcomes");
    answer(&mut user, "4").sees("there is a better floor");
    answer(&mut user, "three").sees("Type a whole number");
    comes_back(&mut user, &["What is f(2, 6)?"]);

    user.fill("Floors", "7")
        .sees("What is f(1, 1)?")
        .fill("Floors", "6");
    user.click("Show working").sees("3 in all");
    answer(&mut user, "3").sees("The table is full");
}

#[test]
fn a_step_of_format_2_opens_in_the_table_that_it_was_of() {
    let saved = r#"{"tab": "Eggdrop", "eggdrop": {"mode": "Fill", "cells_filled": 22}}"#;
    User::returning(saved)
        .sees("f(2, 10) = 4")
        .restarted()
        .sees("22 / 36");
}

#[test]
fn the_heatmap_and_the_filling_can_be_presented() {
    let mut user = User::at_tab("Egg drop");
    user.press(&[Key::F5]).press(&[Key::PageDown]);
    user.sees("survives the drop from floor 14");
    let size =
        user.window.get_by_label("The heatmap").rect().size() * user.window.ctx.zoom_factor();
    assert!(size.x > 800.0 && size.y > 400.0, "{size}");

    user.press(&[Key::Escape])
        .click("Fill the table")
        .press(&[Key::F5]);
    user.press(&[Key::PageDown; 12]).sees("f(2, 2) = 1 + max(");
}

#[test]
fn the_winning_row_is_in_view_in_the_largest_table() {
    for keys in [&[][..], &[Key::F5]] {
        let mut user = at_the_table();
        user.window.set_size(egui::vec2(1366.0, 768.0));
        user.fill("Eggs", "2")
            .fill("Floors", "20")
            .press(keys)
            .press(&[Key::End]);
        let row = user.window.get_by_label_contains("Floor 6: f(1,").rect();
        let bar = user
            .window
            .get_by_label_contains("No first floor is better")
            .rect();
        let table = user
            .window
            .get_by_label_contains("Fill up to f(2,\u{a0}20)")
            .rect();
        assert!(
            table.bottom() < row.top() && row.bottom() < bar.top(),
            "{row} {bar}"
        );
    }
}

#[test]
fn each_program_works_on_its_own_picture() {
    let mut user = at_the_table();
    user.click("By drops")
        .cannot_see("Fill up to")
        .sees("3 eggs and 1 drop can test 0 + 1 + 0 = 1 floor.")
        .press(&[Key::End])
        .sees("so the answer is 4 drops");
    comes_back(&mut user, &["The most floors that can be tested"]);

    user.click("Recursion")
        .sees("The calls for 2 eggs and 4 floors")
        .press(&[Key::ArrowRight; 5])
        .sees("f(1, 1) is called again")
        .sees("At work: if n == 1:");
    user.click("Table").sees("Fill up to f(3, 10)");
}

#[test]
fn an_answer_can_be_typed_without_a_click_on_its_box() {
    let mut user = at_the_table();
    user.click("Me")
        .type_text("1")
        .press(&[egui::Key::Enter])
        .sees("What is f(1, 2)?");
}

#[test]
fn starting_again_can_be_undone_even_after_a_restart() {
    let mut user = at_the_table();
    user.click("Me")
        .click("Show me")
        .click("Show me")
        .click("Show me");
    user.click("Start again").sees("What is f(1, 1)?");
    user.press_with(egui::Modifiers::COMMAND, Key::Z)
        .sees("What is f(1, 4)?");

    user.click("Start again").click("Show me");
    user.restarted().click("Undo").sees("What is f(1, 4)?");
}

#[test]
fn export_writes_the_table_in_view() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = at_the_table();
    user.fill("Eggs", "2")
        .fill("Floors", "20")
        .click("Fill up to f(2,\u{a0}3)");
    user.click("Save…").give_path(&folder.path().join("a.json"));

    for (file, words) in [
        ("a.svg", "as far as 23 of its 40 cells"),
        ("a.txt", "20 floors"),
    ] {
        let mut export = assert_cmd::Command::new(env!("CARGO_BIN_EXE_oddments-cli"));
        export
            .current_dir(&folder)
            .args(["export", "a.json", file])
            .assert()
            .success();
        let written = std::fs::read_to_string(folder.path().join(file)).unwrap();
        assert!(
            written.contains(words) && !written.contains("100 floors"),
            "{written}"
        );
    }
}
