//! A count of eggs, floors or drops in a file.

use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};

/// A decimal string, since many readers of JSON round the numbers past 2^53.
#[serde_as]
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Count(#[serde_as(as = "DisplayFromStr")] pub u64);

impl Count {
    pub fn value(self) -> u64 {
        self.0
    }
}
