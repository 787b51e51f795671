//! The three textbook ways to work out a cell, and how much work each takes.
//!
//! The programs themselves are in `assets/programs`.

use super::cell::Cell;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Method {
    /// The recurrence as it is written. Its work is counted in calls.
    Recursion,
    /// Each cell once. Its work is counted in the first floors that it tries.
    #[default]
    Table,
    /// The floors that one drop, two drops and so on can test. Its work is counted in updates.
    ByDrops,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::Recursion, Self::Table, Self::ByDrops];

    /// The work for `cell`. `None` if it has no egg, or if the count doesn't fit 128 bits.
    pub fn work(self, cell: Cell) -> Option<u128> {
        let eggs = u128::from(cell.eggs);
        let floors = u128::from(cell.floors);
        let rows_to_work_out = eggs.checked_sub(1)?;

        match self {
            Self::Recursion => calls(cell),
            Self::Table => rows_to_work_out.checked_mul(floors * (floors + 1) / 2),
            Self::ByDrops => Some(eggs * u128::from(cell.drops()?)),
        }
    }
}

/// A call for k floors makes all the calls that one for k − 1 floors makes, and two more: for
/// k − 1 floors with as many eggs, and with one fewer. So calls(n, k) is
/// 2 × calls(n, k − 1) + calls(n − 1, k − 1).
fn calls(cell: Cell) -> Option<u128> {
    if cell.eggs == 1 {
        return Some(1);
    }
    // Each floor at least doubles the calls.
    if cell.floors >= u64::from(u128::BITS) {
        return None;
    }

    // Each call has fewer floors, so any eggs beyond these are never all used up.
    let rows = cell.eggs.min(cell.floors + 1) as usize;
    let mut by_eggs = vec![1_u128; rows];
    for _ in 0..cell.floors {
        for row in (1..rows).rev() {
            by_eggs[row] = by_eggs[row].checked_mul(2)?.checked_add(by_eggs[row - 1])?;
        }
    }
    by_eggs.last().copied()
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    #[test]
    fn the_work_for_the_classic_puzzle_and_for_the_largest() {
        let work = |eggs, floors| Method::ALL.map(|method| method.work(Cell { eggs, floors }));
        assert_eq!(work(2, 100), [Some((1 << 101) - 1), Some(5050), Some(28)]);
        assert_eq!(work(3, 10)[1], Some(110));
        assert_eq!(work(1, u64::MAX), [Some(1), Some(0), Some(u64::MAX.into())]);
        assert_eq!(work(u64::MAX, u64::MAX)[..2], [None, None]);
        assert_eq!(work(u64::MAX, 4)[0], Some(81));
    }

    #[test]
    #[ignore = "it needs python3"]
    fn the_programs_agree_with_the_solver_and_do_the_work_that_is_counted() {
        let output = Command::new("python3")
            .arg("tests/instrumented.py")
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");

        let runs = String::from_utf8(output.stdout).unwrap();
        assert_eq!(runs.lines().count(), 5 * (10 + 61 + 301));
        for run in runs.lines() {
            let (name, eggs, floors, answer, count): (String, u64, u64, u64, u128) =
                serde_json::from_str(run).unwrap();
            let method = match name.as_str() {
                "recursion" => Method::Recursion,
                "table" => Method::Table,
                _ => Method::ByDrops,
            };
            let cell = Cell { eggs, floors };
            assert_eq!(
                (cell.drops(), method.work(cell)),
                (Some(answer), Some(count)),
                "{run}"
            );
        }
    }
}
