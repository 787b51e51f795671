//! Builds the big table by breadth-first search, in place, one row at a time.
//!
//! A move takes all of a row to one other row, and only shuffles its columns. So a row's next
//! level needs six other rows, which fit the processor's cache.

use rayon::prelude::*;

use super::masks::{Mask, moved, sets_of_five};
use super::one_colour::ONE_COLOUR;
use super::pair_index::{COLUMNS, PAIR_INDEX, ROW_WORDS, ROWS};
use super::pair_table::{PairTable, code_of, solved_pairs};
use crate::chain::{Move, SLOTS, Shape};

/// Rows worked out before they are written back, and before the next look at Stop.
const BATCH: usize = 256;
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// Thirty-two entries, in the same byte order on every processor.
type Word = [u8; 8];

/// How far a row has come.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// The entries that hold each code.
    by_code: [u32; 4],
    /// One more than the distance of the latest entries.
    levels: u8,
}

/// Fills an empty `table` up to the distance `deepest`. `go_on` gets the share done, and returns
/// whether to go on. Returns whether the build ran to its end.
pub fn fill(table: &mut PairTable, deepest: u8, mut go_on: impl FnMut(f32) -> bool) -> bool {
    let words = table.bytes_mut().as_chunks_mut().0;
    let mut tallies = vec![
        Tally {
            by_code: [COLUMNS as u32, 0, 0, 0],
            levels: 0
        };
        ROWS
    ];
    for [first, second] in solved_pairs() {
        let row = PAIR_INDEX.row(Shape::Asymmetric, first);
        let entry = PAIR_INDEX.entry(&row, second) as usize;
        let byte = &mut words[entry / 32][entry % 32 / 4];
        let is_new = *byte >> (2 * (entry % 4)) & 3 == 0;
        *byte |= code_of(0) << (2 * (entry % 4));
        tallies[row.number].record(0, is_new.into());
    }
    let (columns, mut reached): (Vec<Mask>, u64) = (sets_of_five(25).collect(), 0);
    for distance in 0..deepest {
        // Rows change during a level, but the entries that it starts from don't.
        let before = tallies.clone();
        for start in (0..ROWS).step_by(BATCH) {
            let level = Level {
                words,
                tallies: &before,
                columns: &columns,
                distance,
            };
            let rows: Vec<_> = (start..ROWS.min(start + BATCH))
                .into_par_iter()
                .filter_map(|row| Some((row, level.grown(row)?)))
                .collect();
            for (row, (grown, added)) in rows {
                words[row * ROW_WORDS..][..ROW_WORDS].copy_from_slice(&grown);
                tallies[row].record(distance + 1, added);
                reached += u64::from(added);
            }
            if !go_on(reached as f32 / (ROWS * COLUMNS) as f32) {
                return false;
            }
        }
        if tallies.iter().all(|tally| tally.by_code[0] == 0) {
            break;
        }
    }
    true
}

impl Tally {
    fn record(&mut self, distance: u8, added: u32) {
        self.by_code[0] -= added;
        self.by_code[usize::from(code_of(distance))] += added;
        self.levels = distance + 1;
    }
}

struct Level<'a> {
    words: &'a [Word],
    tallies: &'a [Tally],
    /// The slots of each column.
    columns: &'a [Mask],
    /// Of the entries that it starts from.
    distance: u8,
}

/// The low bit of each entry of `word` that holds `code`.
fn holding(word: Word, code: u8) -> u64 {
    let differs = u64::from_le_bytes(word) ^ (LOW_BITS * u64::from(code));
    !(differs | differs >> 1) & LOW_BITS
}

