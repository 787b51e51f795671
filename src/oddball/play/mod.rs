//! The puzzle one weighing at a time: games, plans in the making, and how a weighing splits the cases.

pub mod by_counts;
pub mod game;
pub mod openings;
pub mod prospect;
pub mod sketch;
pub mod splitting;
