//! How near one colour is to solved, counted in steps.
//!
//! What may come next depends on the kind of the last step, so each spot has three ratings. The
//! slides of a ring lead from a spot to all the others in its *orbit*, which is why one sum or
//! minimum over each orbit does the work of trying every slide.

use super::step::Kind;
use crate::chain::solver::one_colour::{OneColour, Spot};
use crate::chain::{Move, Ring};

/// One value for each spot, for each kind of last step.
pub struct ByLastStep<T> {
    after_twist: Vec<T>,
    after_flat_slide: Vec<T>,
    after_upright_slide: Vec<T>,
}

impl<T> ByLastStep<T> {
    #[inline]
    pub fn after(&self, last: Kind) -> &[T] {
        match last {
            Kind::Twist => &self.after_twist,
            Kind::FlatSlide => &self.after_flat_slide,
            Kind::UprightSlide => &self.after_upright_slide,
        }
    }
}

/// Where the steps lead from each spot.
pub struct Graph {
    is_solved: Vec<bool>,
    /// The spots after the three twists.
    twisted: Vec<[u32; 3]>,
    flat: Orbits,
    upright: Orbits,
}

impl Graph {
    pub fn new(table: &OneColour) -> Self {
        let twists = |spot: Spot| {
            let twist = |spot, step: Move| table.neighbours(spot)[step.index()];
            let away = twist(spot, Move::TwistAway);
            [
                away,
                twist(spot, Move::TwistToward),
                twist(away, Move::TwistAway),
            ]
            .map(|spot| spot.index() as u32)
        };
        let spots = table.all_spots();
        Self {
            is_solved: spots.iter().map(|spot| spot.distance() == 0).collect(),
            twisted: spots.iter().copied().map(twists).collect(),
            flat: Orbits::new(table, &spots, Ring::Flat),
            upright: Orbits::new(table, &spots, Ring::Upright),
        }
    }

    /// The fewest steps that would solve a colour alone.
    pub fn distances(&self) -> ByLastStep<u8> {
        // This is far enough from the end of the type that one can be added to it.
        const UNREACHED: u8 = 100;

        let unreached: Vec<u8> = (self.is_solved.iter())
            .map(|&is_solved| if is_solved { 0 } else { UNREACHED })
            .collect();
        let mut known = ByLastStep {
            after_twist: unreached.clone(),
            after_flat_slide: unreached.clone(),
            after_upright_slide: unreached,
        };
        loop {
            let by_upright = self.upright.least(&known.after_upright_slide);
            let by_flat = self.flat.least(&known.after_flat_slide);
            let before_twist = known.after_twist.clone();

            let mut has_improved = false;
            for (spot, twisted) in self.twisted.iter().enumerate() {
                let by_twist = twisted.map(|next| before_twist[next as usize]);
                let by_twist = by_twist.into_iter().fold(UNREACHED, u8::min);
                for (distance, after_next_step) in [
                    (
                        &mut known.after_twist[spot],
                        by_flat[spot].min(by_upright[spot]),
                    ),
                    (
                        &mut known.after_flat_slide[spot],
                        by_twist.min(by_upright[spot]),
                    ),
                    (&mut known.after_upright_slide[spot], by_twist),
                ] {
                    has_improved |= after_next_step + 1 < *distance;
                    *distance = (after_next_step + 1).min(*distance);
                }
            }
            if !has_improved {
                return known;
            }
        }
    }

