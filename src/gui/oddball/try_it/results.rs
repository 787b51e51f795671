//! Weighings that were made on a real balance, typed or pasted as a list.

use egui::Ui;

use super::reporting;
use crate::document::{Document, OwnWork};
use crate::gui::frame;
use crate::gui::frame::DetailPlace;
use crate::gui::jobs::{Job, Runner};
use crate::gui::oddball::aids::Aids;
use crate::gui::oddball::pairs_view::PairsView;
use crate::gui::oddball::table_top::TableTop;
use crate::gui::refusal::NothingToWrite;
use crate::gui::widgets::{self, Button, TextArea, button_row};
use crate::oddball::{
    Deduction, Game, Labels, Loading, MOST_BALLS_IN_A_GAME, Outcome, Outcomes, Outlook, PlanKind,
    Problem, Progress, Question, ReadError, Submission,
};
use crate::wording::Summary;
use crate::words::{counted, with_line_feeds};

const TEXT_HEIGHT: f32 = 88.0;

#[derive(Default)]
pub struct Results {
    pub text: String,
    /// The spare's label, if a file has named it.
    spare: Option<String>,
    /// The text and the puzzle that `reading` is of, or that `job` is reading.
    asked: Option<Submission>,
    /// `None` while the text is blank. It is for an earlier text while the job runs.
    reading: Option<Reading>,
    job: Job<Reading, Progress>,
}

struct Reading {
    deduction: Result<Deduction, ReadError>,
    /// `None` if there is nothing to show on a balance.
    table: Option<(Game, Loading)>,
    heading: Summary,
    pairs: PairsView,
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
            ..Self::of_text(submission.text)
        }
    }

    pub fn of(deduction: &Deduction, tab_labels: &Labels) -> Self {
        let problem = deduction.problem;
        let mut results = Self {
            text: with_line_feeds(&deduction.text),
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
            balls: Some(problem.balls().into()),
            at_most: None,
            source: None,
            spare: problem.variant().spare.then_some(spare),
            variant: problem.variant(),
            twists: problem.twists(),
            numbers_from_zero: *labels == Labels::From(0),
        }
    }

    pub fn update(&mut self, ui: &Ui, runner: Runner, problem: &Problem, labels: &Labels) {
        if self.is_blank() {
            *self = Self::of_text(self.text.clone());
            return;
        }
        let submission = self.submission(problem, labels);
        if self.asked.as_ref() != Some(&submission) {
            self.asked = Some(submission.clone());
            self.job =
                runner.start(move |control| Ok(Reading::new(Deduction::of(&submission, control))));
        }
        if let Some(reading) = self.job.finished(ui.ctx()) {
            self.reading = reading.ok();
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_running()
    }

    pub fn show_text(&mut self, ui: &mut Ui) {
        let refused_lines = match self.reading.as_ref().map(|reading| &reading.deduction) {
            Some(Ok(Deduction {
                outlook: Outlook::Contradicted { line },
                ..
            })) => vec![*line],
            Some(Err(refusal)) => refusal.lines(),
            _ => Vec::new(),
        };
        widgets::section(ui, "Or paste your results");
        let area = TextArea {
            refused_lines: &refused_lines,
            ..TextArea::new("Your results", "1 2 < 3 4", TEXT_HEIGHT)
        };
        area.show(ui, &mut self.text);
    }

    pub fn heading(&self) -> Summary {
        self.reading
            .as_ref()
            .map(|reading| reading.heading.clone())
            .unwrap_or_default()
    }

    /// With two odd balls, the pairs that fit.
    pub fn detail(&mut self, place: DetailPlace) {
        if let Some(Reading {
            deduction: Ok(deduction),
            pairs,
            ..
        }) = &mut self.reading
            && PairsView::suits(&deduction.problem)
        {
            place.show(
                "What is known",
                "This follows from the results so far.",
                |ui| {
                    pairs.show(
                        ui,
                        &deduction.problem,
                        &deduction.labels,
                        Outcomes::NONE,
                        || deduction.cases.clone(),
                    );
                },
            );
        }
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

    /// An outcome that the user clicks becomes one more line of the text.
    pub fn picture(&mut self, ui: &mut Ui) {
        if self.job.is_slow() {
            widgets::progress(ui, None, "Looking for the best weighing to make next.");
        }
        let is_up_to_date = !self.is_busy();
        let Some(Reading {
            deduction: Ok(deduction),
            table,
            ..
        }) = &mut self.reading
        else {
            return frame::placeholder(
                ui,
                "Write one result on each line. For example, 1 2 < 3 4 means that balls 1 and 2 \
                 were lighter than 3 and 4.",
            );
        };
        let Some((game, loading)) = table else {
            let words = match deduction.outlook {
                Outlook::Contradicted { line } => {
                    format!("Check line {line}, and those before it.")
                }
                _ => format!(
                    "The balance shows up to {}.",
                    counted(MOST_BALLS_IN_A_GAME, "ball")
                ),
            };
            return frame::placeholder(ui, &words);
        };

        let pans = loading.weighing();
        let buttons: [(Outcome, Button); 3] = reporting::buttons(game, &pans);
        if let Some(outcome) = button_row(ui, buttons).filter(|_| is_up_to_date) {
            let result = deduction.labels.pans_around(outcome.symbol(), &pans);
            self.text = format!("{}\n{result}\n", self.text.trim_end());
            ui.ctx().request_repaint();
        }
        let table_top = TableTop {
            game,
            labels: &deduction.labels,
            aids: Aids::default(),
            keeps_last_weighing: true,
            lists_weighings: true,
            is_movable: game.conclusion().is_none(),
        };
        table_top.show(ui, loading);
    }
}

impl Reading {
    fn new(deduction: Result<Deduction, ReadError>) -> Self {
        let table = deduction.as_ref().ok().and_then(table_of);
        let heading = match &deduction {
            Ok(deduction) => OwnWork::Results(deduction.clone()).summary(),
            Err(cause) => Summary::new("Your results can't be read yet", cause.in_brief()),
        };
        Self {
            deduction,
            table,
            heading,
            pairs: PairsView::default(),
        }
    }
}

/// The game after the results, with a best next weighing on the pans.
fn table_of(deduction: &Deduction) -> Option<(Game, Loading)> {
    let problem = deduction.problem;
    if problem.balls() > MOST_BALLS_IN_A_GAME || deduction.cases.is_empty() {
        return None;
    }
    // With no limit, the game would search for a fair one, which results have no use for.
    let question = Question::new(problem, PlanKind::Adaptive, Some(u32::MAX));
    let turns = deduction.observations.iter().map(|seen| seen.turn.clone());
    let game = Game::through(&question, turns);
    let loading = match &deduction.outlook {
        Outlook::Open { next, .. } => Loading::of(next, problem.available()),
        _ => Loading::empty(problem.available()),
    };
    Some((game, loading))
}
