//! The controls that solve and prove, and the big table's.

use std::time::Duration;

use egui::Ui;

use super::state::State;
use crate::chain::solver::{Method, NEAR, TableCache};
use crate::gui::files::Notice;
use crate::gui::widgets::{self, Button, button_row};

pub struct Solving {
    pub method: Method,
    seconds: u64,
    cache: TableCache,
    /// The user is being asked whether the big table may be built.
    is_asking: bool,
}

impl Solving {
    pub fn new(method: Method, cache: TableCache) -> Self {
        Self {
            method,
            seconds: 1,
            cache,
            is_asking: false,
        }
    }

    pub fn solve(&self, state: &mut State) {
        state.solve(self.method, Duration::from_secs(self.seconds));
    }

    pub fn controls(&mut self, ui: &mut Ui, state: &mut State) {
        widgets::section(ui, "Solve");
        if state.search.is_running() {
            if button_row(ui, [Button::new("Stop")]) == [true] {
                state.search.stop();
            }
            let progress = state.search.progress().unwrap_or_default();
            widgets::progress(ui, progress.share_done(), &progress.in_words());
        } else {
            let unproven = state.unproven_length();
            let buttons = [
                Button::new("Solve").primary(),
                Button::new("Prove it")
                    .named("Prove it shortest")
                    .enabled(unproven.is_some()),
            ];
            match button_row(ui, buttons) {
                [true, _] => self.solve(state),
                [_, true] if unproven > Some(NEAR) && self.cache.megabytes_used().is_none() => {
                    self.is_asking = true
                }
                [_, true] => state.prove(self.cache.clone()),
                _ => {}
            }
            widgets::segmented(
                ui,
                &mut self.method,
                &[(Method::Beam, "Beam"), (Method::Groups, "Groups")],
            );
            widgets::segmented(
                ui,
                &mut self.seconds,
                &[(1, "1 s"), (10, "10 s"), (60, "1 min")],
            );
        }
        if self.is_asking {
            self.is_asking =
                widgets::modal(ui, "Build the big table?", 440.0, |ui| self.ask(ui, state));
        }
    }

    fn ask(&self, ui: &mut Ui, state: &mut State) -> bool {
        ui.label(format!(
            "A proof this long needs a table of {} MB, on disk and in memory. Building it keeps all cores busy, for about a minute on two. \
            That happens once, and you can stop it or delete the table at any time.",
            TableCache::MEGABYTES
        ));
        widgets::note(
            ui,
            &format!("It is kept in {}.", self.cache.folder.display()),
        );
        let [later, build] = button_row(
            ui,
            [
                Button::new("Not now"),
                Button::new("Build and prove").primary(),
            ],
        );
        if build {
            state.prove(self.cache.clone());
        }
        !later && !build
    }

    pub fn table_controls(&self, ui: &mut Ui, notice: &mut Notice) {
        let Some(megabytes) = self.cache.megabytes_used() else {
            return;
        };
        widgets::section(ui, "The big table");
        widgets::note(
            ui,
            &format!("{megabytes} MB in {}", self.cache.folder.display()),
        );
        if widgets::link(ui, "Delete the table") {
            match self.cache.delete() {
                Ok(()) => notice.tell("Deleted the big table."),
                Err(error) => notice.warn(error.to_string()),
            }
        }
    }
}
