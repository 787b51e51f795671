//! Feeds arbitrary text to every reader of user input, and checks that the documents of every
//! format still open.

use std::fs;
use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::chain::{Position, parse_moves};
use crate::control::Control;
use crate::document::{Document, DocumentError, OddballDocument};
use crate::eggdrop::{BreaksAt, OwnPlan};
use crate::export::full_text;
use crate::oddball::sat::{Encoding, Instance, read_certificate};
use crate::oddball::{Labels, Odd, PlanKind, Problem, Question, Submission, Twists, Variant};
use crate::testing::{FIXTURE_FOLDERS, fixture, seeded};
use crate::words::{grouped, parse_count};

// Pieces of each kind of text, with ¦ between them.
const COUNTS: &str = "0¦1¦9¦64¦000¦e¦^¦-¦.¦,¦ ¦+¦never¦99999999999";
const FLOORS: &str = "1¦5¦20¦000¦2^63¦,¦, ¦ ¦...¦…¦\n";
const CODES_AND_MOVES: &str = "F¦U¦t¦'¦’¦2¦9999¦ ¦A¦S¦AABHH¦OOPVV¦ccdjj¦é";
const PLANS: &str = "1 v 2¦1 2 v 3 4¦ab/cd¦1¦0¦a¦v¦ß¦ ¦\n¦\n  < ¦\n = ¦\n>¦-¦+¦ vs ¦[¦]¦:¦W1:¦\
    heavy¦none¦4294967295¦5-90";
const CERTIFICATES: &str =
    "s ¦c ¦v ¦SAT¦UNSAT¦ISFIABLE¦\n¦ ¦1 ¦-2 3 ¦0¦-¦-9223372036854775808¦3999999";

static FIXTURES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let paths = FIXTURE_FOLDERS
        .iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path());
    itertools::sorted(paths)
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
});

#[test]
fn documents_of_every_format_open_whole() {
    let without_wording = |text: &str| {
        let mut document: Value = serde_json::from_str(text).unwrap();
        document.as_object_mut().unwrap().remove("reason");
        document
    };

    assert_eq!(FIXTURES.len(), 25);
    for text in FIXTURES.iter() {
        let written_again = Document::from_json(text).unwrap().to_json();
        assert_eq!(without_wording(&written_again), without_wording(text));
    }
}

#[test]
fn a_stop_ends_the_search_that_proves_a_bound_again() {
    // In this puzzle, counting proves fewer weighings necessary than a search does.
    let heavy = Variant {
        odd: Odd::Heavy,
        ..Variant::default()
    };
    let twists = Twists::default().with_two_odd(true).with_lie(true);
    let problem = Problem::posed(7, heavy, None, twists.with_pan_limit(Some(1))).unwrap();
    let question = Question::new(problem, PlanKind::Adaptive, None);
    let json = Document::of(OddballDocument::solve(question, Labels::From(1)).unwrap()).to_json();
    let bound_in =
        |json: &str| serde_json::from_str::<Value>(json).unwrap()["lower_bound"].as_u64();

    let stopped = Control::unlimited();
    stopped.stop();
    let opened = Document::from_json_under(&json, &stopped).unwrap();
    assert!(bound_in(&opened.to_json()) < bound_in(&json));
}

