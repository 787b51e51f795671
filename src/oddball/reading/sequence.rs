//! Tells one list of weighings from several attempts that stand in the same text.

use super::error::Cause;

#[derive(Default)]
pub struct Sequence {
    /// The number of the last weighing, whether it was written or only counted.
    last_number: Option<u32>,
    /// The paragraph of the last weighing.
    paragraph: u32,
    /// How many weighings stand together at the end so far.
    together: usize,
    /// How many times two or more have stood together.
    groups: usize,
}

impl Sequence {
    /// Adds a weighing, with any `number` that it was given. One that `has_a_heading` on a line of
    /// its own doesn't stand together with those before it.
    pub fn add(
        &mut self,
        number: Option<u32>,
        paragraph: u32,
        has_a_heading: bool,
    ) -> Result<(), Cause> {
        let starts_anew = number.is_some() && number <= self.last_number;
        let next = self.last_number.map_or(1, |last| last.saturating_add(1));
        self.last_number = number.or(Some(next));

        if number.is_some() || has_a_heading || paragraph != self.paragraph {
            self.together = 0;
        }
        self.paragraph = paragraph;
        self.together += 1;
        self.groups += usize::from(self.together == 2);
        if starts_anew || self.groups > 1 {
            return Err(Cause::SecondAttempt);
        }
        Ok(())
    }
}
