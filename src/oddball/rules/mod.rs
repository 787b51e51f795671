//! The puzzle itself: its balls and variants, the cases that may be true, and how the balance falls.

pub mod balance;
pub mod case;
pub mod conclusion;
pub mod labels;
pub mod outcome;
pub mod problem;
pub mod question;
pub mod room;
pub mod suspicion;
pub mod twists;
pub mod variant;
