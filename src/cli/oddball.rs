//! `oddball N [W]`

use std::process::ExitCode;

use itertools::Itertools;

use super::Fallible;
use super::output::{Channel, Output, with_progress};
use super::paths::{is_stdout, refuse_clashes};
use super::sat::SatOptions;
use super::variant::VariantOptions;
use crate::control::Control;
use crate::document::{Document, OddballDocument};
use crate::oddball::sat::Claim;
use crate::oddball::{Counts, Labels, PlanKind, Problem, Progress, Question, Variant};
use crate::words::parse_count;

// The `oddball` tool takes any unambiguous start of an option, such as `--skip`.
#[derive(clap::Args)]
#[command(infer_long_args = true)]
pub struct Arguments {
    /// The number of balls: 1 to 100,000, or fewer in the harder variants
    #[arg(value_name = "N", value_parser = parse_count)]
    balls: u64,
    /// The most weighings allowed [default: as few as possible]
    #[arg(value_name = "W")]
    weighings: Option<u32>,
    #[command(flatten)]
    variant: VariantOptions,
    /// One more ball, number N, is known to be good
    #[arg(long)]
    spare: bool,
    /// Let each weighing depend on the outcomes before it
    #[arg(long)]
    adaptive: bool,
    /// Start from what is already known; the counts add up to N
    #[arg(
        long,
        value_name = "UNKNOWN,HEAVY,LIGHT,GOOD",
        value_parser = parse_state,
        requires = "adaptive",
        conflicts_with = "odd"
    )]
    state: Option<Counts>,
    /// The first ball's number in text and pictures
    #[arg(
        long,
        value_name = "0|1",
        default_value_t = 0,
        value_parser = clap::value_parser!(u32).range(0..=1)
    )]
    number_from: u32,
    #[command(flatten)]
    sat: SatOptions,
    #[command(flatten)]
    output: Output,
}

#[derive(Debug, thiserror::Error)]
#[error("Give four counts with commas between them, such as 0,4,4,4.")]
struct NotFourCounts;

fn parse_state(text: &str) -> Result<Counts, NotFourCounts> {
    let counts = text.split(',').map(|count| count.trim().parse());
    match counts.collect_array() {
        Some([Ok(unknown), Ok(heavy), Ok(light), Ok(good)]) => Ok(Counts {
            unknown,
            heavy,
            light,
            good,
        }),
        _ => Err(NotFourCounts),
    }
}

pub fn run(arguments: &Arguments) -> Fallible<ExitCode> {
    let limits_the_search = arguments.variant.twists().are_any() && arguments.sat.is_time_alone();
    if arguments.sat.are_given() && !limits_the_search {
        arguments.solve_by_sat()
    } else {
        arguments.solve()
    }
}

impl Arguments {
    fn variant(&self) -> Variant {
        Variant {
            spare: self.spare,
            ..self.variant.without_spare()
        }
    }

    fn solve(&self) -> Fallible<ExitCode> {
        let problem = Problem::posed(
            self.balls,
            self.variant(),
            self.state,
            self.variant.twists(),
        )?;
        let kind = if self.adaptive {
            PlanKind::Adaptive
        } else {
            PlanKind::Fixed
        };
        let question = Question::new(problem, kind, self.weighings);

        let control: Control<Progress> = Control::unlimited().within(self.sat.time());
        let describe = || {
            control
                .progress()
                .map_or("Solving".to_owned(), Progress::in_words)
        };
        let document = with_progress(describe, || {
            OddballDocument::solve_under(question, Labels::From(self.number_from), &control)
        })?;
        self.output.deliver(&Document::of(document))
    }

    fn solve_by_sat(&self) -> Fallible<ExitCode> {
        if self.adaptive || self.variant.twists().are_any() || self.variant() != Variant::default()
        {
            return Err("The SAT options serve only the classic puzzle, with a fixed plan.".into());
        }
        let weighings = self
            .weighings
            .ok_or("The SAT solver needs W, the number of weighings.")?;
        let outputs = self.sat.outputs().chain(self.output.file()).collect_vec();
        refuse_clashes(self.sat.certificate(), &outputs)?;

        let answer = self.sat.answer(self.balls, weighings)?;
        let was_skipped = *answer.claim() == Claim::NotRun;
        let document = OddballDocument::of_sat(answer, Labels::From(self.number_from));
        let channel = if self.sat.outputs().any(is_stdout) {
            Channel::Error
        } else {
            Channel::Output
        };
        let status = self.output.deliver_on(channel, &Document::of(document))?;

        // There is no verdict then, but none was asked for.
        Ok(if was_skipped {
            ExitCode::SUCCESS
        } else {
            status
        })
    }
}
