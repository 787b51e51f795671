//! The truth values that a solver found.

/// Higher variables are ignored, so that a file can't ask for endless memory. None of our formulas
/// has this many.
const MOST_VARIABLES: usize = 4_000_000;

/// The value of each variable, by its number. Variables count from 1, so index 0 is unused.
#[derive(Debug, Default)]
pub struct Model(Vec<Option<bool>>);

impl Model {
    /// Records a DIMACS literal.
    pub fn assign(&mut self, literal: i64) {
        let variable = literal.unsigned_abs() as usize;
        if variable > MOST_VARIABLES {
            return;
        }
        if variable >= self.0.len() {
            self.0.resize(variable + 1, None);
        }
        self.0[variable] = Some(literal > 0);
    }

    /// Makes false every variable that has no value and is below the highest that has one.
    pub fn fill_gaps(&mut self) {
        for value in &mut self.0 {
            value.get_or_insert(false);
        }
    }

    pub fn has_variable_of(&self, literal: i64) -> bool {
        self.value(literal.unsigned_abs() as usize).is_some()
    }

    pub fn is_true(&self, variable: u32) -> bool {
        self.value(variable as usize) == Some(true)
    }

    /// How many variables, from 1 on, have a value without a gap.
    pub fn assigned(&self) -> u32 {
        (1..).map_while(|variable| self.value(variable)).count() as u32
    }

    fn value(&self, variable: usize) -> Option<bool> {
        *self.0.get(variable)?
    }
}
