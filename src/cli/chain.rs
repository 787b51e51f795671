//! `chain solve|apply|scramble`

use std::time::Duration;

use super::output::{Output, with_progress};
use super::{Outcome, parse_seconds};
use crate::chain::{self, MAX_MOVES, Marbles, Position, parse_moves};
use crate::control::Control;
use crate::document::{ChainDocument, ChainResult, Document};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find a short solution
    Solve(Solve),
    /// Print the code after some moves
    Apply {
        /// A puzzle code, such as AAABHHOOPVVccdjj
        code: Position,
        /// Moves, such as "F T' U2"
        #[arg(required = true)]
        moves: Vec<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Print a random code
    Scramble {
        /// The same seed always gives the same code
        #[arg(long)]
        seed: Option<u64>,
        /// Make this many moves from solved [default: any position, all equally likely]
        #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(..=MAX_MOVES as i64))]
        moves: Option<u32>,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(clap::Args)]
pub struct Solve {
    /// A puzzle code, such as AAABHHOOPVVccdjj
    code: Position,
    /// Stop after this long [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    output: Output,
}

pub fn run(command: Command) -> Outcome {
    let (position, output) = match command {
        Command::Solve(arguments) => return solve(&arguments),
        Command::Apply { code, moves, output } => {
            (code.after(&parse_moves(&moves.join(" "))?), output)
        }
        Command::Scramble { seed, moves, output } => {
            (Position::scrambled(seed.unwrap_or_else(rand::random), moves), output)
        }
    };
    output.deliver_as(&document(position, ChainResult::Unsolved), || format!("{position}\n"))
}

fn document(start: Position, result: ChainResult) -> Document {
    Document::Chain(ChainDocument { start, result, marbles: Marbles::default() }.into())
}

fn solve(arguments: &Solve) -> Outcome {
    let control = Control::<chain::Progress>::unlimited()
        .within(arguments.time.unwrap_or(Duration::from_secs(1)));
    let describe = || control.progress().unwrap_or_default().in_words();
    let solution = with_progress(describe, || chain::solve(arguments.code, &control));
    arguments.output.deliver(&document(
        arguments.code,
        solution.map_or(ChainResult::Unknown, ChainResult::Solved),
    ))
}
