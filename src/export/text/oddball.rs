//! An oddball answer as text, in the layout of Andrew Mihal's `oddball` tool, which scripts read.

use itertools::Itertools;

use super::Text;
use crate::document::{OddballDocument, Status};
use crate::oddball::rule_table::{
    CHECKING_FOR, CORRECT_TOTAL, INCORRECT_TOTAL, PLAN_HEADING, SOLUTION_HEADING, SOLVING_FOR,
};
use crate::oddball::{
    Ball, Labels, Outcome, Outcomes, Played, Playthrough, Procedure, TruthTable, Weighing,
};
use crate::words::counted;

/// The "Test" blocks grow as the square of the number of balls, so larger puzzles omit them.
const MOST_BALLS_WITH_TEST_BLOCKS: u32 = 121;

/// A short plan can have a huge truth table, above all with a lie. In the verdict on a user's plan,
/// a table with more outcomes than this is only summed up.
const MOST_OUTCOMES_IN_A_REVIEW: u64 = 100_000;

/// The most cases that are named in a sentence, and in a row of the table.
const MOST_IN_A_SENTENCE: usize = 30;
const MOST_IN_A_ROW: usize = 8;
/// More groups of cases that a plan confuses are only counted.
const MOST_CONFUSIONS: usize = 200;

pub(super) fn write(document: &OddballDocument, text: &mut Text) {
    let size = size_of(document);
    match document.as_review() {
        Some(_) => text.line(format!("{CHECKING_FOR}{size}.")),
        None => text.line(format!("{SOLVING_FOR}{size}.")),
    }
    text.line("");
    if document.status() == Status::Impossible {
        text.line(format!("No solution exists for {size}."));
    }

    text.line(document.rules());
    text.summary(document.summary());
    for slip in document.slips() {
        text.line(slip.sentence);
    }
    if let Some(played) = document.played() {
        Listing {
            document,
            played,
            table: played.table(),
            labels: &document.labels,
        }
        .write(text);
    }
}

/// `12 balls and 3 weighings`. As in Mihal's tool, the nouns are plural even after 1.
fn size_of(document: &OddballDocument) -> String {
    let balls = document.question.problem.balls();
    let used = document.played().map(Playthrough::weighings);
    match document.question.at_most.or(used) {
        Some(weighings) => format!("{balls} balls and {weighings} weighings"),
        None => format!("{balls} balls"),
    }
}

/// A plan, written out in full.
struct Listing<'a> {
    document: &'a OddballDocument,
    played: &'a Playthrough,
    table: &'a TruthTable,
    labels: &'a Labels,
}

