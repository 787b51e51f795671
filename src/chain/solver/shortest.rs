//! Proves that a solution has the fewest moves, with the big table where it is needed.
//!
//! A short solution is proven from the one-colour table. For a longer one the big table is read or
//! built, and passes of the proof alternate with ever wider scouts. The scouts are worth their time,
//! because a solution one move shorter saves the last pass, which is most of the work.

use std::ops::ControlFlow;
use std::time::Duration;

use super::beam::Metric;
use super::bounds::Bounds;
use super::cache::{Loaded, TableCache};
use super::far::FarProver;
use super::one_colour::{ONE_COLOUR, OneColour};
use super::pair_table::PairTable;
use super::progress::{Progress, Stage};
use super::proof::Prover;
use super::quick::{self, NEAR};
use super::{beam, pair_build, proof};
use crate::chain::{Fewest, Position, Solution};
use crate::control::Control;
use crate::disk::FileError;

/// The time spent on finding a solution so short that the table need not be built.
const TIME_TO_AVOID_BUILDING: Duration = Duration::from_secs(1);

/// What went wrong with the big table.
#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("There is not enough memory for the big table: {0}.")]
    Memory(#[from] std::io::Error),
    #[error("The big table was built, but not kept. {0}")]
    NotKept(#[from] FileError),
    #[error("The big table on disk was damaged, so it was built again.")]
    Rebuilt,
}

/// How a search ended. Trouble with the table doesn't lose what was found.
#[derive(Debug)]
pub struct SearchResult {
    pub best: Option<Solution>,
    pub trouble: Option<TableError>,
}

impl SearchResult {
    pub fn untroubled(best: Option<Solution>) -> Self {
        Self {
            best,
            trouble: None,
        }
    }
}

/// Closes the bounds on `start`, or goes as far as `control` allows. A `known` solution's bound is
/// taken as proven. A solution of up to [`NEAR`] moves needs no big table; otherwise it is built if
/// `cache` lacks it.
pub fn prove(
    start: Position,
    known: Option<&Solution>,
    cache: &TableCache,
    control: &Control<Progress>,
) -> SearchResult {
    let bounds = Bounds::new(start, Fewest::Moves, control);
    if let Some(known) = known
        && known.start() == start
    {
        bounds.offer(known.moves());
        bounds.raise(known.lower_bound());
    }

    let one_colour = &*ONE_COLOUR;
    quick::find_first_solutions(one_colour, &bounds);
    if bounds.upper() > NEAR && cache.megabytes_used().is_none() {
        quick::tighten(one_colour, &bounds, &control.within(TIME_TO_AVOID_BUILDING));
    }
    if bounds.upper() <= NEAR || bounds.are_closed() {
        quick::finish_proof(one_colour, &bounds, control);
        return SearchResult::untroubled(bounds.best());
    }

    let trouble = prove_with_table(&bounds, cache).unwrap_or_else(Some);
    SearchResult {
        best: bounds.best(),
        trouble,
    }
}

/// Runs the proof with the big table. `Ok(Some(_))` is trouble with the table that didn't prevent
/// the proof, and `Err` is trouble that did.
fn prove_with_table(bounds: &Bounds, cache: &TableCache) -> Result<Option<TableError>, TableError> {
    // Reading takes one thread, so the others look for a shorter solution meanwhile.
    let (obtained, ()) = rayon::join(
        || obtain(cache, bounds.control, |stage| bounds.enter(stage)),
        || {
            beam::search(
                &*ONE_COLOUR,
                bounds,
                OneColour::FIRST_WIDE_BEAM,
                bounds.control,
            )
        },
    );
    let Some(Obtained { table, trouble }) = obtained? else {
        return Ok(None);
    };

    let prover = FarProver::new(&table, bounds.start);
    bounds.raise(prover.lower_bound());
    let mut scouts = Scouts::default();
    proof::close_with_pauses(bounds, &prover, bounds.control, |pass_time| {
        scouts.send_those_that_pay(&prover, bounds, pass_time);
    });
    Ok(trouble)
}

/// Ever wider scouts, which take a small share of the time that the proof is expected to need.
struct Scouts {
    next_width: usize,
    /// What the next is expected to take.
    next_time: Duration,
}

impl Default for Scouts {
    fn default() -> Self {
        Self {
            next_width: 4000,
            next_time: Duration::from_millis(50),
        }
    }
}

impl Scouts {
    const GROWTH: u32 = 3;
    const SHARE_OF_THE_PROOF: f64 = 0.08;
    /// Keeps a scout's positions under 200 MB.
    const WIDEST: usize = 330_000;

    /// `pass_time` is that of the pass that has just ruled out a length.
    fn send_those_that_pay(&mut self, prover: &FarProver, bounds: &Bounds, pass_time: Duration) {
        let is_worth_it = |scout_time: Duration| {
            let lengths_to_come = bounds.upper().saturating_sub(bounds.lower()) as i32;
            let last_pass = pass_time.as_secs_f64() * FarProver::GROWTH.powi(lengths_to_come);
            // A quick pass is mostly overhead, and says little about the later ones.
            pass_time > proof::SLOW_PASS
                && scout_time.as_secs_f64() < Self::SHARE_OF_THE_PROOF * last_pass
        };

        while self.next_width <= Self::WIDEST
            && is_worth_it(self.next_time)
            && !bounds.control.should_stop()
        {
            let began = bounds.control.now();
            prover.scout(bounds, self.next_width);
            self.next_time = (bounds.control.now() - began) * Self::GROWTH;
            self.next_width *= Self::GROWTH as usize;
        }
    }
}

/// Makes sure that `cache` holds a sound table.
pub fn build_table(cache: &TableCache, control: &Control<Progress>) -> Result<(), TableError> {
    let report = |stage| {
        control.report(Progress {
            stage,
            ..Progress::default()
        })
    };
    let trouble = obtain(cache, control, report)?.and_then(|obtained| obtained.trouble);
    match trouble {
        None | Some(TableError::Rebuilt) => Ok(()),
        Some(error) => Err(error),
    }
}

/// Reads all of the cached table, to see whether it is sound.
pub fn inspect_table(cache: &TableCache) -> Result<Loaded, TableError> {
    let mut table = PairTable::empty()?;
    Ok(cache.load(table.bytes_mut(), &Control::<()>::unlimited()))
}

/// A sound table, and anything that went wrong on the way to it.
struct Obtained {
    table: PairTable,
    trouble: Option<TableError>,
}

/// Reads the table, or else builds and stores it. `None` means that the work was stopped.
fn obtain(
    cache: &TableCache,
    control: &Control<Progress>,
    report: impl Fn(Stage),
) -> Result<Option<Obtained>, TableError> {
    report(Stage::LoadingTable);
    let mut table = PairTable::empty()?.with_large_pages();
    let mut trouble = match cache.load(table.bytes_mut(), control) {
        Loaded::Sound => {
            return Ok(Some(Obtained {
                table,
                trouble: None,
            }));
        }
        Loaded::Stopped => return Ok(None),
        Loaded::Missing => None,
        Loaded::Damaged => Some(TableError::Rebuilt),
    };

    table.bytes_mut().fill(0);
    let build = pair_build::fill(&mut table, u8::MAX, |done| {
        report(Stage::BuildingTable(done));
        if control.should_stop() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    if build.is_break() {
        return Ok(None);
    }

    if let Err(error) = cache.store(table.bytes(), control) {
        trouble = Some(TableError::NotKept(error));
    }
    Ok(Some(Obtained { table, trouble }))
}
