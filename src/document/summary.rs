//! An answer in a few words, the same in the window, in text and on paper.

/// How a statement should be taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Good,
    Neutral,
    Bad,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Summary {
    /// The answer as a sentence.
    pub headline: String,
    /// Why it is so.
    pub reason: String,
    /// What was really checked.
    pub badge: Option<(Tone, String)>,
}

impl Summary {
    pub fn new(headline: impl Into<String>, reason: impl Into<String>) -> Self {
        Self {
            headline: headline.into(),
            reason: reason.into(),
            badge: None,
        }
    }

    #[must_use]
    pub fn badge(self, tone: Tone, text: impl Into<String>) -> Self {
        Self {
            badge: Some((tone, text.into())),
            ..self
        }
    }

    /// The badge of an answer through which all `cases` were played.
    #[must_use]
    pub fn all_checked(self, cases: u64) -> Self {
        let text = format!(
            "{} of {} checked",
            crate::words::grouped(cases),
            crate::words::counted(cases, "case")
        );
        self.badge(Tone::Good, text)
    }
}
