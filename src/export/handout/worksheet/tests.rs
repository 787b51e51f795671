//! What a teacher can rely on in any lesson.

use itertools::{Itertools, iproduct};

use super::*;
use crate::document::{Document, EggDocument};
use crate::eggdrop::{self, PlanChoice};
use crate::export::handout::page::PAGE;
use crate::export::{Edition, Handout, PageOptions};
use crate::oddball::tests::variants;
use crate::oddball::{Labels, PlanKind, Problem, Question, Twists, Variant};
use crate::scene::{Align, Scene, Shape};
use crate::wording::Things;

const COURSES: [PaperCourse; 2] = [PaperCourse::Oddball, PaperCourse::Eggdrop];

fn options(edition: Edition) -> PageOptions {
    PageOptions {
        edition,
        ..PageOptions::default()
    }
}

fn whole(course: PaperCourse) -> Syllabus {
    let mut syllabus = Syllabus::usual(course);
    syllabus.is_chosen.fill(true);
    syllabus
}

fn only(course: PaperCourse, index: usize) -> Syllabus {
    let mut syllabus = Syllabus::usual(course);
    syllabus.is_chosen.fill(false);
    syllabus.is_chosen[index] = true;
    syllabus
}

fn pages(syllabus: &Syllabus, edition: Edition) -> Vec<Scene> {
    Handout::of_course(syllabus, options(edition))
        .unwrap()
        .into_scenes()
}

fn text_of(pages: &[Scene]) -> String {
    let mut texts = pages.iter().flat_map(Scene::texts).map(|(text, _)| text);
    texts.join(" ").replace('\u{a0}', " ")
}

/// How far down its page the last thing above the footer stands.
fn share_filled(page: &Scene) -> f32 {
    let heights = page.shapes.iter().filter_map(|shape| match shape {
        Shape::Text { at, .. } => Some(at.y),
        Shape::Line { points, .. } => Some(points[0].y),
        _ => None,
    });
    let shares = heights.map(|y| y / PAGE.y);
    shares.filter(|&share| share < 0.96).fold(0.0, f32::max)
}

#[track_caller]
fn is_fit_to_hand_out(worksheet: &[Scene], lesson: &[Scene]) {
    for page in worksheet {
        assert!(text_of(std::slice::from_ref(page)).starts_with("Name Date"));
    }
    for part in [worksheet, &lesson[worksheet.len()..]] {
        let emptiest = part.iter().map(share_filled).fold(1.0, f32::min);
        assert!(
            part.len() == 1 || emptiest > 0.25,
            "{emptiest}: {}",
            text_of(part)
        );
    }
    for shape in lesson.iter().flat_map(|page| &page.shapes) {
        if let Shape::Text {
            at,
            text,
            align: Align::Left,
            font,
        } = shape
        {
            assert!(at.x + font.width(text) < PAGE.x && at.y < PAGE.y, "{text}");
        }
    }
}

fn oddball(problem: Problem, kind: PlanKind, at_most: Option<u32>) -> Document {
    let question = Question::new(problem, kind, at_most);
    Document::of(OddballDocument::solve(question, Labels::From(1)).unwrap())
}

fn balls(count: u64, at_most: Option<u32>) -> Document {
    oddball(
        Problem::new(count, Variant::default()).unwrap(),
        PlanKind::Fixed,
        at_most,
    )
}

fn eggs(question: eggdrop::Question) -> Document {
    Document::of(EggDocument::solve(question, PlanChoice::Textbook).unwrap())
}

fn alone(document: &Document, edition: Edition) -> Vec<Scene> {
    Handout::of(document, options(edition))
        .unwrap()
        .into_scenes()
}

#[test]
fn the_usual_courses_are_short_and_end_with_their_key() {
    for course in COURSES {
        let lesson = pages(&Syllabus::usual(course), Edition::Lesson);
        let pupils = pages(&Syllabus::usual(course), Edition::Worksheet).len();
        assert!(lesson.len() <= 14);
        assert!(!text_of(&lesson[..pupils]).contains("Key:"));
        assert!(text_of(&lesson[pupils..]).starts_with("Key:"));
    }
}

