//! A document as one table for a spreadsheet.
//!
//! Outcomes are words, and labels follow the word "Ball", so that no cell can be taken for a
//! formula, a date or a number.

use itertools::Itertools;

use super::ExportError;
use crate::chain::{Move, MoveGroup, Position};
use crate::document::Document;
use crate::eggdrop::{BreaksAt, EggDrop, OwnPlan, Run, Situation, Strategy, full_table};
use crate::oddball::{Ball, Labels, Node, Outcome, Outcomes, Plan, PlayedPlan, Weighing};
use crate::scene::heat::useful_eggs;
use crate::words::{agree, counted};

pub const MOST_FLOORS: u64 = 100_000;

type Row = Vec<String>;

pub fn to_csv(document: &Document) -> Result<Vec<u8>, ExportError> {
    let rows = match document {
        Document::Oddball(oddball) => oddball
            .played()
            .map(|played| plan_rows(played, &oddball.labels)),
        Document::Eggdrop(eggs) => match (eggs.answer(), &eggs.own) {
            (Some(answer), _) if answer.floors() > MOST_FLOORS => {
                return Err(ExportError::TooManyFloors);
            }
            (Some(answer), Some(own)) => Some(compared_rows(own, &answer.strategy)),
            (answer, _) => answer.map(|answer| floor_rows(&answer.strategy)),
        },
        Document::Chain(chain) => Some(move_rows(
            chain.start,
            chain.solution().map_or(&[], |solution| solution.moves()),
        )),
    };
    let summary = document.summary();
    let rows = rows.unwrap_or_else(|| {
        vec![
            headings(["Result", "Reason"]),
            vec![summary.headline, summary.reason],
        ]
    });
    // Without a byte order mark, Excel misreads anything beyond ASCII.
    let mark = if rows.iter().flatten().all(|cell| cell.is_ascii()) {
        ""
    } else {
        "\u{feff}"
    };
    let mut writer = csv::Writer::from_writer(Vec::from(mark));
    for row in rows {
        writer
            .write_record(row)
            .map_err(|error| ExportError::Encoding(error.to_string()))?;
    }
    writer
        .into_inner()
        .map_err(|error| ExportError::Encoding(error.to_string()))
}

fn headings<const N: usize>(names: [&str; N]) -> Row {
    names.map(str::to_owned).into()
}

fn plan_rows(played: &PlayedPlan, labels: &Labels) -> Vec<Row> {
    match played.plan() {
        Plan::Fixed(weighings) => case_rows(played, weighings, labels),
        Plan::Adaptive(root) => {
            let mut rows = vec![headings([
                "Weighing",
                "After",
                "Left pan",
                "Right pan",
                "Answer",
            ])];
            node_rows(Some(root), Outcomes::default(), played, labels, &mut rows);
            rows
        }
    }
}

fn answer_cell(played: &PlayedPlan, outcomes: Outcomes, labels: &Labels) -> String {
    let table = played.table();
    let unsettled = || {
        format!(
            "Can't tell {} apart",
            labels.cases(table.left_after(outcomes), "and", 8)
        )
    };
    table
        .answer(outcomes)
        .map_or_else(unsettled, |answer| labels.in_words(answer))
}

fn case_rows(played: &PlayedPlan, weighings: &[Weighing], labels: &Labels) -> Vec<Row> {
    let places: Vec<_> = weighings
        .iter()
        .map(|weighing| weighing.places(played.problem().available()))
        .collect();
    let numbered = |name| (1..=weighings.len()).map(move |number| format!("{name} {number}"));
    let pans = |ball: Option<Ball>| {
        places.iter().map(move |places| {
            ball.map_or("", |ball| {
                ["left", "right", "aside"][places[ball as usize] as usize]
            })
            .to_owned()
        })
    };
    let row = |name, ball, outcomes: Row, answer| {
        [vec![name], pans(ball).collect(), outcomes, vec![answer]].concat()
    };
    let mut rows = vec![
        [
            headings(["Case"]),
            numbered("Its pan in weighing")
                .chain(numbered("Outcome"))
                .collect(),
            headings(["Answer"]),
        ]
        .concat(),
    ];
    rows.extend(played.table().cases().iter().map(|&(outcomes, case)| {
        let in_words = outcomes
            .iter()
            .map(|outcome| outcome.in_words().to_owned())
            .collect();
        row(
            labels.in_words(case),
            case.ball(),
            in_words,
            answer_cell(played, outcomes, labels),
        )
    }));
    if played.problem().variant().spare {
        let spare = played.problem().balls();
        rows.push(row(
            format!("Ball {} is the spare", labels.ball(spare)),
            Some(spare),
            vec![String::new(); weighings.len()],
            String::new(),
        ));
    }
    rows
}

