//! Every reader of users' text, fed arbitrary text, and the documents that must always open.

use std::sync::LazyLock;

use oddments::chain::{Position, parse_moves};
use oddments::document::{Document, OddballDocument};
use oddments::eggdrop::{BreaksAt, OwnPlan};
use oddments::export::full_text;
use oddments::oddball::Submission;
use oddments::oddball::sat::{Encoding, Instance, read_certificate};
use oddments::words::{grouped, parse_count};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

/// Files of format 1, one of each kind. They are never to be changed.
static FIXTURES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let files = std::fs::read_dir("tests/format-1")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    itertools::sorted(files)
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect()
});

#[test]
fn documents_of_format_1_open_whole() {
    let without_wording = |text: &str| {
        let mut document: Value = serde_json::from_str(text).unwrap();
        document.as_object_mut().unwrap().remove("reason");
        document
    };
    assert_eq!(FIXTURES.len(), 13);
    for text in FIXTURES.iter() {
        assert_eq!(
            without_wording(&Document::from_json(text).unwrap().to_json()),
            without_wording(text)
        );
    }
}

/// Any text at all, or a jumble of `pieces`, which gets further into a reader.
fn text_of(pieces: &'static str) -> impl Strategy<Value = String> {
    let jumble = proptest::collection::vec(select(pieces.split('¦').collect::<Vec<_>>()), 0..14)
        .prop_map(|pieces| pieces.concat());
    prop_oneof![1 => any::<String>(), 5 => jumble]
}

/// The JSON pointer of every value in `value`.
fn pointers(value: &Value, here: String) -> Vec<String> {
    let inner: Vec<(String, &Value)> = match value {
        Value::Object(map) => map
            .iter()
            .map(|(key, value)| (key.clone(), value))
            .collect(),
        Value::Array(list) => list
            .iter()
            .take(2)
            .enumerate()
            .map(|(index, value)| (index.to_string(), value))
            .collect(),
        _ => Vec::new(),
    };
    inner
        .into_iter()
        .flat_map(|(key, value)| pointers(value, format!("{here}/{key}")))
        .chain([here.clone()])
        .collect()
}

fn is_sound(document: &Document) -> bool {
    !full_text(document).is_empty()
        && Document::from_json(&document.to_json())
            .is_ok_and(|again| again.to_json() == document.to_json())
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn counts(text in text_of("0¦1¦9¦64¦000¦e¦^¦-¦.¦,¦ ¦+¦never¦99999999999")) {
        if let Ok(count) = parse_count(&text) {
            prop_assert_eq!(parse_count(&grouped(count)), Ok(count));
            prop_assert_eq!(text.parse(), Ok(BreaksAt::Floor(count)));
        }
    }

    #[test]
    fn lists_of_floors(text in text_of("1¦5¦20¦000¦2^63¦,¦, ¦ ¦...¦…¦\n"), floors in select(vec![0, 1, 100, 1_000_000, u64::MAX])) {
        if let Ok(plan) = OwnPlan::read(&text, floors) {
            prop_assert!((1..=floors).contains(&plan.worst()) && plan.average().fraction().0 > 0);
        }
    }

    #[test]
    fn codes_and_moves(text in text_of("F¦U¦t¦'¦’¦2¦9999¦ ¦A¦S¦AABHH¦OOPVV¦ccdjj¦é")) {
        if let Ok(moves) = parse_moves(&text) {
            prop_assert_eq!(parse_moves(&itertools::join(&moves, " ")), Ok(moves));
        }
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }

    #[test]
    fn plans(
        text in text_of("1 v 2¦1 2 v 3 4¦ab/cd¦1¦0¦a¦v¦ß¦ ¦\n¦\n  < ¦\n = ¦\n>¦-¦+¦ vs ¦[¦]¦:¦W1:¦heavy¦none¦4294967295¦5-90"),
        balls in proptest::option::weighted(0.3, 0..40u64),
        spare in proptest::option::weighted(0.3, "[1aSv é]{0,2}"),
    ) {
        if let Ok(document) = OddballDocument::review(Submission { text, balls, spare, ..Submission::default() }) {
            prop_assert!(is_sound(&Document::Oddball(document.into())));
        }
    }

    #[test]
    fn certificates(text in text_of("s ¦c ¦v ¦SAT¦UNSAT¦ISFIABLE¦\n¦ ¦1 ¦-2 3 ¦0¦-¦-9223372036854775808¦3999999")) {
        if let Ok(answer) = read_certificate(&Instance::new(3, 2, Encoding::Pairs, []).unwrap(), &text) {
            prop_assert!(answer.is_undecided());
        }
    }

    #[test]
    fn documents(
        fixture in select(&FIXTURES[..]),
        place in any::<Index>(),
        junk in any::<String>(),
        value in select(vec![json!(null), json!(0), json!(1), json!(7), json!(u32::MAX), json!(-1), json!(true), json!(false), json!("0"), json!("18446744073709551615"), json!("99+"), json!([]), json!({})]),
    ) {
        prop_assert!(Document::from_json(&junk).is_err());
        let mut changed: Value = serde_json::from_str(&fixture).unwrap();
        let pointer = place.get(&pointers(&changed, String::new())).clone();
        *changed.pointer_mut(&pointer).unwrap() = value;
        if let Ok(document) = Document::from_json(&changed.to_string()) {
            prop_assert!(is_sound(&document));
        }
    }
}
