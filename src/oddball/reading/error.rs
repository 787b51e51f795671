//! The refusal of a written plan, or of written results.

use itertools::Itertools;

use super::lexer::{Token, written_out};
use super::name::Spare;
use crate::oddball::plan;
use crate::oddball::rules::outcome::MAX_WEIGHINGS;
use crate::oddball::rules::problem::MAX_BALLS;
use crate::oddball::rules::problem::PosingError;
use crate::words::{counted, grouped, listed_in_part, shortened};

/// The most balls that a text may name, counted each time. Ranges let a short text name very many.
pub const MOST_MENTIONS: usize = 3_000_000;
/// The most branches that "otherwise" and "symmetric" may add. Each can double a plan.
pub const MOST_COPIES: usize = 100_000;
/// Reading ends after so many lines have been refused.
pub const MOST_FAULTS: usize = 1_000;

/// A message gives the cause for so many lines, and only the numbers of the next.
const MOST_EXPLAINED: usize = 5;
const MOST_NUMBERED: usize = 50;
/// The most characters that a message quotes.
const MOST_QUOTED: usize = 80;

/// Why a text gets no verdict.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// There is at least one fault, and they are in the order of their lines.
    #[error("{}", explained(.0))]
    Lines(Vec<Fault>),
    #[error("No line of the text is a weighing. Write one on each line, such as 1, 2 vs 3, 4.")]
    NoWeighing,
    #[error("No line of the text is a result. Write one on each line, such as 1 2 < 3 4.")]
    NoResult,
    #[error(
        "The spare ball's label must be a number, or up to {} letters.",
        Spare::LONGEST_LABEL
    )]
    SpareLabel,
    #[error("The text has no line {0} to leave out.")]
    NoSuchLine(usize),
    #[error("Give the number of balls, since no weighing in the text shows it.")]
    NoCount,
    /// The text was read, but its puzzle can't be posed.
    #[error(transparent)]
    Puzzle(#[from] PosingError),
    /// The text was read, but its weighings can't be made in its puzzle.
    #[error(transparent)]
    Illegal(#[from] plan::fault::Fault),
}

impl ReadError {
    /// Refuses the text if there are any `faults`.
    pub(super) fn unless_sound(mut faults: Vec<Fault>) -> Result<(), Self> {
        faults.sort_by_key(|fault| fault.line);
        faults.dedup_by_key(|fault| fault.line);
        if faults.is_empty() {
            Ok(())
        } else {
            Err(Self::Lines(faults))
        }
    }

    /// The numbers of the lines that are refused.
    pub fn lines(&self) -> Vec<usize> {
        match self {
            Self::Lines(faults) => faults.iter().map(|fault| fault.line).collect(),
            _ => Vec::new(),
        }
    }

    /// The message for the first refused line alone, for where there is little room.
    pub fn in_brief(&self) -> String {
        match self {
            Self::Lines(faults) => faults[0].to_string(),
            _ => self.to_string(),
        }
    }

    /// Whether the trouble lies in the text, and not in the puzzle that was given with it.
    pub fn is_about_the_text(&self) -> bool {
        matches!(self, Self::Lines(_) | Self::NoWeighing | Self::NoResult)
    }
}

fn explained(faults: &[Fault]) -> String {
    let (first, later) = faults.split_at(faults.len().min(MOST_EXPLAINED));
    let mut message = first.iter().join("\n");
    if !later.is_empty() {
        let numbers = later.iter().map(|fault| fault.line.to_string());
        let numbers = listed_in_part(numbers.take(MOST_NUMBERED).collect(), later.len(), "and");
        message += &format!("\nThe other lines that can't be read are {numbers}.");
    }
    message
}

/// Something that a text says, with its line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct At<T> {
    pub line: usize,
    pub said: T,
}

impl<T> At<T> {
    pub fn new(line: usize, said: T) -> Self {
        Self { line, said }
    }
}

/// One line that is refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("Line {line}: {cause}")]
pub struct Fault {
    pub line: usize,
    pub cause: Cause,
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self::Lines(vec![fault])
    }
}

/// Some of the user's words, few enough for a message to quote.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\"")]
pub struct Words(String);

impl Words {
    pub fn of(tokens: &[Token]) -> Self {
        let first = &tokens[..tokens.len().min(MOST_QUOTED)];
        Self(shortened(&written_out(first), MOST_QUOTED))
    }
}

