//! The egg drop in words.

pub mod answer;
pub mod explain;
pub mod game;
pub mod hints;
pub mod own_plan;
pub mod rules;
mod terms;
