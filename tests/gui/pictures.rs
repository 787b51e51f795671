//! Pictures and web pages, from the export dialog and from a right click.

use std::time::Duration;

use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, pos2};
use egui_kittest::kittest::Queryable;

use crate::user::User;

const PATIENCE_IN_FRAMES: u32 = 3000;

impl User {
    fn right_click_the_picture(&mut self) -> &mut Self {
        for pressed in [true, false] {
            self.window.event(Event::PointerButton {
                pos: pos2(600.0, 400.0),
                button: PointerButton::Secondary,
                pressed,
                modifiers: Modifiers::NONE,
            });
        }
        self.wait()
    }
}

#[test]
fn a_right_click_copies_the_picture_on_every_tab() {
    for (tab, item) in [
        ("Oddball", "Copy the balance"),
        ("Egg drop", "Copy the table"),
        ("Chain", "Copy the puzzle"),
    ] {
        let mut user = User::at_tab(tab);
        user.right_click_the_picture().sees(item);
        user.window.get_by_label(item).click_accesskit();

        let is_copied = (0..PATIENCE_IN_FRAMES).any(|_| {
            std::thread::sleep(Duration::from_millis(20));
            user.window.step();
            let mut commands = user.window.output().platform_output.commands.iter();
            commands.any(|command| matches!(command, OutputCommand::CopyImage(_)))
        });
        assert!(is_copied, "{tab}");
        user.wait().sees("The picture has been copied.");
    }
}

#[test]
fn a_saved_picture_shows_the_step_in_view() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slide.svg");
    let mut user = User::at_tab("Oddball");
    user.press(&[Key::ArrowRight, Key::ArrowRight]);
    user.right_click_the_picture().click("Save a picture…");
    user.click("SVG")
        .click("Balance")
        .click("Choose file…")
        .give_path(&path);

    let picture = std::fs::read_to_string(&path).unwrap();
    assert!(picture.contains("Weighing 2") && !picture.contains("Weighing 1"));
}

#[test]
fn the_preview_says_what_will_be_written_or_why_nothing_will() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at_tab("Egg drop");
    user.click("Export…").sees("This is its only page");
    user.click("Share")
        .sees("This is one of its")
        .click("Choose file…");
    user.give_path(&folder.path().join("eggs"))
        .sees("Wrote eggs.html.");

    user.fill("Floors", "5000").click("Export…");
    user.sees("up to 1,100 endings, and this one has 5,001");
    user.press(&[Key::Enter]).cannot_see("Path");
}
