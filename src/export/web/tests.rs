//! Every link of a page leads to the right frame. `tests/browser` tries the pages in Chromium.

use std::collections::HashSet;

use itertools::Itertools;

use super::*;
use crate::control::Control;
use crate::document::OddballDocument;
use crate::eggdrop;
use crate::oddball::{Labels, PlanKind, Problem, Question, Submission, Twists, Variant};
use crate::scene::Area;
use crate::testing::{drops_for, fixture};

fn egg_page(eggs: u64, floors: u64) -> Result<WebPage, ExportError> {
    WebPage::of(&Document::of(drops_for(eggs, floors)))
}

impl WebPage {
    fn frame(&self, id: &str) -> &Frame {
        let found = self.frames.iter().find(|frame| frame.id == id);
        found.unwrap_or_else(|| panic!("there is no frame {id}"))
    }

    fn after(&self, frame: &Frame, label: &str) -> &Frame {
        let link = frame.links.iter().find(|link| link.label == label).unwrap();
        self.frame(link.to.as_ref().unwrap())
    }
}

#[test]
fn every_frame_is_reached_by_a_link_and_leads_back_to_it() {
    for name in [
        "chain-solved",
        "eggdrop-checked",
        "eggdrop-impossible",
        "eggdrop-trace",
        "oddball-adaptive",
        "oddball-checked",
        "oddball-fixed",
        "oddball-impossible",
        "oddball-lie",
        "oddball-misanswered",
        "oddball-sat",
        "oddball-small-pans",
        "oddball-two-heavy",
    ] {
        let page = WebPage::of(&fixture(name)).unwrap();
        let mut reached = HashSet::from([OPENING]);
        for frame in &page.frames {
            let onward = frame.links.iter().chain(&frame.to_its_list);
            for id in onward.filter_map(|link| link.to.as_deref()) {
                assert!(page.frames.iter().any(|it| it.id == id), "{name}: {id}");
                reached.insert(id);
            }
            if let Some(back) = frame.back.as_ref().filter(|_| frame.kind != Kind::List) {
                let leads_here = |link: &Link| link.to.as_ref() == Some(&frame.id);
                assert!(page.frame(back).links.iter().any(leads_here), "{name}");
            }
        }
        assert_eq!(reached.len(), page.frames.len(), "{name}");
    }
}

#[test]
fn following_an_egg_page_finds_every_floor() {
    let page = egg_page(3, 40).unwrap();
    for breaks_from in 1..=40 {
        let mut frame = page.after(page.frame(ANSWER), "Start dropping");
        while !frame.links.is_empty() {
            let floor: u64 = frame.heading.rsplit(' ').next().unwrap().parse().unwrap();
            let label = if floor >= breaks_from {
                "It breaks"
            } else {
                "It survives"
            };
            frame = page.after(frame, label);
        }
        assert_eq!(
            frame.heading,
            eggdrop::BreaksAt::Floor(breaks_from).in_words()
        );
    }
}

#[test]
fn a_plan_past_the_limit_is_refused_with_its_size() {
    assert!(egg_page(2, MOST_ENDINGS - 1).is_ok());
    let refusal = egg_page(2, u64::MAX).err().unwrap().to_string();
    assert!(
        refusal.contains("up to 1,100 endings, and this one has 18,446,"),
        "{refusal}"
    );
}

#[test]
fn a_users_labels_stay_text() {
    let problem = Problem::new(3, Variant::default()).unwrap();
    let labels = ["<b>", "</svg>", "\"&lt;"].map(str::to_owned).into();
    let question = Question::new(problem, PlanKind::Adaptive, None);
    let answer = OddballDocument::solve(question, Labels::Own(labels)).unwrap();

    let page = WebPage::of(&Document::of(answer)).unwrap();
    let html = page
        .to_html(Things::default(), &Control::unlimited())
        .unwrap();
    assert!(!html.contains("<b>") && html.contains("&lt;b&gt;") && html.contains("&amp;lt;"));
    let pictures = page.frames.iter().flat_map(|frame| &frame.picture);
    assert_eq!(html.matches("</svg>").count(), pictures.count());
}

fn ball_page(problem: Problem, kind: PlanKind, at_most: Option<u32>) -> WebPage {
    let answer = OddballDocument::solve(Question::new(problem, kind, at_most), Labels::From(1));
    WebPage::of(&Document::of(answer.unwrap())).unwrap()
}

fn checked_page(text: &str) -> WebPage {
    let submission = Submission {
        text: text.to_owned(),
        ..Submission::default()
    };
    WebPage::of(&Document::of(OddballDocument::review(submission).unwrap())).unwrap()
}

