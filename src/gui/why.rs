//! The Why mode of either tab that has one: the argument for the answer.

use egui::Ui;

use super::argument_view::{ArgumentView, WHY_ID};
use super::files::Notice;
use super::frame::{self, BarPlace, DetailPlace};
use super::mode::{Context, Mode, Names, Role, Shared};
use super::refusal::NothingToWrite;
use crate::document::{Document, View};
use crate::wording::Summary;

/// The state of a tab whose answers have an argument.
pub trait Argued: Shared + Sized {
    /// That of the mode whose inputs Why shows.
    const INPUTS_ID: &str;

    fn show_inputs_of_why(ui: &mut Ui, context: &mut Context<Self>);

    /// It may be for earlier inputs.
    fn argument(&mut self) -> Option<&mut ArgumentView>;

    fn view_of_argument(&self) -> View;

    /// Works on any step that takes a search. It is called on every frame in which Why is in view.
    fn extend_argument(&mut self, _ui: &Ui, _notice: &mut Notice) {}

    /// Says why the answer is not for the latest inputs, if it isn't.
    fn show_status(&mut self, ui: &mut Ui);

    /// The rules, if the headline would mislead without them.
    fn unusual_rules(&self) -> String {
        String::new()
    }

    fn summary(&self) -> Summary;

    fn answer(&self) -> Result<Document, NothingToWrite>;

    /// Shows `document` and returns true, if it is an answer of the app's own to this tab's puzzle.
    fn open_answer(&mut self, document: &Document) -> bool;

    fn is_working(&self) -> bool {
        false
    }
}

pub struct Why;

impl<S: Argued> Mode<S> for Why {
    fn names(&self) -> Names {
        Names {
            inputs_id: S::INPUTS_ID,
            folds_its_reason: true,
            ..Names::new(WHY_ID, "Why", Role::Telling)
        }
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<S>) {
        S::show_inputs_of_why(ui, context);
    }

    fn update(&mut self, ui: &Ui, context: &mut Context<S>) {
        context
            .shared
            .extend_argument(ui, &mut context.files.notice);
    }

    fn detail(&mut self, place: DetailPlace, context: &mut Context<S>) {
        if let Some(argument) = context.shared.argument() {
            argument.detail(place);
        }
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<S>) {
        if let Some(argument) = context.shared.argument() {
            argument.playback(place);
        }
    }

    fn question(&self, state: &S) -> String {
        state.unusual_rules()
    }

    fn heading(&self, state: &S) -> Summary {
        state.summary()
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<S>) {
        context.shared.show_status(ui);
        match context.shared.argument() {
            Some(argument) => argument.picture(ui),
            None => frame::placeholder(ui, "There is no answer to explain yet."),
        }
    }

    fn document(&self, state: &S) -> Result<Document, NothingToWrite> {
        Ok(state.answer()?.seen_at(state.view_of_argument()))
    }

    fn open(&mut self, document: &Document, state: &mut S) -> bool {
        state.open_answer(document)
    }

    fn is_busy(&self, state: &S) -> bool {
        state.is_working()
    }
}
