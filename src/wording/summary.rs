//! An answer in a few words, the same in the window, in text and on paper.

use crate::oddball::Playthrough;
use crate::words::{Count, agree, capitalised, counted};

/// Whether a statement is good news, bad news or neither.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Good,
    Neutral,
    Bad,
}

/// A short tag on an answer that says how it was checked, or what is wrong with it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Badge {
    pub tone: Tone,
    /// In lower case.
    pub phrase: String,
}

impl Badge {
    pub fn in_words(&self) -> String {
        capitalised(&self.phrase)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Summary {
    /// The answer, without a full stop.
    pub headline: String,
    /// The same answer in fewer words, for where the question stands right above it.
    pub short_headline: Option<String>,
    /// Why it is so, in sentences.
    pub reason: String,
    pub badge: Option<Badge>,
    /// How well the best plan does. Someone who is practising sees it only on request.
    pub spoiler: Option<String>,
    /// Whether a better answer may exist. Only the reason says so, so it isn't folded away.
    pub is_provisional: bool,
}

impl Summary {
    pub fn new(headline: impl Into<String>, reason: impl Into<String>) -> Self {
        Self {
            headline: headline.into(),
            reason: reason.into(),
            ..Self::default()
        }
    }

    #[must_use]
    pub fn in_short(self, headline: impl Into<String>) -> Self {
        Self {
            short_headline: Some(headline.into()),
            ..self
        }
    }

    #[must_use]
    pub fn provisional(self) -> Self {
        Self {
            is_provisional: true,
            ..self
        }
    }

    #[must_use]
    pub fn with_spoiler(self, spoiler: Option<String>) -> Self {
        Self { spoiler, ..self }
    }

    /// The reason with its spoiler, for a file or a page.
    pub fn whole_reason(&self) -> String {
        match &self.spoiler {
            Some(spoiler) => format!("{} {spoiler}", self.reason),
            None => self.reason.clone(),
        }
    }

    #[must_use]
    pub fn badge(self, tone: Tone, phrase: impl Into<String>) -> Self {
        let phrase = phrase.into();
        Self {
            badge: Some(Badge { tone, phrase }),
            ..self
        }
    }

    /// Adds the badge that says that all the `cases` were played through the answer.
    #[must_use]
    pub fn all_checked(self, cases: impl Count) -> Self {
        let all = agree(cases, "", "all ");
        let phrase = format!("{all}{} checked", counted(cases, "possibility"));
        self.badge(Tone::Good, phrase)
    }

    /// Like [`Self::all_checked`], for the cases of an oddball plan.
    #[must_use]
    pub fn all_played(self, played: &Playthrough) -> Self {
        let cases = played.table().cases().len();
        if played.problem().twists().has_lie() {
            self.badge(
                Tone::Good,
                format!("all {} checked, lies too", counted(cases, "possibility")),
            )
        } else {
            self.all_checked(cases)
        }
    }
}