fn usual_pages() -> Vec<WebPage> {
    let classic = |balls| Problem::new(balls, Variant::default()).unwrap();
    let harder = |balls, twists| Problem::posed(balls, Variant::default(), None, twists).unwrap();
    let mut pages = vec![
        ball_page(classic(12), PlanKind::Fixed, None),
        ball_page(classic(13), PlanKind::Adaptive, Some(3)),
        ball_page(classic(39), PlanKind::Adaptive, None),
        ball_page(classic(120), PlanKind::Adaptive, None),
        ball_page(
            harder(6, Twists::default().with_two_odd(true)),
            PlanKind::Adaptive,
            None,
        ),
        WebPage::of(&fixture("oddball-lie")).unwrap(),
        WebPage::of(&fixture("chain-solved")).unwrap(),
    ];
    pages.extend(
        [(2, 10), (2, 100), (3, 500)].map(|(eggs, floors)| egg_page(eggs, floors).unwrap()),
    );
    pages
}

#[test]
fn the_usual_pictures_fit_a_phone_and_have_labels_that_can_be_read() {
    let mut faults = Vec::new();
    for page in usual_pages() {
        for frame in &page.frames {
            let Some(picture) = &frame.picture else {
                continue;
            };
            let scene = (picture.draw)();
            let room = Area::at_origin(scene.size.with_x(WIDTH)).expanded(2.0);
            let bounds = scene.bounds();
            if scene.size.x > WIDTH || !room.contains(bounds.min) || !room.contains(bounds.max()) {
                faults.push(format!(
                    "{}, {}: {bounds:?} in {}",
                    page.title, frame.id, scene.size
                ));
            }
            let small = scene.texts().find(|(_, font)| font.size < 11.0);
            faults.extend(small.map(|(text, font)| {
                format!("{}, {}: {text} at {}", page.title, frame.id, font.size)
            }));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_page_speaks_of_the_app() {
    for page in usual_pages() {
        let words = page
            .frames
            .iter()
            .flat_map(|frame| &frame.caption)
            .join(" ");
        for name in [
            "Fill the table",
            "Try it",
            "Check mine",
            "lick",
            "Press",
            "Export",
        ] {
            assert!(!words.contains(name), "{}: {name}", page.title);
        }
    }
}

#[test]
fn the_first_frame_keeps_the_answer_for_the_next() {
    let page = egg_page(2, 100).unwrap();
    let first = &page.frames[0];
    assert!(!format!("{} {:?}", page.title, first.caption).contains("14"));
    assert!(
        page.after(first, "Show the answer")
            .heading
            .contains("14 drops")
    );
}

#[test]
fn an_ending_lists_all_its_drops() {
    assert_eq!(
        egg_page(2, 100).unwrap().frame("floors-32-32").so_far,
        [
            "14 survives",
            "27 survives",
            "39 breaks",
            "28 to 32 survive",
            "33 breaks"
        ]
    );
}

#[test]
fn an_ending_shows_the_ball_that_it_names_though_that_was_never_weighed() {
    let heavy = Variant {
        odd: crate::oddball::Odd::Heavy,
        ..Variant::default()
    };
    let page = ball_page(Problem::new(3, heavy).unwrap(), PlanKind::Adaptive, None);
    let ending = page.frame("weigh-b");
    assert_eq!(ending.heading, "Ball 3 is heavy");
    assert_eq!(ending.so_far, ["1 vs 2: pans balance"]);

    let scene = (ending.picture.as_ref().unwrap().draw)();
    assert_eq!(scene.texts().next().unwrap().0, "3");
}

#[test]
fn a_checked_plan_marks_its_failing_rows_and_links_to_one() {
    let page = checked_page("1 2 vs 3 4\n1 vs 2");
    let rows = &page.frame("table").links;
    let failing = rows.iter().filter(|row| row.fault.is_some()).collect_vec();
    assert_eq!((failing.len(), rows.len()), (2, 6));
    assert_eq!(
        page.after(page.frame(ANSWER), "See where it fails").heading,
        "The plan gives no answer"
    );

    let misanswered = WebPage::of(&fixture("oddball-misanswered")).unwrap();
    let wrong = misanswered.after(misanswered.frame(ANSWER), "See where it fails");
    assert!(wrong.caption.join(" ").contains("those are the outcomes"));
}

#[test]
fn a_checked_egg_plan_links_to_its_worst_case() {
    let mut answer = drops_for(2, 100);
    answer.add_own_plan("50, 100").unwrap();
    let page = WebPage::of(&Document::of(answer)).unwrap();

    let worst = page.after(page.frame(ANSWER), "See its worst case");
    assert!(worst.caption[0].ends_with("That took 51 drops."));
    let row = |floor: usize| page.frame("endings").links[floor - 1].fault.as_deref();
    assert_eq!([row(13), row(14)], [None, Some("That is 1 too many.")]);
}
