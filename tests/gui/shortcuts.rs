//! The keys that work everywhere.

use egui::{Key, Modifiers};

use crate::user::User;

const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

#[test]
fn a_shortcut_is_not_lost_in_the_frame_that_changes_the_tab() {
    let mut user = User::at_tab("Oddball");
    let presses = [Key::Num2, Key::E, Key::Num1].map(|key| egui::Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::COMMAND,
    });
    user.window.input_mut().events.extend(presses);
    user.wait().sees("Preview");
    user.press(&[Key::Escape]).sees("It takes 14 drops");
}

#[test]
fn no_shortcut_acts_behind_a_dialog() {
    let mut user = User::at_tab("Oddball");
    user.press_with(Modifiers::COMMAND, Key::E).sees("Preview");
    for key in [Key::Num2, Key::O, Key::S] {
        user.press_with(Modifiers::COMMAND, key);
    }
    user.press(&[Key::F1, Key::End])
        .cannot_see("How it is solved")
        .cannot_see("Type the file's path");
    user.click("Cancel").sees_plan("12 balls", 3).sees("0 / 3");

    user.press_with(Modifiers::COMMAND, Key::Num2)
        .sees("eggs and 100 floors. Find")
        .sees("It takes 14 drops");
}

#[test]
fn both_redo_keys_work_wherever_undo_does() {
    let cases: [(&str, &str, &[Key], &str); 4] = [
        (
            "Oddball",
            "Try it",
            &[Key::H, Key::H, Key::H, Key::Enter],
            "8 possibilities left",
        ),
        (
            "Egg drop",
            "Try it",
            &[Key::H, Key::H, Key::H, Key::Enter],
            "You can still win",
        ),
        ("Chain", "Free play", &[Key::W], "AKAFScKZJFOOVJRj"),
        (
            "Chain",
            "Enter my puzzle",
            &[Key::Num1],
            "29 marbles still to enter",
        ),
    ];
    for (tab, mode, keys, done) in cases {
        let mut user = User::at_tab(tab);
        user.click(mode).press(keys).sees(done);
        for (modifiers, redo) in [(COMMAND_SHIFT, Key::Z), (Modifiers::COMMAND, Key::Y)] {
            user.press_with(Modifiers::COMMAND, Key::Z).cannot_see(done);
            user.press_with(modifiers, redo).sees(done);
        }
    }
}

#[test]
fn the_zoom_is_remembered() {
    let mut user = User::at_tab("Oddball");
    user.press_with(Modifiers::COMMAND, Key::Plus)
        .press_with(Modifiers::COMMAND, Key::Plus);
    assert_eq!(user.restarted().window.ctx.zoom_factor(), 1.2);
}

#[test]
fn ctrl_tab_goes_round_the_modes() {
    let mut user = User::at_tab("Oddball");
    user.press_with(Modifiers::CTRL, Key::Tab)
        .sees("The argument");
    user.press_with(Modifiers::CTRL, Key::Tab)
        .sees("Can you do it in 3 weighings?");
    for _ in 0..3 {
        user.press_with(Modifiers::CTRL | Modifiers::SHIFT, Key::Tab);
    }
    user.sees("The 40 benchmarks");
}

#[test]
fn ctrl_q_neither_quits_nor_moves_the_chain() {
    let mut user = User::at_tab("Chain");
    let before = user.screen();
    user.window.key_press_modifiers(Modifiers::COMMAND, Key::Q);
    for _ in 0..3 {
        user.window.step();
        let mut viewports = user.window.output().viewport_output.values();
        assert!(viewports.all(|it| !it.commands.contains(&egui::ViewportCommand::Close)));
    }
    assert_eq!(user.wait().screen(), before);
}
