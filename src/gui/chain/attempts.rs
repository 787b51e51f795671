//! The user's try at the latest scramble, and their best results.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::hint::solve_aside;
use super::puzzle::{Puzzle, Track};
use super::scramble::{Drawn, Scramble};
use crate::chain::{Fewest, Move, Progress, Solution};
use crate::gui::files::Notice;
use crate::gui::jobs::{Job, Runner};
use crate::gui::settings::Settings;
use crate::gui::settings::progress::{CLEARED_RECORDS_KEY, RECORDS_KEY};
use crate::gui::widgets;
use crate::wording::Summary;
use crate::words::counted;

/// It is kept in the settings under these names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Score {
    steps: usize,
    seconds: u64,
}

pub struct Attempts {
    latest: Option<Attempt>,
    /// The fewest steps and the shortest time, which may come from different tries.
    best: BTreeMap<Scramble, Score>,
    /// Those that were last cleared, so that a stray click loses nothing.
    cleared: BTreeMap<Scramble, Score>,
    runner: Runner,
}

struct Attempt {
    scramble: Drawn,
    /// The time of the first move, on egui's clock.
    began: Option<f64>,
    /// The whole seconds since then.
    seconds: u64,
    /// A try with a hint, a look at a solution or a list of moves sets no record.
    has_had_help: bool,
    score: Option<Score>,
    search: Job<Option<Solution>, Progress>,
    solvers: Option<Solution>,
}

impl Attempts {
    pub fn new(settings: &Settings, runner: Runner) -> Self {
        Self {
            latest: None,
            best: settings.get_or_default(RECORDS_KEY),
            cleared: settings.get_or_default(CLEARED_RECORDS_KEY),
            runner,
        }
    }

    pub fn save(&self, settings: &mut Settings) {
        settings.set(RECORDS_KEY, &self.best);
        settings.set(CLEARED_RECORDS_KEY, &self.cleared);
    }

    pub fn begin(&mut self, scramble: Drawn) {
        self.latest = Some(Attempt {
            scramble,
            began: None,
            seconds: 0,
            has_had_help: false,
            score: None,
            search: Job::default(),
            solvers: None,
        });
    }

    pub fn note_help(&mut self) {
        if let Some(attempt) = self
            .latest
            .as_mut()
            .filter(|attempt| attempt.score.is_none())
        {
            attempt.has_had_help = true;
        }
    }

    pub fn is_searching(&self) -> bool {
        self.latest
            .as_ref()
            .is_some_and(|attempt| attempt.search.is_running())
    }

    /// The moves that scrambled `puzzle`, if it is the latest scramble and was made by moves.
    pub fn scramble_of(&self, puzzle: &Puzzle) -> Option<&[Move]> {
        self.at(puzzle)?.scramble.moves.as_deref()
    }

    fn at(&self, puzzle: &Puzzle) -> Option<&Attempt> {
        self.latest
            .as_ref()
            .filter(|attempt| attempt.scramble.position == puzzle.play.start())
    }

    /// Starts and stops the clock as the user plays `puzzle`. Call it on every frame.
    pub fn follow(&mut self, puzzle: &Puzzle, ctx: &egui::Context, notice: &mut Notice) {
        if puzzle.track == Track::Solution && self.at(puzzle).is_some() {
            self.note_help();
        }
        let Some(attempt) = &mut self.latest else {
            return;
        };
        if let Some(result) = attempt.search.finished(ctx) {
            attempt.solvers = notice.unless_failed(result).flatten();
        }
        let play = &puzzle.play;
        let has_begun = attempt.began.is_some() || play.made() > 0;
        if attempt.score.is_some() || attempt.scramble.position != play.start() || !has_begun {
            return;
        }

        let now = ctx.input(|input| input.time);
        let began = *attempt.began.get_or_insert(now);
        attempt.seconds = (now - began) as u64;
        if !play.position().is_solved() {
            return;
        }
        let score = Score {
            steps: Fewest::Steps.length_of(play.moves_made()),
            seconds: (now - began).ceil().max(1.0) as u64,
        };
        attempt.score = Some(score);
        attempt.search = solve_aside(self.runner, Fewest::Steps, play.start());
        ctx.request_repaint();
        if !attempt.has_had_help {
            let best = self.best.entry(attempt.scramble.strength).or_insert(score);
            best.steps = best.steps.min(score.steps);
            best.seconds = best.seconds.min(score.seconds);
        }
    }

    /// The time so far, as in `1:07`, while `puzzle` is being timed.
    pub fn clock(&self, puzzle: &Puzzle) -> Option<String> {
        let attempt = self
            .at(puzzle)
            .filter(|it| it.score.is_none() && !it.has_had_help)?;
        Some(format!(
            "{}:{:02}",
            attempt.seconds / 60,
            attempt.seconds % 60
        ))
    }

    /// Whether that clock is running.
    pub fn is_timing(&self, puzzle: &Puzzle) -> bool {
        self.clock(puzzle).is_some() && self.at(puzzle).is_some_and(|it| it.began.is_some())
    }

    pub fn solvers_solution(&self, puzzle: &Puzzle) -> Option<&Solution> {
        self.at(puzzle)?.solvers.as_ref()
    }

    /// A link that clears the best results, or else one that brings them back.
    pub fn offer_to_clear(&mut self, ui: &mut egui::Ui) {
        let label = match (self.best.is_empty(), self.cleared.is_empty()) {
            (false, _) => "Clear my best results",
            (true, false) => "Bring my best results back",
            (true, true) => return,
        };
        if widgets::link(ui, label) {
            let best = std::mem::take(&mut self.best);
            if best.is_empty() {
                self.best = std::mem::take(&mut self.cleared);
            } else {
                self.cleared = best;
            }
        }
    }

    /// How the user did, if `puzzle` shows the scramble that they have just solved.
    pub fn summary(&self, puzzle: &Puzzle) -> Option<Summary> {
        let is_solved_by_hand = puzzle.track == Track::FreePlay && puzzle.position().is_solved();
        let attempt = self.at(puzzle).filter(|_| is_solved_by_hand)?;
        // The user may have undone their solve, and found another.
        let steps = Fewest::Steps.length_of(puzzle.play.moves_made());
        let score = attempt.score.filter(|score| score.steps == steps)?;

        let mut sentences = Vec::new();
        let strength = attempt.scramble.strength;
        if let Some(best) = self.best.get(&strength) {
            sentences.push(format!(
                "On {}, your best is {}, and your best time is {}.",
                strength.name(),
                counted(best.steps, "step"),
                minutes_and_seconds(best.seconds)
            ));
        }
        if attempt.has_had_help {
            sentences.push("You had help, so this doesn't count toward your best.".to_owned());
        }

        let headline = format!(
            "You solved it in {} and {}",
            counted(score.steps, "step"),
            minutes_and_seconds(score.seconds)
        );
        Some(Summary::new(headline, sentences.join(" ")))
    }
}

fn minutes_and_seconds(seconds: u64) -> String {
    match seconds / 60 {
        0 => counted(seconds, "second"),
        minutes => format!("{minutes} min {} s", seconds % 60),
    }
}
