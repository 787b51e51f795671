//! The controls that solve and prove, and those of the big table.

use egui::Ui;

use crate::chain::Fewest;
use crate::chain::solver::{Method, NEAR, TableCache};
use crate::gui::chain::puzzle::Track;
use crate::gui::chain::state::State;
use crate::gui::files::Notice;
use crate::gui::keys;
use crate::gui::widgets::{self, Button, Closing};

const DIALOG_WIDTH: f32 = 440.0;
const GOALS: [(Fewest, &str); 2] = [
    (Fewest::Steps, "Fewest steps"),
    (Fewest::Moves, "Fewest moves"),
];
const METHODS: [(Method, &str); 2] = [(Method::Beam, "Beam"), (Method::Groups, "Groups")];
const METHOD_LINES: usize = 3;
const SEARCH_SECONDS: [(u64, &str); 3] = [(1, "1 s"), (10, "10 s"), (60, "1 min")];

#[derive(Default)]
pub struct SolveControls {
    /// Whether the user is being asked if the big table may be built.
    is_asking: bool,
}

enum Action {
    Solve,
    Prove,
}

impl SolveControls {
    pub fn show(&mut self, ui: &mut Ui, state: &mut State, notice: &mut Notice) {
        widgets::section(ui, "Solve");
        if widgets::switch(ui, &mut state.goal, &GOALS) {
            // Only the beam can count steps.
            state.method = Method::Beam;
            if state.session.puzzle().track == Track::Solution {
                state.solve();
            }
        }
        if state.session.search.is_running() {
            show_search(ui, state);
        } else {
            self.buttons(ui, state);
        }
        widgets::fold(ui, "Search options", |ui| {
            if widgets::switch(ui, &mut state.method, &METHODS) {
                state.goal = state.method.goal_given(state.goal);
            }
            let about = if state.method == Method::Groups {
                "Groups always tries the position whose colours are most together. Its \
                 solutions are longer."
            } else {
                "Beam follows many promising positions at once, and finds short solutions."
            };
            widgets::fixed_note(ui, about, METHOD_LINES);
            widgets::switch(ui, &mut state.search_seconds, &SEARCH_SECONDS);
            state.table.show(ui, notice);
        });

        if self.is_asking
            && let Some(closing) = ask_to_build(ui, &state.table.cache)
        {
            self.is_asking = false;
            if let Closing::With(()) = closing {
                state.session.prove(state.table.cache.clone());
            }
        }
    }

    fn buttons(&mut self, ui: &mut Ui, state: &mut State) {
        let unproven_length = state.session.puzzle().unproven_length();
        let prove = Button::new("Prove it")
            .named("Prove the fewest moves")
            .enabled_if(unproven_length.is_some());
        let mut buttons = vec![(Action::Solve, Button::new("Solve").primary())];
        if state.goal == Fewest::Moves {
            buttons.push((Action::Prove, prove));
        }
        match widgets::button_row(ui, buttons) {
            Some(Action::Solve) => state.solve(),
            Some(Action::Prove) => {
                let needs_table = unproven_length.is_some_and(|length| length > NEAR);

                if needs_table && !state.table.look() {
                    self.is_asking = true;
                } else {
                    state.session.prove(state.table.cache.clone());
                }
            }
            None => {}
        }
    }
}

/// It takes just the room of the buttons, so that what is below stays where it is. The playback
/// bar says how the search is going.
fn show_search(ui: &mut Ui, state: &State) {
    let search = &state.session.search;
    if widgets::wide_button(ui, Button::new("Stop")) {
        search.stop();
    }
    widgets::progress_in_the_gap(ui, search.progress().unwrap_or_default().share_done());
}

fn ask_to_build(ui: &Ui, cache: &TableCache) -> Option<Closing<()>> {
    widgets::dialog(ui, "Build the big table?", DIALOG_WIDTH, |ui| {
        ui.label(format!(
            "A proof this long needs a table of {} MB, on disk and in memory. \
             Building it keeps all cores busy, for about a minute on two. \
             That happens once, and you can stop it or delete the table at any time.",
            TableCache::MEGABYTES
        ));
        widgets::note(ui, &format!("It is kept in {}.", cache.folder.display()));
        let buttons = [
            (Closing::Cancelled, Button::new("Not now")),
            (Closing::With(()), Button::new("Build and prove").primary()),
        ];
        let confirmed = keys::confirms_dialog(ui).then_some(Closing::With(()));
        widgets::button_row(ui, buttons).or(confirmed)
    })
}
