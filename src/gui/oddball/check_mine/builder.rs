//! Building a plan by clicking: the balance at the chosen branch, and the buttons that change it.

use egui::Ui;

use crate::gui::frame::{self, BarPlace};
use crate::gui::game::{Bar, GradedHint, action_by_key};
use crate::gui::oddball::aids::Aids;
use crate::gui::oddball::table_top::{TableTop, Touch};
use crate::gui::widgets::Button;
use crate::oddball::{Game, Loading, Outcomes, PlanKind, Sketch, Standing, Weighing};
use crate::wording::Grade;
use crate::wording::oddball::{hints, loss, sketch as wording};

const NO_FINISH: &str = "A short search found no way to finish this plan.";
const FINISH: &str = "Finish it for me";

pub struct Builder {
    sketch: Sketch,
    chosen: Outcomes,
    /// The puzzle as it stands at the chosen branch.
    game: Game,
    loading: Loading,
    hint: GradedHint<Outcomes>,
    /// What the last click had to say, in place of the usual sentence about the branch.
    remark: Option<String>,
}

/// What the user did that concerns the plan's text.
pub enum Edit {
    Changed,
    /// The app has completed the plan.
    Finished,
    /// The user says that the plan has no weighing after these outcomes.
    Ended(Outcomes),
    Undo,
}

#[derive(Clone, Copy)]
enum Action {
    Weigh,
    Hint,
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
            hint: GradedHint::default(),
            remark: None,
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

