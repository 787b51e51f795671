//! The Egg drop tab.

mod building_view;
mod case_view;
mod check_mine;
mod coursework;
mod drop_list;
mod fill;
mod heatmap;
mod inputs;
mod plan;
mod plot;
mod state;
mod table;
mod tree;
mod try_it;

use super::course::TabMode;
use super::environment::Environment;
use super::modal_tab::{ClassGame, ModalTab};
use super::settings::Settings;
use super::tab::{Tab, TabKind};
use super::why::Why;
use state::State;

pub const TAB: TabKind = TabKind {
    name: "Egg drop",
    id: "Eggdrop",
    settings_key: "eggdrop",
    create,
};

fn create(settings: &Settings, environment: &Environment) -> Box<dyn Tab> {
    let state = State::new(settings);
    let modes = vec![
        TabMode::plain(plan::Plan::new(settings)),
        TabMode::plain(Why),
        TabMode::challenger(fill::Fill::new(settings, &state)),
        TabMode::challenger(try_it::TryIt::new(settings)),
        TabMode::challenger(check_mine::CheckMine::new(
            settings,
            &state,
            environment.runner,
        )),
    ];
    let class_game = |_: &State| ClassGame {
        state: State::new(&Settings::default()),
        mode: TabMode::challenger(try_it::TryIt::new(&Settings::default())),
    };
    Box::new(ModalTab::new(state, modes, class_game, settings))
}
