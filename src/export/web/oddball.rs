//! An oddball plan as frames: one for each weighing that it may make, and one for each ending.

use std::sync::Arc;

use itertools::Itertools;

use super::{Drawing, Frame, Kind, Link, Opening, WIDTH, Walk, check_endings};
use crate::document::OddballDocument;
use crate::export::error::ExportError;
use crate::export::picture::PALETTE;
use crate::oddball::{Dash, Outcome, Outcomes, Playthrough, Suspicion, Weighing};
use crate::scene::Scene;
use crate::scene::oddball::{Balance, BallStyle, Beam, as_drawn, suspicion_after};
use crate::wording::oddball::narration::{self, how_to_load};
use crate::wording::oddball::{OUTCOME_SIGNS, key_to_balls};
use crate::words::capitalised;

/// The radius of a ball that an ending names.
const NAMED_RADIUS: f32 = 28.0;
/// A failing row names no more of the cases that it leaves.
const MOST_NAMED: usize = 3;

pub fn opening(document: &Arc<OddballDocument>) -> Opening {
    let shown = Arc::clone(document);
    let draw = move || {
        let problem = &shown.question.problem;
        let suspicion = |ball| as_drawn(problem.suspicion(ball), problem);
        let style = BallStyle::new(&shown.labels, &suspicion, PALETTE);
        let balls = (0..problem.available()).collect_vec();
        Scene::stacked([
            style.in_rows(&balls, style.legible_radius(&balls), WIDTH),
            balance(&Weighing::default(), Beam::LEVEL, style),
        ])
    };
    Opening {
        posed: document.posed(),
        summary: document.summary(),
        picture: Drawing::new("The balls, and a balance with empty pans", draw),
    }
}

/// `weigh-lbr` after the left pan has gone down, the pans have balanced, and the right has gone down.
fn id(outcomes: Outcomes) -> String {
    let letter = |outcome| match outcome {
        Outcome::LeftHeavier => 'l',
        Outcome::Balanced => 'b',
        Outcome::LeftLighter => 'r',
    };
    format!("weigh-{}", String::from_iter(outcomes.iter().map(letter)))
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
    while let Some(outcomes) = waiting.pop() {
        let frame = frame(document, played, outcomes);
        if played.weighing_after(outcomes).is_some() {
            let next = Outcome::LEFT_TO_RIGHT
                .into_iter()
                .rev()
                .map(|outcome| outcomes.then(outcome));
            waiting.extend(next.filter(|&next| table.can_happen(next)));
        } else {
            let link = Link::new(format!("{outcomes}: {}", frame.heading), &frame.id);
            let fault = fault_at(document, played, outcomes);
            endings.push((outcomes, Link { fault, ..link }));
        }
        frames.push(frame);
    }

    let mut invitations = vec![Link::new("Start weighing", id(Outcomes::NONE))];
    let failing = endings.iter().find(|(_, link)| link.fault.is_some());
    let longest = endings
        .iter()
        .rev()
        .max_by_key(|(outcomes, _)| outcomes.len());
    if document.as_review().is_some() {
        invitations.extend(match failing {
            Some(&(outcomes, _)) => Some(Link::new("See where it fails", id(outcomes))),
            None => longest.map(|&(outcomes, _)| Link::new("See its worst case", id(outcomes))),
        });
    }

    let rows = endings.into_iter().map(|(_, link)| link).collect();
    Ok(Some(Walk {
        invitations,
        frames,
        list: Frame::list("table", "Truth table", OUTCOME_SIGNS, rows),
    }))
}

/// How a user's plan fails at the ending after `outcomes`, if it does.
fn fault_at(
    document: &OddballDocument,
    played: &Playthrough,
    outcomes: Outcomes,
) -> Option<String> {
    let review = document.as_review()?;
    let mut wrong_answers = review.wrong_answers.iter().map(|wrong| &wrong.stated);
    let limit = review.submission.at_most.unwrap_or(u32::MAX);

    if played.table().conclusion(outcomes).is_none() {
        let cases = document
            .labels
            .cases(&played.table().left_after(outcomes), "or", MOST_NAMED);
        Some(format!("It could be {cases}."))
    } else if let Some(stated) = wrong_answers.find(|stated| outcomes.starts_with(stated.after)) {
        Some(format!("Line {} of the plan is wrong.", stated.line))
    } else {
        (outcomes.len() > limit as usize).then(|| "It takes too many weighings.".to_owned())
    }
}

