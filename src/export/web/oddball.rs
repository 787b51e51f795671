//! An oddball plan as frames: one for each weighing that it may make, and one for each ending.

use std::sync::Arc;

use super::{Drawing, Frame, Index, Link, Opening, WIDTH, Walk, check_endings};
use crate::document::OddballDocument;
use crate::export::error::ExportError;
use crate::export::picture::PALETTE;
use crate::export::picture::oddball::Still;
use crate::oddball::{Outcome, Outcomes, Playthrough};
use crate::scene::oddball::unweighed;
use crate::scene::steps::text_size;
use crate::scene::{Align, Font, Scene, vec2};
use crate::wording::oddball::narration::{self, how_to_load};
use crate::wording::oddball::{OUTCOME_SIGNS, SIGNS};

pub fn opening(document: &Arc<OddballDocument>) -> Opening {
    let shown = Arc::clone(document);
    Opening {
        title: document.task_title(),
        posed: document.posed(),
        summary: document.summary(),
        picture: Drawing::new("The balls, and a balance with empty pans", move || {
            unweighed(&shown.question.problem, &shown.labels, PALETTE)
        }),
    }
}

/// `weigh-lbr` after the left pan has gone down, the pans have balanced, and the right has gone down.
fn id(route: Outcomes) -> String {
    let letter = |outcome| match outcome {
        Outcome::LeftHeavier => 'l',
        Outcome::Balanced => 'b',
        Outcome::LeftLighter => 'r',
    };
    format!("weigh-{}", String::from_iter(route.iter().map(letter)))
}

pub fn walk(document: &Arc<OddballDocument>) -> Result<Option<Walk>, ExportError> {
    let Some(played) = document.played().filter(|played| played.weighings() > 0) else {
        return Ok(None);
    };
    let table = played.table();
    check_endings(table.plays_after(Outcomes::NONE).len() as u128)?;

    let mut frames = Vec::new();
    let mut endings = Vec::new();
    let mut waiting = vec![Outcomes::NONE];
    while let Some(route) = waiting.pop() {
        let frame = frame(document, played, route);
        if played.weighing_after(route).is_some() {
            let next = Outcome::LEFT_TO_RIGHT
                .into_iter()
                .rev()
                .map(|outcome| route.then(outcome));
            waiting.extend(next.filter(|&next| table.can_happen(next)));
        } else {
            endings.push(Link::new(format!("{route}: {}", frame.heading), &frame.id));
        }
        frames.push(frame);
    }

    Ok(Some(Walk {
        invitation: "Start weighing",
        frames,
        index: Index {
            title: "Truth table",
            note: OUTCOME_SIGNS,
            links: endings,
        },
    }))
}

fn frame(document: &Arc<OddballDocument>, played: &Playthrough, route: Outcomes) -> Frame {
    let table = played.table();
    let labels = &document.labels;
    let next = played.weighing_after(route);

    let mut caption = Vec::new();
    if !route.is_empty() {
        // The narration knows an ending by its being the whole row.
        let row = next.map_or(route, |_| route.then(Outcome::Balanced));
        caption.push(narration::sentence(table, labels, row, route.len()));
    }
    caption.extend(next.map(|weighing| format!("{} What happens?", how_to_load(weighing, labels))));

    let link = |outcome: Outcome| Link {
        label: outcome.in_words(),
        to: table
            .can_happen(route.then(outcome))
            .then(|| id(route.then(outcome))),
    };
    Frame {
        id: id(route),
        heading: match next {
            Some(_) => format!("Weighing {}", route.len() + 1),
            None => labels
                .ending(table, route)
                .unwrap_or("The plan gives no answer".to_owned()),
        },
        caption,
        picture: balance(document, route, next.is_some()),
        links: next
            .iter()
            .flat_map(|_| Outcome::LEFT_TO_RIGHT.map(link))
            .collect(),
        back: (!route.is_empty()).then(|| id(route.without_last())),
    }
}

/// The balance loaded for the next weighing or, unless the plan `goes_on`, tipped by the last.
fn balance(document: &Arc<OddballDocument>, route: Outcomes, goes_on: bool) -> Drawing {
    let document = Arc::clone(document);
    let (before, outcome) = if goes_on {
        (route, None)
    } else {
        (route.without_last(), route.last())
    };
    let draw = move || {
        let played = document.played()?;
        let suspicions = played
            .table()
            .suspicions_after(route, played.problem().available());
        let still = Still {
            title: String::new(),
            weighing: played.weighing_after(before)?,
            outcome,
            suspicion: &|ball| suspicions[ball as usize],
            labels: &document.labels,
        };
        Some(with_legend(still.draw(WIDTH, PALETTE)))
    };
    Drawing::new("The balance", move || draw().unwrap_or_default())
}

fn with_legend(mut balance: Scene) -> Scene {
    const FONT: Font = Font::regular(text_size::BODY, PALETTE.muted);

    for line in FONT.wrap(SIGNS.split(' '), WIDTH, usize::MAX) {
        balance.text(vec2(WIDTH / 2.0, balance.size.y), Align::Centre, FONT, line);
        balance.size.y += 1.3 * FONT.size;
    }
    balance
}
