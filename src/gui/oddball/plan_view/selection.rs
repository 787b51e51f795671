//! Which row of the truth table is being played, and how far.

use egui::{Key, Ui};

use crate::gui::keys;
use crate::gui::playback::Playback;
use crate::oddball::{Ball, Outcomes, TruthTable};

pub struct Selection {
    row: Outcomes,
    /// A step is a weighing.
    pub playback: Playback,
    /// The ball that was clicked on the scales. Its cases are marked.
    picked: Option<Ball>,
}

impl Selection {
    pub fn of(row: Outcomes) -> Self {
        Self {
            row,
            playback: Playback::over(row.len() as u64),
            picked: None,
        }
    }

    pub fn row(&self) -> Outcomes {
        self.row
    }

    /// The outcomes of the weighings that have been played.
    pub fn so_far(&self) -> Outcomes {
        self.row.first(self.playback.step() as usize)
    }

    pub fn picked(&self) -> Option<Ball> {
        self.picked
    }

    /// Plays `row` from its start.
    pub fn play(&mut self, row: Outcomes) {
        *self = Self::of(row);
        self.playback.play();
    }

    pub fn obey_keys(&mut self, ui: &Ui, table: &TruthTable) {
        let moved = keys::steps(ui, Key::ArrowUp, Key::ArrowDown);
        if moved != 0 {
            let index = table.shown_index_of(self.row).saturating_add_signed(moved);
            self.show_end_of(table.shown_row(index.min(table.row_count() - 1)));
        }
    }

    /// Shows how `row` ends.
    fn show_end_of(&mut self, row: Outcomes) {
        self.change_row(row);
        self.playback.go_to_end();
    }

    /// Shows a case in which `ball` is odd. Picking the same ball again shows its next case.
    pub fn pick(&mut self, table: &TruthTable, ball: Ball) {
        let rows: Vec<Outcomes> = table
            .cases_with(ball)
            .map(|played| played.outcomes)
            .collect();
        let next = match rows.iter().position(|&row| row == self.row) {
            Some(shown) if self.picked == Some(ball) => (shown + 1) % rows.len(),
            _ => 0,
        };
        self.picked = Some(ball);
        if let Some(&row) = rows.get(next) {
            self.show_end_of(row);
        }
    }

    /// Goes to the step just after `outcomes`. Keeps the selected row if it starts with them, and
    /// otherwise selects the first row that does.
    pub fn go_to(&mut self, table: &TruthTable, outcomes: Outcomes) {
        if !self.row.starts_with(outcomes)
            && let Some(played) = table.left_after(outcomes).first()
        {
            self.change_row(played.outcomes);
        }
        self.playback.go_to(outcomes.len() as u64);
    }

    fn change_row(&mut self, row: Outcomes) {
        *self = Self {
            picked: self.picked,
            ..Self::of(row)
        };
    }
}
