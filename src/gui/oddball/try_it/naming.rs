//! Giving the answer, by a click on the odd ball and perhaps one on its direction.

use crate::oddball::{Ball, Conclusion, Direction, Game, Goal};

#[derive(Default)]
pub struct Naming {
    /// Whether the user has said that they know the answer.
    pub is_asked_for: bool,
    /// The balls that have been clicked for an answer that is not whole yet.
    pub balls: Vec<Ball>,
}

impl Naming {
    /// Whether a click on a ball names it. The app says that one possibility is left only if it
    /// `shows_deductions`.
    pub fn is_on(&self, game: &Game, shows_deductions: bool) -> bool {
        let is_settled = shows_deductions && game.conclusion().is_some();
        self.is_asked_for || is_settled || game.weighings_left() == 0
    }

    /// Takes in a click on `ball`, and returns the answer if that makes it whole.
    pub fn click(&mut self, ball: Ball, game: &Game, shows_deductions: bool) -> Option<Conclusion> {
        let problem = game.problem();
        if self.balls.len() == problem.odd_balls() as usize {
            self.balls.clear();
        }
        if self.balls.contains(&ball) {
            self.balls.clear();
        } else if ball < problem.balls() {
            self.balls.push(ball);
        }

        let odd = problem.as_odd_balls(&self.balls)?;
        let known = if shows_deductions {
            game.suspicion(ball)
        } else {
            problem.suspicion(ball)
        };
        match (problem.variant().goal, known.directions()) {
            (Goal::Find, _) | (Goal::Name, []) => Some(Conclusion::Odd(odd, None)),
            (Goal::Name, &[direction]) => Some(Conclusion::Odd(odd, Some(direction))),
            (Goal::Name, _) => None,
        }
    }

    /// The answer with this `direction`, if only that is missing.
    pub fn with(&self, direction: Direction, game: &Game) -> Option<Conclusion> {
        let odd = game.problem().as_odd_balls(&self.balls)?;
        Some(Conclusion::Odd(odd, Some(direction)))
    }
}
