//! Nothing moves from under the pointer, and no message covers anything.

use egui::accesskit::Role;
use egui::{Key, Rect};
use egui_kittest::kittest::{NodeT, Queryable};
use itertools::Itertools;

use crate::newcomer::LAPTOP_WINDOWS;
use crate::small_window::{MODES, user_with_window};
use crate::user::User;

/// The top bar is no higher than this.
const TOP_BAR: f32 = 48.0;
/// Of controls whose names differ only in numbers and signs, this many are clicked.
const MOST_OF_A_KIND: usize = 2;

/// The name and the place of everything that can be clicked.
fn controls(user: &User) -> Vec<(String, Rect)> {
    let roles = [Role::Button, Role::Link, Role::RadioButton, Role::CheckBox];
    let window = user.window.ctx.content_rect();

    let nodes = user.window.root().children_recursive();
    nodes
        .filter(|node| {
            roles.contains(&node.accesskit_node().role()) && window.contains_rect(node.rect())
        })
        .map(|node| {
            (
                node.accesskit_node().label().unwrap_or_default(),
                node.rect(),
            )
        })
        .collect()
}

fn places_of(user: &User, name: &str) -> Vec<Rect> {
    let named = controls(user)
        .into_iter()
        .filter(|(other, _)| other == name);
    named.map(|(_, rect)| rect).collect()
}

/// The controls of the mode in view, but for the balls on the pans, which a click is meant to move.
fn worth_clicking(user: &User) -> Vec<String> {
    let is_a_mode = |name: &str| MODES.iter().any(|&(_, mode, _)| mode == name);
    let kind_of = |name: &str| name.replace(|letter: char| !letter.is_alphabetic(), "");

    let mut kinds = Vec::new();
    let mut names = Vec::new();
    for (name, rect) in controls(user) {
        let is_rare = kinds.iter().filter(|&kind| *kind == kind_of(&name)).count() < MOST_OF_A_KIND;
        if is_rare && rect.top() > TOP_BAR && !is_a_mode(&name) && !name.ends_with("on the balance")
        {
            kinds.push(kind_of(&name));
            names.push(name);
        }
    }
    names
}

/// Clicks the control called `name` with the pointer. Returns whether it is now somewhere else.
fn moves_when_clicked(user: &mut User, name: &str) -> bool {
    let Some(&before) = places_of(user, name).first() else {
        return false;
    };
    user.drag(before.center(), before.center());

    let after = places_of(user, name);
    user.press(&[Key::Escape]);
    // A ball rises and sinks with its pan, but must stay under the pointer.
    let slack = if name.contains(" in weighing ") {
        before.height() / 2.0
    } else {
        1.0
    };
    !after.is_empty()
        && after
            .iter()
            .all(|rect| rect.center().distance(before.center()) > slack)
}

#[test]
fn in_every_mode_a_click_leaves_the_clicked_thing_where_it_was() {
    let mut moved = Vec::new();
    for size in [LAPTOP_WINDOWS[0], LAPTOP_WINDOWS[2]] {
        for (tab, mode, _) in MODES {
            let mut user = user_with_window(size);
            user.click(tab);
            assert!(!moves_when_clicked(&mut user, mode), "{mode} moved");

            // The inputs come last, since they change what else there is.
            for name in worth_clicking(&user).into_iter().rev() {
                if moves_when_clicked(user.click(mode), &name) {
                    moved.push(format!("{size}, {tab}, {mode}: {name}"));
                }
            }
        }
    }
    assert!(moved.is_empty(), "{}", moved.join("\n"));
}

#[test]
fn the_tray_stays_put_while_the_pans_fill_and_a_game_is_lost() {
    for (size, mode) in itertools::iproduct!(LAPTOP_WINDOWS, ["Try it", "Check mine"]) {
        let mut user = user_with_window(size);
        let place = user.click(mode).centre_of("Ball 12 in the tray");

        for ball in [1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10, 10, 11, 12, 12] {
            user.click(&format!("Ball {ball} in the tray"));
            assert_eq!(
                user.centre_of("Ball 12 in the tray"),
                place,
                "{size}, {mode}"
            );
        }
        user.click("Weigh").sees("possibilities are left");
        assert_eq!(
            user.centre_of("Ball 12 in the tray"),
            place,
            "{size}, {mode}"
        );
    }
}

#[test]
fn the_building_and_the_table_stay_put_when_they_are_clicked() {
    for (size, (mode, picture)) in itertools::iproduct!(
        LAPTOP_WINDOWS,
        [
            ("Plan", "The heatmap"),
            ("Try it", "Floors of the building")
        ]
    ) {
        let mut user = user_with_window(size);
        user.click("Egg drop").click(mode);
        let before = (user.window.get_by_label(picture).rect(), user.screen());

        user.click_within(picture, 0.3, 0.5);
        assert_eq!(
            user.window.get_by_label(picture).rect(),
            before.0,
            "{size}, {mode}"
        );
        assert_ne!(user.screen(), before.1);
    }
}

#[test]
fn no_message_covers_a_control_or_the_answer() {
    let folder = tempfile::tempdir().unwrap();
    for (number, size) in LAPTOP_WINDOWS.into_iter().enumerate() {
        let path = folder
            .path()
            .join(format!("a formula with a long name {number}.cnf"));
        let mut user = user_with_window(size);
        user.click("SAT solver");

        for (button, message) in [
            ("Export CNF…", "Wrote a"),
            ("Import a certificate…", "It is a formula"),
        ] {
            user.click(button).give_path(&path);
            let notice = user.window.get_by_label_contains(message).rect();
            let answer = user.window.get_by_label_contains("A plan for 12").rect();

            // A list may reach under the strip, where it is cut off.
            let fixed = controls(&user)
                .into_iter()
                .filter(|(_, rect)| rect.top() < size.y / 2.0);
            let covered = fixed
                .filter(|(_, rect)| rect.intersects(notice))
                .collect_vec();
            assert!(
                covered.is_empty() && !answer.intersects(notice),
                "{covered:?}"
            );
            assert!(
                !user
                    .window
                    .get_by_label("Next step")
                    .rect()
                    .intersects(notice)
            );
        }
    }
}
