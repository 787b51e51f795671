//! An instance as a formula, in whichever encoding it has: its clauses, and the plan in a model.

use super::clauses::{Clauses, Size};
use super::instance::{Encoding, Instance};
use super::model::Model;
use super::{compact, pairs};
use crate::oddball::plan::verifier::verify;
use crate::oddball::{Playthrough, Procedure};

impl Instance {
    /// Hands each clause to `sink`, as DIMACS literals.
    pub(super) fn encode(&self, sink: &mut dyn FnMut(&[i32])) -> Size {
        let mut clauses = Clauses::new(self.named_variables(), sink);
        match self.encoding() {
            Encoding::Compact => compact::encode(self, &mut clauses),
            Encoding::Pairs => pairs::encode(self, &mut clauses),
        }
        clauses.size
    }

    /// Gives `take` the clauses, up to its first error.
    pub(super) fn try_each_clause<E>(
        &self,
        mut take: impl FnMut(&[i32]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut result = Ok(());
        self.encode(&mut |clause| {
            if result.is_ok() {
                result = take(clause);
            }
        });
        result
    }

    pub fn size(&self) -> Size {
        self.encode(&mut |_| ())
    }

    /// Whether `model` has just the variables of the formula, and makes each of its clauses true.
    pub(super) fn is_solved_by(&self, model: &Model) -> bool {
        let is_true = |&literal: &i32| model.is_true(literal.unsigned_abs()) == (literal > 0);
        let mut has_false_clause = false;
        let size = self.encode(&mut |clause| has_false_clause |= !clause.iter().any(is_true));
        !has_false_clause && size.variables == model.assigned()
    }

    /// The number of variables that spell out a plan. The others are auxiliary.
    pub(super) fn named_variables(&self) -> u32 {
        match self.encoding() {
            Encoding::Compact => compact::named_variables(self),
            Encoding::Pairs => pairs::named_variables(self),
        }
    }

    /// What the named variables mean, for a formula's header.
    pub(super) fn key_to_variables(&self) -> &'static str {
        match self.encoding() {
            Encoding::Compact => compact::VARIABLES,
            Encoding::Pairs => pairs::VARIABLES,
        }
    }

    /// The plan in `model`, if there is one and it is right in every case.
    pub(super) fn plan_in(&self, model: &Model) -> Option<Playthrough> {
        let weighings = match self.encoding() {
            Encoding::Compact => compact::decode(self, model)?,
            Encoding::Pairs => pairs::decode(self, model)?,
        };
        verify(&self.question(), Procedure::Fixed(weighings)).ok()
    }
}
