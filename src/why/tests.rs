//! Arguments for every variant and for extreme sizes, against the verifiers.

use itertools::{Itertools, iproduct};

use super::*;
use crate::document::{EggDocument, OddballDocument};
use crate::eggdrop::{self, PlanChoice};
use crate::oddball::tests::variants;
use crate::oddball::{
    Counts, Extent, Game, Labels, Openings, Outcome, Outcomes, PlanKind, Playthrough, Problem,
    Procedure, Question, Twists, Variant,
};
use crate::scene::{Align, Canvas, Palette, Shape, vec2};
use crate::testing::drops_for;
use crate::testing::value_of;
use crate::words::grouped;

fn oddball(problem: Problem, kind: PlanKind, at_most: Option<u32>) -> OddballDocument {
    OddballDocument::solve(Question::new(problem, kind, at_most), Labels::From(1)).unwrap()
}

fn balls(count: u64, at_most: Option<u32>) -> Argument {
    let problem = Problem::new(count, Variant::default()).unwrap();
    Argument::of_oddball(&oddball(problem, PlanKind::Adaptive, at_most)).unwrap()
}

fn step_called<'a>(argument: &'a Argument, title: &str) -> &'a Step {
    argument
        .steps
        .iter()
        .find(|step| step.title == title)
        .unwrap()
}

fn words_of(argument: &Argument) -> String {
    let words = |step: &Step| {
        [&step.title, &step.gist, &step.heading, &step.sentence]
            .iter()
            .join("\n")
    };
    let words = argument.steps.iter().map(words).join("\n");
    words.replace('\u{a0}', " ")
}

#[track_caller]
fn says(argument: &Argument, claims: &[&str]) {
    let words = words_of(argument);
    for claim in claims {
        assert!(words.contains(claim), "no {claim:?} in {words}");
    }
}

#[track_caller]
fn draws_within_its_width(argument: &Argument) {
    for (step, room) in iproduct!(&argument.steps, [vec2(640.0, 440.0), vec2(480.0, 120.0)]) {
        let scene = step.figure.draw(&Canvas::new(room, &Palette::LIGHT)).scene;
        assert!(
            scene.size.is_finite() && scene.size.y > 0.0,
            "{}",
            step.heading
        );
        for shape in scene.shapes {
            let right = match shape {
                Shape::Box { area, .. } => area.max().x,
                Shape::Text {
                    at,
                    text,
                    align: Align::Left,
                    font,
                } => at.x + font.width(&text),
                _ => continue,
            };
            assert!(right <= room.x + 1.0, "{} reaches {right}", step.heading);
        }
    }
}

fn small_problems() -> impl Iterator<Item = Problem> {
    let plain = iproduct!(variants(), (1..=15).chain(24..=28).chain(39..=41))
        .map(|(variant, balls)| Problem::new(balls, variant).unwrap());
    let resumed = iproduct!(variants(), 0..4, 0..5, 0..3, 0..2).filter_map(
        |(variant, unknown, heavy, light, good)| {
            let counts = Counts {
                unknown,
                heavy,
                light,
                good,
            };
            Problem::new(counts.total(), variant)
                .ok()?
                .starting_from(counts)
                .ok()
        },
    );
    plain.chain(resumed)
}

#[test]
fn thirteen_balls_fail_at_the_first_weighing() {
    says(
        &balls(13, Some(3)),
        &[
            "That makes 26 possibilities.",
            "3 × 3 × 3 = 27. That looks like enough.",
            "4 on each pan comes closest. But if the pans balance, 10 possibilities are left, and \
             only 9 fit.",
            "8 + 9 + 8 = 25",
            "With a spare good ball, the first weighing splits the possibilities into 9, 8 and 9.",
        ],
    );
    says(
        &balls(13, None),
        &["can't be done in 3 weighings", "4 weighings are enough"],
    );
    says(
        &balls(12, None),
        &["Only 4 on each pan can work", "3 weighings are enough"],
    );
}

#[test]
fn an_oddball_argument_ends_with_how_far_the_idea_goes() {
    let argument = balls(120, None);
    let last = &argument.steps.last().unwrap().sentence;
    assert!(
        last.starts_with("Six weighings are enough for 363 balls."),
        "{last}"
    );
}

#[test]
fn every_oddball_argument_ends_as_its_verified_answer_does() {
    let kinds = [PlanKind::Fixed, PlanKind::Adaptive];
    for (problem, kind, at_most) in iproduct!(
        small_problems().collect_vec(),
        kinds,
        [None, Some(0), Some(1), Some(2), Some(3)]
    ) {
        let document = oddball(problem, kind, at_most);
        let argument = Argument::of_oddball(&document).unwrap();
        let words = words_of(&argument);
        draws_within_its_width(&argument);

        let claims_enough = words.contains("weighings are enough.");
        match document.played().map(Playthrough::weighings) {
            Some(0) => assert!(words.contains("nothing to weigh"), "{words}"),
            Some(1) => assert!(words.contains("The plan starts with"), "{words}"),
            Some(used) => assert!(
                words.contains(&format!("{used} weighings are enough")),
                "{words}"
            ),
            None => {
                let reasons = [
                    "No plan can tell those two apart",
                    "none works",
                    "a ball short",
                    "however often",
                    "can't be used",
                ];
                assert!(
                    !claims_enough && reasons.iter().any(|reason| words.contains(reason)),
                    "{problem:?} {words}"
                );
            }
        }
    }
}

