//! The encodings against each other and against the known limits, and certificates of every kind.

use std::time::Duration;

use itertools::{Itertools, iproduct};
use varisat::{ExtendFormula, Lit};

use super::*;
use crate::control::Control;

fn instance(balls: u64, weighings: u64, encoding: Encoding) -> Instance {
    Instance::new(balls, weighings, encoding, []).unwrap()
}

/// Whether `instance` is satisfiable. Panics if an UNSAT comes without a checked proof.
fn is_sat(instance: &Instance) -> bool {
    let answer = solve_and_check(instance, &Control::unlimited()).unwrap();
    if answer.played().is_some() {
        return true;
    }
    assert_eq!(answer.claim(), &Claim::unsat(Evidence::CheckedProof));
    false
}

/// The literals of a model, as another solver would list them.
fn model_of(instance: &Instance) -> Vec<isize> {
    let mut solver = varisat::Solver::new();
    instance.encode(&mut |clause| solver.add_clause(&solver::literals(clause)));
    assert!(solver.solve().unwrap());
    solver
        .model()
        .unwrap()
        .into_iter()
        .map(Lit::to_dimacs)
        .collect()
}

fn smt_lib_text(instance: &Instance, tactic: Tactic) -> String {
    let mut text = Vec::new();
    instance
        .write_formula(Syntax::SmtLib(tactic), "two\nlines", &mut text)
        .unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn the_compact_encoding_finds_the_known_limits() {
    for (weighings, balls) in iproduct!(1..=4, 1..=42) {
        let is_possible = (3..3u64.pow(weighings) / 2).contains(&balls);
        let compact = instance(balls, weighings.into(), Encoding::Compact);
        assert_eq!(is_sat(&compact), is_possible, "{balls} in {weighings}");
    }
}

#[test]
fn the_encodings_agree_under_every_mix_of_strategies() {
    let sizes = iproduct!(1..=5, 1..=2).chain(iproduct!(1..=6, [3]));
    for ((balls, weighings), strategies) in iproduct!(sizes, Strategy::ALL.into_iter().powerset()) {
        let [compact, pairs] = Encoding::BOTH.map(|encoding| {
            is_sat(&Instance::new(balls, weighings, encoding, strategies.clone()).unwrap())
        });
        assert_eq!(compact, pairs, "{balls} in {weighings}, {strategies:?}");
    }
}

#[test]
fn the_benchmarks_have_their_published_verdicts() {
    let benchmarks = Instance::benchmarks(Encoding::Compact);
    assert_eq!(benchmarks.len(), 40);
    for benchmark in benchmarks {
        assert_eq!(is_sat(&benchmark), benchmark.balls() > 40, "{benchmark:?}");
    }
}

#[test]
fn a_stopped_search_claims_nothing() {
    for run in [solve, solve_and_check] {
        let soon = Control::unlimited().within(Duration::from_millis(300));
        let answer = run(&instance(40, 4, Encoding::Pairs), &soon).unwrap();
        assert_eq!(answer.claim(), &Claim::Interrupted(Origin::Solver));
    }
}

#[test]
fn the_smt_lib_text_declares_each_variable_and_asserts_each_clause() {
    // One ball in this encoding gives clauses of no literal and of one, besides longer ones.
    let instance = Instance::new(1, 1, Encoding::Pairs, [Strategy::TruthTableForced]).unwrap();
    let text = smt_lib_text(&instance, Tactic::Z3Default);
    assert!(text.starts_with("; two lines\n"));
    assert!(text.contains("\n(assert false)\n"));
    assert!(text.contains("\n(assert (not x1))\n"));

    let declarations = text.matches("(declare-fun").count();
    assert_eq!(declarations, instance.size().variables as usize);

    let mut assertions = text.lines().filter(|line| line.starts_with("(assert"));
    instance.encode(&mut |clause| assert_eq!(clause_in(assertions.next().unwrap()), clause));
    assert_eq!(assertions.next(), None);
}

fn clause_in(assertion: &str) -> Vec<i32> {
    let words = assertion
        .split(['(', ')', ' '])
        .filter(|word| !word.is_empty());
    let mut clause = Vec::new();
    for (before, word) in words.tuple_windows() {
        if let Some(variable) = word.strip_prefix('x') {
            let sign = if before == "not" { -1 } else { 1 };
            clause.push(sign * variable.parse::<i32>().unwrap());
        }
    }
    clause
}

#[test]
fn the_smt_lib_text_ends_with_its_tactic() {
    for (tactic, ending) in [
        (Tactic::Z3Default, "\n(check-sat)\n"),
        (Tactic::Qffd, "\n(check-sat-using qffd)\n"),
        (Tactic::Qflia, "\n(check-sat-using qflia)\n"),
    ] {
        assert!(smt_lib_text(&instance(3, 2, Encoding::Compact), tactic).ends_with(ending));
    }
}

#[test]
fn certificates_are_read_in_each_format() {
    for encoding in Encoding::BOTH {
        let six = instance(6, 3, encoding);
        let model = model_of(&six);
        let bare = model.iter().join(" ");
        let v_lines = model
            .chunks(9)
            .map(|line| format!("v {}\r\n", line.iter().join(" ")))
            .join("");

        let answers = [
            format!("SAT\n{bare} 0\n"),
            format!("c banner\ns SATISFIABLE\n{v_lines}"),
            format!("s SATISFIABLE\n{v_lines}v 0\ns SATISFIABLE\nv 1 0\ns UNSATISFIABLE"),
        ]
        .map(|text| read_certificate(&six, &text).unwrap());
        assert!(answers[0].played().is_some());
        assert!(answers.iter().all_equal());
    }
}

#[test]
fn a_bad_certificate_names_its_fault() {
    let six = instance(6, 3, Encoding::Pairs);
    let text_of = |literals: &[isize]| format!("SAT\n{}", literals.iter().join(" "));
    let first_table_variable = 3 * 6 * 6;
    let mut flipped = model_of(&six);
    flipped[first_table_variable] *= -1;

    for (text, cause) in [
        (text_of(&model_of(&six)[..100]), "cut off"),
        (text_of(&flipped), "not a right plan"),
        (
            text_of(&model_of(&instance(7, 3, Encoding::Pairs))),
            "for 7 balls in 3 weighings in the pairs",
        ),
        (
            text_of(&model_of(&instance(6, 3, Encoding::Compact))),
            "for 6 balls in 3 weighings in the compact",
        ),
        ("s SATISFIABLE".to_owned(), "no model"),
        ("c\np cnf 1 1\n1 0".to_owned(), "is a formula"),
        ("v 1 x".to_owned(), "Line 1"),
        (String::new(), "not a SAT solver's output"),
    ] {
        let message = read_certificate(&six, &text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_certificate_for_another_size_is_never_misnamed() {
    let thirteen = instance(13, 3, Encoding::Compact);
    let refusal_of = |literals: &[isize]| {
        let text = format!("SAT\n{}", literals.iter().join(" "));
        read_certificate(&thirteen, &text).unwrap_err().to_string()
    };
    for balls in 13..=39 {
        let model = model_of(&instance(balls, 4, Encoding::Compact));
        let named = format!("It is for {balls} balls in 4 weighings in the compact encoding.");
        assert_eq!(refusal_of(&model), named);
        assert!(!refusal_of(&model[..100]).contains("It is for"), "{balls}");
    }
}

#[test]
fn an_unsat_line_is_only_a_claim() {
    let twelve = instance(12, 3, Encoding::Pairs);
    let thirteen = instance(13, 3, Encoding::Pairs);
    let narrowed = Instance::new(13, 3, Encoding::Pairs, [Strategy::ZeroPlus]).unwrap();
    assert_eq!(Meaning::of_refuting(&twelve), Meaning::Contradicted);
    assert!(matches!(
        Meaning::of_refuting(&thirteen),
        Meaning::Impossible(_)
    ));
    assert_eq!(Meaning::of_refuting(&narrowed), Meaning::OnlyWithStrategies);

    let is_undecided = |instance, text| read_certificate(instance, text).unwrap().is_undecided();
    assert!(!is_undecided(&thirteen, "UNSAT"));
    assert!(!is_undecided(&narrowed, "UNSAT"));
    assert!(is_undecided(&twelve, "s UNSATISFIABLE"));
    for interrupted in ["INDET", "c UNKNOWN", "c killed half way"] {
        assert!(is_undecided(&thirteen, interrupted));
    }
}
