//! A plan on screen: its truth table, and one row of it played on the scales.

mod faults;
mod lie_choice;
mod scales;
mod selection;
mod truth_table;

use std::sync::Arc;

use egui::Ui;
use faults::Faults;
use scales::ScalesColumn;
use selection::Selection;

use super::outcome_key;
use super::pairs_view::PairsView;
use crate::document::{OddballDocument, View};
use crate::gui::argument_view::ArgumentView;
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::tree_view::TreeView;
use crate::gui::widgets::{self, LongList};
use crate::oddball::{Outcomes, PlanKind, Playthrough, Reach};
use crate::scene::oddball::WeighingTree;
use crate::why::{Argument, reach_step};
use crate::wording::Summary;
use crate::wording::oddball::game::how_to_play_a_row;
use crate::wording::oddball::narration;

/// The height that the tree leaves for one balance under it.
const ROOM_FOR_SCALES: f32 = 168.0;
/// The same where its balls may take several rows.
const ROOM_FOR_FULL_SCALES: f32 = 200.0;
const MOST_BALLS_IN_ONE_ROW: u32 = 15;
/// With less height than this, the user chooses between the tree and the balance.
const HEIGHT_FOR_BOTH: f32 = 380.0;
const PICTURE_SWITCH_WIDTH: f32 = 160.0;
/// A node of the tree names at most this many runs of balls on a pan.
const MOST_RANGES_IN_A_NODE: usize = 5;

pub struct PlanView {
    document: Arc<OddballDocument>,
    summary: Summary,
    /// With no plan to show, it is shown in the plan's place.
    pub argument: Option<ArgumentView>,
    /// Whether the argument's last step has all the rows that it is going to get.
    has_full_reach: bool,
    faults: Faults,
    selection: Selection,
    list: LongList,
    pairs: PairsView,
    tree: TreeView<Outcomes>,
    scales: ScalesColumn,
    /// What the user wants to see where both pictures don't fit.
    preferred: Shown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shown {
    Tree,
    Balance,
    Both,
}

impl PlanView {
    /// Starts on the plan's first fault, or else on its first case.
    pub fn new(document: Arc<OddballDocument>) -> Self {
        let faults = Faults::of(&document);
        let first_case = document
            .played()
            .and_then(|played| played.table().cases().first());
        let first_row = faults
            .first_row()
            .or(first_case.map(|played| played.outcomes))
            .unwrap_or(Outcomes::NONE);
        Self {
            summary: document.summary(),
            argument: Argument::of_oddball(&document).map(ArgumentView::new),
            has_full_reach: !document.question.problem.is_harder(),
            faults,
            selection: Selection::of(first_row),
            list: LongList::default(),
            pairs: PairsView::default(),
            tree: TreeView::default(),
            scales: ScalesColumn::default(),
            preferred: Shown::Tree,
            document,
        }
    }

    /// Goes to the row and the step of `view`, if the plan has them.
    #[must_use]
    pub fn at(mut self, view: &View) -> Self {
        if let Some(argument) = &mut self.argument {
            argument.restore(view);
        }
        if let Some(played) = self.document.played()
            && let Some(row) = view.case.as_deref().and_then(Outcomes::of_symbols)
            && played.table().has_row(row)
        {
            self.selection = Selection::of(row);
            self.selection.playback.go_to(view.step.unwrap_or(0));
        }
        self
    }

    pub fn view(&self) -> View {
        match self.document.played() {
            Some(_) => View::of_case(self.selection.row(), self.selection.playback.step()),
            None => self
                .argument
                .as_ref()
                .map(ArgumentView::view)
                .unwrap_or_default(),
        }
    }

