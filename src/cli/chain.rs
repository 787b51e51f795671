//! `chain solve|apply|scramble|table`

use std::time::Duration;

use super::output::{Output, note, print, with_progress};
use super::{CommandResult, parse_seconds};
use crate::chain::solver::{self, Loaded, Method, TableCache};
use crate::chain::{MAX_MOVES, Marbles, Position, Progress, parse_moves};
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
    /// Manage the big table that proofs use
    #[command(subcommand)]
    Table(Table),
}

#[derive(clap::Subcommand)]
pub enum Table {
    /// Build it, unless a sound one is there
    Build,
    /// Say where it is, and whether it is sound
    Status,
    /// Remove it from the disk
    Delete,
}

#[derive(clap::Args)]
pub struct Solve {
    /// A puzzle code, such as AAABHHOOPVVccdjj
    code: Position,
    /// Stop after this long [default: 1, or no limit with --shortest]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    /// How to look for short solutions
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    /// Go on until the solution is proven shortest, building the big table if that needs it
    #[arg(long)]
    shortest: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(command: Command) -> CommandResult {
    let (position, output) = match command {
        Command::Solve(arguments) => return solve(&arguments),
        Command::Table(command) => return table(&command),
        Command::Apply {
            code,
            moves,
            output,
        } => (code.after(&parse_moves(&moves.join(" "))?), output),
        Command::Scramble {
            seed,
            moves,
            output,
        } => (
            Position::scrambled(seed.unwrap_or_else(rand::random), moves),
            output,
        ),
    };
    output.deliver_as(&document(position, ChainResult::Unsolved), || {
        format!("{position}\n")
    })
}

fn document(start: Position, result: ChainResult) -> Document {
    Document::Chain(
        ChainDocument {
            start,
            result,
            marbles: Marbles::default(),
        }
        .into(),
    )
}

fn solve(arguments: &Solve) -> CommandResult {
    const QUICK: Duration = Duration::from_secs(1);
    let &Solve {
        code,
        time,
        method,
        shortest,
        ..
    } = arguments;
    let control = Control::<Progress>::unlimited().within(time.unwrap_or(if shortest {
        Duration::MAX
    } else {
        QUICK
    }));
    let (solution, trouble) = with_progress(
        || control.progress().unwrap_or_default().in_words(),
        || {
            if !shortest {
                return (method.solve(code, &control), None);
            }
            let known = (method == Method::Groups)
                .then(|| method.solve(code, &control.within(QUICK)))
                .flatten();
            solver::prove(code, known.as_ref(), &TableCache::for_user(), &control)
        },
    );
    trouble.inspect(|trouble| note(trouble));
    arguments.output.deliver(&document(
        code,
        solution.map_or(ChainResult::Unknown, ChainResult::Solved),
    ))
}

fn table(command: &Table) -> CommandResult {
    let (cache, control) = (TableCache::for_user(), Control::<Progress>::unlimited());
    let state = match command {
        Table::Build => {
            with_progress(
                || control.progress().unwrap_or_default().in_words(),
                || solver::build_table(&cache, &control),
            )?;
            Loaded::Sound
        }
        Table::Status => solver::inspect_table(&cache)?,
        Table::Delete => cache.delete().map(|()| Loaded::Missing)?,
    };
    let (path, size) = (cache.path(), TableCache::MEGABYTES);
    print(&match state {
        Loaded::Sound => format!("The big table is sound: {size} MB in {}.\n", path.display()),
        Loaded::Damaged => format!(
            "The big table in {} is damaged, and will be built again when it is needed.\n",
            path.display()
        ),
        Loaded::Missing | Loaded::Stopped => {
            format!(
                "There is no big table. It would take {size} MB in {}.\n",
                path.display()
            )
        }
    })
}