fn node_rows(
    node: Option<&Node>,
    so_far: Outcomes,
    played: &PlayedPlan,
    labels: &Labels,
    rows: &mut Vec<Row>,
) {
    if played.table().left_after(so_far).is_empty() {
        return;
    }
    let after = so_far.iter().map(Outcome::in_words).join("; ");
    let Some(fork) = node.and_then(Node::fork) else {
        return rows.push(vec![
            String::new(),
            after,
            String::new(),
            String::new(),
            answer_cell(played, so_far, labels),
        ]);
    };
    let pan = |balls: &[Ball]| {
        format!(
            "{} {}",
            agree(balls.len() as u64, "Ball", "Balls"),
            labels.ranges(balls).join(" ").replace('–', "-")
        )
    };
    rows.push(vec![
        (so_far.len() + 1).to_string(),
        after,
        pan(&fork.weighing.left),
        pan(&fork.weighing.right),
        String::new(),
    ]);
    for (outcome, child) in Outcome::ALL.into_iter().zip(&fork.after) {
        node_rows(child.as_ref(), so_far.then(outcome), played, labels, rows);
    }
}

/// A plan drops from each floor in exactly one situation, so the table and the whole strategy
/// both have one row a floor.
fn floor_rows(strategy: &Strategy) -> Vec<Row> {
    let building = strategy.building;
    let table = full_table(useful_eggs(building), building.floors as usize);
    let mut header = headings([
        "Floor",
        "Drop number",
        "Eggs in hand",
        "If it breaks",
        "If it survives",
    ]);
    header.extend((1..=table.len() as u64).map(|eggs| {
        format!(
            "Fewest drops for this many floors with {}",
            counted(eggs, "egg")
        )
    }));
    let mut rows = vec![header; building.floors as usize + 1];
    let what_next = |now: Situation| match strategy.next_floor(now) {
        Some(floor) => format!("Drop from {floor}"),
        None => BreaksAt::above(now.safe, building.floors).in_words(),
    };
    let mut open = vec![strategy.start()];
    while let Some(now) = open.pop() {
        let Some(floor) = strategy.next_floor(now) else {
            continue;
        };
        let outcomes = [true, false].map(|broke| now.after(EggDrop { floor, broke }));
        let numbers = [floor, now.dropped + 1, now.cell.eggs].map(|number| number.to_string());
        let cells = table.iter().map(|row| row[floor as usize].to_string());
        rows[floor as usize] = numbers
            .into_iter()
            .chain(outcomes.map(what_next))
            .chain(cells)
            .collect();
        open.extend(outcomes);
    }
    rows
}

fn compared_rows(own: &OwnPlan, best: &Strategy) -> Vec<Row> {
    let row = |truth: BreaksAt| {
        vec![
            truth.to_string(),
            own.run(truth).drop_count().to_string(),
            best.trace(truth).drop_count().to_string(),
        ]
    };
    let header = headings([
        "Eggs break from floor",
        "Drops in your plan",
        "Drops in the best plan",
    ]);
    [header]
        .into_iter()
        .chain((0..=own.floors).map(|safe| row(BreaksAt::above(safe, own.floors))))
        .collect()
}

fn move_rows(mut position: Position, moves: &[Move]) -> Vec<Row> {
    let mut rows = vec![headings(["Moves made", "Move", "In words", "Position"])];
    rows.push(vec![
        "0".to_owned(),
        String::new(),
        "Start".to_owned(),
        position.to_string(),
    ]);
    for group in MoveGroup::all_in(moves) {
        position = position.after(&moves[group.first..group.end()]);
        rows.push(vec![
            group.end().to_string(),
            group.to_string(),
            group.in_words(),
            position.to_string(),
        ]);
    }
    rows
}
