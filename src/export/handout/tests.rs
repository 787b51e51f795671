//! A worksheet gives no answer away.

use super::*;
use crate::chain::MoveGroup;
use crate::document::OddballDocument;
use crate::oddball::{Labels, PlanKind, Problem, Question, Submission, Variant};
use crate::scene::chain::{Camera, Guide};
use crate::scene::{Shape, Weight};
use crate::testing::fixture;

impl Handout {
    pub fn into_scenes(self) -> Vec<Scene> {
        self.pages.into_iter().map(|sheet| sheet.scene).collect()
    }
}

fn pages(document: &Document, edition: Edition) -> Vec<Scene> {
    let options = PageOptions {
        edition,
        ..PageOptions::default()
    };
    Handout::of(document, options).unwrap().into_scenes()
}

fn shapes(document: &Document, edition: Edition) -> impl Iterator<Item = Shape> {
    pages(document, edition)
        .into_iter()
        .flat_map(|page| page.shapes)
}

/// All the text on the pages, as one line.
fn text_of(document: &Document, edition: Edition) -> String {
    let pages = pages(document, edition);
    let texts = pages.iter().flat_map(Scene::texts);
    itertools::join(texts.map(|(text, _)| text), " ")
}

/// Checks that the summary and each of `answers` are on the key (the hand-out with answers) but not
/// on the worksheet. Checking the key too keeps the test from passing vacuously.
#[track_caller]
fn only_the_key_has(name: &str, answers: &[&str]) {
    let document = fixture(name);
    let summary = document.summary();
    let badge = summary.badge.unwrap().in_words();

    let key = text_of(&document, Edition::Answer);
    let worksheet = text_of(&document, Edition::Worksheet);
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
    only_the_key_has("oddball-fixed", &["0 is heavy", "0 is light"]);
    only_the_key_has("oddball-adaptive", &["0 is heavy"]);
    only_the_key_has("oddball-sat", &["0 is heavy"]);
    only_the_key_has("oddball-misanswered", &["those are the outcomes"]);
    only_the_key_has("oddball-impossible", &[]);
}

#[test]
fn an_egg_worksheet_has_no_table_and_no_strategy() {
    only_the_key_has("eggdrop-trace", &["If it breaks,", "The best plan"]);
    only_the_key_has("eggdrop-checked", &["If it breaks,", "on average"]);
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

    let is_arrowhead = |shape: Shape| matches!(shape, Shape::Polygon { .. });
    assert!(shapes(&document, Edition::Answer).any(is_arrowhead));
    assert!(!shapes(&document, Edition::Worksheet).any(is_arrowhead));
}

/// The numbered tasks on the pages, each up to the end of its first line.
fn tasks_in(pages: &[Scene]) -> Vec<String> {
    let is_task = |text: &str| {
        text.split_once(". ")
            .is_some_and(|(number, _)| number.parse::<u8>().is_ok())
    };
    pages
        .iter()
        .flat_map(Scene::texts)
        .filter(|(text, font)| font.weight == Weight::Bold && is_task(text))
        .map(|(text, _)| text.to_owned())
        .collect()
}

#[test]
fn a_lesson_is_its_worksheet_and_then_a_key_to_the_same_tasks() {
    for name in [
        "oddball-fixed",
        "oddball-adaptive",
        "oddball-impossible",
        "oddball-checked",
        "oddball-unsat",
        "eggdrop-trace",
        "eggdrop-impossible",
    ] {
        let document = fixture(name);
        let worksheet = pages(&document, Edition::Worksheet);
        let lesson = pages(&document, Edition::Lesson);
        let (first_part, key) = lesson.split_at(worksheet.len());

        assert!(
            text_of(&document, Edition::Lesson).starts_with("Name"),
            "{name}"
        );
        assert!(!tasks_in(&worksheet).is_empty(), "{name}");
        assert_eq!(tasks_in(first_part), tasks_in(&worksheet), "{name}");
        assert_eq!(tasks_in(key), tasks_in(&worksheet), "{name}");
    }
}

#[test]
fn the_hand_out_of_an_impossible_question_has_its_argument() {
    assert!(
        text_of(&fixture("oddball-impossible"), Edition::Answer)
            .contains("Each of these changes makes it possible")
    );
}

#[test]
fn a_worksheet_and_its_key_number_their_parts_alike() {
    let problem = Problem::new(39, Variant::default()).unwrap();
    let question = Question::new(problem, PlanKind::Adaptive, None);
    let solved = Document::of(OddballDocument::solve(question, Labels::From(1)).unwrap());
    let submission = Submission {
        text: crate::export::full_text(&solved),
        ..Submission::default()
    };
    let document = Document::of(OddballDocument::review(submission).unwrap());

    let parts = |edition| -> Vec<String> {
        let headings = shapes(&document, edition).filter_map(|shape| match shape {
            Shape::Text { text, .. } if text.starts_with("Part ") => Some(text),
            _ => None,
        });
        headings.collect()
    };
    assert!(parts(Edition::Worksheet).len() > 1);
    assert_eq!(parts(Edition::Worksheet), parts(Edition::Answer));
}

