//! What the Egg drop modes share: the question, its answer, and the case that is being played.

use egui::Ui;

use super::case_view::CaseView;
use super::inputs::Inputs;
use crate::document::{Content, Document, EggDocument, View};
use crate::eggdrop::{BreaksAt, Cell, Question, Strategy};
use crate::gui::argument_view::{ArgumentView, WHY_ID};
use crate::gui::frame;
use crate::gui::mode::{Context, Shared};
use crate::gui::refusal::{NothingToWrite, Refusal};
use crate::gui::settings::Settings;
use crate::gui::typed::{Asking, Typed};
use crate::gui::why::Argued;
use crate::gui::widgets;
use crate::why::Argument;
use crate::wording::Summary;
use crate::wording::eggdrop::rules;

const ARGUMENT_KEY: &str = "argument_view";
const VIEW_KEY: &str = "case_view";
/// Only older settings have this key, for the chosen case.
const TRUTH_KEY: &str = "truth";

pub struct State {
    inputs: Typed<Inputs>,
    /// The answer to the latest inputs that made a question.
    answer: Result<EggDocument, Refusal>,
    /// `None` if the answer has no drop to make.
    playing: Option<Playing>,
    /// `None` if there is no answer. With no drops to show, it is shown in their place.
    argument: Option<ArgumentView>,
}

/// The answer's plan, with one case played through it.
pub struct Playing {
    pub strategy: Strategy,
    pub case: CaseView,
}

/// Whether the left panel offers the choice between the two plans.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlanChoiceIs {
    Offered,
    Hidden,
}

impl State {
    pub fn new(settings: &Settings) -> Self {
        let inputs = Typed::<Inputs>::restored(settings).sound().clone();
        let mut state = Self::answering(inputs, settings.get(TRUTH_KEY));
        state.restore(&settings.get_or_default(VIEW_KEY));
        state.restore(&settings.get_or_default(ARGUMENT_KEY));
        state
    }

    /// Turns to `building`, unless the question is already about it.
    pub fn pose(&mut self, building: Cell) {
        if self.building() != Some(building) {
            self.inputs.edit(|inputs| inputs.ask_for_drops(building));
            self.answer_anew();
        }
    }

    /// Turns to `question`, at the start of its plan.
    pub fn ask(&mut self, question: Question) {
        if let Ok(document) = EggDocument::solve(question, self.inputs.current().choice) {
            *self = Self::of(&document);
        }
    }

    /// The latest valid question.
    pub fn question(&self) -> Option<Question> {
        self.inputs.sound().question().ok()
    }

    fn restore(&mut self, view: &View) {
        if let Some(playing) = &mut self.playing {
            playing.case.restore(view);
        }
        if let Some(argument) = &mut self.argument {
            argument.restore(view);
        }
    }

    fn view(&self) -> View {
        match &self.playing {
            Some(playing) => playing.case.view(),
            None => self.view_of_argument(),
        }
    }

    pub fn of(document: &EggDocument) -> Self {
        let truth = document.trace.as_ref().map(|trace| trace.truth);
        Self::answering(Inputs::of(document), truth)
    }

    /// The state that answers `inputs`. It shows the case `truth`, if the building has it.
    fn answering(inputs: Inputs, truth: Option<BreaksAt>) -> Self {
        let answer = answer_to(&inputs);
        let strategy = answer.as_ref().ok().and_then(EggDocument::strategy);
        let playing = strategy.map(|strategy| Playing {
            strategy,
            case: CaseView::new(strategy.building.floors, truth, move |truth| {
                strategy.trace(truth)
            }),
        });
        Self {
            argument: answer
                .as_ref()
                .ok()
                .map(Argument::of_eggdrop_in_full)
                .map(ArgumentView::new),
            inputs: Typed::of(inputs),
            answer,
            playing,
        }
    }

    pub fn building(&self) -> Option<Cell> {
        Some(self.strategy()?.building)
    }

    pub fn strategy(&self) -> Option<Strategy> {
        Some(self.playing.as_ref()?.strategy)
    }

    fn truth(&self) -> Option<BreaksAt> {
        Some(self.playing.as_ref()?.case.truth())
    }

    pub fn show_inputs(&mut self, ui: &mut Ui, plan_choice: PlanChoiceIs) {
        let answer = self.answer.as_ref().ok();
        let has_changed = self.inputs.edit(|inputs| {
            inputs.show_puzzle(ui);
            widgets::fold_of_options(ui, "More options", inputs.uses_options(), |ui| {
                inputs.show_wanted(ui, answer);
                if plan_choice == PlanChoiceIs::Offered {
                    inputs.show_plan_choice(ui, answer);
                }
            });
        });
        if has_changed && self.inputs.current().makes_a_question() {
            self.answer_anew();
        }
    }

    /// Answers the current inputs. The chosen case is kept if the number of floors is unchanged.
    fn answer_anew(&mut self) {
        let earlier = std::mem::replace(self, Self::answering(self.inputs.current().clone(), None));
        if let Some(earlier) = earlier.playing
            && let Some(playing) = &mut self.playing
            && playing.strategy.building.floors == earlier.strategy.building.floors
        {
            playing.case.choose(earlier.case.truth());
        }
    }

    pub fn playing_mut(&mut self) -> Option<&mut Playing> {
        self.playing.as_mut()
    }

    /// The answer under it says how many drops it takes, so this doesn't ask.
    pub fn posed(&self) -> String {
        match self.answer.as_ref().map(|answer| answer.question) {
            Ok(Question::Drops { eggs, floors }) => rules::task(Cell { eggs, floors }),
            Ok(question) => rules::posed(question),
            Err(_) => String::new(),
        }
    }
}

impl Argued for State {
    const INPUTS_ID: &str = WHY_ID;

    fn show_inputs_of_why(ui: &mut Ui, context: &mut Context<Self>) {
        context.shared.show_inputs(ui, PlanChoiceIs::Hidden);
        context.course.show(ui);
    }

    fn argument(&mut self) -> Option<&mut ArgumentView> {
        self.argument.as_mut()
    }

    fn view_of_argument(&self) -> View {
        let argument = self.argument.as_ref();
        argument.map(ArgumentView::view).unwrap_or_default()
    }

    fn show_status(&mut self, ui: &mut Ui) {
        if let Err(cause) = self.inputs.current().question() {
            frame::stale_warning(ui, &cause);
        }
    }

    fn summary(&self) -> Summary {
        match &self.answer {
            Ok(document) => document.summary(),
            Err(cause) => Summary::new("There is no answer", cause.to_string()),
        }
    }

    /// It has the drops of the chosen case.
    fn answer(&self) -> Result<Document, NothingToWrite> {
        self.inputs.current().question().map_err(Refusal::Count)?;
        let mut document = self.answer.clone()?;
        if let Some(truth) = self.truth() {
            // This fails only if there are too many drops to list, and the right panel says so.
            document.add_trace(truth).ok();
        }
        Ok(Document::of(document).seen_at(self.view()))
    }

    fn open_answer(&mut self, document: &Document) -> bool {
        match &document.content {
            Content::Eggdrop(answer) if answer.own.is_none() => {
                *self = Self::of(answer);
                self.restore(&document.view);
                true
            }
            _ => false,
        }
    }
}

fn answer_to(inputs: &Inputs) -> Result<EggDocument, Refusal> {
    Ok(EggDocument::solve(inputs.question()?, inputs.choice)?)
}

impl Shared for State {
    fn save(&self, settings: &mut Settings) {
        self.inputs.save(settings);
        settings.set(VIEW_KEY, self.view());
        settings.set(ARGUMENT_KEY, self.view_of_argument());
    }
}
