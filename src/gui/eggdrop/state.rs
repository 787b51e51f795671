//! What the Egg drop modes share: the question, its answer, and the case that is being played.

use egui::Ui;

use super::case_view::CaseView;
use super::inputs::Inputs;

use crate::document::{Content, Document, EggDocument, View};
use crate::eggdrop::{BreaksAt, Cell, Question, Strategy};
use crate::gui::argument_view::ArgumentView;
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::mode::Shared;
use crate::gui::refusal::{NothingToWrite, Refusal};
use crate::gui::settings::Settings;
use crate::gui::widgets;
use crate::why::Argument;
use crate::wording::Summary;

const INPUTS_KEY: &str = "inputs";
const ARGUMENT_KEY: &str = "argument_view";
const VIEW_KEY: &str = "case_view";
/// Only older settings have this key, for the chosen case.
const TRUTH_KEY: &str = "truth";

pub struct State {
    inputs: Inputs,
    /// The latest inputs that were valid. These are saved for the next run.
    sound_inputs: Inputs,
    /// The answer to `sound_inputs`.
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
        let saved = Some(settings.get_or_default::<Inputs>(INPUTS_KEY));
        let inputs = saved
            .filter(|inputs| inputs.question().is_ok())
            .unwrap_or_default();
        let mut state = Self::answering(inputs, settings.get(TRUTH_KEY));
        state.restore(&settings.get_or_default(VIEW_KEY));
        state.restore(&settings.get_or_default(ARGUMENT_KEY));
        state
    }

    /// Shows `document` and returns true, if it is an answer with no plan of the user's in it.
    pub fn open(&mut self, document: &Document) -> bool {
        match &document.content {
            Content::Eggdrop(answer) if answer.own.is_none() => {
                *self = Self::of(answer);
                self.restore(&document.view);
                true
            }
            _ => false,
        }
    }

    /// Turns to `building`, unless the question is already about it.
    pub fn pose(&mut self, building: Cell) {
        if self.building() != Some(building) {
            self.inputs.ask_for_drops(building);
            self.answer_anew();
        }
    }

    /// Turns to `question`, at the start of its plan.
    pub fn ask(&mut self, question: Question) {
        if let Ok(document) = EggDocument::solve(question, self.inputs.choice) {
            *self = Self::of(&document);
        }
    }

    /// The latest valid question.
    pub fn question(&self) -> Option<Question> {
        self.sound_inputs.question().ok()
    }

    fn restore(&mut self, view: &View) {
        if let Some(playing) = &mut self.playing {
            playing.case.restore(view);
        }
        if let Some(argument) = &mut self.argument {
            argument.restore(view);
        }
    }

    pub fn view_of_argument(&self) -> View {
        self.argument
            .as_ref()
            .map(ArgumentView::view)
            .unwrap_or_default()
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
            sound_inputs: inputs.clone(),
            inputs,
            answer,
            playing,
        }
    }

    pub fn playing(&self) -> Option<&Playing> {
        self.playing.as_ref()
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
        let before = self.inputs.clone();
        let answer = self.answer.as_ref().ok();
        self.inputs.show_puzzle(ui);
        widgets::fold_of_options(ui, "More options", self.inputs.uses_options(), |ui| {
            self.inputs.show_wanted(ui, answer);
            if plan_choice == PlanChoiceIs::Offered {
                self.inputs.show_plan_choice(ui, answer);
            }
        });

        if self.inputs != before && self.inputs.question().is_ok() {
            self.answer_anew();
        }
    }

    /// Answers the current inputs. The chosen case is kept if the number of floors is unchanged.
    fn answer_anew(&mut self) {
        let earlier = std::mem::replace(self, Self::answering(self.inputs.clone(), None));
        if let Some(earlier) = earlier.playing
            && let Some(playing) = &mut self.playing
            && playing.strategy.building.floors == earlier.strategy.building.floors
        {
            playing.case.choose(earlier.case.truth());
        }
    }

    pub fn case_detail(&mut self, place: DetailPlace) {
        match &mut self.playing {
            Some(playing) => playing.case.detail(place),
            None => self.argument_detail(place),
        }
    }

    pub fn case_playback(&mut self, place: BarPlace) {
        match &mut self.playing {
            Some(playing) => playing.case.playback(place, None),
            None => self.argument_playback(place),
        }
    }

    pub fn argument_detail(&mut self, place: DetailPlace) {
        if let Some(argument) = &mut self.argument {
            argument.detail(place);
        }
    }

    pub fn argument_playback(&mut self, place: BarPlace) {
        if let Some(argument) = &mut self.argument {
            argument.playback(place);
        }
    }

    pub fn argument_picture(&mut self, ui: &mut Ui) {
        self.warn_if_stale(ui);
        match &mut self.argument {
            Some(argument) => argument.picture(ui),
            None => show_no_drops(ui),
        }
    }

    fn warn_if_stale(&self, ui: &mut Ui) {
        if let Err(cause) = self.inputs.question() {
            frame::stale_warning(ui, &cause);
        }
    }

    pub fn posed(&self) -> String {
        self.answer
            .as_ref()
            .map(EggDocument::posed)
            .unwrap_or_default()
    }

    pub fn heading(&self) -> Summary {
        match &self.answer {
            Ok(document) => document.summary(),
            Err(cause) => Summary::new("There is no answer", cause.to_string()),
        }
    }

    /// Calls `draw` to fill the picture area, or shows why there are no drops.
    pub fn picture(&mut self, ui: &mut Ui, draw: impl FnOnce(&mut Ui, &mut Playing)) {
        if self.playing.is_none() {
            return self.argument_picture(ui);
        }
        self.warn_if_stale(ui);
        if let Some(playing) = &mut self.playing {
            draw(ui, playing);
        }
    }

    /// The answer, with the drops of the chosen case.
    pub fn document(&self) -> Result<Document, NothingToWrite> {
        self.inputs.question().map_err(Refusal::Count)?;
        let mut document = self.answer.clone()?;
        if let Some(truth) = self.truth() {
            // This fails only if there are too many drops to list, and the right panel says so.
            document.add_trace(truth).ok();
        }
        Ok(Document::of(document).seen_at(self.view()))
    }
}

fn answer_to(inputs: &Inputs) -> Result<EggDocument, Refusal> {
    Ok(EggDocument::solve(inputs.question()?, inputs.choice)?)
}

pub fn show_no_drops(ui: &mut Ui) {
    frame::placeholder(ui, "There are no drops to show.");
}

impl Shared for State {
    fn save(&self, settings: &mut Settings) {
        settings.set(INPUTS_KEY, &self.sound_inputs);
        settings.set(VIEW_KEY, self.view());
        settings.set(ARGUMENT_KEY, self.view_of_argument());
    }
}
