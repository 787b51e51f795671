//! Proves a solution shortest, with the big table where it is needed.

use std::time::{Duration, Instant};

use super::bounds::Bounds;
use super::cache::{Loaded, TableCache};
use super::far::FarProver;
use super::near::NearProver;
use super::pair_table::PairTable;
use super::progress::{Progress, Stage};
use super::quick::{self, NEAR};
use super::{beam, pair_build, proof};
use crate::chain::{Position, Solution};
use crate::control::Control;
use crate::disk::FileError;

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

/// Closes the bounds on `start`, or goes as far as `control` allows. A `known` solution's bound is
/// taken as proven. A solution of up to [`NEAR`] moves needs no big table; otherwise it is built if
/// `cache` lacks it.
pub fn prove(
    start: Position,
    known: Option<&Solution>,
    cache: &TableCache,
    control: &Control<Progress>,
) -> (Option<Solution>, Option<TableError>) {
    let bounds = Bounds::new(start, control);
    if let Some(known) = known.filter(|known| known.start() == start) {
        bounds.offer(known.moves());
        bounds.raise(known.lower_bound());
    }
    quick::first_answers(&bounds);
    if bounds.upper() > NEAR && cache.megabytes_used().is_none() {
        quick::tighten(&bounds, &control.within(Duration::from_secs(1)));
    }
    if bounds.upper() <= NEAR || bounds.are_closed() {
        proof::close(&bounds, &NearProver, control, |_| ());
        return (bounds.best(), None);
    }
    // Reading takes one thread, so the others look for a shorter solution meanwhile.
    let (mut width, mut beam_time) = (20_000, Duration::ZERO);
    let mut widen = |pass_time: Duration| {
        // The passes to come take far longer, and a shorter solution would save the longest of them.
        if pass_time >= beam_time && width <= beam::MAX_WIDTH {
            let began = Instant::now();
            beam::search(&bounds, width, control);
            (width, beam_time) = (width * 5, began.elapsed() * 3);
        }
    };
    let (obtained, ()) = rayon::join(
        || obtain(cache, control, |stage| bounds.enter(stage)),
        || widen(Duration::ZERO),
    );
    let (table, trouble) = obtained.unwrap_or_else(|error| (None, Some(error)));
    if let Some(table) = table {
        let prover = FarProver::new(&table, start);
        bounds.raise(prover.lower_bound());
        proof::close(&bounds, &prover, control, widen);
    }
    (bounds.best(), trouble)
}

/// Makes sure that `cache` holds a sound table.
pub fn build_table(cache: &TableCache, control: &Control<Progress>) -> Result<(), TableError> {
    match obtain(cache, control, |stage| {
        control.report(Progress {
            stage,
            ..Progress::default()
        })
    })? {
        (_, None | Some(TableError::Rebuilt)) => Ok(()),
        (_, Some(error)) => Err(error),
    }
}

/// Reads all of the cached table, to see whether it is sound.
pub fn inspect_table(cache: &TableCache) -> Result<Loaded, TableError> {
    Ok(cache.load(PairTable::empty()?.bytes_mut(), &Control::<()>::unlimited()))
}

/// The table, unless the work was stopped, and any trouble that it survived.
fn obtain(
    cache: &TableCache,
    control: &Control<Progress>,
    report: impl Fn(Stage),
) -> Result<(Option<PairTable>, Option<TableError>), TableError> {
    report(Stage::LoadingTable);
    let mut table = PairTable::empty()?.with_large_pages();
    let trouble = match cache.load(table.bytes_mut(), control) {
        Loaded::Sound => return Ok((Some(table), None)),
        Loaded::Stopped => return Ok((None, None)),
        Loaded::Missing => None,
        Loaded::Damaged => Some(TableError::Rebuilt),
    };
    table.bytes_mut().fill(0);
    let go_on = |done| {
        report(Stage::BuildingTable(done));
        !control.should_stop()
    };
    if !pair_build::fill(&mut table, u8::MAX, go_on) {
        return Ok((None, None));
    }
    let not_kept = cache
        .store(table.bytes(), control)
        .err()
        .map(TableError::from);
    Ok((Some(table), not_kept.or(trouble)))
}
