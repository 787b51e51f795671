//! Building a plan by clicking: its tree, and the balance at the chosen branch.

use egui::{Key, Ui};

use super::sketch_tree::SketchTree;
use crate::gui::frame::{self};
use crate::gui::keys;
use crate::gui::oddball::aids::Aids;
use crate::gui::oddball::table_top::TableTop;
use crate::gui::tree_view::TreeView;
use crate::gui::widgets::{self, Button, button_row};
use crate::oddball::{Game, Loading, Outcomes, PlanKind, Sketch, Standing, Weighing};
use crate::wording;

/// The share of a wide window that the tree takes.
const TREE_SHARE: f32 = 0.57;
const PICTURE_SWITCH_WIDTH: f32 = 140.0;
const NO_FINISH: &str = "A short search found no way to finish this plan.";

pub struct Builder {
    sketch: Sketch,
    chosen: Outcomes,
    /// The puzzle as it stands at the chosen branch.
    game: Game,
    loading: Loading,
    tree: TreeView<Outcomes>,
    /// In a narrow window, whether the tree shows in place of the balance.
    prefers_tree: bool,
    could_not_finish: bool,
}

/// What the user did that concerns the plan's text.
pub enum Edit {
    Changed,
    /// The user says that the plan has no weighing after these outcomes.
    Ended(Outcomes),
    Undo,
}

#[derive(Clone, Copy)]
enum Action {
    Weigh,
    Remove,
    Mirror,
    Undo,
    Finish,
}

impl Builder {
    pub fn new(sketch: Sketch) -> Self {
        let mut builder = Self {
            chosen: Outcomes::NONE,
            game: sketch.game_at(Outcomes::NONE),
            loading: Loading::empty(0),
            tree: TreeView::default(),
            prefers_tree: false,
            could_not_finish: false,
            sketch,
        };
        builder.choose_loose_end();
        builder
    }

    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub fn prefer(&mut self, kind: PlanKind) {
        self.sketch.prefer(kind);
    }

    /// Shows another version of the plan, at the same branch or the nearest that it has.
    pub fn replace(&mut self, sketch: Sketch) {
        let is_same = sketch.problem() == self.sketch.problem()
            && sketch.labels() == self.sketch.labels()
            && sketch.text() == self.sketch.text();
        let loading = self.loading.clone();
        self.sketch = sketch;
        self.choose(self.chosen);
        // The user may be loading the pans when the review of their last click arrives.
        if is_same {
            self.loading = loading;
        } else {
            self.tree = TreeView::default();
        }
    }

    pub fn chosen(&self) -> Outcomes {
        self.chosen
    }

    pub fn choose(&mut self, mut route: Outcomes) {
        while !self.sketch.can_happen(route) {
            route = route.without_last();
        }
        let weighing = self.sketch.weighing_at(route).cloned().unwrap_or_default();
        self.loading = Loading::of(&weighing, self.sketch.problem().available());
        self.game = self.sketch.game_at(route);
        self.chosen = route;
        self.could_not_finish = false;
    }

    /// A lost branch comes first, and then one that follows the chosen branch.
    fn choose_loose_end(&mut self) {
        let rank = |&route: &Outcomes| {
            let follows = route.starts_with(self.chosen);
            let is_lost = matches!(self.sketch.standing(route), Standing::Lost(_));
            (!follows, !is_lost, route < self.chosen)
        };
        let next = self.sketch.loose_ends().min_by_key(rank);
        self.choose(next.unwrap_or(self.chosen));
    }

    pub fn show(&mut self, ui: &mut Ui, can_undo: bool) -> Option<Edit> {
        let action = self.buttons(ui, can_undo);
        let sentence = wording::oddball::sketch::sentence(&self.sketch, self.chosen);
        match self.sketch.standing(self.chosen) {
            Standing::Lost(_) => widgets::error(ui, &sentence),
            _ if self.could_not_finish => widgets::error(ui, NO_FINISH),
            _ => widgets::note(ui, &sentence),
        }
        // The pans were checked as they stand now, so act before a ball can move.
        let edit = action.and_then(|action| self.act(action));

        if let Some([mut left, mut right]) = frame::columns(ui, TREE_SHARE) {
            let height = left.available_height();
            self.show_tree(&mut left, height);
            self.balance(&mut right);
        } else if self.prefers_tree {
            self.show_tree(ui, ui.available_height());
        } else {
            self.balance(ui);
        }
        edit
    }

