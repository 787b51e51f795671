//! Why a game, or a branch of a plan, can no longer be won for sure.

use crate::oddball::{Loss, Prospect, room_in};
use crate::words::{agree, counted, grouped};

pub fn of_branch(prospect: Prospect) -> String {
    format!("Lost: {}.", cause(prospect))
}

/// `last_sound` counts the weighings after which the game could still be won, if it ever could.
pub fn of_game(prospect: Prospect, last_sound: Option<usize>) -> String {
    let cause = cause(prospect);
    match last_sound {
        Some(made) => format!("No sure win since weighing {}: {cause}.", made + 1),
        None => format!("No sure win: {cause}. There was none from the start, as Why shows."),
    }
}

fn cause(prospect: Prospect) -> String {
    let cases = counted(prospect.cases, "case");
    let weighings = counted(prospect.weighings_left, "weighing");
    let room = grouped(room_in(prospect.weighings_left));
    match prospect.loss() {
        Loss::NoWeighingLeft => format!("{cases} are left, and no weighing"),
        Loss::TooManyCases => format!(
            "{cases} are left, and {weighings} {} only {room} apart",
            agree(prospect.weighings_left, "tells", "tell")
        ),
        Loss::TooManyWays => format!(
            "{cases} are left, and with the lie they need {} ways, of the {room} that {weighings} can fall in",
            grouped(prospect.runs_needed)
        ),
        Loss::NoEvenSplit => format!(
            "{cases} are left, and no way to load the pans splits them evenly enough for {weighings}"
        ),
    }
}
