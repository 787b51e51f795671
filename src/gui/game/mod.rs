//! What every game has: a row of buttons, a list of turns, hints, and a banner for its end.

mod banner;
mod bar;
mod hint;
mod panel;
mod rounds;

pub use banner::{Banner, banner_height};
pub use bar::{Bar, action_by_key, show_win};
pub use hint::GradedHint;
pub use panel::{ADVERSARY, HOW_TO_GO_BACK, TurnState, draw_turn_card, show_panel};
pub use rounds::{Next, Round, Rounds};