#[test]
fn the_method_fits_on_one_card() {
    assert_eq!(Handout::method_card().unwrap().pages.len(), 1);
}

#[test]
fn an_egg_worksheet_states_the_recurrence_and_works_a_cell_before_its_table() {
    let worksheet = text_of(&fixture("eggdrop-trace"), Edition::Worksheet);
    let place = |words| {
        worksheet
            .find(words)
            .unwrap_or_else(|| panic!("no {words:?}"))
    };
    assert!(place("1 ≤ x ≤ k") < place("f(2,\u{a0}3) = 2"));
    assert!(place("f(2,\u{a0}3) = 2") < place("Use the rule to fill in"));
}

#[test]
fn an_unfinished_plan_keeps_its_indentation_on_paper() {
    let json = fixture("oddball-entry").to_json();
    let mut json: serde_json::Value = serde_json::from_str(&json).unwrap();
    json["question"]["text"] = "1 vs 2\n    <: 1 vs\n        =: what now?".into();
    let document = Document::from_json(&json.to_string()).unwrap();

    let starts = shapes(&document, Edition::Answer).filter_map(|shape| match shape {
        Shape::Text { at, font, .. } if font.weight == Weight::Code => Some(at.x),
        _ => None,
    });
    let starts: Vec<f32> = starts.collect();
    assert!(
        starts.len() == 3 && starts.is_sorted_by(|one, next| one < next),
        "{starts:?}"
    );
}

fn course_pages(course: PaperCourse) -> Handout {
    let options = PageOptions {
        edition: Edition::Worksheet,
        ..PageOptions::default()
    };
    Handout::of_course(&Syllabus::usual(course), options).unwrap()
}

/// What a screen reader says of each passage that has such a `role`.
fn read_out(handout: &Handout, has_role: impl Fn(&Role) -> bool) -> Vec<String> {
    let mut spoken = Vec::new();
    for page in &handout.pages {
        for passage in page.passages.iter().filter(|it| has_role(&it.role)) {
            let part = Scene {
                shapes: page.scene.shapes[passage.shapes.clone()].to_vec(),
                ..Scene::default()
            };
            spoken.push(match &passage.role {
                Role::Figure(description) => description.clone(),
                _ => itertools::join(part.texts().map(|(text, _)| text), " "),
            });
        }
    }
    spoken
}

#[test]
fn a_printed_course_describes_the_figures_of_its_tasks() {
    let is_a_figure = |role: &Role| matches!(role, Role::Figure(_));
    let balls = course_pages(PaperCourse::Oddball);
    assert_eq!(balls.title, "Find the odd ball: a worksheet");
    assert_eq!(
        read_out(&balls, is_a_figure)[3],
        "A balance with ball 1 on the left and ball 2 on the right. The left pan goes down."
    );

    let eggs = read_out(&course_pages(PaperCourse::Eggdrop), is_a_figure).join(" ");
    assert!(
        eggs.contains("7 as far as floor 28, 8 as far as floor 30."),
        "{eggs}"
    );
}

#[test]
fn a_table_is_read_cell_by_cell_with_its_empty_cells() {
    let is_a_cell = |role: &Role| matches!(role, Role::Cell { .. });
    let cells = read_out(&course_pages(PaperCourse::Eggdrop), is_a_cell);
    assert_eq!(
        cells[..6],
        [
            "What happens to the egg",
            "Floors that are still untested",
            "It survives floor 3, and breaks from floor 7.",
            "Floors 4 to 6",
            "It survives floor 5, and breaks from floor 10.",
            ""
        ]
    );

    let plan = Handout::of(&fixture("oddball-fixed"), PageOptions::default()).unwrap();
    let cells = read_out(&plan, is_a_cell);
    assert_eq!(cells[..7], ["1st", "2nd", "3rd", "Answer", ">", ">", ">"]);
}

#[test]
fn a_chain_solution_of_22_steps_takes_two_pages() {
    use crate::chain::{Move, Position};

    let scramble = [Move::FrontLeft, Move::TwistAway].repeat(11);
    let moves: Vec<Move> = scramble.iter().rev().map(|step| step.inverse()).collect();
    let game = crate::document::ChainGame {
        start: Position::solved().after(&scramble),
        moves,
        marbles: crate::chain::Marbles::default(),
    };
    let document = Document::of(OwnWork::ChainGame(game));
    assert!(text_of(&document, Edition::Answer).contains("22. Slide"));
    assert_eq!(pages(&document, Edition::Answer).len(), 2);
}
