//! `oddball N [W]`

use std::process::ExitCode;

use itertools::Itertools;

use super::output::Output;
use super::{CommandResult, one_of};
use crate::document::{Document, OddballDocument};
use crate::oddball::sat::Source;
use crate::oddball::{Counts, Goal, Labels, Odd, PlanKind, Problem, Question, Variant};
use crate::words::parse_count;

#[derive(clap::Args)]
pub struct Arguments {
    /// The number of balls, 1 to 100,000
    #[arg(value_name = "N", value_parser = parse_count)]
    balls: u64,
    /// The most weighings allowed [default: as few as possible]
    #[arg(value_name = "W")]
    weighings: Option<u32>,
    #[command(flatten)]
    wording: Wording,
    /// One more ball, number N, is known to be good
    #[arg(long)]
    spare: bool,
    /// Let each weighing depend on the outcomes before it
    #[arg(long)]
    adaptive: bool,
    /// Start from what is already known; the counts add up to N
    #[arg(long, value_name = "UNKNOWN,HEAVY,LIGHT,GOOD", value_parser = parse_state, requires = "adaptive", conflicts_with = "odd")]
    state: Option<Counts>,
    /// The first ball's number in text and pictures
    #[arg(long, value_name = "0|1", default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=1))]
    number_from: u32,
    #[command(flatten)]
    sat: super::sat::Options,
    #[command(flatten)]
    output: Output,
}

/// The options that say which puzzle is meant.
#[derive(clap::Args)]
pub struct Wording {
    /// Name the ball and whether it is heavy or light, or only find the ball
    #[arg(long, value_parser = one_of::<Goal>(&["name", "find"]), default_value = "name")]
    goal: Goal,
    /// What is known of the odd ball
    #[arg(long, value_parser = one_of::<Odd>(&["either", "heavy", "light"]), default_value = "either")]
    odd: Odd,
    /// There may be no odd ball
    #[arg(long)]
    maybe_none: bool,
}

impl Wording {
    pub fn variant(&self, spare: bool) -> Variant {
        Variant {
            odd: self.odd,
            goal: self.goal,
            spare,
            maybe_none: self.maybe_none,
        }
    }
}

fn parse_state(text: &str) -> Result<Counts, &'static str> {
    match text
        .split(',')
        .map(|count| count.trim().parse())
        .collect::<Vec<_>>()[..]
    {
        [Ok(unknown), Ok(heavy), Ok(light), Ok(good)] => Ok(Counts {
            unknown,
            heavy,
            light,
            good,
        }),
        _ => Err("Give four counts with commas between them, such as 0,4,4,4."),
    }
}

pub fn run(arguments: &Arguments) -> CommandResult {
    if arguments.sat.are_given() {
        return run_sat(arguments);
    }
    let problem = Problem::new(arguments.balls, arguments.wording.variant(arguments.spare))?;
    let problem = arguments
        .state
        .map_or(Ok(problem), |state| problem.starting_from(state))?;
    let kind = if arguments.adaptive {
        PlanKind::Adaptive
    } else {
        PlanKind::Fixed
    };
    let (question, labels) = (
        Question::new(problem, kind, arguments.weighings),
        Labels::From(arguments.number_from),
    );
    arguments.output.deliver(&Document::Oddball(
        OddballDocument::solve(question, labels)?.into(),
    ))
}

fn run_sat(arguments: &Arguments) -> CommandResult {
    if arguments.adaptive || arguments.wording.variant(arguments.spare) != Variant::default() {
        return Err("The SAT options serve only the classic puzzle, with a fixed plan.".into());
    }
    let weighings = arguments
        .weighings
        .ok_or("The SAT route needs W, the number of weighings.")?;
    let files = arguments.sat.files().chain(&arguments.output.output);
    if let Some(path) = files.flat_map(std::path::absolute).duplicates().next() {
        return Err(format!("{} is given for two different files.", path.display()).into());
    }
    let answer = arguments.sat.answer(arguments.balls, weighings)?;
    let is_skipped = answer.source == Source::None;
    let document = OddballDocument::of_sat(answer, Labels::From(arguments.number_from));
    let status = arguments
        .output
        .deliver(&Document::Oddball(document.into()))?;
    Ok(if is_skipped {
        ExitCode::SUCCESS
    } else {
        status
    })
}
