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
use super::modal_tab::ModalTab;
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
    Box::new(ModalTab::new(
        State::new(&settings, environment),
        modes,
        &settings,
    ))
}
