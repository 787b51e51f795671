//! The balance at one branch of a plan, and the buttons that change that branch.

use egui::Ui;

use super::written::Written;
use crate::gui::frame::{self, BarPlace};
use crate::gui::game::{Bar, GradedHint, action_by_key};
use crate::gui::jobs::{Job, Runner};
use crate::gui::keys::HistoryKey;
use crate::gui::oddball::aids::Aids;
use crate::gui::oddball::counter::{self, Counter};
use crate::gui::oddball::table_top::{TableTop, Touch};
use crate::gui::widgets::Button;
use crate::oddball::{Change, Game, Loading, Outcomes, PlanKind, Sketch, Standing, Weighing};
use crate::wording::Grade;
use crate::wording::oddball::sketch as wording;

const FINISH: &str = "Finish it for me";

/// It is made anew for each branch, and for each sketch.
pub struct Builder {
    pub outcomes: Outcomes,
    /// The puzzle as it stands there.
    game: Game,
    pub loading: Loading,
    pub can_repeat: bool,
    hint: GradedHint<()>,
    /// What the last click had to say, in place of the usual sentence about the branch.
    pub remark: Option<String>,
    search: Job<Found>,
}

enum Found {
    /// A hint in words, and the weighing to put on the pans if it gives that away.
    Hint(String, Option<Weighing>),
    Finished(Box<Written>),
}

pub enum Edit {
    Write(Box<Written>),
    Step(HistoryKey),
}

#[derive(Clone, Copy)]
enum Action {
    Weigh,
    Count,
    Hint,
    Remove,
    Repeat,
    Undo,
    Finish,
}

impl Builder {
    /// Panics if `outcomes` can't happen.
    pub fn at(outcomes: Outcomes, sketch: &Sketch) -> Self {
        let weighing = sketch.weighing_at(outcomes).cloned().unwrap_or_default();
        Self {
            outcomes,
            game: sketch.game_at(outcomes),
            loading: Loading::of(&weighing, sketch.problem().available()),
            can_repeat: sketch.can_repeat(outcomes),
            hint: GradedHint::default(),
            remark: None,
            search: Job::default(),
        }
    }

    /// Whether the balls on the pans are a weighing that would change the plan.
    pub fn can_weigh(&self, sketch: &Sketch) -> bool {
        let pans = self.loading.weighing();
        sketch.problem().allows(&pans) && sketch.weighing_at(self.outcomes) != Some(&pans)
    }