/// Why a line is refused. It is printed after "Line 3:", so it starts with a small letter.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("{0} isn't understood.")]
    NotUnderstood(Words),
    #[error("a character can't be read. Save the file as UTF-8.")]
    Encoding,
    #[error("{0} may bear on the puzzle. Check how the puzzle is set, and leave the line out.")]
    MayMatter(Words),
    #[error("{0} doesn't agree with the puzzle. Change the puzzle, or leave the line out.")]
    Disagrees(Words),
    #[error("this line may be commented out. Remove the mark at its start, or leave the line out.")]
    CommentedOut,
    #[error("this may belong to a second attempt. Keep one, and number its weighings in order.")]
    SecondAttempt,
    #[error("\"same\" or \"different\" may mean the earlier tip. Say how the balance falls.")]
    MayLookBack,

    // Faults of a list of balls, or of a weighing.
    #[error(
        "the pans are uneven, with {} on the left and {} on the right.",
        counted(*left, "ball"),
        grouped(*right)
    )]
    Uneven { left: usize, right: usize },
    #[error("it isn't clear which of these balls are on which pan. Put \"vs\" between the pans.")]
    NoSeparator,
    #[error("ball {0} is there twice.")]
    Twice(String),
    /// A fault of letters that are run together, which the user may have meant as one ball's name.
    #[error("{0} Each letter counts as one ball.")]
    InLetters(Box<Cause>),
    #[error("{0} is not a rising range, such as 1-4 or A-D.")]
    NotARange(Words),
    #[error("{0} may be two balls or a range, since hyphens join balls elsewhere in the text.")]
    RangeOrChain(Words),
    #[error("{0} is too large a number for a ball.")]
    NumberTooLarge(Words),
    #[error("{0} may be one ball or several. Put spaces between the balls, or give their number.")]
    DigitsOrNumber(u32),
    #[error("this may be no weighing. If it is one, put \"vs\" between its pans.")]
    MayBeNoWeighing,
    #[error("\"{0}\" may be a name. Call each ball by a number or a letter, with spaces between.")]
    MayBeAName(String),
    #[error("ball {0} isn't known to be good here. If it is a spare, set it in the puzzle.")]
    NotKnownGood(String),
    #[error("a pan holds at most {}, not {found}.", counted(*most, "ball"))]
    PanTooFull { most: u32, found: usize },
    #[error("there is no ball {label} among {}.", counted(*count, "ball"))]
    NoSuchBall { label: String, count: usize },
    #[error("ball {0} is set aside, but it is also on a pan.")]
    AsideOnPan(String),
    #[error("there aren't enough balls that are known to be good at this point.")]
    NoGoodBall,
    #[error("this pan has no other pan on the line next to it.")]
    LonePan,
    #[error("the columns of a table must be the left pan and then the right.")]
    Columns,
    #[error("this row doesn't have as many columns as the rest of its table.")]
    RowWidth,

    // Faults of a line's place in the plan.
    #[error("{0} is a second thing to do. Give it a line of its own.")]
    SecondAction(Words),
    #[error("this answer doesn't follow an outcome, so it isn't clear when it holds.")]
    AnswerWithoutOutcome,
    #[error(
        "this may be an outcome or an answer. Start an outcome with \"if\", or indent an answer."
    )]
    OutcomeOrAnswer,
    #[error("the answer names the spare ball, which is good.")]
    AnswerIsSpare,
    #[error("it isn't clear which outcome this weighing follows.")]
    WeighingWithoutOutcome,
    #[error("it isn't clear which weighing this is an outcome of.")]
    OutcomeWithoutWeighing,
    #[error("this line leads on to a weighing, but none follows it.")]
    LeadsNowhere,
    #[error("this outcome doesn't name the pans of the weighing in line {0}.")]
    OtherPans(usize),
    #[error("the outcome in brackets is not the same as the one before it.")]
    RestatedDifferently,
    #[error("line {earlier} already says what follows this outcome of line {weighing}.")]
    OutcomeRepeated { earlier: usize, weighing: usize },
    #[error("\"otherwise\" must come last, after one or two other outcomes of the same weighing.")]
    MisplacedOtherwise,
    #[error("the plan has already ended on this branch, in line {0}.")]
    AfterTheEnd(usize),
    #[error(
        "only one pan going down can be symmetric, and only to the other pan going down, which \
         must be written out."
    )]
    NoTwin,
    #[error(
        "\"symmetric\" exchanges heavy and light, which can't be done once a direction is known."
    )]
    DirectionKnown,

    // Faults of results.
    #[error("this weighing has no outcome.")]
    NoOutcome,
    #[error("a question or a condition is not a result.")]
    NotAResult,
    #[error("this may count several cases, and one case is read at a time.")]
    SeveralCases,
    #[error("this outcome doesn't say which pan went down.")]
    VagueOutcome,
    #[error("a result must name each ball on the pans, since a ball called good may not be.")]
    UnnamedBall,
    #[error("the text is for {}, not {given}.", counted(*stated, "ball"))]
    OtherCount { stated: u64, given: u64 },
    #[error("the text's rules and the puzzle that is set differ on heavy and light.")]
    OtherDirection,
    #[error("this line announces {}, but {found} follow.", counted(*stated, "weighing"))]
    OtherLength { stated: usize, found: usize },

    // Limits.
    #[error("this plan starts from what is already known, and such a plan can't be checked.")]
    StartsFromKnown,
    #[error(
        "the rules under this line have been changed, so the puzzle is unclear. Keep only the \
         plan, and give its puzzle as options."
    )]
    UnknownRule,
    #[error("a plan may have at most {} balls.", grouped(MAX_BALLS))]
    TooManyBalls,
    #[error("there may be at most {MAX_WEIGHINGS} weighings in a row.")]
    TooManyWeighings,
    #[error("the text names balls more than {} times.", grouped(MOST_MENTIONS))]
    TooManyMentions,
    #[error("the plan repeats more than {} branches.", grouped(MOST_COPIES))]
    TooManyCopies,
}

impl Cause {
    pub fn in_line(self, line: usize) -> Fault {
        Fault { line, cause: self }
    }
}

/// Counts the balls that a text names, up to the limit.
#[derive(Default)]
pub(super) struct Mentions(usize);

impl Mentions {
    pub fn add(&mut self, count: usize, line: usize) -> Result<(), Fault> {
        self.0 += count;
        if self.0 > MOST_MENTIONS {
            return Err(Cause::TooManyMentions.in_line(line));
        }
        Ok(())
    }
}
