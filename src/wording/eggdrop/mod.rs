//! The egg drop in words.

pub mod answer;
pub mod explain;
pub mod filling;
pub mod game;
pub mod hints;
pub mod methods;
pub mod own_plan;
pub mod rules;
mod terms;
