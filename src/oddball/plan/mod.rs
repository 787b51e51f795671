//! A plan, its truth table and its verifier. Nothing here knows how plans are made.

pub mod fault;
pub mod playthrough;
pub mod procedure;
pub mod truth_table;
pub mod verifier;
