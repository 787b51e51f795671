//! The three grades of hint, in words.

use crate::oddball::{Dash, Game, Labels, Suspicion, Weighing, room_in, ways_needed};
use crate::wording::Grade;
use crate::words::{counted, grouped, listed, shortened};

/// In characters.
const LONGEST_WEIGHING: usize = 60;

/// `best` is the weighing that the hints lead up to.
pub fn sentence(grade: Grade, game: &Game, best: Option<&Weighing>, labels: &Labels) -> String {
    let hint = match (grade, best) {
        (Grade::Idea, _) => idea(game),
        (_, None) => "no weighings can tell the possibilities that are left apart.".to_owned(),
        (Grade::Shape, Some(best)) => shape(game, best),
        (Grade::Move, Some(best)) => {
            format!(
                "weigh {}.",
                shortened(&labels.weighing(best, Dash::Typeset), LONGEST_WEIGHING)
            )
        }
    };
    grade.sentence(&hint)
}

fn idea(game: &Game) -> String {
    if game.is_lost() {
        return "no weighing is sure to win from here, so split the possibilities as evenly as you \
                can."
            .to_owned();
    }
    if game.limit().is_none() {
        return "the quickest way leaves about a third of the possibilities after each outcome."
            .to_owned();
    }
    if game.has_weighings_to_spare() {
        return "you have weighings to spare. The quickest way leaves about a third of the \
                possibilities after each outcome."
            .to_owned();
    }
    let later = game.later_weighings();
    if later == 0 {
        return "this is the last weighing, so each outcome may leave only one possibility."
            .to_owned();
    }
    if game.problem().twists().pan_limit().is_some() && game.remainder().volume <= room_in(later) {
        return "the pans are small, so fill them with the balls that you know least about."
            .to_owned();
    }
    let room = grouped(room_in(later));
    if game.known().may_yet_lie() {
        return format!(
            "what an outcome leaves must fit into {room} ways to turn out. A possibility takes up \
             {} if the lie may be still to come, and 1 if not.",
            ways_needed(true, later)
        );
    }
    format!(
        "no outcome may leave more than {room} possibilities, because {} can tell only {room} \
         apart.",
        counted(later, "more weighing"),
    )
}

fn shape(game: &Game, best: &Weighing) -> String {
    let kind_on_pans = |kind: Suspicion| {
        let count = best
            .placed()
            .filter(|&(ball, _)| game.suspicion(ball) == kind)
            .count();
        let words = match kind {
            Suspicion::Good => counted(count, "good ball"),
            _ => format!("{} that {}", grouped(count), kind.phrase()),
        };
        (count > 0).then_some(words)
    };
    let kinds: Vec<String> = Suspicion::ALL
        .into_iter()
        .filter_map(kind_on_pans)
        .collect();
    let mix = if kinds.len() > 1 {
        format!(", using {}", listed(&kinds, "and"))
    } else {
        String::new()
    };
    let lead = if game.can_win() {
        "put"
    } else if !game.is_lost() {
        "a short search found no sure way to win. For an even split, put"
    } else {
        "for the best chance, put"
    };
    format!(
        "{lead} {} on each pan{mix}.",
        counted(best.left.len(), "ball")
    )
}
