//! `eggdrop --eggs N --floors K`

use std::process::ExitCode;

use super::Fallible;
use super::output::Output;
use super::values::one_of;
use crate::document::{Document, EggDocument};
use crate::eggdrop::{BreaksAt, Numbers, PlanChoice, Question};
use crate::words::parse_count;

#[derive(clap::Args)]
pub struct Arguments {
    /// The eggs in hand
    #[arg(long, value_parser = parse_count)]
    eggs: Option<u64>,
    /// The floors to test, up to 2^64-1; 1e6 and 2^20 are understood
    #[arg(long, value_parser = parse_count)]
    floors: Option<u64>,
    /// The most drops allowed
    #[arg(long, value_parser = parse_count)]
    drops: Option<u64>,
    /// List the drops made if this is the lowest floor that breaks an egg
    #[arg(long, value_name = "FLOOR|never")]
    breaks_at: Option<BreaksAt>,
    /// Check a plan, given as the first egg's floors; after a break, the other eggs play their best
    #[arg(long, value_name = "10,20,30")]
    check: Option<String>,
    /// Which best plan to follow: the one that drops from highest, or the one that is also best on
    /// average
    #[arg(
        long,
        value_parser = one_of::<PlanChoice>(&["textbook", "best-average"]),
        default_value = "textbook"
    )]
    plan: PlanChoice,
    #[command(flatten)]
    output: Output,
}

pub fn run(arguments: &Arguments) -> Fallible<ExitCode> {
    let given = Numbers {
        eggs: arguments.eggs,
        floors: arguments.floors,
        drops: arguments.drops,
    };
    let question =
        Question::from_given(given).ok_or("Give exactly two of --eggs, --floors and --drops.")?;

    let mut document = EggDocument::solve(question, arguments.plan)?;
    if let Some(truth) = arguments.breaks_at {
        document.add_trace(truth)?;
    }
    if let Some(list) = &arguments.check {
        document.add_own_plan(list)?;
    }
    arguments.output.deliver(&Document::of(document))
}