#[test]
fn any_choice_of_challenges_starts_with_a_worked_example_and_fills_its_pages() {
    for course in COURSES {
        let singles = (0..course.rungs().len()).map(|index| only(course, index));
        for syllabus in singles.chain([whole(course), Syllabus::usual(course)]) {
            let worksheet = pages(&syllabus, Edition::Worksheet);
            is_fit_to_hand_out(&worksheet, &pages(&syllabus, Edition::Lesson));
            assert!(text_of(&worksheet[..1]).contains(". Read the "));
        }
    }
}

#[test]
fn every_kind_of_puzzle_has_a_lesson_of_its_own() {
    let kinds = [PlanKind::Fixed, PlanKind::Adaptive];
    let classic = iproduct!(
        variants(),
        [1, 2, 3, 7, 12, 13, 1000],
        kinds,
        [None, Some(0), Some(2)]
    )
    .map(|(variant, count, kind, limit)| {
        oddball(Problem::new(count, variant).unwrap(), kind, limit)
    });
    let harder = iproduct!([4, 5, 12], [false, true], [false, true], [None, Some(2)]).map(
        |(count, two, lie, pan)| {
            let twists = Twists::default()
                .with_two_odd(two)
                .with_lie(lie && !two)
                .with_pan_limit(pan);
            let problem = Problem::posed(count, Variant::default(), None, twists).unwrap();
            oddball(problem, PlanKind::Adaptive, None)
        },
    );
    let sizes = [0, 1, 2, 3, 7, 100, u64::MAX];
    let buildings = crate::testing::egg_questions(&sizes).map(eggs);

    for document in classic.chain(harder).chain(buildings) {
        is_fit_to_hand_out(
            &alone(&document, Edition::Worksheet),
            &alone(&document, Edition::Lesson),
        );
    }
}

#[test]
fn no_task_is_set_twice_and_the_key_says_each_answer_once() {
    for course in COURSES {
        let mut syllabus = whole(course);
        syllabus.added = Some(match course {
            PaperCourse::Oddball => balls(39, Some(4)),
            PaperCourse::Eggdrop => eggs(eggdrop::Question::Drops {
                eggs: 4,
                floors: 500,
            }),
        });
        let lesson = syllabus.worksheet().unwrap();
        let tasks = lesson.sections.iter().flat_map(|section| &section.tasks);
        let titles = tasks.map(|task| &*task.title).counts();
        for general in [
            "Test it on a partner",
            "Compare the first weighings",
            "Add an egg",
            "Read the drops",
        ] {
            assert!(
                titles.get(general).is_none_or(|&count| count == 1),
                "{general}"
            );
        }
        let programme = usize::from(course == PaperCourse::Eggdrop);
        assert_eq!(lesson.sections.len(), course.rungs().len() + programme + 1);
    }

    let lesson = text_of(&alone(&balls(13, Some(3)), Edition::Lesson));
    assert_eq!(lesson.matches("can't be done").count(), 1, "{lesson}");
    assert!(lesson.contains("If ball 14 is the spare, start with 1–5 vs 6–9, 14."));
}

#[test]
fn no_question_gives_away_another() {
    let tasks_for = |document| {
        let lesson = Worksheet::of(&document).unwrap();
        let tasks = lesson
            .sections
            .into_iter()
            .flat_map(|section| section.tasks);
        tasks
            .map(|task| (task.title, task.instruction.replace("13 balls", "12 balls")))
            .collect_vec()
    };
    assert_eq!(tasks_for(balls(13, Some(3))), tasks_for(balls(12, Some(3))));

    let three_eggs = eggs(eggdrop::Question::Drops {
        eggs: 3,
        floors: 100,
    });
    assert!(!text_of(&alone(&three_eggs, Edition::Worksheet)).contains("9 drops"));

    for section in whole(PaperCourse::Oddball).worksheet().unwrap().sections {
        let has = |start: &str| {
            section
                .tasks
                .iter()
                .any(|task| task.title.starts_with(start))
        };
        let asks = has("How few") || has("Beat your") || has("Can it be done");
        let tells = has("Make a plan with") || has("Could ");
        assert!(!(asks && tells), "{}", section.heading);
    }
}

