//! A record of what a user did, for the text, table and paper forms of their work.

use crate::oddball::{Dash, Labels, Turn};

/// What was done, a row for each step. It holds nothing that the game keeps hidden.
pub struct Log {
    pub(super) columns: &'static [&'static str],
    pub(super) rows: Vec<Vec<String>>,
}

impl Log {
    pub(super) fn of_weighings<'a>(turns: impl Iterator<Item = &'a Turn>, labels: &Labels) -> Self {
        let row = |turn: &Turn| {
            let pans = labels.weighing(&turn.weighing, Dash::Ascii);
            vec![format!("Balls {pans}"), turn.outcome.phrase().to_owned()]
        };
        Log {
            columns: &["Weighing", "Pans", "Outcome"],
            rows: turns.map(row).collect(),
        }
    }

    /// The header and the rows, each with its step's number first.
    pub fn table(self) -> Vec<Vec<String>> {
        let header = self.columns.iter().map(ToString::to_string).collect();
        let numbered = (1..)
            .zip(self.rows)
            .map(|(number, row): (u64, _)| [vec![number.to_string()], row].concat());
        std::iter::once(header).chain(numbered).collect()
    }

    /// A line of text for each row.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        (1..)
            .zip(&self.rows)
            .map(|(number, row): (u64, _)| format!("{number}. {}", row.join(": ")))
    }
}
