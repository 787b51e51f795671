//! Clauses, handed on as they are made, and the constraints that both encodings are built from.

use std::ops::Not;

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
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Size {
    pub variables: u32,
    pub clauses: u32,
}

pub struct Clauses<'a> {
    pub size: Size,
    sink: &'a mut dyn FnMut(&[i32]),
    clause: Vec<i32>,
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
            clause: Vec::new(),
        }
    }

    pub fn fresh(&mut self) -> Literal {
        self.size.variables += 1;
        Literal::of(self.size.variables)
    }

    /// At least one of `literals` holds.
    pub fn any(&mut self, literals: impl IntoIterator<Item = Literal>) {
        self.clause.clear();
        self.clause.extend(
            literals
                .into_iter()
                .filter(|&l| l != Literal::FALSE)
                .map(|l| l.0),
        );
        if !self.clause.contains(&Literal::TRUE.0) {
            self.size.clauses += 1;
            (self.sink)(&self.clause);
        }
    }

    /// `whole` holds exactly when some of `parts` does.
    pub fn define_or(&mut self, whole: Literal, parts: &[Literal]) {
        parts.iter().for_each(|&part| self.any([!part, whole]));
        self.any(parts.iter().copied().chain([!whole]));
    }

    /// In linear size, by a ladder of "one of them so far".
    pub fn at_most_one(&mut self, literals: impl IntoIterator<Item = Literal>) {
        let mut earlier = Literal::FALSE;
        for literal in literals {
            let so_far = self.fresh();
            self.any([!literal, !earlier]);
            self.any([!literal, so_far]);
            self.any([!earlier, so_far]);
            earlier = so_far;
        }
    }

    /// An even number of `literals` hold. Returns for each whether an odd number before it do.
    pub fn even(&mut self, literals: &[Literal]) -> Vec<Literal> {
        let mut odd = vec![Literal::FALSE];
        for (index, &literal) in literals.iter().enumerate() {
            let (before, after) = (odd[index], self.fresh());
            self.any([before, literal, !after]);
            self.any([before, !literal, after]);
            self.any([!before, literal, after]);
            self.any([!before, !literal, !after]);
            odd.push(after);
        }
        self.any(odd.pop().map(Literal::not));
        odd
    }

    /// The `[up, down]` steps, of which never both hold, add up to `target`. There is a variable
    /// for "the sum so far is at least k", for each k that `within` and the steps left allow.
    pub fn running_sum(
        &mut self,
        steps: &[[Literal; 2]],
        target: i32,
        within: std::ops::RangeInclusive<i32>,
    ) {
        let (mut low, mut undecided): (i32, Vec<Literal>) = (0, Vec::new());
        let at_least = |low: i32, undecided: &[Literal], k: i32| match usize::try_from(k - low - 1)
        {
            Ok(index) => undecided.get(index).copied().unwrap_or(Literal::FALSE),
            Err(_) => Literal::TRUE,
        };
        let can_fall = i32::from(steps.iter().any(|step| step[1] != Literal::FALSE));
        for (done, &[up, down]) in (1..).zip(steps) {
            let left = steps.len() as i32 - done;
            let next_low = (target - left).max(-done * can_fall).max(*within.start());
            let next_high = (target + left * can_fall).min(done).min(*within.end());
            if next_low > next_high {
                return self.any([]);
            }
            // Solvers try false first. With these signs that means a sum on its way to the target.
            let even_pace = target * done / steps.len() as i32;
            let next: Vec<Literal> = (next_low + 1..=next_high)
                .map(|k| {
                    if k <= even_pace {
                        !self.fresh()
                    } else {
                        self.fresh()
                    }
                })
                .collect();
            for k in next_low..=next_high + 1 {
                let [below, level, above] = [k - 1, k, k + 1].map(|k| at_least(low, &undecided, k));
                let now = at_least(next_low, &next, k);
                if can_fall == 1 {
                    self.any([!above, now]);
                    self.any([above, !down, !now]);
                }
                self.any([!level, down, now]);
                self.any([!below, !up, now]);
                self.any([below, !now]);
                self.any([level, up, !now]);
            }
            (low, undecided) = (next_low, next);
        }
    }
}
