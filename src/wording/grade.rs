//! The three grades of hint that every puzzle gives.

/// How much a hint gives away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    Idea,
    Shape,
    Move,
}

impl Grade {
    /// `hint` as the playback bar says it.
    pub fn sentence(self, hint: &str) -> String {
        let number = match self {
            Self::Idea => 1,
            Self::Shape => 2,
            Self::Move => 3,
        };
        format!("Hint {number} of 3: {hint}")
    }
}
