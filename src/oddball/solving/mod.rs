//! Answers a question in any variant, by the classic solvers or by the search for the harder ones.

pub mod adviser;
pub mod by_search;
pub mod knowledge;
pub mod needed;
pub mod obstacle;
pub mod open_weighing;
pub mod planned;
pub mod reach;
pub mod tree_growth;
