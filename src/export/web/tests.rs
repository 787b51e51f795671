//! Every link of a page leads to the right frame. `tests/browser` tries the pages in Chromium.

use std::collections::HashSet;

use super::*;
use crate::control::Control;
use crate::document::{EggDocument, OddballDocument};
use crate::eggdrop::{self, PlanChoice};
use crate::oddball::{Labels, PlanKind, Problem, Question, Variant};
use crate::testing::fixture;

fn egg_page(eggs: u64, floors: u64) -> Result<WebPage, ExportError> {
    let answer = EggDocument::solve(
        eggdrop::Question::Drops { eggs, floors },
        PlanChoice::Textbook,
    );
    WebPage::of(&Document::of(answer.unwrap()))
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
fn every_frame_is_reached_by_one_link_and_leads_back_to_it() {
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
            for id in frame.links.iter().filter_map(|link| link.to.as_deref()) {
                assert!(reached.insert(id), "{name}: two links lead to {id}");
                assert_eq!(page.frame(id).back.as_ref(), Some(&frame.id), "{name}");
            }
        }
        assert_eq!(reached.len(), page.frames.len(), "{name}");
    }
}

#[test]
fn following_an_egg_page_finds_every_floor() {
    let page = egg_page(3, 40).unwrap();
    for breaks_from in 1..=40 {
        let mut frame = page.after(page.frame(OPENING), "Start dropping");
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
    assert_eq!(html.matches("</svg>").count(), page.frames.len());
}
