//! The options that say which oddball puzzle is meant.

use super::values::one_of;
use crate::oddball::{Goal, Odd, Variant};

#[derive(clap::Args)]
pub struct VariantOptions {
    /// Name the ball and whether it is heavy or light, or only find the ball
    #[arg(long, value_parser = one_of::<Goal>(&["name", "find"]), default_value = "name")]
    goal: Goal,
    /// What is known of the odd ball
    #[arg(
        long,
        value_parser = one_of::<Odd>(&["either", "heavy", "light"]),
        default_value = "either"
    )]
    odd: Odd,
    /// There may be no odd ball
    #[arg(long)]
    maybe_none: bool,
}

impl VariantOptions {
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
