//! An egg-drop plan as frames: one for each drop that it may make, and one for each ending.

use std::sync::Arc;

use super::{Drawing, Frame, Kind, Link, Opening, WIDTH, Walk, check_endings};
use crate::document::EggDocument;
use crate::eggdrop::{BreaksAt, Cell, Drops, EggDrop, Landing, Run, Situation, Strategy};
use crate::export::error::ExportError;
use crate::export::picture::PALETTE;
use crate::export::picture::eggdrop::building;
use crate::scene::{Vec2, vec2};
use crate::wording::eggdrop::explain;
use crate::words::{counted, grouped};

const BUILDING_SIZE: Vec2 = vec2(WIDTH, 240.0);
const DESCRIPTION: &str = "The building, with the drops so far";

pub fn opening(document: &Arc<EggDocument>) -> Opening {
    let numbers = document.numbers();
    let untested = Situation::start(Cell {
        eggs: numbers.eggs.unwrap_or(0),
        floors: numbers.floors.unwrap_or(0).max(1),
    });
    Opening {
        posed: document.posed(),
        summary: document.summary(),
        picture: Drawing::new("The building", move || {
            building(&Drops(&[untested]), 0, BUILDING_SIZE, PALETTE)
        }),
    }
}

/// In one plan, the floors that are still open tell every situation apart.
fn id(now: Situation) -> String {
    format!("floors-{}-{}", now.safe, now.top())
}

pub fn walk(document: &Arc<EggDocument>) -> Result<Option<Walk>, ExportError> {
    let Some(strategy) = document.strategy() else {
        return Ok(None);
    };
    let floors = strategy.building.floors;
    check_endings(u128::from(floors) + 1)?;

    let mut frames = Vec::new();
    let mut endings = Vec::new();
    let mut waiting = vec![Situation::start(strategy.building)];
    while let Some(now) = waiting.pop() {
        // Any case that is still possible leads here, and on to the same next drop.
        let truth = BreaksAt::above(now.safe, floors);
        let run = document.run(strategy, truth);
        let frame = frame(document, strategy, truth, &*run, now);
        match run.nth_drop(now.dropped) {
            Some(drop) => waiting.extend([now.if_survives(drop.floor), now.if_breaks(drop.floor)]),
            None => {
                let label = format!("{}: {}", frame.heading, counted(now.dropped, "drop"));
                let excess = now.dropped.saturating_sub(strategy.drops);
                endings.push(Link {
                    fault: (excess > 0).then(|| format!("That is {} too many.", grouped(excess))),
                    ..Link::new(label, &frame.id)
                });
            }
        }
        frames.push(frame);
    }

    let worst = document.own.as_ref().and_then(|own| {
        let run = own.run(*own.worst_cases().first()?);
        Some(Link::new(
            "See its worst case",
            id(run.situation(run.drop_count())),
        ))
    });
    let start = Link::new("Start dropping", &frames[0].id);
    let note = "Choose one to see the drops that find it.";
    Ok(Some(Walk {
        invitations: std::iter::once(start).chain(worst).collect(),
        frames,
        list: Frame::list("endings", "Every ending", note, endings),
    }))
}

fn frame(
    document: &Arc<EggDocument>,
    strategy: Strategy,
    truth: BreaksAt,
    run: &dyn Run,
    now: Situation,
) -> Frame {
    let next = run.nth_drop(now.dropped).map(|drop| drop.floor);
    let latest = explain::latest_drop(run, now.dropped);
    let task =
        next.map(|floor| format!("Drop an egg from floor {}. What happens?", grouped(floor)));

    let links = |floor| {
        [
            (Landing::Breaks, "It breaks"),
            (Landing::Survives, "It survives"),
        ]
        .map(|(landing, label)| Link::new(label, id(now.after(EggDrop { floor, landing }))))
    };
    let document = Arc::clone(document);
    Frame {
        id: id(now),
        heading: match next {
            Some(floor) => format!(
                "Drop {}: floor {}",
                grouped(now.dropped + 1),
                grouped(floor)
            ),
            None => truth.in_words(),
        },
        caption: latest.into_iter().chain(task).collect(),
        picture: Some(Drawing::new(DESCRIPTION, move || {
            building(
                &*document.run(strategy, truth),
                now.dropped,
                BUILDING_SIZE,
                PALETTE,
            )
        })),
        kind: Kind::Question,
        so_far: explain::drops_so_far(run, now.dropped),
        links: next.into_iter().flat_map(links).collect(),
        back: now
            .dropped
            .checked_sub(1)
            .map(|before| id(run.situation(before))),
        ..Frame::default()
    }
}
