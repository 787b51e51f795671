//! What the unit tests of several modules share.

use itertools::iproduct;
use proptest::test_runner::{Config, RngSeed};

use crate::document::{Document, EggDocument};
use crate::eggdrop::{PlanChoice, Question};

/// A configuration with a fixed seed, so that a property test draws the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A folder for each format, with a document of each kind. They must never be changed.
pub const FIXTURE_FOLDERS: [&str; 2] = [
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-2"),
];

pub fn fixture(name: &str) -> Document {
    let text_in = |folder: &&str| std::fs::read_to_string(format!("{folder}/{name}.json")).ok();
    Document::from_json(&FIXTURE_FOLDERS.iter().find_map(text_in).unwrap()).unwrap()
}

/// The textbook plan for so many `eggs` and `floors`.
pub fn drops_for(eggs: u64, floors: u64) -> EggDocument {
    EggDocument::solve(Question::Drops { eggs, floors }, PlanChoice::Textbook).unwrap()
}

/// All three kinds of egg question, for every pair of these `sizes`.
pub fn egg_questions(sizes: &[u64]) -> impl Iterator<Item = Question> {
    iproduct!(sizes, sizes).flat_map(|(&first, &second)| {
        [
            Question::Drops {
                eggs: first,
                floors: second,
            },
            Question::Floors {
                eggs: first,
                drops: second,
            },
            Question::Eggs {
                floors: first,
                drops: second,
            },
        ]
    })
}

/// The value of a `formula` as the app prints it, with these values for its `letters`. `None` if it
/// is anything else.
pub fn value_of(formula: &str, letters: &[(char, u64)]) -> Option<u128> {
    let plain = formula.replace('\u{a0}', " ").replace('ᵏ', "^k");
    let formula = plain.trim();
    let mut depth = 0;
    let mut outside_brackets = Vec::new();
    for (place, character) in formula.char_indices() {
        depth += i32::from(character == '(') - i32::from(character == ')');
        outside_brackets.extend((depth == 0).then_some((place, character)));
    }

    for signs in [",", "+−", "×÷", "^"] {
        // A comma with no space after it marks thousands.
        let is_sign = |&&(place, sign): &&(usize, char)| {
            signs.contains(sign) && (sign != ',' || formula[place..].starts_with(", "))
        };
        let Some(&(place, sign)) = outside_brackets.iter().rfind(is_sign) else {
            continue;
        };
        let left = value_of(&formula[..place], letters)?;
        let right = value_of(&formula[place + sign.len_utf8()..], letters)?;
        return match sign {
            ',' => Some(left.max(right)),
            '+' => left.checked_add(right),
            '−' => left.checked_sub(right),
            '×' => left.checked_mul(right),
            '÷' => left.checked_div(right),
            _ => left.checked_pow(right.try_into().ok()?),
        };
    }

    let bracketed = formula.trim_start_matches("max").strip_prefix('(');
    if let Some(inside) = bracketed.and_then(|rest| rest.strip_suffix(')')) {
        return value_of(inside, letters);
    }
    let letter = letters
        .iter()
        .find(|(letter, _)| formula == letter.to_string());
    letter.map_or(formula.replace(',', "").parse().ok(), |&(_, value)| {
        Some(value.into())
    })
}

/// Random numbers that are the same in every run.
pub fn dice(seed: u64) -> rand::rngs::StdRng {
    rand::SeedableRng::seed_from_u64(seed)
}