#[test]
fn the_keys_have_the_solvers_answers() {
    let key = |course| text_of(&pages(&whole(course), Edition::Lesson));
    let oddball = key(PaperCourse::Oddball);
    for answer in [
        "1 weighing 3 2 weighings 9 3 weighings 27 4 weighings 81",
        "Your friend's plan takes 3 Your plan takes 2",
        "1+ 2+ 3+ 4+ 5− 6− 7− 8−",
    ] {
        assert!(oddball.contains(answer), "{answer}");
    }
    let eggdrop = key(PaperCourse::Eggdrop);
    for answer in [
        "4, 7, 9, 10",
        "14, 27, 39, 50",
        "63, 31, 15, 7, 3, 1, 0",
        "only 92 floors",
    ] {
        assert!(eggdrop.contains(answer), "{answer}");
    }
}

#[test]
fn a_task_has_the_same_number_whichever_challenges_are_printed() {
    let numbered = |syllabus: &Syllabus| {
        let sections = syllabus.worksheet().unwrap().sections;
        let tasks = sections.into_iter().flat_map(|section| section.tasks);
        tasks
            .map(|task| (task.number.unwrap(), task.title))
            .collect_vec()
    };
    for course in COURSES {
        let all = numbered(&whole(course));
        assert!(all.iter().map(|(number, _)| *number).eq(1..=all.len()));
        let count = match course {
            PaperCourse::Oddball => crate::course::oddball::task_count(),
            PaperCourse::Eggdrop => crate::course::eggdrop::task_count(),
        };
        assert_eq!(all.len(), count);
        for task in (0..course.rungs().len()).flat_map(|index| numbered(&only(course, index))) {
            assert!(all.contains(&task), "{task:?}");
        }
    }
}

#[test]
fn the_printed_egg_course_has_all_that_both_programs_need() {
    let syllabus = whole(PaperCourse::Eggdrop);
    let pupils = text_of(&pages(&syllabus, Edition::Worksheet));
    let places = [
        "1 ≤ x ≤ k",
        "f(n, 0) = 0",
        "dynamic programming",
        "as a heatmap",
        "f[n][k] = 1 + min(",
        "O(nk²)",
        "Memoising",
        "binary search",
        "reach[n − 1] + 1 + reach[n]",
        "from the most eggs down",
        "O(nd)",
    ]
    .map(|mark| pupils.find(mark).unwrap_or_else(|| panic!("no {mark:?}")));
    assert!(places.is_sorted(), "{places:?}");

    let lesson = pages(&syllabus, Edition::Lesson);
    assert!(text_of(&lesson).contains("reach[n] = below + 1 + above"));
    for (text, font) in lesson.iter().flat_map(Scene::texts) {
        if font == PROSE {
            assert_eq!(
                text.matches(['(', '[']).count(),
                text.matches([')', ']']).count(),
                "{text}"
            );
        }
    }
}

#[test]
fn a_course_about_coins_has_no_ball_in_it() {
    let options = PageOptions {
        things: Things::Coins,
        ..options(Edition::Lesson)
    };
    let handout = Handout::of_course(&whole(PaperCourse::Oddball), options).unwrap();
    let text = text_of(&handout.into_scenes()).to_lowercase();
    assert!(text.contains("find the odd coin") && !text.contains("ball"));
}

#[test]
fn the_possibilities_that_one_outcome_leaves_are_joined_by_or() {
    let key = text_of(&pages(&whole(PaperCourse::Oddball), Edition::Lesson));
    assert!(key.contains("1+ or 2−"), "{key}");
}