#[test]
fn the_trays_hold_the_cases_that_the_verifier_plays() {
    for (problem, weighings) in iproduct!(small_problems().collect_vec(), 1..=4) {
        let question = Question::new(problem, PlanKind::Adaptive, Some(weighings));
        let openings = Openings::of(&Game::through(&question, []), None);
        for splitting in &openings.shown {
            let played =
                Playthrough::new(&problem, Procedure::Fixed(vec![splitting.weighing.clone()]))
                    .unwrap();
            for outcome in Outcome::ALL {
                let cases = played.table().left_after(Outcomes::NONE.then(outcome));
                let tray = &splitting.after[outcome];
                let is_listed = |case| {
                    tray.listed
                        .iter()
                        .any(|answer| answer.is_right_for(case, problem.variant().goal))
                };
                assert!(
                    tray.listed.len() as u64 == tray.volume && tray.listed.len() <= cases.len()
                        || tray.volume > 81
                );
                assert!(
                    tray.volume > 81 || cases.iter().all(|played| is_listed(played.case)),
                    "{problem:?}"
                );
            }
        }

        let plan = oddball(problem, PlanKind::Adaptive, Some(weighings));
        let has_a_first = plan.played().is_some_and(|played| played.weighings() > 0);
        let some_works = openings.shown.iter().any(|splitting| splitting.works());
        assert!(
            plan.played().is_some() || !some_works,
            "{problem:?} in {weighings}"
        );
        assert!(
            some_works || !has_a_first || openings.extent == Extent::MostEven,
            "{problem:?} in {weighings}"
        );
    }
}

#[test]
fn a_lies_ways_are_counted_alike_in_the_trays_and_in_the_bars() {
    let twists = Twists::default().with_lie(true);
    let problem = Problem::posed(12, Variant::default(), None, twists).unwrap();
    let argument = Argument::of_oddball(&oddball(problem, PlanKind::Adaptive, None)).unwrap();
    says(&argument, &["104, 104 and 104 ways"]);

    let bars = &step_called(&argument, "And so on, to the end").figure;
    let canvas = Canvas::new(vec2(640.0, 440.0), &Palette::LIGHT);
    let scene = bars.draw(&canvas).scene;
    let mut labels = scene.texts().map(|(text, _)| text);
    assert!(labels.any(|text| text.starts_with("After weighing 1: 104 ways")));
}

#[test]
fn the_largest_oddball_questions_have_short_arguments() {
    for argument in [
        balls(100_000, None),
        balls(88_573, Some(11)),
        balls(100_000, Some(2)),
    ] {
        assert!(argument.steps.len() <= 8);
        draws_within_its_width(&argument);
    }
}

#[test]
fn two_eggs_add_up_their_steps_and_more_build_on_them() {
    says(
        &Argument::of_eggdrop(&drops_for(2, 100)),
        &[
            "10 drops if the first egg breaks low down, but 19 if it breaks high up",
            "14 + 13 + 12 + … + 1 = 105 floors, which is enough. But 13 + 12 + 11 + … + 1 = 91 is \
             too few.",
        ],
    );
    says(
        &Argument::of_eggdrop(&drops_for(3, 1000)),
        &[
            "21 + 1 + 41 = 63",
            "171 + 1 + 987 = 1,159",
            "18 drops can test 987 floors, too few",
        ],
    );
}

#[test]
fn every_egg_argument_ends_with_the_verified_number() {
    use eggdrop::Question::{Drops, Eggs, Floors};

    let sizes = [0, 1, 2, 3, 4, 5, 9, 36, 64, 100, 1000, 1 << 40, u64::MAX];
    for question in crate::testing::egg_questions(&sizes) {
        let document = EggDocument::solve(question, PlanChoice::Textbook).unwrap();
        let argument = Argument::of_eggdrop(&document);
        draws_within_its_width(&Argument::of_eggdrop_in_full(&document));

        let Some(answer) = document
            .answer()
            .filter(|answer| answer.floors() > 0 && !answer.floors_capped())
        else {
            continue;
        };
        let found = match question {
            Drops { .. } => crate::words::counted(answer.drops(), "drop"),
            Floors { .. } => crate::words::counted(answer.floors(), "floor"),
            Eggs { .. } => crate::words::counted(answer.eggs(), "egg"),
        };
        let last = &argument.steps.last().unwrap().heading;
        assert!(last.contains(&format!(" {found}")), "{question:?}: {last}");
    }
}

#[test]
fn a_limit_past_all_counting_is_argued_without_its_power_of_three() {
    let variant = Variant {
        odd: crate::oddball::Odd::Light,
        maybe_none: true,
        ..Variant::default()
    };
    let document = oddball(Problem::new(1, variant).unwrap(), PlanKind::Fixed, Some(41));
    let argument = Argument::of_oddball(&document).unwrap();
    let remedy = step_called(&argument, "What would help");
    assert!(remedy.gist.contains("into 0, 1 and 1"), "{}", remedy.gist);
}