fn frame(document: &Arc<OddballDocument>, played: &Playthrough, outcomes: Outcomes) -> Frame {
    let table = played.table();
    let labels = &document.labels;
    let next = played.weighing_after(outcomes);

    let mut caption = Vec::new();
    if !outcomes.is_empty() {
        // The narration knows an ending by its being the whole row.
        let row = next.map_or(outcomes, |_| outcomes.then(Outcome::Balanced));
        let result = narration::sentence(table, labels, row, outcomes.len());
        caption.push(match next {
            // The picture is already of the next weighing.
            Some(_) => format!("Result of weighing {}: {result}", outcomes.len()),
            None => result,
        });
    }
    let slips = document.slips().filter(|slip| slip.after == outcomes);
    caption.extend(slips.map(|slip| slip.sentence));
    caption.extend(next.map(|weighing| format!("{} What happens?", how_to_load(weighing, labels))));

    // Only an ending has the room to say what each weighing was.
    let entry = |(made, outcome): (usize, Outcome)| match played
        .weighing_after(outcomes.first(made))
        .filter(|_| next.is_none())
    {
        Some(weighing) => format!(
            "{}: {}",
            labels.weighing(weighing, Dash::Typeset),
            outcome.in_brief()
        ),
        None => capitalised(outcome.in_brief()),
    };
    let link = |outcome: Outcome| Link {
        label: outcome.in_words(),
        to: table
            .can_happen(outcomes.then(outcome))
            .then(|| id(outcomes.then(outcome))),
        fault: None,
    };
    Frame {
        id: id(outcomes),
        heading: match next {
            Some(_) => format!("Weighing {}", outcomes.len() + 1),
            None => labels
                .ending(table, outcomes)
                .unwrap_or("The plan gives no answer".to_owned()),
        },
        picture: Some(picture(document, outcomes)),
        caption,
        links: next
            .iter()
            .flat_map(|_| Outcome::LEFT_TO_RIGHT.map(link))
            .collect(),
        kind: Kind::Question,
        so_far: outcomes.iter().enumerate().map(entry).collect(),
        key: key(played, outcomes),
        back: (!outcomes.is_empty()).then(|| id(outcomes.without_last())),
        to_its_list: None,
    }
}

/// `None` unless the picture has a ball that is marked.
fn key(played: &Playthrough, outcomes: Outcomes) -> Option<&'static str> {
    let suspicion = suspicion_after(played, outcomes);
    let shown = played
        .weighing_after(outcomes)
        .or_else(|| played.weighing_after(outcomes.without_last()))?;
    let mut balls = shown.left.iter().chain(&shown.right);
    let has_marks = balls.any(|&ball| suspicion(ball) != Suspicion::Unknown);
    has_marks.then_some(key_to_balls(played.problem()))
}

/// The balance loaded for the next weighing. An ending has the balls that it comes down to, over the
/// balance as it last fell.
fn picture(document: &Arc<OddballDocument>, outcomes: Outcomes) -> Drawing {
    let document = Arc::clone(document);
    let draw = move || {
        let played = document.played()?;
        let suspicion = suspicion_after(played, outcomes);
        let style = BallStyle::new(&document.labels, &suspicion, PALETTE);
        if let Some(next) = played.weighing_after(outcomes) {
            return Some(balance(next, Beam::Held, style));
        }

        let cases = played.table().left_after(outcomes);
        let named = cases.iter().flat_map(|it| it.case.odd_balls()).copied();
        let last = played.weighing_after(outcomes.without_last())?;
        Some(Scene::stacked([
            style.in_rows(&named.sorted().dedup().collect_vec(), NAMED_RADIUS, WIDTH),
            balance(last, Beam::after(outcomes.last()), style),
        ]))
    };
    Drawing::new("The balance", move || draw().unwrap_or_default())
}

fn balance(weighing: &Weighing, beam: Beam, style: BallStyle) -> Scene {
    let balance = Balance {
        width: WIDTH,
        size: 1.0,
        room_for: None,
        weighing,
        beam,
        style,
    };
    balance.legible().alone().scene
}