impl Level<'_> {
    /// Row `number` with the next distance filled in and the count of those entries, if there are any.
    fn grown(&self, number: usize) -> Option<(Vec<Word>, u32)> {
        let (unreached, code) = (self.tallies[number].by_code[0], code_of(self.distance));
        let (shape, first) = ONE_COLOUR.classes[number];
        let row_of = |number: usize| &self.words[number * ROW_WORDS..][..ROW_WORDS];
        let (mut open, mut left): (Vec<u64>, u32) = (Vec::new(), unreached);
        for step in Move::ALL {
            let next = PAIR_INDEX.row(shape.after(step), moved([first], shape, step)[0]);
            if left == 0 || self.tallies[next.number].levels <= self.distance {
                continue;
            }
            if open.is_empty() {
                open = unreached_in(row_of(number));
            }
            let free = (0..SLOTS)
                .map(|slot| 1 << slot)
                .filter(|slot| first & slot == 0);
            let images: Vec<Mask> = free
                .map(|slot| next.squeezed(moved([slot], shape, step)[0]))
                .collect();
            // From whichever side has fewer entries to look at.
            if left < self.tallies[next.number].by_code[usize::from(code)] {
                self.pull(&mut open, row_of(next.number), &Shuffle::new(&images));
            } else {
                self.push(&mut open, row_of(next.number), &Shuffle::inverse(&images));
            }
            left = open.iter().map(|word| word.count_ones()).sum();
        }
        let fill = |((word, was_open), is_open): ((&Word, u64), u64)| {
            (u64::from_le_bytes(*word)
                | ((was_open ^ is_open) * u64::from(code_of(self.distance + 1))))
            .to_le_bytes()
        };
        (left < unreached).then(|| {
            (
                row_of(number)
                    .iter()
                    .zip(unreached_in(row_of(number)))
                    .zip(open)
                    .map(fill)
                    .collect(),
                unreached - left,
            )
        })
    }

    /// Closes each `open` entry whose neighbour is at this level's distance.
    fn pull(&self, open: &mut [u64], neighbours: &[Word], shuffle: &Shuffle) {
        let (code, neighbours) = (code_of(self.distance), neighbours.as_flattened());
        for (word, columns) in open.iter_mut().zip(self.columns.chunks(32)) {
            for bit in bits_of(*word) {
                let is_found =
                    PairTable::code_in(neighbours, shuffle.column(columns[bit / 2])) == code;
                *word ^= u64::from(is_found) << bit;
            }
        }
    }

    /// The same from the other side. It also meets entries three levels back, which close nothing.
    fn push(&self, open: &mut [u64], neighbours: &[Word], shuffle: &Shuffle) {
        let code = code_of(self.distance);
        for (&word, columns) in neighbours.iter().zip(self.columns.chunks(32)) {
            for bit in bits_of(holding(word, code)) {
                let column = shuffle.column(columns[bit / 2]) as usize;
                open[column / 32] &= !(1 << (2 * (column % 32)));
            }
        }
    }
}

fn unreached_in(row: &[Word]) -> Vec<u64> {
    let mut open: Vec<u64> = row.iter().map(|&word| holding(word, 0)).collect();
    open[ROW_WORDS - 1] &= (1 << (2 * (COLUMNS % 32))) - 1;
    open
}

fn bits_of(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// A permutation of the 25 free slots, applied nine at a time.
struct Shuffle {
    parts: [[Mask; 512]; 3],
    ranker: &'static super::masks::Ranker<13>,
}

impl Shuffle {
    /// `images` has each slot's new place.
    fn new(images: &[Mask]) -> Self {
        let mut parts = [[0; 512]; 3];
        for (part, images) in parts.iter_mut().zip(images.chunks(9)) {
            for (bit, image) in images.iter().enumerate() {
                let (without, with) = part.split_at_mut(1 << bit);
                with.iter_mut()
                    .zip(without)
                    .for_each(|(with, without)| *with = *without | image);
            }
        }
        Self {
            parts,
            ranker: &PAIR_INDEX.ranker,
        }
    }

    fn inverse(images: &[Mask]) -> Self {
        let mut sources = [0; 25];
        images
            .iter()
            .enumerate()
            .for_each(|(slot, image)| sources[image.trailing_zeros() as usize] = 1 << slot);
        Self::new(&sources)
    }

    #[inline]
    fn column(&self, slots: Mask) -> u32 {
        let part = |index: usize| self.parts[index][(slots >> (9 * index)) as usize % 512];
        self.ranker.rank(part(0) | part(1) | part(2))
    }
}
