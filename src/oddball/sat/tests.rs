//! The encodings against each other and against the known limits, and certificates of every kind.

use itertools::{Itertools, iproduct};
use varisat::{ExtendFormula, Lit};

use super::*;
use crate::control::Control;
use crate::oddball::Verdict;

fn instance(balls: u64, weighings: u64, encoding: Encoding) -> Instance {
    Instance::new(balls, weighings, encoding, []).unwrap()
}

fn is_sat(instance: &Instance) -> bool {
    let answer = solve_and_check(instance, &Control::unlimited()).unwrap();
    assert_eq!(answer.is_unsat, answer.source == Source::CheckedProof);
    assert_ne!(
        answer.is_unsat,
        matches!(answer.verdict, Verdict::Solved(_))
    );
    !answer.is_unsat
}

/// The literals of a model, as another solver would list them.
fn model_of(instance: &Instance) -> Vec<isize> {
    let mut solver = varisat::Solver::new();
    instance.encode(&mut |clause| {
        solver.add_clause(
            &clause
                .iter()
                .map(|&l| Lit::from_dimacs(l as isize))
                .collect_vec(),
        )
    });
    assert!(solver.solve().unwrap());
    solver
        .model()
        .unwrap()
        .into_iter()
        .map(Lit::to_dimacs)
        .collect()
}

#[test]
fn the_compact_encoding_finds_the_known_limits() {
    for (weighings, balls) in iproduct!(1..=4, 1..=42) {
        let is_possible = (3..3u64.pow(weighings) / 2).contains(&balls);
        assert_eq!(
            is_sat(&instance(balls, weighings.into(), Encoding::Compact)),
            is_possible,
            "{balls} in {weighings}"
        );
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
    let verdicts = Instance::benchmarks(Encoding::Compact)
        .map(|instance| (instance.balls() > 40, is_sat(&instance)))
        .counts();
    assert_eq!(verdicts, [((true, true), 20), ((false, false), 20)].into());
}

#[test]
fn a_refutation_is_checked_and_a_stopped_search_claims_nothing() {
    let control = Control::unlimited();
    for (balls, weighings, encoding) in [
        (40, 4, Encoding::Compact),
        (14, 3, Encoding::Compact),
        (4, 2, Encoding::Pairs),
        (1, 1, Encoding::Pairs),
    ] {
        assert_eq!(
            solve_and_check(&instance(balls, weighings, encoding), &control)
                .unwrap()
                .source,
            Source::CheckedProof
        );
    }
    assert_eq!(
        solve_and_check(&instance(12, 3, Encoding::Compact), &control)
            .unwrap()
            .source,
        Source::Solver
    );
    for run in [solve, solve_and_check] {
        let soon = control.within(std::time::Duration::from_millis(300));
        assert!(matches!(
            run(&instance(40, 4, Encoding::Pairs), &soon)
                .unwrap()
                .verdict,
            Verdict::Unknown(_)
        ));
    }
}

#[test]
fn certificates_are_read_in_each_format() {
    for encoding in Encoding::BOTH {
        let six = instance(6, 3, encoding);
        let (bare, v_lines) = (
            model_of(&six).iter().join(" "),
            model_of(&six)
                .chunks(9)
                .map(|line| format!("v {}\r\n", line.iter().join(" ")))
                .join(""),
        );
        let texts = [
            format!("SAT\n{bare} 0\n"),
            format!("c banner\ns SATISFIABLE\n{v_lines}"),
            format!("s SATISFIABLE\n{v_lines}v 0\ns SATISFIABLE\nv 1 0\ns UNSATISFIABLE"),
        ];
        let verdicts = texts.map(|text| read_certificate(&six, &text).unwrap().verdict);
        assert!(matches!(verdicts[0], Verdict::Solved(_)) && verdicts.iter().all_equal());
    }
}

#[test]
fn a_bad_certificate_names_its_fault() {
    let six = instance(6, 3, Encoding::Pairs);
    let text_of = |literals: &[isize]| format!("SAT\n{}", literals.iter().join(" "));
    let mut flipped = model_of(&six);
    flipped[3 * 36] *= -1;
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
fn an_unsat_line_is_only_a_claim() {
    let verdict = |balls, strategies: &[Strategy], text| {
        read_certificate(
            &Instance::new(balls, 3, Encoding::Pairs, strategies.to_vec()).unwrap(),
            text,
        )
        .unwrap()
        .verdict
    };
    assert!(matches!(verdict(13, &[], "UNSAT"), Verdict::Impossible(_)));
    assert!(matches!(
        verdict(13, &[Strategy::ZeroPlus], "UNSAT"),
        Verdict::UnsatWithStrategies(_)
    ));
    for (balls, text) in [
        (12, "s UNSATISFIABLE"),
        (13, "INDET"),
        (13, "c UNKNOWN"),
        (13, "c killed half way"),
    ] {
        assert!(matches!(verdict(balls, &[], text), Verdict::Unknown(_)));
    }
}