#[test]
fn a_game_that_breaks_the_rules_is_refused() {
    for (name, true_part, false_part, cause) in [
        (
            "oddball-game",
            r#""hidden":"8+""#,
            r#""hidden":"8-""#,
            "Weighing 2",
        ),
        ("oddball-game", "[8,9]", "[8,8]", "Weighing 2"),
        ("oddball-game", "[0,1,2,3]", "[0,1,2]", "Weighing 1"),
        (
            "eggdrop-game",
            r#""floor":"27""#,
            r#""floor":"12""#,
            "Drop 2",
        ),
        ("chain-game", r#"["T","#, "[", "\"end\""),
        ("chain-entry", "[1,4,", "[7,4,", "\"slots\""),
    ] {
        let text = fixture(name).to_json().replace(true_part, false_part);
        let refusal = Document::from_json(&text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

/// Any text at all or, more often, a jumble of `pieces`, which gets further into a reader.
fn text_of(pieces: &'static str) -> impl Strategy<Value = String> {
    let pieces: Vec<&str> = pieces.split('¦').collect();
    let jumble = vec(select(pieces), 0..14).prop_map(|pieces| pieces.concat());
    prop_oneof![1 => any::<String>(), 5 => jumble]
}

fn awkward_value() -> impl Strategy<Value = Value> {
    let values = json!([
        null,
        0,
        1,
        7,
        u32::MAX,
        -1,
        true,
        false,
        "0",
        u64::MAX.to_string(),
        "99+",
        [],
        {}
    ]);
    select(values.as_array().unwrap().clone())
}

/// The JSON pointers to `value` and to the values nested in it, taking only the first items of each
/// list. `here` is the pointer to `value` itself.
fn pointers(value: &Value, here: &str) -> Vec<String> {
    const ITEMS_OF_A_LIST: usize = 2;

    let mut found = Vec::new();
    match value {
        Value::Object(map) => {
            for (key, inner) in map {
                found.extend(pointers(inner, &format!("{here}/{key}")));
            }
        }
        Value::Array(list) => {
            for (index, inner) in list.iter().take(ITEMS_OF_A_LIST).enumerate() {
                found.extend(pointers(inner, &format!("{here}/{index}")));
            }
        }
        _ => {}
    }
    found.push(here.to_owned());
    found
}

fn assert_sound(document: &Document) {
    assert!(!full_text(document).is_empty());
    let json = document.to_json();
    assert_eq!(Document::from_json(&json).unwrap().to_json(), json);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn counts(text in text_of(COUNTS)) {
        if let Ok(count) = parse_count(&text) {
            prop_assert_eq!(parse_count(&grouped(count)), Ok(count));
            prop_assert_eq!(text.parse(), Ok(BreaksAt::Floor(count)));
        }
    }

    #[test]
    fn lists_of_floors(
        text in text_of(FLOORS),
        floors in select(vec![0, 1, 100, 1_000_000, u64::MAX]),
        eggs in select(vec![2, 3, u64::MAX]),
    ) {
        if let Ok(plan) = OwnPlan::read(&text, crate::eggdrop::Cell { eggs, floors }) {
            prop_assert!((1..=floors).contains(&plan.worst()));
            let (total_drops, _) = plan.average().fraction();
            prop_assert!(total_drops > 0);
        }
    }

    #[test]
    fn codes_and_moves(text in text_of(CODES_AND_MOVES)) {
        if let Ok(moves) = parse_moves(&text) {
            prop_assert_eq!(parse_moves(&itertools::join(&moves, " ")), Ok(moves));
        }
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }

    #[test]
    fn plans(
        text in text_of(PLANS),
        balls in weighted(0.3, 0..40u64),
        spare in weighted(0.3, "[1aSv é]{0,2}"),
    ) {
        let submission = Submission { text, balls, spare, ..Submission::default() };
        if let Ok(document) = OddballDocument::review(submission) {
            assert_sound(&Document::of(document));
        }
    }

    #[test]
    fn certificates(text in text_of(CERTIFICATES)) {
        let solvable = Instance::new(3, 2, Encoding::Pairs, []).unwrap();
        if let Ok(answer) = read_certificate(&solvable, &text) {
            prop_assert!(answer.is_undecided());
        }
    }

    #[test]
    fn a_document_that_is_cut_short_or_runs_on_is_called_damaged(
        fixture in select(&FIXTURES[..]),
        cut in any::<Index>(),
        junk in "[^\\s]+",
    ) {
        let whole = fixture.trim_end();
        let cut_short = &whole[..whole.floor_char_boundary(cut.index(whole.len()))];
        for text in [cut_short, &format!("{whole}{junk}")] {
            let is_damaged = matches!(Document::from_json(text), Err(DocumentError::Damaged(_)));
            prop_assert!(is_damaged, "{text}");
        }
    }

    #[test]
    fn documents_with_one_value_changed(
        fixture in select(&FIXTURES[..]),
        place in any::<Index>(),
        value in awkward_value(),
    ) {
        let mut changed: Value = serde_json::from_str(&fixture).unwrap();
        let pointers = pointers(&changed, "");
        *changed.pointer_mut(place.get::<String>(&pointers)).unwrap() = value;
        if let Ok(document) = Document::from_json(&changed.to_string()) {
            assert_sound(&document);
        }
    }
}
