//! A picture shows the step in view, and nothing of a page.

use itertools::{Itertools, iproduct};

use super::*;
use crate::document::OddballDocument;
use crate::oddball::{Labels, Odd, PlanKind, Problem, Question, Variant};
use crate::scene::{Align, Font};
use crate::testing::{FIXTURE_FOLDERS, fixture};

fn words_in(picture: &Picture) -> String {
    let scene = picture.draw(Things::default());
    scene.texts().map(|(text, _)| text).join("|")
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

fn painted(word: &'static str) -> Pixmap {
    let picture = Picture::new("word", "", move |palette| {
        let mut scene = Scene::new(vec2(200.0, 30.0));
        scene.text(
            vec2(0.0, 15.0),
            Align::Left,
            Font::bold(14.0, palette.ink),
            word,
        );
        scene
    });
    picture.paint(Things::default()).unwrap()
}

/// This holds with or without fonts for these scripts, since a letter with none gets a stand-in.
#[test]
fn words_in_any_script_leave_ink_and_can_be_told_apart() {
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
    assert!(words.map(|word| painted(word).take()).iter().all_unique());
}

#[test]
fn a_vowel_sign_takes_room_of_its_own() {
    let right_end_of = |word: &'static str| {
        let pixels = painted(word);
        let is_ink = |(x, y)| pixels.pixel(x, y).is_some_and(|pixel| pixel.red() < 128);
        iproduct!(0..pixels.width(), 0..pixels.height())
            .filter(|&at| is_ink(at))
            .last()
    };
    assert!(right_end_of("लाल").unwrap().0 > right_end_of("लल").unwrap().0 + 6);
}

#[test]
fn a_long_plan_is_drawn_with_all_its_weighings() {
    let problem = Problem::new(1000, Variant::default()).unwrap();
    let question = Question::new(problem, PlanKind::Fixed, None);
    let answer = OddballDocument::solve(question, Labels::From(1)).unwrap();
    assert!(words_in(&Picture::all_of(&Document::of(answer))[0]).contains("Weighing 7"));
}

#[test]
fn a_picture_of_a_variant_states_its_rules() {
    let variant = Variant {
        odd: Odd::Heavy,
        ..Variant::default()
    };
    let question = Question::new(Problem::new(27, variant).unwrap(), PlanKind::Fixed, None);
    let answer = OddballDocument::solve(question, Labels::From(1)).unwrap();
    for picture in Picture::all_of(&Document::of(answer)) {
        let words = words_in(&picture);
        assert!(
            words.starts_with("One of 27 balls is heavier than"),
            "{words}"
        );
    }
}

#[test]
fn the_heatmap_says_what_it_shows() {
    let words = words_in(&Picture::all_of(&fixture("eggdrop-trace"))[0]);
    assert!(
        words.starts_with("The fewest drops, in the worst case|"),
        "{words}"
    );
    assert!(
        words.contains("|19|") && words.ends_with("|3 eggs and 1,000 floors need 19 drops."),
        "{words}"
    );
}

#[test]
fn monospaced_text_starts_where_it_is_placed_and_keeps_its_spaces() {
    let font = Font::code(20.0, PALETTE.ink);
    let first_ink = |text: &str| {
        let mut scene = Scene::new(vec2(100.0, 30.0));
        scene.text(vec2(0.0, 15.0), Align::Left, font, text);
        let pixels = png::paint(&scene, 1.0).unwrap();
        let has_ink = |&(x, y): &(u32, u32)| pixels.pixel(x, y).unwrap().alpha() > 0;
        iproduct!(0..100, 0..30).find(has_ink).unwrap().0 as f32
    };
    assert!(first_ink("M") < font.width(" ") / 2.0);
    assert_eq!(first_ink("  M") - first_ink("M"), font.width("  "));
}
