//! The Enter my puzzle mode: painting a real puzzle's marbles onto the model.

mod brushes;
mod entry;

use egui::{Key, Ui};
use entry::Entry;

use super::colour_keys::{self, Typed};
use super::puzzle::Track;
use super::saved::EDITOR_ID;
use super::state::State;
use crate::chain::geometry::Pose;
use crate::chain::{Colour, Marbles, Position, SLOTS, Shape};
use crate::document::{ChainDocument, ChainEntry, ChainResult, Content, Document, OwnWork, View};
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::history::History;
use crate::gui::keys;
use crate::gui::modal_tab::MODE_KEY;
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::NothingToWrite;
use crate::gui::settings::Settings;
use crate::gui::theme::palette;
use crate::gui::widgets::{self, Button};
use crate::scene::chain::Model;
use crate::wording::Summary;

const ENTRY_KEY: &str = "entry";
/// The entries that Undo and Redo lead to.
const EARLIER_KEY: &str = "earlier_entries";
const LATER_KEY: &str = "later_entries";
const MOST_SAVED_EACH_WAY: usize = 40;
const MOST_EDITS_UNDONE: usize = 200;
const HOW_TO_HOLD: &str = "Hold either half in your left hand, with its long arc of 9 marbles \
                           flat, as in the picture. Keep that grip for every step.";

pub struct Editor {
    entries: History<Entry>,
    /// The colour that a click paints. With none, a click only moves the cursor.
    brush: Option<Colour>,
    /// The position last handed to the other modes or taken from them. Leaving the editor hands
    /// over the entry only if it differs from this.
    exchanged: Option<Position>,
}

enum Action {
    Backspace,
    Insert,
    Undo,
    Clear,
    Solve,
}

impl Editor {
    pub fn new(settings: &Settings) -> Self {
        let entry: Entry = settings.get_or_default(ENTRY_KEY);
        // If the user left the editor in the last run, its position was handed over then.
        let is_open = settings.get_or_default::<String>(MODE_KEY) == EDITOR_ID;
        let exchanged = if is_open { None } else { entry.position() };

        let mut earlier: Vec<Entry> = settings.get_or_default(EARLIER_KEY);
        earlier.extend(settings.replaced(ENTRY_KEY));
        let entries = History::around(earlier, entry, settings.get_or_default(LATER_KEY))
            .limited_to(MOST_EDITS_UNDONE);
        Self {
            entries,
            brush: None,
            exchanged,
        }
    }

    fn entry(&self) -> &Entry {
        self.entries.current()
    }

    /// Changes the entry in a way that can be undone.
    fn edit(&mut self, change: impl FnOnce(&mut Entry)) {
        let mut entry = self.entry().clone();
        change(&mut entry);
        self.entries.push(entry);
    }

    /// Makes `position` the puzzle that the other modes show.
    fn hand_over(&mut self, position: Position, state: &mut State) {
        self.exchanged = Some(position);
        state.set_position(position);
    }

    /// Solves the entry and switches to the Solution mode. Does nothing if the entry isn't valid.
    fn solve(&mut self, context: &mut Context<State>) {
        let Some(position) = self.entry().position() else {
            return;
        };
        self.hand_over(position, context.shared);
        context.shared.solve();
        context.next_mode = Some(Track::Solution.mode_id());
    }

    fn sentence(&self, ui: &Ui, marbles: &Marbles) -> String {
        let directions = self.entry().directions();
        match self.brush {
            _ if self.entry().cursor().is_none() => directions,
            Some(colour) => format!("Click each {} marble in the picture.", marbles.name(colour)),
            // A small window shows neither the colours nor the heading's advice.
            None if frame::is_folded(ui) => {
                format!("{directions} Type its colour, or open Colours.")
            }
            None => directions,
        }
    }

    fn obey_keys(&mut self, ui: &Ui, marbles: &Marbles) {
        for typed in colour_keys::read(ui, marbles) {
            match typed {
                Typed::Colour(colour) => self.edit(|entry| entry.paint(colour)),
                Typed::Backspace => self.edit(Entry::backspace),
            }
        }

        if keys::pressed(ui, Key::Insert) {
            self.edit(Entry::insert);
        }
        if keys::pressed(ui, Key::Delete) {
            self.edit(Entry::delete);
        }

        let moved = keys::steps(ui, Key::ArrowLeft, Key::ArrowRight);
        if moved != 0 {
            self.entries.current_mut().move_cursor(moved as isize);
        }
        self.entries.obey_undo_keys(ui);
    }
}

