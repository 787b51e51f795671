//! The solvers for one odd ball and an honest balance. They always find the fewest weighings.

pub mod count_search;
pub mod fewest;
pub mod fixed;
pub mod state;
pub mod suspects;
