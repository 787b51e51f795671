//! The verdict on what a user wrote, once it has been read: a plan, or results.

pub mod deduction;
pub mod review;