impl Listing<'_> {
    fn write(&self, text: &mut Text) {
        let mut groups = self.table.confused();
        for group in groups.by_ref().take(MOST_CONFUSIONS) {
            let cases = self.labels.plain_cases(group, "and", MOST_IN_A_SENTENCE);
            text.line(format!("It can't tell {cases} apart."));
        }
        let unlisted = groups.count();
        if unlisted > 0 {
            text.line(format!(
                "It can't tell {} of possibilities apart.",
                counted(unlisted, "more group")
            ));
        }

        let incorrect = self.incorrect_cases();
        text.paragraph(if incorrect == 0 {
            SOLUTION_HEADING
        } else {
            PLAN_HEADING
        });
        match self.played.procedure() {
            Procedure::Fixed(weighings) => self.write_fixed(weighings, text),
            Procedure::Adaptive(_) => self.write_outline(Outcomes::NONE, text),
        }

        let correct = self.table.cases().len() - incorrect;
        text.paragraph(format!("{CORRECT_TOTAL}{correct}"));
        text.line(format!("{INCORRECT_TOTAL}{incorrect}"));
    }

    /// The number of cases that a user's plan confuses, or for which it states a wrong answer.
    fn incorrect_cases(&self) -> usize {
        let misanswered = self
            .document
            .as_review()
            .into_iter()
            .flat_map(|review| &review.wrong_answers)
            .flat_map(|wrong| self.table.plays_after(wrong.stated.after));
        let confused = self.table.confused().flatten();
        confused
            .chain(misanswered)
            .unique_by(|played| played.case)
            .count()
    }

    fn write_fixed(&self, weighings: &[Weighing], text: &mut Text) {
        for (index, weighing) in weighings.iter().enumerate() {
            text.line(self.weighing(index, weighing, "<=>"));
        }
        let outcomes = self.table.row_count() * self.table.depth() as u64;
        if self.document.as_review().is_some() && outcomes > MOST_OUTCOMES_IN_A_REVIEW {
            return text.paragraph(format!(
                "Truth Table: its {} are too many to print. A CSV export has them all.",
                counted(self.table.row_count(), "row")
            ));
        }
        self.write_truth_table(text);

        let has_numbered_balls = matches!(self.labels, Labels::From(_));
        if has_numbered_balls && self.played.problem().balls() <= MOST_BALLS_WITH_TEST_BLOCKS {
            let by_balls = self
                .table
                .cases()
                .chunk_by(|a, b| a.case.odd_balls() == b.case.odd_balls());
            // Mihal's tool tests each ball light, then heavy.
            for played in by_balls.flat_map(|cases| cases.iter().rev()) {
                self.write_test(played, weighings, text);
            }
        }
    }

    /// Weighings are numbered from 0 if the balls are, and otherwise from 1.
    fn weighing_name(&self, index: usize) -> String {
        match self.labels {
            Labels::From(0) => format!("W{index}"),
            _ => format!("W{}", index + 1),
        }
    }

    fn weighing(&self, index: usize, weighing: &Weighing, between: &str) -> String {
        let pan = |balls: &[Ball]| {
            balls
                .iter()
                .map(|&ball| format!("{:>2}", self.labels.ball(ball)))
                .join(", ")
        };
        let name = self.weighing_name(index);
        format!(
            "{name}: [{}] {between} [{}]",
            pan(&weighing.left),
            pan(&weighing.right)
        )
    }

    /// The conclusion after `outcomes`, or else the cases that they leave possible, if any.
    fn result(&self, outcomes: Outcomes) -> String {
        match self.table.conclusion(outcomes) {
            Some(conclusion) => self.labels.short(conclusion),
            None => self
                .labels
                .plain_cases(&self.table.left_after(outcomes), "or", MOST_IN_A_ROW),
        }
    }

    fn write_truth_table(&self, text: &mut Text) {
        const INDEX_HEADER: &str = "ix";
        let last_index = (self.table.row_count() - 1).to_string();
        let width = last_index.len().max(INDEX_HEADER.len());

        let names = (0..self.table.depth())
            .map(|index| format!("{:>4}", self.weighing_name(index)))
            .join("");
        text.paragraph("Truth Table:");
        text.line(format!("{INDEX_HEADER:>width$}{names}   Result"));

        for (index, row) in self.table.rows().enumerate() {
            let outcomes = row.iter().map(|outcome| format!("{outcome:>4}")).join("");
            if self.table.can_happen(row) {
                text.line(format!("{index:width$}{outcomes}   {}", self.result(row)));
            } else {
                text.line(format!("{index:width$}{outcomes}"));
            }
        }
    }

    fn write_test(&self, played: &Played, weighings: &[Weighing], text: &mut Text) {
        let outcomes = played.outcomes;
        text.paragraph(format!("Test {}:", self.labels.short(played.case)));
        for (index, (weighing, outcome)) in weighings.iter().zip(outcomes.iter()).enumerate() {
            text.indented(2, &self.weighing(index, weighing, outcome.symbol()));
        }

        let row = outcomes.iter().join(", ");
        let index = self.table.index_of(outcomes);
        let result = self.result(outcomes);
        let verdict = match self.table.conclusion(outcomes) {
            Some(_) => "correct",
            None => "incorrect",
        };
        text.indented(
            2,
            &format!("Truth table row=[{row}] ix={index} result=[{result}] is {verdict}"),
        );
    }

    /// Writes the node after the outcomes `so_far`, and all that follow it.
    fn write_outline(&self, so_far: Outcomes, text: &mut Text) {
        let mut write = |content: String| match so_far.last() {
            Some(outcome) => text.indented(so_far.len(), &format!("{outcome} {content}")),
            None => text.line(content),
        };

        if let Some(weighing) = self.played.weighing_after(so_far) {
            write(self.labels.pans_around("v", weighing));
            for outcome in Outcome::ALL {
                self.write_outline(so_far.then(outcome), text);
            }
        } else if let Some(conclusion) = self.table.conclusion(so_far) {
            write(self.labels.in_words(conclusion));
        } else if self.table.can_happen(so_far) {
            write(format!("Unfinished: {}", self.result(so_far)));
        }
    }
}
