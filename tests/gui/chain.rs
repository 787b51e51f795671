use egui::Key;

use crate::user::User;

#[test]
fn a_pasted_code_is_solved_and_played_back() {
    let mut user = User::at_tab("Chain");
    user.paste("SQccVVHHOOjSAALj").sees("Not solved yet").click("Solve");
    user.sees("Solved in 5 moves").sees("Proven shortest");
    user.press(&[Key::End]).sees("Solved: each colour is in one run.");
    user.click("First step").sees("SQccVVHHOOjSAALj");
}

#[test]
fn moves_and_scrambles_can_be_undone() {
    let mut user = User::at_tab("Chain");
    user.click("Reset").press(&[Key::W, Key::A]).click("Top right").sees("3 / 3");
    user.click("Undo").click("Undo").click("Undo").sees("AAABHHOOPVVccdjj");
    user.click("Redo").click("Scramble").click("Undo").sees("1 / 3");
}

#[test]
fn a_bad_code_is_explained_and_changes_nothing() {
    let mut user = User::at_tab("Chain");
    user.click("Reset").fill("Puzzle code", "AAABHHOOPDVccdjj").sees("6 red and 4 blue marbles");
    user.sees("The rings are linked").cannot_see("Not solved yet");
}
