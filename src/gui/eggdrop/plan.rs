//! The Plan mode: the table of the fewest drops, or the plan as a tree, beside the building.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::case_view::PRESS_PLAY;
use super::state::{PlanChoiceIs, Playing, State};
use super::table::Table;
use super::tree::Tree;
use crate::document::{Document, Status, View};
use crate::eggdrop::Strategy;
use crate::gui::cached::Cached;
use crate::gui::frame::{self, BarPlace, DetailPlace, Side};
use crate::gui::modal_tab::MODE_KEY;
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::NothingToWrite;
use crate::gui::settings::Settings;
use crate::gui::why::{Argued, Why};
use crate::gui::widgets;
use crate::wording::Summary;

const PICTURE_KEY: &str = "plan_picture";
/// Documents name the tree as their mode, and so do the settings of format 2.
const TREE_ID: &str = View::TREE;
const PICTURE_SWITCH_WIDTH: f32 = 156.0;

/// It is kept in the settings under these names.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Picture {
    #[default]
    Table,
    Tree,
}

pub struct Plan {
    picture: Picture,
    table: Cached<Strategy, Table>,
    tree: Tree,
}

impl Plan {
    pub fn new(settings: &Settings) -> Self {
        let picture = if settings.get_or_default::<String>(MODE_KEY) == TREE_ID {
            Picture::Tree
        } else {
            settings.get_or_default(PICTURE_KEY)
        };
        Self {
            picture,
            table: Cached::default(),
            tree: Tree::default(),
        }
    }
}

impl Mode<State> for Plan {
    fn names(&self) -> Names {
        Names {
            folds_its_reason: true,
            ..Names::new("Plan", "Plan", Role::Telling)
        }
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        context.shared.show_inputs(ui, PlanChoiceIs::Offered);
        context.course.show(ui);
    }

    fn detail(&mut self, place: DetailPlace, context: &mut Context<State>) {
        let Some(Playing { strategy, case }) = context.shared.playing_mut() else {
            return Why.detail(place, context);
        };
        let table = self.table.get(*strategy, || Table::new(*strategy));
        match table
            .chosen(case)
            .filter(|_| self.picture == Picture::Table)
        {
            Some(cell) => table.explain(place, cell),
            None => case.detail(place),
        }
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<State>) {
        let invitation = match self.picture {
            Picture::Table => {
                "Press play, or click any part of the heatmap to see why its number is right."
            }
            Picture::Tree => PRESS_PLAY,
        };
        match context.shared.playing_mut() {
            Some(playing) => playing.case.playback(place, invitation, None),
            None => Why.playback(place, context),
        }
    }

    fn question(&self, state: &State) -> String {
        state.posed()
    }

    fn heading(&self, state: &State) -> Summary {
        state.summary()
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        // With no drops to show, the argument takes their place.
        if context.shared.strategy().is_none() {
            return Why.picture(ui, context);
        }
        context.shared.show_status(ui);
        let Some(playing) = context.shared.playing_mut() else {
            return;
        };
        let table = self
            .table
            .get(playing.strategy, || Table::new(playing.strategy));
        let chosen_before = table.chosen(&playing.case);

        let shown = self.picture;
        let switch = |ui: &mut Ui| {
            let pictures = [(Picture::Table, "Heatmap"), (Picture::Tree, "Tree")];
            if widgets::switch_of_width(ui, PICTURE_SWITCH_WIDTH, &mut self.picture, &pictures) {
                ui.ctx().request_repaint();
            }
        };
        frame::filling_card(ui, |ui| match shown {
            Picture::Table => table.show(ui, &playing.case, switch),
            Picture::Tree => self.tree.show(ui, playing, switch),
        });
        if table.chosen(&playing.case) != chosen_before {
            context.panel_to_open = Some(Side::Detail);
        }
    }

    fn document(&self, state: &State) -> Result<Document, NothingToWrite> {
        let mut document = state.answer()?;
        if self.picture == Picture::Tree && state.strategy().is_some() {
            document.view = document.view.in_mode(TREE_ID);
        }
        Ok(document)
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        // An impossible question has no plan, and opens in Why.
        let is_opened = document.status() != Status::Impossible && state.open_answer(document);
        if is_opened {
            let is_tree = document.view.is_in_mode(TREE_ID);
            self.picture = if is_tree {
                Picture::Tree
            } else {
                Picture::Table
            };
        }
        is_opened
    }

    fn save(&self, settings: &mut Settings, _state: &State) {
        settings.set(PICTURE_KEY, self.picture);
    }
}
