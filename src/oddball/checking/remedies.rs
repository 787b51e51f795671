//! What a refused text would be without some of its lines, or in another puzzle.

use std::collections::BTreeSet;

use crate::oddball::reading::submission::Submission;
use crate::oddball::reading::{self, Cause, ReadError, Reading};
use crate::oddball::rules::problem::Problem;

/// Lines are refused when they are read alone, then in their places, and then as titles.
const MOST_REFUSALS: usize = 3;
/// A text with more lines that can't be read is prose, and is not read again without them.
const MOST_STRAYS: usize = 50;

/// A text that can be read, once some lines are left out.
pub struct Rescued<T> {
    /// Those that the user has left out already are among them.
    pub leave_out: BTreeSet<usize>,
    pub read: T,
}

/// What `read` gives without the lines that it refuses. `None` if any is to be mended instead.
pub fn without_strays<T>(
    submission: &Submission,
    read: impl Fn(&Submission) -> Result<T, ReadError>,
) -> Option<Rescued<T>> {
    let mut submission = submission.clone();
    for _ in 0..=MOST_REFUSALS {
        match read(&submission) {
            Ok(read) => {
                let leave_out = submission.leave_out;
                return Some(Rescued { leave_out, read });
            }
            Err(ReadError::Lines(faults))
                if faults.len() <= MOST_STRAYS
                    && faults.iter().all(|it| may_be_a_stray(&it.cause)) =>
            {
                submission.leave_out.extend(faults.iter().map(|it| it.line));
            }
            Err(_) => break,
        }
    }
    None
}

/// Whether a line that is refused for this `cause` may be no part of the plan or the results.
fn may_be_a_stray(cause: &Cause) -> bool {
    matches!(
        cause,
        Cause::NotUnderstood(_)
            | Cause::MayMatter(_)
            | Cause::Disagrees(_)
            | Cause::CommentedOut
            | Cause::MayBeAName(_)
            | Cause::MayBeNoWeighing
            | Cause::LeadsNowhere
            | Cause::NoOutcome
            | Cause::NotAResult
    )
}

/// The plan in a text, in the puzzle that the text states if it is our own.
pub fn read_plan(submission: &Submission) -> Result<Reading, ReadError> {
    reading::read(&reading::with_stated_puzzle(submission.clone())?)
}

/// `submission`, whose count of balls was only a default, and gives way to a plan that is plainly for
/// another. It doesn't give way to one whose numbers have a gap, since that may be a slip of the pen.
pub fn with_fitting_count(submission: Submission) -> Submission {
    let counted = without_strays(&submission, read_plan);
    if matches!(&counted, Some(it) if it.leave_out == submission.leave_out && !it.read.counts_balls)
    {
        return submission;
    }

    let uncounted = uncounted(&submission);
    let fits_better = without_strays(&uncounted, read_plan).is_some_and(|other| {
        let is_better = |counted: Rescued<Reading>| {
            other.read.counts_balls && other.read.problem != counted.read.problem
        };
        other.read.labels.are_unbroken() && counted.is_none_or(is_better)
    });
    if fits_better { uncounted } else { submission }
}

/// The puzzle of a text that is a list of weighings with their outcomes, under any title. The count
/// of balls is dropped if the text doesn't fit it.
pub fn problem_of_results(submission: &Submission) -> Option<Problem> {
    let problem_of = |candidate: &Submission| {
        let Rescued { leave_out, read } = without_strays(candidate, reading::read_results)?;
        let first_line = read.observations.first()?.line;
        let mut strays = leave_out.difference(&submission.leave_out);
        let is_sound = strays.all(|&line| line < first_line) && read.labels.are_unbroken();
        is_sound.then_some(read.problem)
    };
    problem_of(submission).or_else(|| problem_of(&uncounted(submission)))
}

fn uncounted(submission: &Submission) -> Submission {
    Submission {
        balls: None,
        ..submission.clone()
    }
}
