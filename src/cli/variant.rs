//! The options that say which oddball puzzle is meant.

use super::values::one_of;
use crate::oddball::{Goal, Odd, Twists, Variant};

#[derive(clap::Args)]
pub struct VariantOptions {
    /// Name the ball and whether it is heavy or light, or only find the ball
    #[arg(long, value_parser = one_of::<Goal>(&["name", "find"]), default_value = "name")]
    goal: Goal,
    /// What is known of the odd ball
    #[arg(long,
        value_parser = one_of::<Odd>(&["either", "heavy", "light"]),
        default_value = "either"
    )]
    odd: Odd,
    /// There may be no odd ball
    #[arg(long)]
    maybe_none: bool,
    /// How many balls are odd; two weigh the same
    #[arg(long, value_name = "1|2", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=2))]
    odd_balls: u32,
    /// How often the balance may show a wrong outcome
    #[arg(long, value_name = "0|1", default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=1))]
    lies: u32,
    /// The most balls that a pan holds
    #[arg(long, value_name = "K")]
    pan_limit: Option<u32>,
}

impl VariantOptions {
    pub fn twists(&self) -> Twists {
        Twists::default()
            .with_two_odd(self.odd_balls == 2)
            .with_lie(self.lies == 1)
            .with_pan_limit(self.pan_limit)
    }

    /// The commands differ in how they take a spare ball, so there is none here.
    pub fn without_spare(&self) -> Variant {
        Variant {
            odd: self.odd,
            goal: self.goal,
            spare: false,
            maybe_none: self.maybe_none,
        }
    }
}
