//! The truth values that a solver found.

/// More variables than any of our formulas has, so that a file can't ask for endless memory.
const MOST_VARIABLES: usize = 4_000_000;

#[derive(Debug, Default)]
pub struct Model(Vec<Option<bool>>);

impl Model {
    /// Records a DIMACS literal. Returns `false` if its variable already has a value.
    pub fn assign(&mut self, literal: i64) -> bool {
        let variable = literal.unsigned_abs() as usize;
        if variable > MOST_VARIABLES {
            return true;
        }
        self.0.resize(self.0.len().max(variable + 1), None);
        let is_new = self.0[variable].is_none();
        self.0[variable].get_or_insert(literal > 0);
        is_new
    }

    pub fn is_true(&self, variable: u32) -> bool {
        self.0.get(variable as usize) == Some(&Some(true))
    }

    /// How many variables, from 1 on, have a value without a gap.
    pub fn assigned(&self) -> u32 {
        self.0
            .iter()
            .skip(1)
            .take_while(|value| value.is_some())
            .count() as u32
    }
}
