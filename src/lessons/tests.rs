//! What a teacher can rely on in every lesson.

use itertools::Itertools;

use super::*;
use crate::chain::Marbles;
use crate::oddball::Labels;
use crate::scene::steps::text_size;
use crate::scene::{Canvas, Palette, Scene, Vec2, vec2};

/// The room for a figure on a screen of 16 by 9, before the screen's zoom.
const ROOM: Vec2 = vec2(748.0, 320.0);

fn balance_lessons() -> Vec<Lesson> {
    oddball::lessons(&Labels::From(1))
}

fn courses() -> [Vec<Lesson>; 3] {
    [
        balance_lessons(),
        eggdrop::lessons(),
        chain::lessons(&Marbles::default()),
    ]
}

fn scene_of(slide: &Slide) -> Option<Scene> {
    let Exhibit::Figure(figure) = &slide.exhibit else {
        return None;
    };
    Some(
        figure
            .draw(&Canvas::new(ROOM, &Palette::LIGHT))
            .scene
            .trimmed(),
    )
}

/// All that the class can read on `slide`, but for the words of a game.
fn words_on(slide: &Slide) -> String {
    let scene = scene_of(slide).unwrap_or_default();
    let labels = scene.texts().map(|(text, _)| text);
    let around = [&slide.title, &slide.statement, &slide.question];
    around
        .into_iter()
        .map(String::as_str)
        .chain(labels)
        .join(" ")
        .replace('\u{a0}', " ")
}

#[track_caller]
fn says(slide: &Slide, claims: &[&str]) {
    let words = words_on(slide);
    for claim in claims {
        assert!(words.contains(claim), "no {claim:?} in {words}");
    }
}

#[test]
fn each_challenge_has_one_lesson_with_its_game_that_ends_on_its_idea() {
    let rungs = [
        crate::export::PaperCourse::Oddball.rungs(),
        crate::export::PaperCourse::Eggdrop.rungs(),
        crate::course::chain::CHALLENGES
            .iter()
            .map(|it| &it.rung)
            .collect(),
    ];
    for (lessons, rungs) in courses().into_iter().zip(rungs) {
        assert!(lessons.len() >= rungs.len());
        for (index, (lesson, rung)) in lessons.iter().zip(rungs).enumerate() {
            let is_its_game =
                |slide: &Slide| matches!(slide.exhibit, Exhibit::Game(it) if it == index);
            let game = lesson.slides.iter().position(is_its_game).unwrap();
            assert!(game == 0 || rung.id == "how-high", "{}", rung.name);
            assert!(
                lesson
                    .slides
                    .last()
                    .unwrap()
                    .statement
                    .starts_with(rung.idea)
            );
        }
    }
}

#[test]
fn the_seven_balance_lessons_take_no_more_than_35_slides() {
    let slides = balance_lessons()[..7]
        .iter()
        .map(|it| it.slides.len())
        .sum::<usize>();
    assert!(slides <= 35, "{slides}");
}

#[test]
fn every_figure_fills_its_slide_with_text_of_a_fortieth_of_the_screen() {
    let mut faults = Vec::new();
    for slide in courses().iter().flatten().flat_map(|it| &it.slides) {
        let Some(scene) = scene_of(slide) else {
            continue;
        };
        let zoom = (ROOM / scene.size).min_element();
        for (text, font) in scene.texts() {
            if !text.is_empty() && (font.size * zoom).round() < text_size::CAPTION {
                faults.push(format!(
                    "{}: {text} at {:.1}",
                    slide.title,
                    font.size * zoom
                ));
            }
        }
        let filled = (scene.size * zoom / ROOM).element_product();
        if filled < 0.45 {
            faults.push(format!("{} fills {filled:.2}", slide.title));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_balance_lessons_show_each_idea_with_the_right_numbers() {
    let lessons = balance_lessons();
    let slide = |lesson: usize, slide: usize| &lessons[lesson - 1].slides[slide - 1];

    says(slide(2, 4), &["only 3 for 9 balls"]);
    says(slide(2, 5), &["3 × 3 = 9 ways"]);
    says(slide(3, 3), &["4 left, 1 too many", "can't happen"]);
    says(slide(3, 4), &["none has more than 3 balls"]);
    says(
        slide(4, 4),
        &["27 balls need 3 weighings", "4 weighings: 81 balls"],
    );
    says(slide(6, 3), &["8 of the 24", "1+ 2+ 3+ 4+ 5− 6− 7− 8−"]);
    says(slide(6, 4), &["4 left, 1 too many"]);
    says(slide(6, 5), &["Balls 3, 4 and 5 have changed pans"]);
    says(slide(6, 6), &["ball 1 is known to be good"]);
    says(
        slide(7, 5),
        &["4 against 4 can leave 10", "5 against 5 can leave 10"],
    );
    says(
        slide(10, 3),
        &["If ball 2 were heavy", "2 possibilities left"],
    );
    for index in (1..=10).filter(|&index| ![4, 7].contains(&index)) {
        let closing = words_on(lessons[index - 1].slides.last().unwrap());
        assert!(closing.contains("Ball"), "{closing}");
    }

    says(
        &oddball::lessons(&Labels::From(0))[5].slides[4],
        &["Balls 2, 3 and 4"],
    );
}

#[test]
fn a_question_leaves_its_answer_blank() {
    let asked = words_on(&balance_lessons()[2].slides[1]);
    assert!(
        asked.contains("Pans balance ?") && !asked.contains("left,"),
        "{asked}"
    );

    let how_high = &eggdrop::lessons()[4].slides;
    for slide in &how_high[..3] {
        assert!(scene_of(slide).is_some() && !words_on(slide).contains("25"));
    }
    says(&how_high[3], &["10 + 1 + 14 = 25 floors"]);
}

#[test]
fn the_dynamic_programme_comes_last_and_in_order() {
    let lessons = eggdrop::lessons();
    let words = lessons
        .last()
        .unwrap()
        .slides
        .iter()
        .map(words_on)
        .join("\n");
    let places = [
        "1 ≤ x ≤ k",
        "1 + max(3, 2) = 4",
        "f(n, 0) = 0",
        "dynamic programming",
        "heatmap has room",
        "f[n][k] = 1 + min(",
        "O(nk²)",
        "Memoising",
        "binary search",
        "reach[n] = below + 1 + above",
        "O(nd): 28 updates",
    ]
    .map(|mark| words.find(mark).unwrap_or_else(|| panic!("no {mark:?}")));
    assert!(places.is_sorted(), "{places:?}");
}
