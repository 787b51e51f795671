//! Weighings that were made on a real balance, typed or pasted as a list.

mod keeping;
mod reading;

use egui::{ScrollArea, Ui};
pub use keeping::{RESULTS_KEY, Shelved};
use reading::Reading;

use super::prose::{Picking, Prose};
use super::reporting;
use super::turn_list::TurnList;
use crate::document::{Document, OwnWork};
use crate::gui::files::Notice;
use crate::gui::frame;
use crate::gui::frame::BarPlace;
use crate::gui::game::Bar;
use crate::gui::jobs::{Job, Runner};
use crate::gui::oddball::aids::Aids;
use crate::gui::oddball::left_out::LeftOut;
use crate::gui::oddball::marked_text::{GO_THROUGH, share_with_balance};
use crate::gui::oddball::table_top::{TableTop, Touch};
use crate::gui::refusal::NothingToWrite;
use crate::gui::theme::worded;
use crate::gui::widgets::{self, TextArea};
use crate::oddball::{
    Dash, Deduction, Game, Labels, Observation, Outcomes, Outlook, Problem, Progress, Submission,
};
use crate::wording::Summary;
use crate::wording::oddball::game::HOW_TO_REPORT;
use crate::words::{shortened, with_line_feeds};

const TEXT_HEIGHT: f32 = 88.0;
/// The most characters of one weighing that a list shows.
const LONGEST_WEIGHING: usize = 200;
const HOW_TO_WRITE: &str = "Write one result on each line. For example, 1 2 < 3 4 means that balls \
                            1 and 2 were lighter than 3 and 4.";

#[derive(Default)]
pub struct Results {
    pub text: String,
    left_out: LeftOut,
    /// The spare's label, if a file has named it.
    spare: Option<String>,
    /// The text and the puzzle that `reading` is of, or that `job` is reading.
    asked: Option<Submission>,
    /// `None` while the text is blank. It is for an earlier text while the job runs.
    reading: Option<Reading>,
    job: Job<Reading, Progress>,
    picking: Picking,
}