    pub fn document(&self) -> &Arc<OddballDocument> {
        &self.document
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Whether the table of how far the idea goes is in view, and a search could add to it.
    pub fn wants_full_reach(&self) -> bool {
        !self.has_full_reach
            && self
                .argument
                .as_ref()
                .is_some_and(ArgumentView::is_at_last_step)
    }

    pub fn show_full_reach(&mut self, table: &[Reach]) {
        self.has_full_reach = true;
        if let Some(argument) = &mut self.argument
            && let Some(step) = reach_step(&self.document.question.problem, table)
        {
            argument.replace_last_step(step);
        }
    }

    fn argument_in_place_of_plan(&mut self) -> Option<&mut ArgumentView> {
        self.argument
            .as_mut()
            .filter(|_| self.document.played().is_none())
    }

    pub fn detail(&mut self, place: DetailPlace) {
        if let Some(argument) = self.argument_in_place_of_plan() {
            return argument.detail(place);
        }
        let Some(played) = self.document.played() else {
            return;
        };
        let hint = how_to_play_a_row(played.problem());
        place.show("Truth table", hint, |ui| {
            outcome_key::show(ui);
            self.truth_table(ui);
        });
    }

    /// Fills the rest of a side panel. Returns whether a row was clicked.
    pub fn truth_table(&mut self, ui: &mut Ui) -> bool {
        let Some(played) = self.document.played() else {
            return false;
        };
        let labels = &self.document.labels;
        let so_far = self.selection.so_far();
        let cases = || {
            played
                .table()
                .left_after(so_far)
                .iter()
                .map(|left| left.case)
                .collect()
        };
        self.pairs.show(ui, played.problem(), labels, so_far, cases);

        truth_table::show(
            ui,
            &mut self.list,
            played.table(),
            labels,
            &mut self.selection,
        )
    }

    /// The row of the truth table that is being watched.
    pub fn row(&self) -> Outcomes {
        self.selection.row()
    }

    /// Plays `row` from its start, if the plan has it.
    pub fn watch(&mut self, row: Outcomes) {
        if self
            .document
            .played()
            .is_some_and(|played| played.table().has_row(row))
        {
            self.selection.play(row);
        }
    }

    pub fn playback(&mut self, place: BarPlace) {
        if let Some(argument) = self.argument_in_place_of_plan() {
            return argument.playback(place);
        }
        let Some(played) = self.document.played() else {
            return;
        };
        let labels = &self.document.labels;
        self.selection.obey_keys(place.ui(), played.table());
        let row = self.selection.row();
        self.selection.playback.show(place, |step| {
            narration::sentence(played.table(), labels, row, step as usize)
        });
    }

    pub fn picture(&mut self, ui: &mut Ui) {
        if let Some(argument) = self.argument_in_place_of_plan() {
            return argument.picture(ui);
        }
        let document = Arc::clone(&self.document);
        let Some(played) = document.played() else {
            return frame::placeholder(ui, &why_no_plan(&document));
        };
        if played.weighings() == 0 {
            return frame::placeholder(ui, "There is nothing to weigh.");
        }

        self.faults.show(ui, played.table(), &mut self.selection);

        lie_choice::show(ui, played.table(), &mut self.selection);
        let shown = match played.kind() {
            PlanKind::Fixed => Shown::Balance,
            PlanKind::Adaptive if ui.available_height() >= HEIGHT_FOR_BOTH => Shown::Both,
            PlanKind::Adaptive => {
                let choices = [(Shown::Tree, "Tree"), (Shown::Balance, "Balance")];
                widgets::switch_of_width(ui, PICTURE_SWITCH_WIDTH, &mut self.preferred, &choices);
                self.preferred
            }
        };
        match shown {
            Shown::Tree => return self.tree(ui, played, ui.available_height()),
            Shown::Both => {
                let has_many = played.problem().balls() > MOST_BALLS_IN_ONE_ROW;
                let room = if has_many {
                    ROOM_FOR_FULL_SCALES
                } else {
                    ROOM_FOR_SCALES
                };
                self.tree(ui, played, ui.available_height() - room);
            }
            Shown::Balance => {}
        }
        if let Some(ball) = self.scales.show(ui, &document, played, &self.selection) {
            self.selection.pick(played.table(), ball);
        }
    }

    fn tree(&mut self, ui: &mut Ui, played: &Playthrough, height: f32) {
        let tree = WeighingTree {
            played,
            labels: &self.document.labels,
            lost_after: self.document.lost_after(),
            most_ranges: MOST_RANGES_IN_A_NODE,
        };
        let path = self.selection.so_far().path();
        let clicked = frame::card(ui, height, |ui| {
            frame::title_row(ui, "The whole plan", |ui| self.tree.zoom_buttons(ui));
            self.tree.show(ui, &tree, &path)
        });
        if let Some(node) = clicked {
            self.selection.go_to(played.table(), node);
        }
    }
}

fn why_no_plan(document: &OddballDocument) -> String {
    let reason = document.reason().unwrap_or_default();
    match document.as_sat() {
        Some(answer) if answer.is_undecided() => format!(
            "{reason} Click Solve, or export the formula for another solver and import its \
             certificate."
        ),
        _ => reason,
    }
}
