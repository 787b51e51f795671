//! A plan on screen: its truth table, and one row of it played on the scales.

use std::sync::Arc;

use egui::{Key, Ui};

use super::narration;
use super::scales_view::Route;
use crate::document::{OddballDocument, Summary};
use crate::gui::paint::paint;
use crate::gui::playback::Playback;
use crate::gui::theme::palette;
use crate::gui::widgets::{LongList, row_outline};
use crate::gui::{frame, keys};
use crate::oddball::{Ball, Case, Direction, Outcomes, PlanKind, PlayedPlan};
use crate::scene::truth_row::{ROW_HEIGHT, TruthRows};

pub struct PlanView {
    pub document: Arc<OddballDocument>,
    pub summary: Summary,
    route: Route,
    picked: Option<Ball>,
    playback: Playback,
    list: LongList,
}

impl PlanView {
    pub fn new(document: Arc<OddballDocument>) -> Self {
        let (summary, playback, list) =
            (document.summary(), Playback::default(), LongList::default());
        let first_case = document.played().map(|played| played.table().cases()[0].0);
        let mut view =
            Self { document, summary, route: Route::default(), picked: None, playback, list };
        view.select(first_case.unwrap_or_default());
        view
    }

    fn select(&mut self, row: Outcomes) {
        if let Some(played) = self.document.played() {
            (self.route, self.playback) =
                (Route::new(played, row), Playback::over(row.len() as u64));
        }
    }

    pub fn play(&mut self, row: Outcomes) {
        self.select(row);
        self.picked = None;
        self.playback.play();
    }

    /// Shows the case that `ball` is odd; a second click shows its other direction.
    fn pick(&mut self, played: &PlayedPlan, ball: Ball) {
        let rows: Vec<Outcomes> = Direction::BOTH
            .into_iter()
            .filter_map(|way| played.table().outcomes_of(Case::Odd(ball, way)))
            .collect();
        let again = self.picked == Some(ball) && rows.first() == Some(&self.route.row);
        self.picked = Some(ball);
        if let Some(&row) = if again { rows.last() } else { rows.first() } {
            self.select(row);
            self.playback.go_to(u64::MAX);
        }
    }

    /// The truth table and the playback bar.
    pub fn side_and_bar(&mut self, ui: &mut Ui) {
        let document = Arc::clone(&self.document);
        let Some(played) = document.played() else { return };
        let title =
            if played.plan().kind() == PlanKind::Fixed { "Truth table" } else { "Outcomes" };
        frame::detail(ui, title, "Click a row to play it on the scales", |ui| {
            self.table(ui, played)
        });
        let row = self.route.row;
        self.playback.show(ui, |step| {
            narration::sentence(played.table(), &document.labels, row, step as usize)
        });
    }

    fn table(&mut self, ui: &mut Ui, played: &PlayedPlan) {
        let (table, palette, document) = (played.table(), palette(ui), Arc::clone(&self.document));
        let rows = TruthRows {
            table,
            labels: &document.labels,
            width: LongList::row_width(ui.available_width()),
            palette,
        };
        let (_, header) = ui.allocate_space(egui::vec2(rows.width, ROW_HEIGHT - 4.0));
        paint(ui.painter(), header.min, &rows.header());
        let (current, picked) = (table.index_of(self.route.row), self.picked);
        let name =
            |index| format!("{}: {}", table.row(index), rows.verdict(table.row(index), false).0);
        let clicked = self.list.show(
            ui,
            (table.row_count(), ROW_HEIGHT),
            Some(current),
            name,
            |ui, index, response| {
                let row = table.row(index);
                let is_picked = picked.is_some()
                    && table
                        .left_after(row)
                        .iter()
                        .take(64)
                        .any(|played| played.1.ball() == picked);
                let stripe = (index == current || is_picked).then(|| palette.soft(palette.accent));
                paint(
                    ui.painter(),
                    response.rect.min,
                    &rows.draw(row, stripe.or(index.is_multiple_of(2).then_some(palette.ground))),
                );
                row_outline(ui, response, index == current);
            },
        );
        if let Some(index) = clicked {
            self.play(table.row(index));
        }
        let moved =
            keys::presses(ui, Key::ArrowDown) as i64 - keys::presses(ui, Key::ArrowUp) as i64;
        if moved != 0 {
            self.select(table.row(current.saturating_add_signed(moved).min(table.row_count() - 1)));
            self.playback.go_to(u64::MAX);
        }
    }

    pub fn picture(&mut self, ui: &mut Ui) {
        let document = Arc::clone(&self.document);
        let Some(played) = document.played() else {
            return frame::placeholder(ui, "There is no plan to show.");
        };
        if played.weighings() == 0 {
            return frame::placeholder(ui, "There is nothing to weigh.");
        }
        if let Some(ball) = self.route.show(
            ui,
            played,
            &document.labels,
            self.playback.step() as usize,
            self.picked,
        ) {
            self.pick(played, ball);
        }
    }
}