    pub fn choose_picture(&mut self, ui: &mut Ui) {
        let pictures = [(false, "Balance"), (true, "Tree")];
        widgets::switch_of_width(ui, PICTURE_SWITCH_WIDTH, &mut self.prefers_tree, &pictures);
    }

    /// Whether the balls on the pans are a weighing that would change the plan.
    pub fn can_weigh(&self) -> bool {
        let pans = self.loading.weighing();
        self.sketch.problem().allows(&pans) && self.sketch.weighing_at(self.chosen) != Some(&pans)
    }

    fn buttons(&self, ui: &mut Ui, can_undo: bool) -> Option<Action> {
        let standing_weighing = self.sketch.weighing_at(self.chosen);
        let can_weigh = self.can_weigh();

        let weigh = if standing_weighing.is_some() {
            "Change"
        } else {
            "Weigh"
        };
        let clicked = button_row(
            ui,
            [
                (
                    Action::Weigh,
                    Button::new(weigh).primary().enabled_if(can_weigh),
                ),
                (
                    Action::Remove,
                    Button::new("Remove").enabled_if(standing_weighing.is_some()),
                ),
                (
                    Action::Mirror,
                    Button::new("Mirror").enabled_if(self.sketch.can_mirror(self.chosen)),
                ),
                (Action::Undo, Button::new("Undo").enabled_if(can_undo)),
                (
                    Action::Finish,
                    Button::new("Finish it for me").enabled_if(self.sketch.can_finish()),
                ),
            ],
        );
        clicked.or((can_weigh && keys::pressed(ui, Key::Enter)).then_some(Action::Weigh))
    }

    fn act(&mut self, action: Action) -> Option<Edit> {
        let edit = match action {
            Action::Undo => return Some(Edit::Undo),
            Action::Weigh => self.weigh(),
            Action::Remove => self.reshape(Sketch::remove),
            Action::Mirror => self.mirror(),
            Action::Finish => {
                self.could_not_finish = !self.sketch.finish();
                if self.could_not_finish {
                    return None;
                }
                self.tree = TreeView::default();
                Edit::Changed
            }
        };
        self.choose_loose_end();
        Some(edit)
    }

    /// Makes the balls on the pans the weighing of the chosen branch.
    pub fn weigh(&mut self) -> Edit {
        self.place(self.loading.weighing())
    }

    /// Gives the chosen branch a `weighing`, whose pans must be sorted.
    pub fn place(&mut self, weighing: Weighing) -> Edit {
        self.sketch.set(self.chosen, weighing);
        self.tree.unfold(self.chosen);
        Edit::Changed
    }

    pub fn mirror(&mut self) -> Edit {
        self.reshape(Sketch::mirror)
    }

    /// Leaves the chosen branch with no weighing, for good.
    pub fn end_branch(&mut self) -> Edit {
        self.reshape(Sketch::remove);
        Edit::Ended(self.chosen)
    }

    /// Makes a `change` at the chosen branch that may add or drop any number of others.
    fn reshape(&mut self, change: fn(&mut Sketch, Outcomes)) -> Edit {
        change(&mut self.sketch, self.chosen);
        self.tree = TreeView::default();
        Edit::Changed
    }

    pub fn show_tree(&mut self, ui: &mut Ui, height: f32) {
        let path = self.chosen.path();
        let tree = SketchTree(&self.sketch);
        let clicked = frame::card(ui, height, |ui| {
            self.tree.show(ui, "Click a branch", &tree, &path)
        });
        if let Some(route) = clicked {
            self.choose(route);
        }
    }

    pub fn balance(&mut self, ui: &mut Ui) {
        let is_settled = matches!(self.sketch.standing(self.chosen), Standing::Settled(_));
        let table_top = TableTop {
            game: &self.game,
            labels: self.sketch.labels(),
            aids: Aids::default(),
            keeps_last_weighing: is_settled,
            is_movable: !is_settled || self.sketch.weighing_at(self.chosen).is_some(),
        };
        table_top.show(ui, &mut self.loading);
    }
}
