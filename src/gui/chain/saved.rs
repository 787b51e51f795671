//! The Chain tab's puzzle, as the settings keep it.

use super::puzzle::{Puzzle, Track};
use super::timeline::Timeline;
use crate::chain::{MAX_MOVES, Marbles, Move, Solution};
use crate::document::{Content, Document};
use crate::gui::history::History;
use crate::gui::modal_tab::MODE_KEY;
use crate::gui::settings::Settings;

/// The id of the Enter my puzzle mode.
pub const EDITOR_ID: &str = "Editor";

pub const LEARN_ID: &str = "Learn";

/// Free play: the code of its first position, its moves, and how many of them are made.
const PLAY_KEY: &str = "play";
/// The solution: its document, so that it is verified on the way back in, and the moves made.
const SOLUTION_KEY: &str = "solution";
/// The moves of a shorter solution that is on offer.
const SHORTER_KEY: &str = "shorter";
const DOCUMENT_MARBLES_KEY: &str = "document_marbles";
const TRACK_KEY: &str = "track";
/// The puzzles that Undo and Redo lead to, each with the keys above.
const EARLIER_KEY: &str = "earlier_puzzles";
const LATER_KEY: &str = "later_puzzles";
const MOST_SAVED_EACH_WAY: usize = 10;
/// Only older settings have this key. It says whether the editor is open, and their mode key holds
/// the track.
const EDITOR_FLAG_KEY: &str = "is_editing";

/// Converts older `settings`, so that the mode and the track each have their own key.
pub fn migrated(settings: &Settings) -> Settings {
    let mut migrated = settings.clone();
    if let Some(is_editing) = settings.get::<bool>(EDITOR_FLAG_KEY) {
        migrated.set(TRACK_KEY, settings.get_or_default::<Track>(MODE_KEY));
        if is_editing {
            migrated.set(MODE_KEY, EDITOR_ID);
        }
    }
    migrated
}

pub fn save_all(puzzles: &History<Puzzle>, settings: &mut Settings) {
    let as_section = |puzzle: &Puzzle| {
        let mut section = Settings::default();
        save(puzzle, &mut section);
        section
    };
    let sections = |list: &[Puzzle]| list.iter().map(as_section).collect::<Vec<_>>();
    settings.set(
        EARLIER_KEY,
        sections(puzzles.before_current(MOST_SAVED_EACH_WAY)),
    );
    settings.set(
        LATER_KEY,
        sections(puzzles.after_current(MOST_SAVED_EACH_WAY)),
    );
    save(puzzles.current(), settings);
}

/// `None` if no puzzle was saved. Damaged ones are left out.
pub fn restore_all(settings: &Settings) -> Option<History<Puzzle>> {
    let list = |key| {
        settings
            .sections(key)
            .iter()
            .filter_map(restore)
            .collect::<Vec<_>>()
    };
    let mut earlier = list(EARLIER_KEY);
    let current = restore(settings).or_else(|| earlier.pop())?;
    earlier.extend(replaced_by_other_windows(settings));
    Some(History::around(earlier, current, list(LATER_KEY)))
}

/// The puzzles that one window had in view, or had within reach of Undo, when another saved its own.
fn replaced_by_other_windows(settings: &Settings) -> Vec<Puzzle> {
    let mut sections: Vec<Settings> = settings.replaced::<Vec<Settings>>(EARLIER_KEY).concat();
    for (key, track) in [(SOLUTION_KEY, Track::Solution), (PLAY_KEY, Track::FreePlay)] {
        for value in settings.replaced::<serde_json::Value>(key) {
            let mut section = Settings::default();
            section.set(key, value);
            section.set(TRACK_KEY, track);
            sections.push(section);
        }
    }
    sections.iter().filter_map(restore).collect()
}

fn save(puzzle: &Puzzle, settings: &mut Settings) {
    let Puzzle { play, solution, .. } = puzzle;
    settings.set(
        PLAY_KEY,
        (play.start().to_string(), play.moves(), play.made()),
    );

    let document = Document::of(puzzle.solution_document(Marbles::default()));
    settings.set(SOLUTION_KEY, (document.to_json(), solution.made()));
    settings.set(SHORTER_KEY, puzzle.shorter.as_ref().map(Solution::moves));
    settings.set(DOCUMENT_MARBLES_KEY, &puzzle.marbles);
    settings.set(TRACK_KEY, puzzle.track);
}

/// Either track is enough, if the other is damaged.
fn restore(settings: &Settings) -> Option<Puzzle> {
    let play = restore_play(settings);
    let Some(mut puzzle) = restore_solution(settings) else {
        let play = play?;
        let puzzle = Puzzle::at(play.start());
        return Some(Puzzle { play, ..puzzle });
    };
    match play {
        Some(play) => puzzle.play = play,
        None => puzzle.track = Track::Solution,
    }
    puzzle.left_at = puzzle.place();
    Some(puzzle)
}

fn restore_play(settings: &Settings) -> Option<Timeline> {
    let (code, moves, made): (String, Vec<Move>, usize) = settings.get(PLAY_KEY)?;
    let Some(start) = code.parse().ok().filter(|_| moves.len() <= MAX_MOVES) else {
        settings.note_damage();
        return None;
    };
    let mut play = Timeline::new(start, moves);
    play.jump_to(made);
    Some(play)
}

fn restore_solution(settings: &Settings) -> Option<Puzzle> {
    let (json, made): (String, usize) = settings.get(SOLUTION_KEY)?;
    let Ok(Content::Chain(document)) = Document::from_json(&json).map(|read| read.content) else {
        settings.note_damage();
        return None;
    };

    let mut puzzle = Puzzle::at(document.start);
    puzzle.set_result(document.start, document.result.clone());
    puzzle.stages = document.stages.clone();
    puzzle.solution.jump_to(made);
    puzzle.marbles = settings.get(DOCUMENT_MARBLES_KEY);
    puzzle.track = settings.get_or_default(TRACK_KEY);
    if let Some(moves) = settings.get(SHORTER_KEY)
        && let Some(longer) = document.solution()
    {
        puzzle.shorter =
            Solution::replayed(document.start, moves, longer.goal(), longer.bound()).ok();
    }
    Some(puzzle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::{Fewest, Position, parse_moves};
    use crate::document::ChainResult;

    #[test]
    fn a_new_find_neither_derails_the_user_nor_loses_a_bound() {
        let start: Position = "SQccVVHHOOjSAALj".parse().unwrap();
        let found = |moves, bound| {
            Solution::replayed(start, parse_moves(moves).unwrap(), Fewest::Moves, bound).unwrap()
        };
        let mut puzzle = Puzzle::at(start);
        puzzle.track = Track::Solution;

        puzzle.take_in(&found("F U3' T' F2", 4));
        puzzle.take_in(&found("F U3' T' F3", 2));
        assert_eq!(puzzle.result.solution(), Some(&found("F U3' T' F2", 4)));

        puzzle.solution.jump_to(1);
        puzzle.take_in(&found("F U3' T'", 5));
        assert_eq!(puzzle.result.solution(), Some(&found("F U3' T' F2", 5)));
        assert_eq!(puzzle.solution.made(), 1);

        // After a restart the offer still stands, but its bound is no longer proven.
        let mut settings = Settings::default();
        save(&puzzle, &mut settings);
        let mut reopened = restore(&settings).unwrap();
        reopened.use_shorter();
        assert_eq!(reopened.result, ChainResult::Recorded(found("F U3' T'", 5)));

        puzzle.use_shorter();
        assert_eq!(puzzle.result, ChainResult::Solved(found("F U3' T'", 5)));
    }
}
