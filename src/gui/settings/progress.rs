//! What the user has achieved, which is merged where two windows have both changed it.

use std::cmp::{max_by_key, min_by_key};

use itertools::Itertools;
use serde_json::Value;

/// A list of the challenges that have a tick.
pub const TICKS_KEY: &str = "challenges_won";
/// The same for the ticks that were last cleared.
pub const CLEARED_TICKS_KEY: &str = "challenges_cleared";
/// The lowest steps and seconds for each kind of scramble.
pub const RECORDS_KEY: &str = "best_results";
/// The same for the records that were last cleared.
pub const CLEARED_RECORDS_KEY: &str = "results_cleared";
/// How many cells the user has filled in each size of table.
pub const FILLED_CELLS_KEY: &str = "own_cells";
/// The same for the tables that were started again.
pub const EMPTIED_CELLS_KEY: &str = "emptied_cells";

/// Which of two figures is kept, where each window has changed the same one.
#[derive(Clone, Copy)]
enum Better {
    Higher,
    Lower,
}

/// The value of `key` with the changes of both windows. This one has changed it from `known` to
/// `own`, and another has made it `other`. `None` if the key holds no achievement.
pub fn merged(key: &str, known: &Value, own: &Value, other: &Value) -> Option<Value> {
    let better = match key {
        TICKS_KEY | CLEARED_TICKS_KEY | FILLED_CELLS_KEY | EMPTIED_CELLS_KEY => Better::Higher,
        RECORDS_KEY | CLEARED_RECORDS_KEY => Better::Lower,
        _ => return None,
    };
    Some(merge(known, own, other, better))
}

/// A part that is absent is null.
fn merge(known: &Value, own: &Value, other: &Value, better: Better) -> Value {
    match (own, other) {
        _ if own == known => other.clone(),
        _ if other == known => own.clone(),
        (Value::Array(own), Value::Array(other)) => {
            let was_known = |item| known.as_array().is_some_and(|known| known.contains(item));
            let is_kept = |item| !was_known(item) || (own.contains(item) && other.contains(item));
            let items = own.iter().chain(other).unique();
            items.filter(|&item| is_kept(item)).cloned().collect()
        }
        (Value::Object(own_parts), Value::Object(other_parts)) => {
            let names = own_parts.keys().chain(other_parts.keys()).unique();
            let parts =
                names.map(|name| (name, merge(&known[name], &own[name], &other[name], better)));
            parts.filter(|(_, part)| !part.is_null()).collect()
        }
        (Value::Number(_), Value::Number(_)) => match better {
            Better::Higher => max_by_key(own, other, |figure| figure.as_u64()).clone(),
            Better::Lower => min_by_key(own, other, |figure| figure.as_u64()).clone(),
        },
        (Value::Null, _) => other.clone(),
        _ => own.clone(),
    }
}
