//! All that is worked out from a text of results.

use crate::control::Control;
use crate::document::OwnWork;
use crate::gui::oddball::left_out::ListedLine;
use crate::gui::oddball::pairs_view::PairsView;
use crate::gui::oddball::try_it::prose::{self, Prose};
use crate::oddball::{
    Deduction, Game, Labels, Loading, MOST_BALLS_IN_A_GAME, Outlook, PlanKind, Progress, Question,
    ReadError, Submission,
};
use crate::wording::Summary;

pub struct Reading {
    pub deduction: Result<Deduction, ReadError>,
    /// If the text is refused, the lines to list.
    pub listed_lines: Vec<ListedLine>,
    pub prose: Option<Prose>,
    /// The game at the start and after each result. There is none if no balance can show them.
    pub games: Vec<Game>,
    /// The next weighing.
    pub loading: Loading,
    pub heading: Summary,
    pub pairs: PairsView,
}

impl Reading {
    pub fn of(submission: &Submission, control: &Control<Progress>) -> Self {
        let mut reading = Self::new(Deduction::of(submission, control));
        reading.prose = Prose::of(submission, &reading.deduction);
        match &reading.deduction {
            Err(refusal) => reading.listed_lines = ListedLine::all_in(submission, refusal),
            Ok(deduction) if reading.prose.is_some() => reading.heading = prose::heading(deduction),
            Ok(_) => {}
        }
        reading
    }

    pub fn new(deduction: Result<Deduction, ReadError>) -> Self {
        let table = deduction.as_ref().ok().and_then(table_of);
        let (games, loading) = table.unwrap_or((Vec::new(), Loading::empty(0)));
        let heading = match &deduction {
            Ok(deduction) => OwnWork::Results(deduction.clone()).summary(),
            Err(cause) => Summary::new("Your results can't be read yet", cause.in_brief()),
        };
        Self {
            deduction,
            listed_lines: Vec::new(),
            prose: None,
            games,
            loading,
            heading,
            pairs: PairsView::default(),
        }
    }

    /// The prose and its balls. The marks that the user has picked stand while these are the same.
    pub fn marked_text(&self) -> Option<(&str, &Labels)> {
        let guide = &self.prose.as_ref()?.guide;
        Some((&guide.text, &guide.labels))
    }
}

/// The game after each of the results, with a best next weighing on the pans.
fn table_of(deduction: &Deduction) -> Option<(Vec<Game>, Loading)> {
    let problem = deduction.problem;
    if problem.balls() > MOST_BALLS_IN_A_GAME || deduction.cases.is_empty() {
        return None;
    }
    // With no limit, the game would search for a fair one, which results have no use for.
    let question = Question::new(problem, PlanKind::Adaptive, Some(u32::MAX));
    let mut games = vec![Game::through(&question, [])];
    for seen in &deduction.observations {
        games.push(games[games.len() - 1].after(seen.turn.clone()));
    }
    let loading = match &deduction.outlook {
        Outlook::Open { next, .. } => Loading::of(next, problem.available()),
        _ => Loading::empty(problem.available()),
    };
    Some((games, loading))
}