    /// Minus the logarithm of the chance that a short random walk solves a colour, scaled to a
    /// byte. Like the cost in moves, it rewards having many short ways to solved.
    pub fn costs(&self) -> ByLastStep<u8> {
        // Other values were tried, and none gave shorter solutions.
        const WALK_LENGTH: usize = 10;
        /// The weight of each of the three twists, and of all the slides of one ring together.
        const TWIST_WEIGHT: f32 = 0.25;
        const SLIDE_WEIGHT: f32 = 1.2;

        let solved: Vec<f32> = self.is_solved.iter().map(|&is| f32::from(is)).collect();
        let mut chances = ByLastStep {
            after_twist: solved.clone(),
            after_flat_slide: solved.clone(),
            after_upright_slide: solved.clone(),
        };
        for _ in 0..WALK_LENGTH {
            let by_upright = self.upright.mean(&chances.after_upright_slide);
            let by_flat = self.flat.mean(&chances.after_flat_slide);
            let before_twist = chances.after_twist.clone();

            for (spot, twisted) in self.twisted.iter().enumerate() {
                let by_twist: f32 = twisted
                    .iter()
                    .map(|&next| before_twist[next as usize])
                    .sum();
                let by_twist = TWIST_WEIGHT * by_twist;
                let by_upright = SLIDE_WEIGHT * by_upright[spot];
                let by_flat = SLIDE_WEIGHT * by_flat[spot];
                chances.after_twist[spot] = solved[spot] + by_flat + by_upright;
                chances.after_flat_slide[spot] = solved[spot] + by_upright + by_twist;
                chances.after_upright_slide[spot] = solved[spot] + by_twist;
            }
        }
        ByLastStep {
            after_twist: costs_of(&chances.after_twist),
            after_flat_slide: costs_of(&chances.after_flat_slide),
            after_upright_slide: costs_of(&chances.after_upright_slide),
        }
    }
}

/// A spot that the walk can't solve gets the highest cost.
fn costs_of(chances: &[f32]) -> Vec<u8> {
    /// The cost of being e times less likely.
    const SCALE: f32 = 14.0;

    let most = chances.iter().copied().fold(0.0, f32::max);
    let cost = |chance: &f32| (SCALE * (most / chance).ln()) as u8;
    chances.iter().map(cost).collect()
}

/// The sets of spots that the slides of one ring lead between.
struct Orbits {
    /// By spot.
    orbit_of: Vec<u32>,
    /// By orbit.
    sizes: Vec<u8>,
}

impl Orbits {
    fn new(table: &OneColour, spots: &[Spot], ring: Ring) -> Self {
        const UNKNOWN: u32 = u32::MAX;

        let slide = match ring {
            Ring::Flat => Move::FrontLeft,
            Ring::Upright => Move::TopLeft,
        };
        let mut orbit_of = vec![UNKNOWN; spots.len()];
        let mut sizes = Vec::new();
        for mut spot in spots.iter().copied() {
            let mut size = 0;
            while orbit_of[spot.index()] == UNKNOWN {
                orbit_of[spot.index()] = sizes.len() as u32;
                spot = table.neighbours(spot)[slide.index()];
                size += 1;
            }
            if size > 0 {
                sizes.push(size);
            }
        }
        Self { orbit_of, sizes }
    }

    /// For each spot, the least of the `values` in its orbit.
    fn least(&self, values: &[u8]) -> Vec<u8> {
        let mut least = vec![u8::MAX; self.sizes.len()];
        for (&orbit, &value) in self.orbit_of.iter().zip(values) {
            least[orbit as usize] = value.min(least[orbit as usize]);
        }
        self.by_spot(&least)
    }

    /// For each spot, the mean of the `values` in its orbit.
    fn mean(&self, values: &[f32]) -> Vec<f32> {
        let mut means = vec![0.0; self.sizes.len()];
        for (&orbit, &value) in self.orbit_of.iter().zip(values) {
            means[orbit as usize] += value;
        }
        for (sum, &size) in means.iter_mut().zip(&self.sizes) {
            *sum /= f32::from(size);
        }
        self.by_spot(&means)
    }

    fn by_spot<T: Copy>(&self, by_orbit: &[T]) -> Vec<T> {
        let orbits = self.orbit_of.iter();
        orbits.map(|&orbit| by_orbit[orbit as usize]).collect()
    }
}
