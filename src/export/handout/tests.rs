//! A worksheet gives no answer away.

use super::*;
use crate::chain::MoveGroup;
use crate::scene::Shape;
use crate::scene::chain::{Camera, Guide};
use crate::testing::fixture;

fn shapes(document: &Document, answers: Answers) -> impl Iterator<Item = Shape> {
    let handout = Handout::of(document, answers).unwrap();
    handout.pages.into_iter().flat_map(|page| page.shapes)
}

/// All the text on the pages, as one line.
fn text_of(document: &Document, answers: Answers) -> String {
    let texts = shapes(document, answers).filter_map(|shape| match shape {
        Shape::Text { text, .. } => Some(text),
        _ => None,
    });
    itertools::join(texts, " ")
}

/// Checks that the summary and each of `answers` are on the key (the hand-out with answers) but not
/// on the worksheet. Checking the key too keeps the test from passing vacuously.
#[track_caller]
fn only_the_key_has(name: &str, answers: &[&str]) {
    let document = fixture(name);
    let summary = document.summary();
    let badge = summary.badge.unwrap().in_words();

    let key = text_of(&document, Answers::Shown);
    let worksheet = text_of(&document, Answers::Blank);
    for answer in [&*summary.headline, &summary.reason, &badge]
        .iter()
        .chain(answers)
    {
        assert!(key.contains(answer), "{name}: the key lacks {answer:?}");
        assert!(
            !worksheet.contains(answer),
            "{name}: it gives away {answer:?}"
        );
    }
}

#[test]
fn an_oddball_worksheet_names_no_odd_ball() {
    only_the_key_has(
        "oddball-fixed",
        &["0 is heavy", "0 is light", "cannot happen"],
    );
    only_the_key_has("oddball-adaptive", &["0 is heavy"]);
    only_the_key_has("oddball-sat", &["0 is heavy"]);
    only_the_key_has("oddball-misanswered", &["its outcomes mean"]);
    only_the_key_has("oddball-impossible", &[]);
}

#[test]
fn an_egg_worksheet_has_no_table_and_no_strategy() {
    only_the_key_has(
        "eggdrop-trace",
        &["from floor", "survives,", "floors left to test"],
    );
    only_the_key_has("eggdrop-checked", &["from floor", "averages"]);
    only_the_key_has("eggdrop-impossible", &[]);
}

#[test]
fn a_chain_worksheet_has_no_move_and_no_arrow() {
    let document = fixture("chain-solved");
    let groups = MoveGroup::all_in(document.chain_solution().unwrap().moves());
    let moves: Vec<String> = groups
        .into_iter()
        .map(|step| Guide::new(step, crate::chain::Shape::Asymmetric, Camera::GRIP).instruction())
        .collect();
    let mut answers: Vec<&str> = moves.iter().map(String::as_str).collect();
    answers.extend(["F2", "T'"]);
    only_the_key_has("chain-solved", &answers);

    let is_arrowhead = |shape: Shape| matches!(shape, Shape::Triangle { .. });
    assert!(shapes(&document, Answers::Shown).any(is_arrowhead));
    assert!(!shapes(&document, Answers::Blank).any(is_arrowhead));
}
