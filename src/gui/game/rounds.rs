//! The life of a Try it mode's games: starting one, showing it, putting it away and going back to it.
//!
//! Games are kept as documents, so that they are replayed by the rules on the way back in.

use egui::Ui;

use crate::document::Document;
use crate::gui::settings::Settings;
use crate::gui::widgets::Shelf;

const GAME_KEY: &str = "game";
const EARLIER_KEY: &str = "earlier_games";

/// One game of one puzzle.
pub trait Round: Sized {
    /// The game in `document`, if it holds one of this puzzle.
    fn resumed(document: &Document) -> Option<Self>;

    fn document(&self) -> Document;

    /// Whether there is anything in it to lose.
    fn has_begun(&self) -> bool;

    fn undo(&mut self);
}

/// What the user wants after one frame of a Try it game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    SameRound,
    Undo,
    NewRound,
}

pub struct Rounds<R> {
    /// `None` while the inputs give no game.
    pub current: Option<R>,
    /// Whether the user has asked for a new game. It starts in the next frame, so that the rest of
    /// this one has a game to show.
    wants_new: bool,
    /// The JSON of the games that were replaced.
    earlier: Shelf<String>,
}

impl<R: Round> Rounds<R> {
    pub fn new(settings: &Settings) -> Self {
        let has_begun = |json: &String| {
            let round = Document::from_json(json).ok().as_ref().and_then(R::resumed);
            round.is_some_and(|round| round.has_begun())
        };
        let mut earlier = Shelf::restored(settings, EARLIER_KEY);
        earlier.extend(
            settings
                .replaced::<String>(GAME_KEY)
                .into_iter()
                .filter(has_begun),
        );
        Self {
            current: settings.document(GAME_KEY).as_ref().and_then(R::resumed),
            wants_new: false,
            earlier,
        }
    }

    pub fn save(&self, settings: &mut Settings) {
        let game = self.current.as_ref().map(R::document);
        settings.set(GAME_KEY, game.map(|game| game.to_json()));
        settings.set(EARLIER_KEY, &self.earlier);
    }

    /// The round to play: the present one if it still `fits` the inputs, and otherwise a new one.
    pub fn keep_or_start(
        &mut self,
        fits: impl FnOnce(&R) -> bool,
        start: impl FnOnce() -> R,
    ) -> &mut R {
        if std::mem::take(&mut self.wants_new) || !self.current.as_ref().is_some_and(fits) {
            self.put_away();
        }
        self.current.get_or_insert_with(start)
    }

    /// Ends the round. If it had begun, there is a way back to it.
    pub fn put_away(&mut self) {
        if let Some(round) = self.current.take().filter(R::has_begun) {
            self.earlier.put(round.document().to_json());
        }
    }

    pub fn resume(&mut self, document: &Document) {
        self.put_away();
        self.current = R::resumed(document);
    }

    /// Offers the way back to an earlier game, and returns that game for the mode to open.
    pub fn offer_way_back(&mut self, ui: &mut Ui) -> Option<Document> {
        let begun = self.current.as_ref().filter(|round| round.has_begun());
        let in_view = || Some(begun?.document().to_json());
        let json = self.earlier.show(ui, "Back to my last game", in_view)?;
        // The shelf has taken the game in view in exchange.
        self.current = None;
        Document::from_json(&json).ok()
    }

    pub fn obey(&mut self, next: Next) {
        match (next, &mut self.current) {
            (Next::NewRound, _) => self.wants_new = true,
            (Next::Undo, Some(round)) => round.undo(),
            (Next::Undo | Next::SameRound, _) => {}
        }
    }
}
