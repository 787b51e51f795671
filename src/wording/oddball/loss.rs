//! Why a game, or a branch of a plan, can no longer be won for sure.

use crate::oddball::{Loss, Prospect, room_in};
use crate::words::{counted, grouped};

pub fn of_branch(prospect: Prospect) -> String {
    format!(
        "You can't be sure to win from here, because {}.",
        cause(prospect)
    )
}

/// `last_sound` counts the weighings after which the game could still be won, if it ever could.
pub fn of_game(prospect: Prospect, last_sound: Option<usize>) -> String {
    let cause = cause(prospect);
    match last_sound {
        Some(made) => format!("Weighing {} went wrong. Now {cause}.", made + 1),
        None => {
            format!("Now {cause}. No plan could have been sure to win this puzzle, as Why shows.")
        }
    }
}

fn cause(prospect: Prospect) -> String {
    let cases = counted(prospect.cases, "possibility");
    let weighings = counted(prospect.weighings_left, "weighing");
    let room = grouped(room_in(prospect.weighings_left));
    match prospect.loss() {
        Loss::NoWeighingLeft => format!("{cases} are left, and you have no weighing left"),
        Loss::TooManyCases => {
            format!("{cases} are left, and {weighings} can tell only {room} apart")
        }
        Loss::TooManyWays => format!(
            "{cases} are left. With the lie they can turn out in {} ways, but {weighings} can \
             tell only {room} apart",
            grouped(prospect.volume)
        ),
        Loss::NoEvenSplit => format!(
            "{cases} are left, and no way to load the pans splits them evenly enough for \
             {weighings}"
        ),
    }
}
