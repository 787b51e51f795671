//! Clauses, handed on as they are made, and the constraints that both encodings are built from.

use std::ops::Not;

use serde::{Deserialize, Serialize};

/// A literal as in DIMACS, or a constant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Literal(i32);

impl Literal {
    pub const TRUE: Self = Self(i32::MAX);
    pub const FALSE: Self = Self(-i32::MAX);

    /// Variables count from 1.
    pub fn of(variable: u32) -> Self {
        Self(variable as i32)
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(-self.0)
    }
}

/// How large a formula is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub variables: u32,
    pub clauses: u32,
}

/// Makes clauses and gives each to a sink, so that no formula is ever held whole.
pub struct Clauses<'a> {
    /// The size so far.
    pub size: Size,
    sink: &'a mut dyn FnMut(&[i32]),
    /// Used again for each clause.
    buffer: Vec<i32>,
}

impl<'a> Clauses<'a> {
    /// Auxiliary variables are numbered after the `named` ones.
    pub fn new(named: u32, sink: &'a mut dyn FnMut(&[i32])) -> Self {
        Self {
            size: Size {
                variables: named,
                clauses: 0,
            },
            sink,
            buffer: Vec::new(),
        }
    }

    /// A new auxiliary variable.
    pub fn fresh(&mut self) -> Literal {
        self.size.variables += 1;
        Literal::of(self.size.variables)
    }

    /// At least one of `literals` holds. Constants are worked out, and never reach the sink.
    pub fn any(&mut self, literals: impl IntoIterator<Item = Literal>) {
        self.buffer.clear();
        for literal in literals {
            match literal {
                Literal::TRUE => return,
                Literal::FALSE => {}
                Literal(number) => self.buffer.push(number),
            }
        }
        self.size.clauses += 1;
        (self.sink)(&self.buffer);
    }

    pub fn implies(&mut self, cause: Literal, effect: Literal) {
        self.any([!cause, effect]);
    }

    pub fn not_both(&mut self, one: Literal, other: Literal) {
        self.any([!one, !other]);
    }

    /// `whole` holds exactly when some of `parts` does.
    pub fn define_or(&mut self, whole: Literal, parts: &[Literal]) {
        for &part in parts {
            self.implies(part, whole);
        }
        self.any(parts.iter().copied().chain([!whole]));
    }

    /// At most one of `literals` holds. Each gets an auxiliary variable for "one of them holds so
    /// far", which keeps the number of clauses linear.
    pub fn at_most_one(&mut self, literals: impl IntoIterator<Item = Literal>) {
        let mut an_earlier_one = Literal::FALSE;
        for literal in literals {
            let one_so_far = self.fresh();
            self.not_both(literal, an_earlier_one);
            self.implies(literal, one_so_far);
            self.implies(an_earlier_one, one_so_far);
            an_earlier_one = one_so_far;
        }
    }

    /// An even number of `literals` hold. For each of them, returns a literal that is true when an
    /// odd number of the earlier ones hold.
    pub fn even(&mut self, literals: &[Literal]) -> Vec<Literal> {
        let mut odd_before_each = Vec::new();
        let mut was_odd = Literal::FALSE;
        for &literal in literals {
            let is_odd = self.fresh();
            self.any([was_odd, literal, !is_odd]);
            self.any([was_odd, !literal, is_odd]);
            self.any([!was_odd, literal, is_odd]);
            self.any([!was_odd, !literal, !is_odd]);
            odd_before_each.push(was_odd);
            was_odd = is_odd;
        }
        self.any([!was_odd]);
        odd_before_each
    }
}
