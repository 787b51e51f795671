//! The Oddball tab.

mod aids;
mod check_mine;
mod counter;
mod coursework;
mod inputs;
mod left_out;
mod marked_text;
mod outcome_key;
mod pairs_view;
mod plan;
mod plan_slot;
mod plan_view;
mod reaching;
mod sat;
mod state;
mod swing;
mod table_top;
mod try_it;
mod twist_inputs;
mod why;

use super::course::TabMode;
use super::environment::Environment;
use super::modal_tab::{ClassGame, ModalTab};
use super::mode::Shared;
use super::settings::Settings;
use super::tab::{Tab, TabKind};
use state::State;

pub const TAB: TabKind = TabKind {
    name: "Oddball",
    id: "Oddball",
    settings_key: "oddball",
    create,
};

fn create(settings: &Settings, environment: &Environment) -> Box<dyn Tab> {
    let runner = environment.runner;
    let state = State::new(settings, runner);
    let modes = vec![
        TabMode::plain(plan::Plan),
        TabMode::plain(super::why::Why),
        TabMode::challenger(try_it::TryIt::new(settings, runner)),
        TabMode::challenger(check_mine::CheckMine::new(settings, runner)),
        TabMode::plain(sat::Sat::new(settings, state.labels(), runner)),
    ];
    let class_game = move |state: &State| {
        // The inputs say how the balls are numbered.
        let mut inputs = Settings::default();
        state.save(&mut inputs);
        ClassGame {
            state: State::new(&inputs, runner),
            mode: TabMode::challenger(try_it::TryIt::new(&Settings::default(), runner)),
        }
    };
    Box::new(ModalTab::new(state, modes, class_game, settings))
}