    /// Shows another version of the plan, at a branch that needs a weighing if it has one.
    pub fn replace(&mut self, sketch: Sketch) {
        let is_same = sketch.problem() == self.sketch.problem()
            && sketch.labels() == self.sketch.labels()
            && sketch.text() == self.sketch.text();
        self.sketch = sketch;

        // The user may be loading the pans when the review of their last click arrives.
        if is_same && self.sketch.can_happen(self.chosen) {
            self.game = self.sketch.game_at(self.chosen);
        } else {
            self.choose_loose_end();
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
        self.hint = GradedHint::default();
        self.remark = None;
    }

    /// A lost branch comes first, and then one that follows the chosen branch.
    fn choose_loose_end(&mut self) {
        let is_lost = |route| matches!(self.sketch.standing(route), Standing::Lost(_));
        let outline = self.sketch.outline();
        let place_of_chosen = outline.iter().position(|&route| route == self.chosen);
        let rank = |&(place, route): &(usize, Outcomes)| {
            let follows = route.starts_with(self.chosen);

            (!follows, !is_lost(route), Some(place) < place_of_chosen)
        };

        let next = match self.sketch.kind() {
            PlanKind::Adaptive => {
                let loose = outline
                    .iter()
                    .copied()
                    .enumerate()
                    .filter(|&(_, route)| self.sketch.is_loose_end(route));
                loose.min_by_key(rank).map(|(_, route)| route)
            }
            // All its loose ends share one weighing, so the worst of them speaks for the rest.
            PlanKind::Fixed => self.sketch.loose_ends().max_by_key(|&route| is_lost(route)),
        };
        self.choose(next.unwrap_or(self.chosen));
    }

    pub fn bar(&mut self, place: BarPlace, can_undo: bool) -> Option<Edit> {
        let sentence = match &self.remark {
            Some(remark) => remark.clone(),
            None => wording::sentence(&self.sketch, self.chosen),
        };
        let action = self.buttons(place, &sentence, can_undo)?;
        self.act(action)
    }

    /// Whether the balls on the pans are a weighing that would change the plan.
    pub fn can_weigh(&self) -> bool {
        let pans = self.loading.weighing();
        self.sketch.problem().allows(&pans) && self.sketch.weighing_at(self.chosen) != Some(&pans)
    }

    fn buttons(&self, place: BarPlace, sentence: &str, can_undo: bool) -> Option<Action> {
        let standing_weighing = self.sketch.weighing_at(self.chosen);
        let can_weigh = self.can_weigh();

        let weigh = if standing_weighing.is_some() {
            "Change"
        } else {
            "Weigh"
        };
        let keeps_a_secret = self.hidden_loss().is_some();
        let has_hint =
            keeps_a_secret || matches!(self.sketch.standing(self.chosen), Standing::Open(_));
        let finish = if frame::is_narrow(place.ui()) {
            "Finish it"
        } else {
            FINISH
        };

        let by_key = action_by_key(
            place.ui(),
            can_weigh.then_some(Action::Weigh),
            has_hint.then_some(Action::Hint),
        );
        let can_finish = keeps_a_secret || self.sketch.can_finish();
        let can_mirror = self.sketch.can_mirror(self.chosen);
        let bar = Bar {
            sentence,
            lesser: vec![
                (
                    Action::Remove,
                    Button::new("Remove").enabled_if(standing_weighing.is_some()),
                ),
                (Action::Undo, Button::new("Undo").enabled_if(can_undo)),
                (
                    Action::Hint,
                    self.hint.button(&self.chosen).enabled_if(has_hint),
                ),
                (Action::Mirror, Button::new("Mirror").enabled_if(can_mirror)),
            ],
            main: vec![
                (
                    Action::Finish,
                    Button::new(finish).named(FINISH).enabled_if(can_finish),
                ),
                (
                    Action::Weigh,
                    Button::new(weigh).primary().enabled_if(can_weigh),
                ),
            ],
        };
        bar.show(place).or(by_key)
    }

    /// Why no plan can win, if none has been begun. The user is told only when they ask for help.
    fn hidden_loss(&self) -> Option<String> {
        match self.sketch.standing(Outcomes::NONE) {
            Standing::Lost(prospect) if self.sketch.is_empty() => Some(loss::of_branch(prospect)),
            _ => None,
        }
    }

    fn act(&mut self, action: Action) -> Option<Edit> {
        if matches!(action, Action::Hint | Action::Finish)
            && let Some(loss) = self.hidden_loss()
        {
            self.remark = Some(loss);
            return None;
        }

        let edit = match action {
            Action::Undo => return Some(Edit::Undo),
            Action::Weigh => self.weigh(),
            Action::Hint => {
                self.give_hint();
                return None;
            }
            Action::Remove => self.remove(),
            Action::Mirror => self.mirror(),
            Action::Finish if self.sketch.finish() => Edit::Finished,
            Action::Finish => {
                self.remark = Some(NO_FINISH.to_owned());
                return None;
            }
        };
        self.choose_loose_end();
        Some(edit)
    }

    fn give_hint(&mut self) {
        let Some(best) = self.sketch.suggestion(self.chosen) else {
            self.remark = Some(NO_FINISH.to_owned());
            return;
        };

        let grade = self.hint.ask(self.chosen);
        let game = match (self.sketch.kind(), grade) {
            (PlanKind::Fixed, Grade::Shape) => &self.sketch.game_at(Outcomes::NONE),
            _ => &self.game,
        };
        self.remark = Some(hints::sentence(
            grade,
            game,
            Some(&best),
            self.sketch.labels(),
        ));
        if grade == Grade::Move {
            self.loading = Loading::of(&best, self.loading.balls());
        }
    }

    /// Makes the balls on the pans the weighing of the chosen branch.
    pub fn weigh(&mut self) -> Edit {
        self.place(self.loading.weighing())
    }

    /// Gives the chosen branch a `weighing`, whose pans must be sorted.
    pub fn place(&mut self, weighing: Weighing) -> Edit {
        self.sketch.set(self.chosen, weighing);

        Edit::Changed
    }

    pub fn mirror(&mut self) -> Edit {
        self.sketch.mirror(self.chosen);
        Edit::Changed
    }

    /// Leaves the chosen branch with no weighing, for good.
    pub fn end_branch(&mut self) -> Edit {
        self.remove();
        Edit::Ended(self.chosen)
    }

    fn remove(&mut self) -> Edit {
        self.sketch.remove(self.chosen);
        Edit::Changed
    }

    pub fn balance(&mut self, ui: &mut Ui) {
        let is_settled = matches!(self.sketch.standing(self.chosen), Standing::Settled(_));
        // A fixed plan's weighing can't rest on what the earlier ones showed.
        let follows_outcomes = self.sketch.kind() == PlanKind::Adaptive;
        let is_movable = !is_settled || self.sketch.weighing_at(self.chosen).is_some();
        let table_top = TableTop {
            game: &self.game,
            labels: self.sketch.labels(),
            aids: Aids {
                shows_deductions: follows_outcomes,
                ..Aids::default()
            },
            keeps_last_weighing: is_settled && follows_outcomes,
            touch: if is_movable {
                Touch::Moves
            } else {
                Touch::Nothing
            },
            glowing: &[],
            banner: None,
        };
        table_top.show(ui, &mut self.loading);
    }
}
