//! An oddball answer as text, in the layout of Andrew Mihal's `oddball` tool, which scripts read.

use itertools::Itertools;

use super::summary_lines;
use crate::document::{OddballDocument, Status};
use crate::oddball::{Ball, Labels, Node, Outcome, Outcomes, Plan, PlayedPlan, Weighing};

/// The test blocks grow as the square of the balls, so larger puzzles get only the totals.
const MOST_BALLS_TESTED_ALOUD: u32 = 121;

pub fn lines(document: &OddballDocument) -> Vec<String> {
    let (balls, played) = (document.question.problem.balls(), document.played());
    let limit = document
        .question
        .at_most
        .or(played.map(PlayedPlan::weighings));
    let size = format!(
        "{balls} balls{}",
        limit
            .map(|limit| format!(" and {limit} weighings"))
            .unwrap_or_default()
    );
    let action = if document.as_review().is_some() {
        "Checking a plan"
    } else {
        "Solving"
    };
    let mut lines = vec![format!("{action} for {size}."), String::new()];
    if document.status() == Status::Impossible {
        lines.push(format!("No solution exists for {size}."));
    }
    lines.push(document.rules());
    lines.extend(summary_lines(document.summary()));
    lines.extend(document.slips().map(|(_, slip)| slip));
    if let Some(played) = played {
        let confused = played.table().confused();
        lines.extend(confused.map(|group| {
            format!(
                "It can't tell {} apart.",
                document.labels.cases(group, "and", 30)
            )
        }));
        let first_weighing = usize::from(document.labels != Labels::From(0));
        let wrong_answers = document
            .as_review()
            .into_iter()
            .flat_map(|review| &review.wrong_answers);
        let misanswered = wrong_answers
            .map(|stated| played.table().left_after(stated.after).len())
            .sum();
        Listing {
            played,
            labels: &document.labels,
            first_weighing,
            misanswered,
        }
        .write(&mut lines);
    }
    lines
}

struct Listing<'a> {
    played: &'a PlayedPlan,
    labels: &'a Labels,
    first_weighing: usize,
    /// The cases for which a user's plan states the wrong answer.
    misanswered: usize,
}

impl Listing<'_> {
    fn write(&self, lines: &mut Vec<String>) {
        let table = self.played.table();
        let wrong = table.confused().map(<[_]>::len).sum::<usize>() + self.misanswered;
        lines.push(if wrong == 0 { "\nSolution:" } else { "\nPlan:" }.to_owned());
        match self.played.plan() {
            Plan::Fixed(weighings) => {
                lines.extend(
                    weighings
                        .iter()
                        .enumerate()
                        .map(|(index, pans)| self.weighing(index, pans, "<=>")),
                );
                self.truth_table(lines);
                if self.played.problem().balls() <= MOST_BALLS_TESTED_ALOUD
                    && matches!(self.labels, Labels::From(_))
                {
                    self.tests(weighings, lines);
                }
            }
            Plan::Adaptive(root) => self.outline(Some(root), Outcomes::default(), lines),
        }
        lines.push(format!(
            "\nTotal correct results: {}",
            table.cases().len() - wrong
        ));
        lines.push(format!("Total incorrect results: {wrong}"));
    }

    fn weighing(&self, index: usize, pans: &Weighing, between: &str) -> String {
        let pan = |balls: &[Ball]| {
            balls
                .iter()
                .map(|&ball| format!("{:>2}", self.labels.ball(ball)))
                .join(", ")
        };
        format!(
            "W{}: [{}] {between} [{}]",
            index + self.first_weighing,
            pan(&pans.left),
            pan(&pans.right)
        )
    }

    fn result(&self, outcomes: Outcomes) -> String {
        let table = self.played.table();
        let unsettled = || self.labels.cases(table.left_after(outcomes), "or", 8);
        table
            .answer(outcomes)
            .map_or_else(unsettled, |answer| self.labels.short(answer))
    }

    fn truth_table(&self, lines: &mut Vec<String>) {
        let table = self.played.table();
        let width = (table.row_count() - 1).to_string().len().max(2);
        let names: String = (0..table.depth())
            .map(|index| format!("{:>4}", format!("W{}", index + self.first_weighing)))
            .collect();
        lines.push(format!("\nTruth Table:\n{:>width$}{names}   Result", "ix"));
        lines.extend(table.rows().enumerate().map(|(index, row)| {
            let outcomes: String = row
                .iter()
                .flat_map(|outcome| ["   ", outcome.symbol()])
                .collect();
            format!("{index:width$}{outcomes}   {}", self.result(row))
                .trim_end()
                .to_owned()
        }));
    }

    fn tests(&self, weighings: &[Weighing], lines: &mut Vec<String>) {
        let table = self.played.table();
        // That tool tests each ball light, then heavy.
        let cases = table
            .cases()
            .chunk_by(|a, b| a.1.ball() == b.1.ball())
            .flat_map(|ball| ball.iter().rev());
        for &(outcomes, case) in cases {
            lines.push(format!("\nTest {}:", self.labels.short(case)));
            for (index, (pans, outcome)) in weighings.iter().zip(outcomes.iter()).enumerate() {
                lines.push(format!(
                    "    {}",
                    self.weighing(index, pans, outcome.symbol())
                ));
            }
            let (row, index) = (
                outcomes.iter().map(Outcome::symbol).join(", "),
                table.index_of(outcomes),
            );
            let verdict = if table.answer(outcomes).is_some() {
                "correct"
            } else {
                "incorrect"
            };
            lines.push(format!(
                "    Truth table row=[{row}] ix={index} result=[{}] is {verdict}",
                self.result(outcomes)
            ));
        }
    }

    fn outline(&self, node: Option<&Node>, so_far: Outcomes, lines: &mut Vec<String>) {
        let table = self.played.table();
        let symbol = so_far
            .iter()
            .last()
            .map(|outcome| format!("{} ", outcome.symbol()));
        let start = "  ".repeat(so_far.len()) + &symbol.unwrap_or_default();
        if let Some(fork) = node.and_then(Node::fork) {
            lines.push(start + &self.labels.weighing(&fork.weighing).replace('–', "-"));
            for (outcome, child) in Outcome::ALL.into_iter().zip(&fork.after) {
                self.outline(child.as_ref(), so_far.then(outcome), lines);
            }
        } else if let Some(answer) = table.answer(so_far) {
            lines.push(start + &self.labels.in_words(answer));
        } else if !table.left_after(so_far).is_empty() {
            lines.push(format!("{start}Unfinished: {}", self.result(so_far)));
        }
    }
}
