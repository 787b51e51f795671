//! The three methods as programs, with their costs in words.

use std::ops::RangeInclusive;

use crate::eggdrop::{Cell, Method, reach};
use crate::words::{counted, grouped, plural, raised, unbroken};

pub const DYNAMIC_PROGRAMMING: &str = "Solving each smaller puzzle once, and keeping its answer in \
                                       a table, is called dynamic programming.";

pub const MEANING_OF_O: &str =
    "The O says how fast the work can grow, and leaves out fixed factors.";

pub const MEMOISING: &str = "Memoising lets a function call itself, but looks up each answer that \
                             it already has, and so costs as much as the table.";

pub const BINARY_SEARCH: &str = "A higher floor makes a break cost more and a survival less, so \
                                 halving the floors, which is called a binary search, finds the \
                                 best one and makes the table O(nk\u{a0}log\u{a0}k).";

/// `3 eggs and 5 drops can test 10 + 1 + 14 = 25 floors`.
pub fn update(eggs: u64, drops: u64) -> String {
    format!(
        "{} and {} can test {} + 1 + {} = {}",
        counted(eggs, "egg"),
        counted(drops, "drop"),
        grouped(reach(drops - 1, eggs - 1)),
        grouped(reach(drops - 1, eggs)),
        counted(reach(drops, eggs), "floor")
    )
}

impl Method {
    pub fn name(self) -> &'static str {
        match self {
            Self::Recursion => "Recursion",
            Self::Table => "Table",
            Self::ByDrops => "By drops",
        }
    }

    /// The whole Python file.
    pub fn program(self) -> &'static str {
        match self {
            Self::Recursion => include_str!("../../../assets/programs/recursion.py"),
            Self::Table => include_str!("../../../assets/programs/table.py"),
            Self::ByDrops => include_str!("../../../assets/programs/by_drops.py"),
        }
    }

    /// The lines of the program's one function.
    pub fn function(self) -> impl Iterator<Item = &'static str> {
        let lines = self
            .program()
            .lines()
            .skip_while(|line| !line.starts_with("def "));
        lines.take_while(|line| !line.is_empty())
    }

    /// Which of those lines, counted from 0, settle `cell`, or before any cell the given column.
    pub fn lines_at_work(self, cell: Option<Cell>) -> RangeInclusive<usize> {
        match (self, cell) {
            (Self::Recursion, None) => 1..=2,
            (Self::Recursion, Some(Cell { eggs: 1, .. })) => 3..=4,
            (Self::Recursion, Some(_)) => 6..=10,
            (Self::Table, None | Some(Cell { eggs: 1, .. })) => 3..=3,
            (Self::Table, Some(_)) => 7..=13,
            (Self::ByDrops, None) => 3..=4,
            (Self::ByDrops, Some(_)) => 7..=10,
        }
    }

    /// The parts of the program that stand for a break, and for an egg that survives.
    pub fn outcome_terms(self) -> [&'static str; 2] {
        match self {
            Self::Recursion => ["f(n - 1, x - 1)", "f(n, k - x)"],
            Self::Table => ["f[n - 1][x - 1]", "f[n][k - x]"],
            Self::ByDrops => ["reach[n - 1]", "reach[n]"],
        }
    }

    /// Its work for n eggs, k floors and d drops. For recursion, this holds only with two eggs.
    pub fn formula(self) -> String {
        unbroken(match self {
            Self::Recursion => "2 × 2ᵏ − 1",
            Self::Table => "(n − 1) × k × (k + 1) ÷ 2",
            Self::ByDrops => "n × d",
        })
    }

    /// How its work grows.
    pub fn order(self) -> &'static str {
        match self {
            Self::Recursion => "O(3ᵏ)",
            Self::Table => "O(nk²)",
            Self::ByDrops => "O(nd)",
        }
    }

    /// Its cost, as a formula and in O notation.
    pub fn cost(self) -> String {
        let formula = self.formula();
        let order = self.order();
        match self {
            Self::Recursion => format!(
                "It works the same cells out again and again. With two eggs that takes {formula} \
                 calls, and with more eggs up to 3ᵏ, which is {order}."
            ),
            Self::Table => format!(
                "The row for one egg needs no try, and each other row needs 1 + 2 + … + k. That \
                 makes {formula} tries, which is {order}."
            ),
            Self::ByDrops => format!(
                "Each drop updates one entry for each of the n eggs. If the answer is d drops, \
                 that makes {formula} updates, which is {order}."
            ),
        }
    }

    /// `5,050 tries`, `about 2.5 × 10³⁰ calls`.
    pub fn work_in_words(self, cell: Cell) -> String {
        const LONGEST_IN_FULL: u128 = 1_000_000_000_000;

        let noun = match self {
            Self::Recursion => "call",
            Self::Table => "try",
            Self::ByDrops => "update",
        };
        match self.work(cell) {
            Some(work) if work < LONGEST_IN_FULL => counted(work, noun),
            Some(work) => {
                let exponent = work.ilog10();
                let leading = work as f64 / 10_f64.powi(exponent as i32);
                format!(
                    "about {leading:.1} × 10{} {}",
                    raised(exponent),
                    plural(noun)
                )
            }
            None => format!(
                "more than 10{} {}",
                raised(u128::MAX.ilog10()),
                plural(noun)
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::testing::value_of;

    #[test]
    fn the_marked_lines_are_those_that_settle_the_cell() {
        let marked = |method: Method, eggs, floors| {
            let lines = method.function().collect_vec();
            let cell = (floors > 0).then_some(Cell { eggs, floors });
            lines[method.lines_at_work(cell)]
                .iter()
                .map(|line| line.trim())
                .join(" ")
        };

        assert_eq!(marked(Method::Recursion, 2, 0), "if k == 0: return 0");
        assert_eq!(marked(Method::Recursion, 1, 3), "if n == 1: return k");
        assert!(marked(Method::Recursion, 2, 3).ends_with("best = min(best, 1 + worse)"));
        assert_eq!(
            marked(Method::Table, 1, 3),
            "f = {1: list(range(floors + 1))}"
        );
        assert_eq!(
            marked(Method::Table, 2, 3),
            "f[n][k] = 1 + min( max( f[n - 1][x - 1], f[n][k - x], ) for x in range(1, k + 1) )"
        );
        assert!(marked(Method::ByDrops, 2, 4).ends_with("reach[n] = below + 1 + above"));

        for method in Method::ALL {
            assert!(
                method
                    .outcome_terms()
                    .iter()
                    .all(|term| method.program().contains(term))
            );
        }
    }

    #[test]
    fn each_formula_gives_the_work_that_is_counted() {
        for (eggs, floors, method) in itertools::iproduct!(1..=6, 1..=30, Method::ALL) {
            let cell = Cell { eggs, floors };
            let letters = [('n', eggs), ('k', floors), ('d', cell.drops().unwrap())];
            let work = method.work(cell).unwrap();
            if method == Method::Recursion && eggs != 2 {
                assert!(work <= value_of("3^k", &letters).unwrap());
            } else {
                assert_eq!(
                    value_of(&method.formula(), &letters),
                    Some(work),
                    "{cell:?}"
                );
            }
        }
    }

    #[test]
    fn large_counts_are_rounded() {
        let work = |method: Method, floors| method.work_in_words(Cell { eggs: 2, floors });
        assert_eq!(work(Method::Table, 100), "5,050 tries");
        assert_eq!(work(Method::Recursion, 100), "about 2.5 × 10³⁰ calls");
        assert_eq!(work(Method::Recursion, 1000), "more than 10³⁸ calls");
    }
}
