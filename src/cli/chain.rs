//! `chain solve|apply|scramble|card|table`

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use super::Fallible;
use super::output::{Output, note, print, with_progress, write_pages};
use super::values::parse_seconds;
use crate::chain::solver::{self, Loaded, Method, SearchResult, TableCache};
use crate::chain::stages::Route;
use crate::chain::{Fewest, MAX_MOVES, Marbles, Position, Progress, parse_moves};
use crate::control::Control;
use crate::document::{ChainDocument, ChainResult, Document};
use crate::export::{Format, Handout, Paper};

const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find a short solution
    Solve(Solve),
    /// Print the code after some moves
    Apply(Apply),
    /// Print a random code
    Scramble(Scramble),
    /// Write the method for people as a one-page card to print
    Card(Card),
    /// Manage the big table that proofs use
    #[command(subcommand)]
    Table(Table),
}

pub fn run(command: &Command) -> Fallible<ExitCode> {
    match command {
        Command::Solve(solve) => solve.run(),
        Command::Apply(apply) => apply.run(),
        Command::Scramble(scramble) => scramble.run(),
        Command::Card(card) => card.run(),
        Command::Table(table) => table.run(),
    }
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Approach {
    /// Ever wider beams, on all cores
    #[default]
    Beam,
    /// The web simulator's search for fewer colour groups
    Groups,
    /// A method for people, with two tricks: longer, but it can be learnt
    Stages,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Unit {
    /// Single places and quarter turns
    #[default]
    Moves,
    /// What a hand does in one go: a slide of any length, or a twist
    Steps,
}

#[derive(clap::Args)]
pub struct Solve {
    /// A puzzle code, such as AAABHHOOPVVccdjj
    code: Position,
    /// Stop after this long [default: after 1 s once there is a solution; no limit with --shortest]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    /// How to look for a solution
    #[arg(long, value_enum, default_value_t)]
    method: Approach,
    /// What to keep as low as possible
    #[arg(long, value_enum, default_value_t)]
    fewest: Unit,
    /// Go on until the solution is proven to have the fewest moves, building the big table if that needs it
    #[arg(long)]
    shortest: bool,
    #[command(flatten)]
    output: Output,
}

impl Solve {
    fn run(&self) -> Fallible<ExitCode> {
        match self.method {
            Approach::Beam if self.fewest == Unit::Steps && self.shortest => Err(
                "--shortest proves the fewest moves, so it doesn't go with --fewest steps. \
                 To prove more about the steps, give the search more --time."
                    .into(),
            ),
            Approach::Groups | Approach::Stages if self.fewest == Unit::Steps => {
                Err("Only --method beam can look for the fewest steps.".into())
            }
            Approach::Beam => self.run_search(Method::Beam),
            Approach::Groups => self.run_search(Method::Groups),
            Approach::Stages if self.shortest => {
                Err("The stages make a long solution, so they don't go with --shortest.".into())
            }
            Approach::Stages => {
                let document =
                    ChainDocument::of_route(&Route::solving(self.code), Marbles::default());
                self.output.deliver(&Document::of(document))
            }
        }
    }

    fn run_search(&self, method: Method) -> Fallible<ExitCode> {
        let control = Control::unlimited().within(self.time.unwrap_or(Duration::MAX));
        let SearchResult { best, trouble } = reporting(&control, || self.search(method, &control));

        if let Some(trouble) = trouble {
            note(trouble);
        }
        let result = best.map_or(ChainResult::Unknown, ChainResult::Solved);
        self.output.deliver(&document(self.code, result))
    }

    fn search(&self, method: Method, control: &Control<Progress>) -> SearchResult {
        let goal = match self.fewest {
            Unit::Moves => Fewest::Moves,
            Unit::Steps => Fewest::Steps,
        };
        if !self.shortest {
            let time = self.time.unwrap_or(USUAL_TIME);
            return SearchResult::untroubled(method.solve_surely(goal, self.code, time, control));
        }
        let first_solution = match method {
            Method::Groups => method.solve(goal, self.code, &control.within(USUAL_TIME)),
            // The proof starts with beams of its own.
            Method::Beam => None,
        };
        solver::prove(
            self.code,
            first_solution.as_ref(),
            &TableCache::for_user(),
            control,
        )
    }
}

#[derive(clap::Args)]
pub struct Apply {
    /// A puzzle code, such as AAABHHOOPVVccdjj
    code: Position,
    /// Moves, such as "F T' U2"
    #[arg(required = true)]
    moves: Vec<String>,
    #[command(flatten)]
    output: Output,
}

impl Apply {
    fn run(&self) -> Fallible<ExitCode> {
        let moves = parse_moves(&self.moves.join(" "))?;
        deliver_code(self.code.after(&moves), &self.output)
    }
}

#[derive(clap::Args)]
pub struct Scramble {
    /// The same seed always gives the same code
    #[arg(long)]
    seed: Option<u64>,
    /// Make this many moves from solved [default: any position, all equally likely]
    #[arg(
        long,
        value_name = "K",
        value_parser = clap::value_parser!(u32).range(..=MAX_MOVES as i64)
    )]
    moves: Option<u32>,
    #[command(flatten)]
    output: Output,
}

impl Scramble {
    fn run(&self) -> Fallible<ExitCode> {
        let seed = self.seed.unwrap_or_else(rand::random);
        let position = match self.moves {
            Some(moves) => Position::scrambled(seed, moves),
            None => Position::random(seed),
        };
        deliver_code(position, &self.output)
    }
}

#[derive(clap::Args)]
pub struct Card {
    #[arg(help = format!("The {} file to write", Format::extensions_of_pages()))]
    file: PathBuf,
    /// The size of a PDF's page
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    paper: Paper,
}

impl Card {
    fn run(&self) -> Fallible<ExitCode> {
        write_pages(Handout::method_card()?, &self.file, self.paper)
    }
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

impl Table {
    fn run(&self) -> Fallible<ExitCode> {
        let cache = TableCache::for_user();
        let state = match self {
            Self::Build => {
                let control = Control::unlimited();
                reporting(&control, || solver::build_table(&cache, &control))?;
                Loaded::Sound
            }
            Self::Status => solver::inspect_table(&cache)?,
            Self::Delete => {
                cache.delete()?;
                Loaded::Missing
            }
        };

        let size = TableCache::MEGABYTES;
        let path = cache.path().display().to_string();
        print(&match state {
            Loaded::Sound => format!("The big table is sound: {size} MB in {path}.\n"),
            Loaded::Damaged => format!(
                "The big table in {path} is damaged, and will be built again when it is needed.\n"
            ),
            Loaded::Missing | Loaded::Stopped => {
                format!("There is no big table. It would take {size} MB in {path}.\n")
            }
        })?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Runs `work`, and meanwhile shows what it reports to `control`.
fn reporting<T>(control: &Control<Progress>, work: impl FnOnce() -> T) -> T {
    with_progress(|| control.progress().unwrap_or_default().in_words(), work)
}

fn deliver_code(position: Position, output: &Output) -> Fallible<ExitCode> {
    let document = document(position, ChainResult::Unsolved);
    output.deliver_as(&document, &format!("{position}\n"))
}

fn document(start: Position, result: ChainResult) -> Document {
    let marbles = Marbles::default();
    Document::of(ChainDocument::new(start, result, marbles))
}
