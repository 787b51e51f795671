//! Builds the big table by breadth-first search, in place, one row at a time.
//!
//! Each *level* fills in the unreached entries that are one move from the last level's. A move
//! takes all of a row to one other row, and only shuffles its columns. So growing a row needs just
//! six other rows, which fit the processor's cache.

use std::ops::ControlFlow;

use rayon::prelude::*;

use super::masks::Mask;
use super::one_colour::{ONE_COLOUR, Placing};
use super::pair_index::{COLUMNS, ENTRIES_PER_WORD, FREE_SLOTS, PAIR_INDEX, ROW_WORDS, ROWS, Row};
use super::pair_table::{
    BITS_PER_ENTRY, CODES, PairTable, UNREACHED, code_in, code_of, solved_pairs,
};
use super::ranker::sets_of_five;
use super::shuffle::Shuffle;
use crate::chain::{Move, SLOTS, Shape};

/// The number of rows worked out at a time. After each batch, the rows are written back and the
/// build may be stopped.
const BATCH: usize = 256;

/// Thirty-two entries, in the same byte order on every processor.
type Word = [u8; 8];

/// A subset of one word's entries. Each entry has two bits, and the lower is set for a member.
type EntrySet = u64;
const ALL_ENTRIES: EntrySet = 0x5555_5555_5555_5555;

/// How far a row has come.
#[derive(Clone, Copy)]
struct Tally {
    /// The number of entries that hold each code.
    by_code: [u32; CODES],
    /// One more than the greatest distance filled in so far, or 0 for an empty row.
    levels: u8,
}

impl Tally {
    const EMPTY_ROW: Self = Self {
        by_code: [COLUMNS as u32, 0, 0, 0],
        levels: 0,
    };

    fn holding(&self, code: u8) -> u32 {
        self.by_code[usize::from(code)]
    }

    fn record(&mut self, distance: u8, added: u32) {
        self.by_code[usize::from(UNREACHED)] -= added;
        self.by_code[usize::from(code_of(distance))] += added;
        self.levels = distance + 1;
    }
}

/// Fills an empty `table` up to the distance `deepest`. `report` gets the share that is done, and
/// may break off the build.
pub fn fill(
    table: &mut PairTable,
    deepest: u8,
    mut report: impl FnMut(f32) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut tallies = fill_solved_entries(table);
    let (words, _) = table.bytes_mut().as_chunks_mut();
    let columns: Vec<Mask> = sets_of_five(FREE_SLOTS).collect();
    let mut reached: u64 = 0;

    for distance in 0..deepest {
        // Rows change during a level, but the entries that it starts from don't.
        let tallies_before = tallies.clone();
        for first_row in (0..ROWS).step_by(BATCH) {
            let level = Level {
                words,
                tallies: &tallies_before,
                columns: &columns,
                distance,
            };
            let batch = first_row..ROWS.min(first_row + BATCH);
            let grown: Vec<GrownRow> = batch
                .into_par_iter()
                .filter_map(|row| level.grow(row))
                .collect();

            for row in grown {
                words[row.number * ROW_WORDS..][..ROW_WORDS].copy_from_slice(&row.words);
                tallies[row.number].record(distance + 1, row.added);
                reached += u64::from(row.added);
            }
            report(reached as f32 / (ROWS * COLUMNS) as f32)?;
        }

        if tallies.iter().all(|tally| tally.holding(UNREACHED) == 0) {
            break;
        }
    }
    ControlFlow::Continue(())
}

/// Fills the entries at distance 0, and returns each row's tally.
fn fill_solved_entries(table: &mut PairTable) -> Vec<Tally> {
    let mut tallies = vec![Tally::EMPTY_ROW; ROWS];
    for [first, second] in solved_pairs() {
        let row = PAIR_INDEX.row(Placing {
            shape: Shape::Asymmetric,
            mask: first,
        });
        let entry = PAIR_INDEX.entry(&row, second);
        // Symmetric pairs share an entry.
        if code_in(table.bytes(), entry) == UNREACHED {
            table.fill_entry(entry, code_of(0));
            tallies[row.number].record(0, 1);
        }
    }
    tallies
}

/// A row with the next distance filled in.
struct GrownRow {
    number: usize,
    words: Vec<Word>,
    added: u32,
}

/// The table as one level of the search reads it.
struct Level<'a> {
    words: &'a [Word],
    tallies: &'a [Tally],
    /// The slots of each column.
    columns: &'a [Mask],
    /// The distance of the entries that the level starts from.
    distance: u8,
}

