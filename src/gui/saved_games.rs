//! How a Try it mode keeps its games: the one in view between runs, and those that it replaced.
//!
//! They are kept as documents, so that they are replayed by the rules on the way back in.

use egui::Ui;

use super::settings::Settings;
use super::widgets::Shelf;
use crate::document::Document;

const GAME_KEY: &str = "game";
const EARLIER_KEY: &str = "earlier_games";

pub struct SavedGames {
    earlier: Shelf<String>,
}

impl SavedGames {
    pub fn new(settings: &Settings) -> Self {
        let mut earlier = Shelf::restored(settings, EARLIER_KEY);
        let has_begun = |json: &String| {
            let document = Document::from_json(json);
            document.is_ok_and(|document| {
                document
                    .as_game()
                    .is_some_and(|game| game.log().lines().next().is_some())
            })
        };
        earlier.extend(
            settings
                .replaced::<String>(GAME_KEY)
                .into_iter()
                .filter(has_begun),
        );
        Self { earlier }
    }

    /// The game that was in view at the end of the last run.
    pub fn last_in_view(settings: &Settings) -> Option<Document> {
        settings.document(GAME_KEY)
    }

    pub fn save(&self, settings: &mut Settings, in_view: Option<Document>) {
        settings.set(GAME_KEY, in_view.map(|game| game.to_json()));
        settings.set(EARLIER_KEY, &self.earlier);
    }

    pub fn keep(&mut self, game: &Document) {
        self.earlier.put(game.to_json());
    }

    /// Offers the way back to an earlier game, and returns that game when it is taken. `played`
    /// gives the game in view, if there is anything in it to lose.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        played: impl FnOnce() -> Option<Document>,
    ) -> Option<Document> {
        let json = self
            .earlier
            .show(ui, "Back to my last game", || Some(played()?.to_json()))?;
        Document::from_json(&json).ok()
    }
}
