//! Every mode in the smallest windows, judged by the text that is painted.

use egui::accesskit::Role;
use egui::epaint::ClippedShape;
use egui::{Key, Rect, Shape, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use itertools::Itertools;
use oddments::gui::{App, Runner};

use crate::user::{SMALLEST_WINDOW, User, environment};

/// The smallest window, the smallest of each other layout, and half a screen.
const SIZES: [Vec2; 4] = [
    SMALLEST_WINDOW,
    vec2(900.0, 400.0),
    vec2(900.0, 560.0),
    vec2(640.0, 760.0),
];

/// Each tab's modes, with the title of their right panel.
pub const MODES: [(&str, &str, Option<&str>); 14] = [
    ("Oddball", "Plan", Some("Truth table")),
    ("Oddball", "Why", Some("The argument")),
    ("Oddball", "Try it", Some("Your weighings")),
    ("Oddball", "Check mine", Some("Your plan so far")),
    ("Oddball", "SAT solver", Some("Truth table")),
    ("Egg drop", "Plan", Some("The building")),
    ("Egg drop", "Why", Some("The argument")),
    ("Egg drop", "Fill the table", Some("As a Python program")),
    ("Egg drop", "Try it", Some("Your drops")),
    ("Egg drop", "Check mine", None),
    ("Chain", "Solution", Some("Steps")),
    ("Chain", "Learn", Some("The method")),
    ("Chain", "Free play", Some("Your steps")),
    ("Chain", "Enter my puzzle", Some("Colours")),
];

/// A line's box is taller than its letters, so boxes may share this much.
const LEADING: f32 = 3.0;

/// The part of one line of text that can be seen.
struct Line {
    text: String,
    rect: Rect,
}

fn add_lines(shape: &Shape, clip: Rect, lines: &mut Vec<Line>) {
    match shape {
        Shape::Vec(shapes) => shapes
            .iter()
            .for_each(|shape| add_lines(shape, clip, lines)),
        Shape::Text(text) if text.angle == 0.0 => {
            for row in &text.galley.rows {
                let whole = row
                    .rect_without_leading_space()
                    .translate(text.pos.to_vec2());
                let rect = whole.shrink2(vec2(0.5, LEADING)).intersect(clip);
                // A marble's letter may lie under the arrow for a twist.
                if rect.is_positive() && row.text().chars().count() > 1 {
                    lines.push(Line {
                        text: row.text(),
                        rect,
                    });
                }
            }
        }
        _ => {}
    }
}

pub fn faults(user: &User) -> Vec<String> {
    let mut lines = Vec::new();
    for ClippedShape {
        clip_rect, shape, ..
    } in &user.window.output().shapes
    {
        add_lines(shape, *clip_rect, &mut lines);
    }
    assert!(lines.len() > 5, "too little is painted to judge");

    let mut faults = Vec::new();
    for [first, second] in lines.iter().array_combinations() {
        if first.rect.intersect(second.rect).is_positive() {
            faults.push(format!("{:?} overlaps {:?}", first.text, second.text));
        }
    }

    let window = user.window.ctx.content_rect();
    for node in user.window.root().children_recursive() {
        let is_control = matches!(
            node.accesskit_node().role(),
            Role::RadioButton | Role::Tab | Role::Slider
        );
        if is_control && !window.x_range().contains(node.rect().right()) {
            faults.push(format!(
                "{:?} is out of the window",
                node.accesskit_node().label()
            ));
        }
    }
    faults
}

pub fn user_with_window(size: Vec2) -> User {
    User::of(App::new(None, &environment(Runner::Repeatable, 0)), size)
}

#[test]
fn nothing_overlaps_in_any_mode_with_any_panel_open() {
    let mut found = Vec::new();
    for size in SIZES {
        let mut user = user_with_window(size);
        let is_folded = user.window.query_by_label("Inputs").is_some();
        for (tab, mode, detail) in MODES {
            user.click(tab).click(mode).press(&[Key::ArrowRight]);
            let mut inspect = |user: &User, panel: &str| {
                let place = |fault| format!("{size}, {tab}, {mode}, {panel}: {fault}");
                found.extend(faults(user).into_iter().map(place));
            };
            inspect(&user, "at first");
            for panel in detail.into_iter().chain(["Inputs"]).filter(|_| is_folded) {
                inspect(user.click(panel), panel);
                user.click(panel);
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn the_pictures_keep_their_room() {
    let mut user = user_with_window(SMALLEST_WINDOW);
    for (tab, picture) in [("Egg drop", "The heatmap"), ("Chain", "The puzzle in 3D")] {
        let size = user.click(tab).window.get_by_label(picture).rect().size();
        assert!(size.x > 400.0 && size.y > 85.0, "{picture} is {size}");
    }
}

#[test]
fn what_is_folded_away_can_be_reached() {
    let mut user = user_with_window(SMALLEST_WINDOW);
    user.cannot_see("Balls\n")
        .press(&[Key::ArrowDown])
        .sees("3 / 3");
    user.click("Inputs")
        .fill("Balls", "39")
        .sees_plan("39 balls", 4);
    user.click("More")
        .sees("Three weighings are not enough.")
        .press(&[Key::Escape]);
    user.click("Menu")
        .click("Export…")
        .sees("Preview")
        .click("Cancel");
    user.click("Chain")
        .paste("AAABHHOOPDVccdjj")
        .sees("6 red and 4 blue marbles");
}

#[test]
fn a_built_plan_is_played_without_overlap() {
    let mut user = user_with_window(SMALLEST_WINDOW);
    user.click("Check mine").click("Finish it for me");
    assert_eq!(faults(&user), [""; 0]);
    assert_eq!(faults(user.click("Your plan so far")), [""; 0]);
    assert_eq!(faults(user.click("After > > >: Ball 1 is heavy")), [""; 0]);
}

#[test]
fn no_step_of_the_two_tricks_overlaps() {
    let mut user = user_with_window(SMALLEST_WINDOW);
    user.click("Chain").click("Learn");
    for _ in 0..12 {
        assert_eq!(faults(user.click("Next step")), [""; 0]);
    }
}

#[test]
fn guided_reading_has_no_overlap() {
    for size in SIZES {
        let mut user = user_with_window(size);
        user.click("Check mine").paste(crate::guided::POST);
        assert_eq!(faults(user.click("9 vs 10")), [""; 0]);
        assert_eq!(faults(user.click("Show the pans")), [""; 0]);
    }
}

#[test]
fn no_step_of_an_argument_overlaps_on_screen_or_on_a_slide() {
    for (size, tab) in itertools::iproduct!(
        [SMALLEST_WINDOW, vec2(1024.0, 768.0)],
        ["Oddball", "Egg drop"]
    ) {
        let mut user = user_with_window(size);
        user.click(tab).click("Why");
        for _ in 0..12 {
            assert_eq!(faults(&user), [""; 0], "{size} {tab}");
            assert_eq!(faults(user.press(&[Key::F5])), [""; 0], "{size} {tab}");
            user.press(&[Key::PageDown, Key::Escape]);
        }
    }
}

#[test]
fn nothing_overlaps_in_mine_looks_different() {
    let mut found = Vec::new();
    for size in SIZES {
        let mut user = user_with_window(size);
        user.click("Chain").press(&[Key::ArrowRight; 5]);
        if user.window.query_by_label("Mine looks different").is_none() {
            user.click("Steps");
        }
        user.click("Mine looks different");
        found.extend(faults(&user));
        user.click("Nested")
            .sees("What colour is the ringed marble?");
        found.extend(faults(&user));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn the_largest_table_is_filled_without_overlap() {
    for size in &SIZES[1..] {
        let mut user = user_with_window(*size);
        user.click("Egg drop").click("Fill the table");
        if user.window.query_by_label("Inputs").is_some() {
            user.click("Inputs");
        }

        user.fill("Eggs", "6")
            .fill("Floors", "20")
            .press(&[Key::End]);
        assert_eq!(faults(&user), [""; 0], "{size}");
        assert_eq!(faults(user.click("Me")), [""; 0], "{size}");
    }
}
