//! A teacher gives the lessons, and presents a mode.

use egui::Key;
use egui_kittest::kittest::Queryable;

use crate::small_window::faults;
use crate::user::{SMALLEST_WINDOW, User};

#[test]
fn one_key_leads_through_every_lesson_and_nothing_overlaps() {
    for (tab, first, last, slides) in [
        (
            "Oddball",
            "3 balls, one light",
            "With a lie, 3 balls need 3",
            47,
        ),
        (
            "Egg drop",
            "1 egg, 10 floors",
            "The work for 2 eggs and 100",
            44,
        ),
        (
            "Chain",
            "One step from solved",
            "Two tricks solve any position",
            34,
        ),
    ] {
        for size in [SMALLEST_WINDOW, egui::vec2(1366.0, 768.0)] {
            let mut user = User::at_tab(tab);
            user.click(first).click("Teach it").sees("Challenge 1");
            user.window.set_size(size / user.window.ctx.zoom_factor());
            for slide in 1..slides {
                assert_eq!(
                    faults(user.wait().cannot_see(last)),
                    [""; 0],
                    "{tab} {slide}"
                );
                user.press(&[Key::PageDown]);
            }
            user.sees(last).press(&[Key::PageDown]).sees(last);
            user.press(&[Key::Escape])
                .cannot_see("Leave the presentation");
        }
    }
}

#[test]
fn the_class_tries_a_weighing_and_takes_it_back_without_leaving_the_lesson() {
    let mut user = User::at_tab("Check mine");
    user.click("8 balls, one light").click("Teach it");
    user.sees("Challenge 3")
        .click("Ball 1 in the tray")
        .click("Ball 2 in the tray")
        .click("Ball 2 in the tray")
        .click("Weigh")
        .sees("Go back");
    user.press(&[Key::ArrowRight])
        .sees("Task 5 on the worksheet")
        .press(&[Key::ArrowLeft])
        .sees("Go back");

    user.click("Undo").weigh_by_hints().name_the_suspects();
    user.sees("Challenge won").cannot_see("Next challenge");
    user.press(&[Key::ArrowLeft])
        .sees("9 balls need 2 weighings");
}

#[test]
fn a_class_leaves_the_teachers_own_work_as_it_was() {
    let mut user = User::at_tab("Chain");
    user.paste("SSgOPVEZcHeAZJRj").press(&[Key::A, Key::W]);
    let before = user.app().saved();

    user.click("Teach it").press(&[Key::S]).click("New game");
    for _ in 0..3 {
        user.press_with(egui::Modifiers::COMMAND, Key::Z);
    }
    user.press(&[Key::W]).sees("Challenge won");
    user.press(&[Key::End, Key::ArrowRight, Key::W, Key::Escape]);
    assert_eq!(user.app().saved(), before);
}

#[test]
fn the_teacher_jumps_to_any_lesson() {
    let mut user = User::at_tab("Egg drop");
    user.click("Teach it").sees("Challenge 4");
    user.click("Lessons")
        .press(&[Key::Escape])
        .sees("Challenge 4");
    user.click("Lessons")
        .click("8. Dynamic programming")
        .sees("Task 12 on the worksheet");
    user.click("Lessons")
        .click("5. How high with 5 drops?")
        .cannot_see("25")
        .press(&[Key::PageDown; 3])
        .sees("Floor 25");
}

#[test]
fn the_clicker_still_works_after_a_floor_was_typed() {
    let mut user = User::at_tab("Egg drop");
    user.click("Teach it");
    user.window
        .get_by_role_and_label(egui::Role::TextInput, "Floor")
        .focus();
    user.wait()
        .type_text("14")
        .press(&[Key::Enter])
        .sees("drop from floor 14");
    user.press(&[Key::ArrowRight]).sees("Add up the steps");
}

#[test]
fn present_shows_the_mode_in_view_and_steps_through_it() {
    let mut user = User::at_tab("Oddball");
    user.press(&[Key::F5])
        .sees("12 balls need 3 weighings")
        .cannot_see("Teach it")
        .press(&[Key::PageDown; 2])
        .sees("2 / 3");
    user.click("Truth table").sees("Ball 1 is heavy");
    user.press(&[Key::Escape]).sees("Teach it").sees("2 / 3");

    user.click("Egg drop").click("Why").click("Present");
    user.press(&[Key::ArrowDown; 2]).sees("= 105 floors");
}