    pub fn repeat_button(&self) -> Button<'static> {
        let button = Button::new("Do the same").named("Do the same on every branch like this");
        button.enabled_if(self.can_repeat)
    }

    /// The sentence under the picture, which is the `usual` one if there is nothing else to say.
    pub fn sentence(&self, sketch: &Sketch, usual: String) -> String {
        match &self.remark {
            Some(remark) => remark.clone(),
            None if self.search.is_slow() => "The app is looking for a way.".to_owned(),
            None if self.can_repeat && sketch.is_open(self.outcomes) => {
                format!("{usual} {}", wording::CAN_REPEAT)
            }
            None => usual,
        }
    }

    fn is_movable(&self, sketch: &Sketch) -> bool {
        sketch.is_loose_end(self.outcomes) || sketch.weighing_at(self.outcomes).is_some()
    }

    pub fn bar(
        &mut self,
        BarPlace(ui): BarPlace,
        (sketch, written): (&Sketch, &Written),
        can_undo: bool,
        runner: Runner,
    ) -> Option<Edit> {
        let action = self.buttons(BarPlace(ui), sketch, can_undo)?;
        let change = match action {
            Action::Undo => return Some(Edit::Step(HistoryKey::Undo)),
            Action::Weigh => Change::Place(self.loading.weighing()),
            Action::Remove => Change::Remove,
            Action::Repeat => Change::Repeat,
            Action::Count => {
                counter::open(ui);
                return None;
            }
            Action::Hint | Action::Finish => {
                self.remark = wording::hidden_loss(sketch);
                if self.remark.is_none() {
                    self.search = self.start_search(action, sketch, written, runner);
                }
                return None;
            }
        };
        let text = sketch.changed(self.outcomes, change).text;
        Some(Edit::Write(written.rewritten(sketch, &text).into()))
    }

    fn buttons(&self, place: BarPlace, sketch: &Sketch, can_undo: bool) -> Option<Action> {
        let has_weighing = sketch.weighing_at(self.outcomes).is_some();
        let can_weigh = self.can_weigh(sketch);
        let keeps_a_secret = wording::hidden_loss(sketch).is_some();
        let has_hint =
            keeps_a_secret || matches!(sketch.standing(self.outcomes), Standing::Open(_));
        let can_finish = keeps_a_secret || sketch.can_finish();

        let remove = Button::new("Remove").enabled_if(has_weighing);
        let count = counter::button().enabled_if(self.is_movable(sketch));
        let is_narrow = frame::is_narrow(place.ui());
        let finish = Button::new(if is_narrow { "Finish it" } else { FINISH }).named(FINISH);
        let weigh = Button::new(if has_weighing { "Change" } else { "Weigh" }).primary();
        let bar = Bar {
            sentence: &self.sentence(sketch, wording::sentence(sketch, self.outcomes)),
            lesser: vec![
                (Action::Remove, remove),
                (Action::Undo, Button::new("Undo").enabled_if(can_undo)),
                (Action::Hint, self.hint.button(&()).enabled_if(has_hint)),
                (Action::Repeat, self.repeat_button()),
                (Action::Count, count),
            ],
            main: vec![
                (Action::Finish, finish.enabled_if(can_finish)),
                (Action::Weigh, weigh.enabled_if(can_weigh)),
            ],
        };
        let by_key = action_by_key(
            place.ui(),
            can_weigh.then_some(Action::Weigh),
            has_hint.then_some(Action::Hint),
        );
        bar.show(place).or(by_key)
    }

    fn start_search(
        &mut self,
        action: Action,
        sketch: &Sketch,
        written: &Written,
        runner: Runner,
    ) -> Job<Found> {
        let sketch = sketch.clone();
        let written = written.clone();
        let outcomes = self.outcomes;
        let grade = matches!(action, Action::Hint).then(|| self.hint.ask(()));
        runner.start(move |_| {
            let found = match grade {
                Some(grade) => hint(&sketch, outcomes, grade),
                None => finish(sketch, &written),
            };
            Ok(found.unwrap_or(Found::Hint(wording::NO_FINISH.to_owned(), None)))
        })
    }

    /// Takes in what a search has found, if it is there.
    pub fn poll(&mut self, ctx: &egui::Context) -> Option<Edit> {
        match self.search.finished(ctx)? {
            Ok(Found::Finished(written)) => return Some(Edit::Write(written)),
            Ok(Found::Hint(sentence, weighing)) => {
                self.remark = Some(sentence);
                if let Some(weighing) = weighing {
                    self.loading = Loading::of(&weighing, self.loading.balls());
                }
            }
            Err(panic) => self.remark = Some(panic.to_string()),
        }
        None
    }

    pub fn is_busy(&self) -> bool {
        self.search.is_running()
    }

    pub fn balance(&mut self, ui: &mut Ui, sketch: &Sketch) {
        let counter = Counter {
            problem: sketch.problem(),
            known: sketch.known_for_choosing(self.outcomes),
            labels: sketch.labels(),
        };
        counter.show(ui, &mut self.loading);

        let is_settled = matches!(sketch.standing(self.outcomes), Standing::Settled(_));
        // A fixed plan's weighing can't rest on what the earlier ones showed.
        let follows_outcomes = sketch.kind() == PlanKind::Adaptive;
        let table_top = TableTop {
            game: &self.game,
            labels: sketch.labels(),
            aids: Aids {
                shows_deductions: follows_outcomes,
                ..Aids::default()
            },
            keeps_last_weighing: is_settled && follows_outcomes,
            touch: if self.is_movable(sketch) {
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

fn hint(sketch: &Sketch, outcomes: Outcomes, grade: Grade) -> Option<Found> {
    let best = sketch.suggestion(outcomes)?;
    let sentence = wording::hint(sketch, outcomes, grade, &best);
    Some(Found::Hint(
        sentence,
        (grade == Grade::Move).then_some(best),
    ))
}

fn finish(sketch: Sketch, written: &Written) -> Option<Found> {
    let finished = sketch.finished()?;
    let mut written = written.rewritten(&finished, &finished.text());
    written.is_borrowed = true;
    Some(Found::Finished(written.into()))
}
