//! What a mode adds in order to take part in the course.

use std::ops::{Deref, DerefMut};

use crate::gui::mode::{Mode, Shared};

/// A mode that a challenge starts afresh, or in which one can be won.
pub trait Challenger<S: Shared>: Mode<S> {
    /// The tab's question has just become a challenge.
    fn take_up_challenge(&mut self, _shared: &mut S) {}

    /// The challenge that is in view, if any is.
    fn challenge(&self, shared: &S) -> Option<usize> {
        shared.challenge()
    }

    /// Whether what is in view wins that challenge.
    fn has_won(&self, _challenge: usize, _shared: &S) -> bool {
        false
    }
}

/// One of a tab's modes.
pub enum TabMode<S> {
    Plain(Box<dyn Mode<S>>),
    Challenger(Box<dyn Challenger<S>>),
}

impl<S: Shared> TabMode<S> {
    pub fn plain(mode: impl Mode<S> + 'static) -> Self {
        Self::Plain(Box::new(mode))
    }

    pub fn challenger(mode: impl Challenger<S> + 'static) -> Self {
        Self::Challenger(Box::new(mode))
    }

    pub fn take_up_challenge(&mut self, shared: &mut S) {
        if let Self::Challenger(mode) = self {
            mode.take_up_challenge(shared);
        }
    }

    pub fn challenge(&self, shared: &S) -> Option<usize> {
        match self {
            Self::Plain(_) => shared.challenge(),
            Self::Challenger(mode) => mode.challenge(shared),
        }
    }

    pub fn has_won(&self, challenge: usize, shared: &S) -> bool {
        matches!(self, Self::Challenger(mode) if mode.has_won(challenge, shared))
    }
}

impl<S: Shared> Deref for TabMode<S> {
    type Target = dyn Mode<S>;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Plain(mode) => &**mode,
            Self::Challenger(mode) => &**mode,
        }
    }
}

impl<S: Shared> DerefMut for TabMode<S> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Plain(mode) => &mut **mode,
            Self::Challenger(mode) => &mut **mode,
        }
    }
}
