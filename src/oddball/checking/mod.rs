//! The verdict on what a user wrote, once it has been read: a plan, or results.

mod claims;
pub mod deduction;
pub mod remedies;
pub mod review;
