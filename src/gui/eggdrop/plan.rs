//! The Plan mode: the table of the fewest drops, or the plan as a tree, beside the building.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::state::{PlanChoiceIs, State};
use super::table::Table;
use super::tree::Tree;
use crate::document::{Document, Status, View};
use crate::eggdrop::Strategy;
use crate::gui::cached::Cached;
use crate::gui::course::CLICK_TO_PLAY;
use crate::gui::frame::{BarPlace, DetailPlace, Side};
use crate::gui::modal_tab::MODE_KEY;
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::NothingToWrite;
use crate::gui::settings::Settings;
use crate::gui::widgets;
use crate::wording::Summary;

const PICTURE_KEY: &str = "plan_picture";
/// Documents name the tree as their mode, and so do the settings of format 2.
const TREE_ID: &str = View::TREE;
const PICTURE_SWITCH_WIDTH: f32 = 140.0;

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
        Names::new("Plan", "Plan", Role::Telling)
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        context.shared.show_inputs(ui, PlanChoiceIs::Offered);
        context.course.show(ui, CLICK_TO_PLAY);
    }

    fn detail(&mut self, place: DetailPlace, context: &mut Context<State>) {
        if self.picture == Picture::Table
            && let Some(playing) = context.shared.playing()
        {
            let table = self
                .table
                .get(playing.strategy, || Table::new(playing.strategy));
            if let Some(cell) = table.chosen(&playing.case) {
                return table.explain(place, cell);
            }
        }
        context.shared.case_detail(place);
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<State>) {
        context.shared.case_playback(place);
    }

    fn question(&self, state: &State) -> String {
        state.posed()
    }

    fn heading(&self, state: &State) -> Summary {
        state.heading()
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        context.shared.picture(ui, |ui, playing| {
            let table = self
                .table
                .get(playing.strategy, || Table::new(playing.strategy));
            let chosen_before = table.chosen(&playing.case);

            widgets::row(ui, |ui| {
                let pictures = [(Picture::Table, "Table"), (Picture::Tree, "Tree")];
                widgets::switch_of_width(ui, PICTURE_SWITCH_WIDTH, &mut self.picture, &pictures);
                if self.picture == Picture::Table {
                    table.buttons(ui, &playing.case);
                }
            });
            match self.picture {
                Picture::Table => table.show(ui, &playing.case),
                Picture::Tree => self.tree.show(ui, playing),
            }

            if table.chosen(&playing.case) != chosen_before {
                context.panel_to_open = Some(Side::Detail);
            }
        });
    }

    fn document(&self, state: &State) -> Result<Document, NothingToWrite> {
        let mut document = state.document()?;
        if self.picture == Picture::Tree && state.strategy().is_some() {
            document.view = document.view.in_mode(TREE_ID);
        }
        Ok(document)
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        // An impossible question has no plan, and opens in Why.
        let is_opened = document.status() != Status::Impossible && state.open(document);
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