#[test]
fn the_egg_argument_goes_on_to_the_recurrence_and_its_cost() {
    let argument = Argument::of_eggdrop_in_full(&drops_for(2, 100));

    says(
        &argument,
        &[
            "Starting from floor 4 takes 1 + max(3, 2) = 4 drops",
            "f(2, 6) = 1 + max(f(1, 2), f(2, 3)) = 1 + max(2, 2) = 3",
            "f(n, 0) = 0 and f(1, k) = k",
            "Of these 15 calls, 8 are repeats",
            "Only 7 different puzzles",
            "about 2.5 × 10³⁰ calls",
            "5,050 tries",
        ],
    );
    assert!(
        argument
            .steps
            .iter()
            .any(|step| step.caption.contains("it has only 2 eggs and 4 floors"))
    );
}

/// Each `sum = figure` in the `words`, with any dots in the sum counted out.
fn equations_in(words: &str) -> Vec<(u128, u128)> {
    let is_of_a_sum = |word: &&str| {
        let word = word.trim_start_matches("max");
        word.chars()
            .all(|c| c.is_ascii_digit() || "+−×÷…(),".contains(c))
    };
    let equation = |(before, after): (&str, &str)| {
        let mut terms = before
            .split(' ')
            .rev()
            .take_while(is_of_a_sum)
            .collect_vec();
        terms.reverse();
        let sum = match terms[..] {
            [first, .., "…", "+", "1"] => format!("{first} × ({first} + 1) ÷ 2"),
            _ => terms.join(" "),
        };
        let figure = after
            .split(' ')
            .take_while(|word| is_of_a_sum(&word.trim_end_matches('.')));
        let figure = figure.collect_vec().join(" ");
        value_of(&sum, &[]).zip(value_of(figure.trim_end_matches(['.', ',']), &[]))
    };
    let lines = words.lines();
    lines
        .flat_map(|line| line.split(" = ").tuple_windows().filter_map(equation))
        .collect()
}

#[test]
fn every_sum_comes_to_the_figure_beside_it() {
    let mut arguments = Vec::new();
    for (eggs, floors) in iproduct!(2..=5, [1, 6, 10, 36, 100, 5000, 1 << 40]) {
        let argument = Argument::of_eggdrop_in_full(&drops_for(eggs, floors));

        let table = &step_called(&argument, "Fill the table in order").sentence;
        let formula = table
            .split("That makes ")
            .nth(1)
            .unwrap()
            .split(" tries")
            .next();
        let tries = value_of(formula.unwrap(), &[('n', eggs), ('k', floors)]).unwrap();
        assert!(
            floors > 5000 || table.contains(&format!("it is {} tr", grouped(tries))),
            "{table}"
        );
        arguments.push(argument);
    }
    let plain = Twists::default();
    let twists = [plain, plain.with_lie(true), plain.with_two_odd(true)];
    for (balls, twists, pans) in iproduct!([3, 5, 7, 12], twists, [None, Some(1)]) {
        let problem = Problem::posed(balls, Variant::default(), None, twists.with_pan_limit(pans));
        let document = oddball(problem.unwrap(), PlanKind::Adaptive, None);
        arguments.extend(Argument::of_oddball(&document));
    }

    let mut checked = 0;
    for step in arguments.iter().flat_map(|argument| &argument.steps) {
        let figure = step
            .figure
            .draw(&Canvas::new(vec2(900.0, 500.0), &Palette::PAPER));
        let labels = figure.scene.texts().map(|(text, _)| text);
        let words = [&*step.gist, &step.heading, &step.caption, &step.sentence];
        let words = words.into_iter().chain(labels).join("\n");
        for (sum, figure) in equations_in(&words.replace('\u{a0}', " ")) {
            assert_eq!(sum, figure, "{words}");
            checked += 1;
        }
    }
    assert!(checked > 200, "{checked}");
}

#[test]
fn a_row_at_the_limit_is_not_said_to_be_the_most() {
    let lie = Twists::default().with_lie(true);
    let problem = Problem::posed(3, Variant::default(), None, lie).unwrap();
    let row = |is_the_most| crate::oddball::Reach {
        weighings: 8,
        balls: 120,
        is_the_most,
    };
    let sentence = |is_the_most| reach_step(&problem, &[row(is_the_most)]).unwrap().sentence;
    assert!(sentence(true).contains("for 120 balls. A search found each"));
    assert!(sentence(false).contains("for at least 120 balls. More were not tried."));
}

#[test]
fn the_signs_are_explained_only_where_the_picture_has_them() {
    let explains = |count| balls(count, None).steps[0].caption.contains("1+ means");
    assert!(explains(12) && !explains(120));
}

#[test]
fn no_chart_suggests_that_two_balls_can_be_done() {
    let titles = |count| {
        balls(count, None)
            .steps
            .into_iter()
            .map(|step| step.title)
            .collect_vec()
    };
    let reach = titles(3).pop().unwrap();
    assert!(!titles(2).contains(&reach), "{reach}");
}
