//! A picture shows the step in view, and nothing of a page.

use itertools::Itertools;

use super::*;
use crate::scene::{Align, Font, Shape};
use crate::testing::{FIXTURE_FOLDERS, fixture};

fn words_in(picture: &Picture) -> String {
    let shapes = picture.draw(Things::default()).shapes.into_iter();
    let mut words = shapes.filter_map(|shape| match shape {
        Shape::Text { text, .. } => Some(text),
        _ => None,
    });
    words.join("|")
}

#[test]
fn every_saved_document_has_pictures_that_are_not_empty() {
    for file in FIXTURE_FOLDERS
        .iter()
        .flat_map(|it| std::fs::read_dir(it).unwrap())
    {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let document = Document::from_json(&text).unwrap();
        for picture in Picture::all_of(&document) {
            let scene = picture.draw(Things::default());
            assert!(scene.shapes.len() > 3, "{} of {text}", picture.name);
            assert!(!words_in(&picture).contains("Page 1"));
        }
    }
}

#[test]
fn the_balance_is_drawn_at_the_step_in_view() {
    let balance_at = |step| {
        let document = fixture("oddball-fixed").seen_at(View::of_case("= < =", step));
        let pictures = Picture::all_of(&document);
        words_in(pictures.iter().find(|it| it.name == "balance").unwrap())
    };
    assert!(balance_at(0).contains("Weighing 1") && !balance_at(0).contains("Pans balance"));
    assert!(balance_at(1).contains("Weighing 1|Pans balance"));
    assert!(balance_at(2).contains("Weighing 2|Right pan goes down"));
}

/// This holds with or without fonts for these scripts, since a letter with none gets a stand-in.
#[test]
fn words_in_any_script_leave_ink_and_can_be_told_apart() {
    let painted = |word: &'static str| {
        let picture = Picture::new("word", move |palette| {
            let mut scene = Scene::new(vec2(200.0, 30.0));
            scene.text(
                vec2(0.0, 15.0),
                Align::Left,
                Font::bold(14.0, palette.ink),
                word,
            );
            scene
        });
        picture.paint(Things::default()).unwrap().take()
    };
    let words = [
        "",
        "किताब",
        "பந்து",
        "বল",
        "אדום",
        "أحمر",
        "甲",
        "乙",
        "\u{378}",
    ];
    assert!(words.map(painted).iter().all_unique());
}