impl Mode<State> for Editor {
    fn names(&self) -> Names {
        Names::new(EDITOR_ID, "Enter my puzzle", Role::Telling)
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        widgets::section(ui, "Its shape");
        let shape = &mut self.entries.current_mut().shape;
        widgets::switch(
            ui,
            shape,
            &[(Shape::Asymmetric, "Linked"), (Shape::Symmetric, "Nested")],
        );
        let description = match shape {
            Shape::Asymmetric => "It has two linked rings of 15 marbles.",
            Shape::Symmetric => "A ring of 18 lies around a ring of 12.",
        };
        widgets::fixed_note(ui, description, 2);

        widgets::section(ui, "How to hold it");
        ui.label(HOW_TO_HOLD);
        let state = &mut *context.shared;
        state.appearance.show(ui, &mut state.marbles);
    }

    fn update(&mut self, ui: &Ui, context: &mut Context<State>) {
        if let Some(position) = context.shared.position_to_edit.take() {
            self.entries.push(Entry::of(position));
            self.exchanged = Some(position);
        }
        self.obey_keys(ui, &context.shared.marbles);
        if keys::pressed(ui, Key::Enter) {
            self.solve(context);
        }
    }

    fn detail(&mut self, place: DetailPlace, context: &mut Context<State>) {
        place.show("Colours", "", |ui| {
            brushes::show(
                ui,
                &mut self.brush,
                self.entries.current(),
                &context.shared.marbles,
            );
        });
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<State>) {
        let is_position = self.entry().position().is_some();
        let buttons = [
            (Action::Backspace, Button::new("Backspace")),
            (
                Action::Insert,
                Button::new("Insert").enabled_if(self.entry().cursor().is_some()),
            ),
            (
                Action::Undo,
                Button::new("Undo").enabled_if(self.entries.can_undo()),
            ),
            (Action::Clear, Button::new("Clear")),
            (
                Action::Solve,
                Button::new("Solve it").primary().enabled_if(is_position),
            ),
        ];
        let sentence = self.sentence(place.ui(), &context.shared.marbles);
        place.show(&sentence, |ui| match widgets::button_row(ui, buttons) {
            Some(Action::Backspace) => self.edit(Entry::backspace),
            Some(Action::Insert) => self.edit(Entry::insert),
            Some(Action::Undo) => self.entries.undo(),
            Some(Action::Clear) => self.edit(Entry::clear),
            Some(Action::Solve) => self.solve(context),
            None => {}
        });
    }

    fn heading(&self, state: &State) -> Summary {
        self.entry().summary(&state.marbles)
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        let state = &mut *context.shared;
        let entry = self.entry();
        let model = state.appearance.applied_to(Model {
            cursor: entry.cursor(),
            ..Model::of_slots(
                Pose::at_rest(entry.shape),
                entry.slots,
                &state.marbles,
                palette(ui),
            )
        });
        let clicked = frame::filling_card(ui, |ui| state.board.show_to_point(ui, &model));

        let Some(slot) = clicked else { return };
        self.entries.current_mut().point_at(slot);
        if let Some(colour) = self.brush {
            self.edit(|entry| entry.paint(colour));
        }
    }

    fn document(&self, state: &State) -> Result<Document, NothingToWrite> {
        let entry = self.entry();
        let marbles = state.marbles.clone();
        let document = match entry.position() {
            Some(start) => Document::of(ChainDocument::new(start, ChainResult::Unsolved, marbles)),
            None => Document::of(OwnWork::ChainEntry(ChainEntry {
                shape: entry.shape,
                slots: entry.slots,
                marbles,
            })),
        };
        let cursor = entry.cursor().unwrap_or(SLOTS);
        Ok(document.seen_at(View::at_step(cursor as u64).in_mode(EDITOR_ID)))
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        let (mut entry, marbles) = match (&document.content, document.as_own_work()) {
            (Content::Chain(answer), _) if answer.solution().is_none() => {
                (Entry::of(answer.start), &answer.marbles)
            }
            (_, Some(OwnWork::ChainEntry(saved))) => (Entry::of_saved(saved), &saved.marbles),
            _ => return false,
        };
        entry.point_at(document.view.step.unwrap_or(0).min(SLOTS as u64) as usize);
        self.entries.push(entry);
        self.exchanged = None;
        // Colours that the user has chosen are never replaced.
        if state.marbles.are_usual() {
            state.marbles = marbles.clone();
        }
        true
    }

    fn is_busy(&self, state: &State) -> bool {
        state.is_busy()
    }

    /// Hands a newly entered position over to the other modes.
    fn leave(&mut self, state: &mut State) {
        if let Some(position) = self.entry().position()
            && self.exchanged != Some(position)
        {
            self.hand_over(position, state);
        }
    }

    fn save(&self, settings: &mut Settings, _state: &State) {
        settings.set(ENTRY_KEY, self.entry());
        settings.set(
            EARLIER_KEY,
            self.entries.before_current(MOST_SAVED_EACH_WAY),
        );
        settings.set(LATER_KEY, self.entries.after_current(MOST_SAVED_EACH_WAY));
    }
}