impl Results {
    pub fn of_text(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    pub fn of_submission(submission: Submission) -> Self {
        Self {
            spare: submission.spare,
            left_out: LeftOut::of(&submission.leave_out),
            ..Self::of_text(submission.text)
        }
    }

    pub fn of(deduction: &Deduction, tab_labels: &Labels) -> Self {
        let problem = deduction.problem;
        let mut results = Self {
            text: with_line_feeds(&deduction.text),
            left_out: LeftOut::of(&deduction.leave_out),
            spare: problem
                .variant()
                .spare
                .then(|| deduction.labels.ball(problem.balls())),
            reading: Some(Reading::new(Ok(deduction.clone()))),
            ..Self::default()
        };
        results.asked = Some(results.submission(&problem, tab_labels));
        results
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn submission(&self, problem: &Problem, labels: &Labels) -> Submission {
        let spare = self
            .spare
            .clone()
            .unwrap_or_else(|| labels.ball(problem.balls()));
        Submission {
            text: self.text.clone(),
            leave_out: self.left_out.to_set(),
            balls: Some(problem.balls().into()),
            at_most: None,
            source: None,
            spare: problem.variant().spare.then_some(spare),
            variant: problem.variant(),
            twists: problem.twists(),
            numbers_from_zero: *labels == Labels::From(0),
        }
    }

    pub fn update(
        &mut self,
        ui: &Ui,
        runner: Runner,
        problem: &Problem,
        labels: &Labels,
        notice: &mut Notice,
    ) {
        if self.is_blank() {
            *self = Self::of_text(self.text.clone());
            return;
        }
        let submission = self.submission(problem, labels);
        if self.asked.as_ref() != Some(&submission) {
            self.asked = Some(submission.clone());
            self.job = runner.start(move |control| Ok(Reading::of(&submission, control)));
        }
        if let Some(reading) = self.job.finished(ui.ctx()) {
            let reading = notice.unless_failed(reading);
            if reading.as_ref().and_then(Reading::marked_text)
                != self.reading.as_ref().and_then(Reading::marked_text)
            {
                self.picking = Picking::default();
            }
            self.reading = reading;
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_running()
    }

    /// Whether the user is being guided through results in prose.
    fn is_guided(&self) -> bool {
        let prose = self.reading.as_ref().and_then(|it| it.prose.as_ref());
        prose.is_some_and(|prose| prose.is_all_prose || self.picking.is_wanted)
    }

    fn is_refused(&self) -> bool {
        self.reading
            .as_ref()
            .is_some_and(|it| it.deduction.is_err())
    }

    pub fn show_text(&mut self, ui: &mut Ui) {
        let refused_lines = match self.reading.as_ref().map(|reading| &reading.deduction) {
            Some(Ok(Deduction {
                outlook: Outlook::Contradicted { line },
                ..
            })) => vec![*line],
            Some(Err(refusal)) if !self.is_guided() => refusal.lines(),
            _ => Vec::new(),
        };
        widgets::section(ui, "Type or paste your results");
        let area = TextArea {
            refused_lines: &refused_lines,
            left_out_lines: self.left_out.lines(),
            ..TextArea::new("Your results", "1 2 < 3 4", TEXT_HEIGHT)
        };
        let before = self.text.clone();
        area.show(ui, &mut self.text);
        if self.text != before {
            self.left_out.follow_edit(&before, &self.text);
        }
        self.left_out.show_links(ui, None);
    }

    pub fn heading(&self) -> Summary {
        if self.is_guided() && self.is_refused() {
            let reason = "The app can't be sure what this text means, so it needs your help.";
            return Summary::new("Which weighing did you make first?", reason);
        }
        self.reading
            .as_ref()
            .map(|reading| reading.heading.clone())
            .unwrap_or_default()
    }

    pub fn show_turns(&mut self, ui: &mut Ui) {
        let Some(Reading {
            deduction: Ok(deduction),
            pairs,
            games,
            ..
        }) = &mut self.reading
        else {
            return;
        };
        let Deduction {
            problem,
            labels,
            cases,
            ..
        } = &*deduction;
        pairs.show(ui, problem, labels, Outcomes::NONE, || cases.clone());
        if let Some(made) = games.len().checked_sub(1) {
            let list = TurnList {
                games,
                made,
                next: None,
                can_go_back: false,
                labels,
                aids: Aids::default(),
            };
            list.show(ui);
        }
    }

    /// An outcome that the user clicks becomes one more line of the text.
    pub fn bar(&mut self, place: BarPlace) {
        let is_picking = self.is_guided() && (self.is_refused() || self.picking.is_under_way());
        let prose = self.reading.as_ref().and_then(|it| it.prose.as_ref());
        if let Some(prose) = prose.filter(|_| is_picking) {
            if let Some(result) = self.picking.bar(place, &prose.guide, self.job.is_running()) {
                if self.is_refused() {
                    self.left_out = LeftOut::all_of(&self.text);
                }
                self.add_line(&result);
            }
            return;
        }

        let Some(Reading {
            deduction: Ok(deduction),
            games,
            loading,
            ..
        }) = &self.reading
        else {
            return;
        };
        let Some(game) = games.last() else { return };
        let pans = loading.weighing();
        let bar = Bar {
            sentence: if game.conclusion().is_some() {
                ""
            } else {
                HOW_TO_REPORT
            },
            lesser: Vec::new(),
            main: reporting::buttons(game, &pans).into(),
        };
        if let Some(outcome) = bar.show(place).filter(|_| !self.is_busy()) {
            let result = deduction.labels.pans_around(outcome.symbol(), &pans);
            self.add_line(&result);
        }
    }

    fn add_line(&mut self, result: &str) {
        if !self.text.ends_with('\n') {
            self.text.push('\n');
        }
        self.text += &format!("{result}\n");
    }

    pub fn document(&self) -> Result<Document, NothingToWrite> {
        if self.is_busy() {
            return Err(NothingToWrite::StillReading);
        }
        let reading = self.reading.as_ref().ok_or(NothingToWrite::NoResults)?;
        let deduction = reading
            .deduction
            .clone()
            .map_err(NothingToWrite::UnreadableResults)?;
        Ok(Document::of(OwnWork::Results(deduction)))
    }

    pub fn picture(&mut self, ui: &mut Ui) {
        if self.job.is_slow() {
            widgets::progress(ui, None, "Looking for the best weighing to make next.");
        }
        let is_guided = self.is_guided();
        let Some(reading) = &mut self.reading else {
            return frame::placeholder(ui, HOW_TO_WRITE);
        };
        let Some(Prose { guide, .. }) = reading.prose.as_ref().filter(|_| is_guided) else {
            return self.picture_of_results(ui);
        };

        // Letters can be numbered differently in the prose and in the results taken from it.
        let has_same_balls = matches!(&reading.deduction, Ok(it) if it.labels == guide.labels);
        let known = reading.games.last().filter(|_| has_same_balls);
        let has_balance = reading.deduction.is_ok() && !self.picking.is_under_way();
        let (mut text_ui, balance_ui) = share_with_balance(ui, has_balance);
        self.picking
            .show_text(&mut text_ui, guide, known.map(Game::known));
        if let Some(mut ui) = balance_ui {
            self.picture_of_results(&mut ui);
        }
    }

    fn picture_of_results(&mut self, ui: &mut Ui) {
        let Some(reading) = &mut self.reading else {
            return;
        };
        let Ok(deduction) = &reading.deduction else {
            return frame::filling_card(ui, |ui| {
                widgets::note(ui, HOW_TO_WRITE);
                if reading.prose.is_some() && widgets::link(ui, GO_THROUGH) {
                    self.picking.is_wanted = true;
                }
                self.left_out.show_list(ui, &reading.listed_lines);
            });
        };
        let Some(game) = reading.games.last() else {
            return frame::filling_card(ui, |ui| list_as_read(ui, deduction));
        };

        let answer = game.conclusion();
        let table_top = TableTop {
            game,
            labels: &deduction.labels,
            aids: Aids::default(),
            touch: if answer.is_some() {
                Touch::Nothing
            } else {
                Touch::Moves
            },
            keeps_last_weighing: true,
            glowing: answer.as_ref().map_or(&[], |answer| answer.odd_balls()),
            banner: None,
        };
        table_top.show(ui, &mut reading.loading);
    }
}

/// Takes the place of the balance where the results contradict each other, or have too many balls.
fn list_as_read(ui: &mut Ui, deduction: &Deduction) {
    widgets::title(ui, "Your results, as they were read");
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for Observation { line, turn } in &deduction.observations {
            let pans = deduction.labels.weighing(&turn.weighing, Dash::Typeset);
            let pans = shortened(&pans, LONGEST_WEIGHING);
            ui.label(worded(&format!(
                "Line {line}: with {pans}, the {}.",
                turn.outcome.phrase()
            )));
        }
    });
}