impl Level<'_> {
    fn row(&self, number: usize) -> &[Word] {
        &self.words[number * ROW_WORDS..][..ROW_WORDS]
    }

    /// Row `number` after this level, unless the level adds nothing to it.
    fn grow(&self, number: usize) -> Option<GrownRow> {
        let first = ONE_COLOUR.classes[number];
        let unreached_before = self.tallies[number].holding(UNREACHED);
        let mut unreached_count = unreached_before;
        // Computed only if a neighbouring row has entries at this distance, which most don't.
        let mut unreached: Option<Vec<EntrySet>> = None;

        for step in Move::ALL {
            let neighbour = PAIR_INDEX.row(first.after(step));
            let tally = &self.tallies[neighbour.number];
            if unreached_count == 0 || tally.levels <= self.distance {
                continue;
            }

            let unreached = unreached.get_or_insert_with(|| unreached_in(self.row(number)));
            let targets = slot_targets(first, step, &neighbour);
            let neighbour = self.row(neighbour.number);
            // Work from whichever side has fewer entries to look at.
            if unreached_count < tally.holding(code_of(self.distance)) {
                self.pull(unreached, neighbour, &Shuffle::new(&targets));
            } else {
                self.push(unreached, neighbour, &Shuffle::inverse(&targets));
            }
            unreached_count = unreached.iter().map(|set| set.count_ones()).sum();
        }

        let added = unreached_before - unreached_count;
        if added == 0 {
            return None;
        }
        Some(GrownRow {
            number,
            words: self.filled(self.row(number), &unreached?),
            added,
        })
    }

    /// Takes out of `unreached` each entry whose neighbour is at this level's distance.
    fn pull(&self, unreached: &mut [EntrySet], neighbours: &[Word], shuffle: &Shuffle) {
        let code = code_of(self.distance);
        let neighbours = neighbours.as_flattened();
        for (set, columns) in unreached
            .iter_mut()
            .zip(self.columns.chunks(ENTRIES_PER_WORD))
        {
            for bit in bits_of(*set) {
                let neighbour = shuffle.column(columns[bit / BITS_PER_ENTRY]);
                let is_reached = code_in(neighbours, neighbour) == code;
                *set ^= u64::from(is_reached) << bit;
            }
        }
    }

    /// Does the job of `pull` by going through the neighbouring row's entries instead. Entries from
    /// three, six or more levels back have the same code and are visited too. That is harmless,
    /// since all their neighbours have been reached already.
    fn push(&self, unreached: &mut [EntrySet], neighbours: &[Word], shuffle: &Shuffle) {
        let code = code_of(self.distance);
        for (&word, columns) in neighbours.iter().zip(self.columns.chunks(ENTRIES_PER_WORD)) {
            for bit in bits_of(entries_holding(word, code)) {
                let column = shuffle.column(columns[bit / BITS_PER_ENTRY]) as usize;
                let own_bit = BITS_PER_ENTRY * (column % ENTRIES_PER_WORD);
                unreached[column / ENTRIES_PER_WORD] &= !(1 << own_bit);
            }
        }
    }

    /// `row` with the next distance in each unreached entry that is not `still_unreached`.
    fn filled(&self, row: &[Word], still_unreached: &[EntrySet]) -> Vec<Word> {
        let code = u64::from(code_of(self.distance + 1));
        itertools::izip!(row, unreached_in(row), still_unreached)
            .map(|(&word, before, after)| {
                let newly_reached = before ^ after;
                (u64::from_le_bytes(word) | (newly_reached * code)).to_le_bytes()
            })
            .collect()
    }
}

/// Where `step` takes each slot that `first` leaves free, among the free slots of `neighbour`.
fn slot_targets(first: Placing, step: Move, neighbour: &Row) -> Vec<Mask> {
    (0..SLOTS)
        .map(|slot| 1 << slot)
        .filter(|slot| first.mask & slot == 0)
        .map(|mask| neighbour.squeezed(Placing { mask, ..first }.after(step).mask))
        .collect()
}

fn entries_holding(word: Word, code: u8) -> EntrySet {
    let code_everywhere = ALL_ENTRIES * u64::from(code);
    let differences = u64::from_le_bytes(word) ^ code_everywhere;
    !(differences | (differences >> 1)) & ALL_ENTRIES
}

fn unreached_in(row: &[Word]) -> Vec<EntrySet> {
    let mut sets: Vec<EntrySet> = row
        .iter()
        .map(|&word| entries_holding(word, UNREACHED))
        .collect();
    // The end of the last word is padding.
    let bits_used = BITS_PER_ENTRY * (COLUMNS % ENTRIES_PER_WORD);
    sets[ROW_WORDS - 1] &= (1 << bits_used) - 1;
    sets
}

/// The places of the bits that are set, lowest first.
fn bits_of(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(lowest)
    })
}
