//! A plan on screen: its truth table, and one row of it played on the scales.

use std::sync::Arc;

use egui::{Key, Ui};

use super::narration;
use super::scales_view::{Marks, Route};
use crate::document::{OddballDocument, Summary};
use crate::gui::paint::paint;
use crate::gui::playback::Playback;
use crate::gui::theme::palette;
use crate::gui::tree_view::TreeView;
use crate::gui::widgets::{self, LongList, row_outline};
use crate::gui::{frame, keys};
use crate::oddball::{Ball, Case, Direction, Outcomes, PlanKind, PlayedPlan};
use crate::scene::tree::WeighingTree;
use crate::scene::truth_row::{ROW_HEIGHT, TruthRows};

const MOST_FAULTS_LISTED: usize = 6;
const MOST_SLIPS_LISTED: usize = 3;

pub struct PlanView {
    pub document: Arc<OddballDocument>,
    pub summary: Summary,
    route: Route,
    picked: Option<Ball>,
    playback: Playback,
    list: LongList,
    tree: TreeView<Outcomes>,
    /// In a low window, which of the tree and the scales is shown.
    prefers_scales: bool,
    /// The first few rows that leave more than one answer.
    confused: Vec<Outcomes>,
}

impl PlanView {
    pub fn new(document: Arc<OddballDocument>) -> Self {
        let (summary, playback, list) =
            (document.summary(), Playback::default(), LongList::default());
        let first_case = document.played().map(|played| played.table().cases()[0].0);
        let groups = document
            .played()
            .into_iter()
            .flat_map(|played| played.table().confused());
        let confused: Vec<Outcomes> = groups
            .map(|group| group[0].0)
            .take(MOST_FAULTS_LISTED + 1)
            .collect();
        let first_case = confused.first().copied().or(first_case);
        let mut view = Self {
            document,
            summary,
            route: Route::default(),
            picked: None,
            playback,
            list,
            tree: TreeView::default(),
            prefers_scales: false,
            confused,
        };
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
        let Some(played) = document.played() else {
            return;
        };
        let title = if played.plan().kind() == PlanKind::Fixed {
            "Truth table"
        } else {
            "Outcomes"
        };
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
        let name = |index| {
            format!(
                "{}: {}",
                table.row(index),
                rows.verdict(table.row(index), false).0
            )
        };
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
                    &rows.draw(
                        row,
                        stripe.or(index.is_multiple_of(2).then_some(palette.ground)),
                    ),
                );
                row_outline(ui, response, index == current);
            },
        );
        if let Some(index) = clicked {
            self.play(table.row(index));
        }
        let moved = keys::steps(ui, Key::ArrowUp, Key::ArrowDown);
        if moved != 0 {
            self.select(
                table.row(
                    current
                        .saturating_add_signed(moved)
                        .min(table.row_count() - 1),
                ),
            );
            self.playback.go_to(u64::MAX);
        }
    }

    pub fn picture(&mut self, ui: &mut Ui) {
        let document = Arc::clone(&self.document);
        let Some(played) = document.played() else {
            let is_open = document
                .as_sat()
                .is_some_and(|answer| answer.is_undecided());
            return frame::placeholder(
                ui,
                if is_open {
                    "Solve it here, or export the formula and import another solver's certificate."
                } else {
                    "There is no plan to show."
                },
            );
        };
        if played.weighings() == 0 {
            return frame::placeholder(ui, "There is nothing to weigh.");
        }
        self.faults(ui, played);
        let lost_after = document.lost_after();
        if played.plan().kind() == PlanKind::Adaptive {
            let [shows_tree, shows_scales] =
                frame::two_pictures(ui, 160.0, &mut self.prefers_scales, ["Tree", "Scales"]);
            if shows_tree {
                let tree = WeighingTree {
                    played,
                    labels: &document.labels,
                    lost_after,
                    most_ranges: 5,
                };
                frame::card(
                    ui,
                    ui.available_height() - if shows_scales { 188.0 } else { 0.0 },
                    |ui| self.tree(ui, &tree),
                );
            }
            if !shows_scales {
                return;
            }
        }
        let marks = Marks {
            step: self.playback.step() as usize,
            picked: self.picked,
            lost_after,
        };
        if let Some(ball) = self.route.show(ui, played, &document.labels, marks) {
            self.pick(played, ball);
        }
    }

    fn tree(&mut self, ui: &mut Ui, tree: &WeighingTree) {
        let path: Vec<Outcomes> = (0..=self.playback.step())
            .map(|made| self.route.row.first(made as usize))
            .collect();
        if let Some(node) = self.tree.show(ui, "Decision tree", tree, &path) {
            self.show_after(tree.played, node);
        }
    }

    /// Shows the state after `outcomes`, on the present row if that leads through them.
    fn show_after(&mut self, played: &PlayedPlan, outcomes: Outcomes) {
        if let Some(first) = played
            .table()
            .left_after(outcomes)
            .first()
            .filter(|_| !self.route.row.starts_with(outcomes))
        {
            self.select(first.0);
        }
        self.playback.go_to(outcomes.len() as u64);
    }

    /// What is wrong with a user's plan, each fault a click away from being played.
    fn faults(&mut self, ui: &mut Ui, played: &PlayedPlan) {
        let document = Arc::clone(&self.document);

        for (after, sentence) in document.slips().take(MOST_SLIPS_LISTED) {
            if widgets::link(ui, &sentence) {
                self.show_after(played, after);
            }
        }
        if self.confused.is_empty() {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(16.0, 4.0);
            ui.label("It can't tell apart:");
            for row in self.confused.clone().into_iter().take(MOST_FAULTS_LISTED) {
                if widgets::link(
                    ui,
                    &document
                        .labels
                        .cases(played.table().left_after(row), "and", 3)
                        .replace(' ', "\u{a0}"),
                ) {
                    self.play(row);
                }
            }
            if self.confused.len() > MOST_FAULTS_LISTED {
                ui.label("and more, marked in the table");
            }
        });
    }
}
