//! The Chain tab.

mod appearance;
mod attempts;
mod big_table;
mod board_view;
mod coach;
mod colour_keys;
mod colours;
mod coursework;
mod editor;
mod hint;
mod learn;
mod playing;
mod puzzle;
mod saved;
mod scramble;
mod session;
mod slip_finder;
mod state;
mod timeline;
mod tricks;

use super::course::TabMode;
use super::environment::Environment;
use super::modal_tab::{ClassGame, ModalTab};
use super::settings::Settings;
use super::tab::{Tab, TabKind};
use puzzle::Track;
use state::State;

pub const TAB: TabKind = TabKind {
    name: "Chain",
    id: "Chain",
    settings_key: "chain",
    create,
};

fn create(settings: &Settings, environment: &Environment) -> Box<dyn Tab> {
    let settings = saved::migrated(settings);
    let panels = playing::SharedPanels::default();
    let modes = vec![
        TabMode::challenger(playing::Playing::new(Track::Solution, &panels)),
        TabMode::challenger(learn::Learn::new(&settings, &panels)),
        TabMode::challenger(playing::Playing::new(Track::FreePlay, &panels)),
        TabMode::plain(editor::Editor::new(&settings)),
        TabMode::plain(slip_finder::SlipFinder::default()),
    ];
    let state = State::new(&settings, environment);
    let environment = environment.clone();
    let class_game = move |own: &State| {
        let mut looks = Settings::default();
        own.appearance.save(&mut looks);
        let mut state = State::new(&looks, &environment);
        state.marbles = own.shown_marbles();

        let free_play = playing::Playing::new(Track::FreePlay, &Default::default());
        ClassGame {
            state,
            mode: TabMode::challenger(free_play),
        }
    };
    Box::new(ModalTab::new(state, modes, class_game, &settings))
}
