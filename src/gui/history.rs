//! The undo history for anything that can be undone: its states, and which of them is current.

use egui::Ui;

use super::keys::{self, HistoryKey};
use super::playback::Playback;

/// A list of states that is never empty, and a cursor in it.
///
/// The cursor is a [`Playback`], so a history can also be played in the playback bar.
#[derive(Debug, Clone)]
pub struct History<T> {
    states: Vec<T>,
    pub cursor: Playback,
    /// Beyond this many states, the oldest are forgotten.
    most: usize,
}

impl<T> History<T> {
    pub fn new(first: T) -> Self {
        Self::through(first, [])
    }

    /// A history whose cursor is at `first`. Redo steps through the states in `later`.
    pub fn through(first: T, later: impl IntoIterator<Item = T>) -> Self {
        Self::around(Vec::new(), first, later.into_iter().collect())
    }

    /// A history whose cursor is at `current`.
    pub fn around(earlier: Vec<T>, current: T, later: Vec<T>) -> Self {
        let index = earlier.len() as u64;
        let states: Vec<T> = earlier.into_iter().chain([current]).chain(later).collect();
        let mut cursor = Playback::over(states.len() as u64 - 1);
        cursor.go_to(index);
        Self {
            states,
            cursor,
            most: usize::MAX,
        }
    }

    /// The same history, but it can undo at most `steps` times.
    pub fn limited_to(self, steps: usize) -> Self {
        Self {
            most: steps + 1,
            ..self
        }
    }

    /// All states, including those that were undone.
    pub fn states(&self) -> &[T] {
        &self.states
    }

    pub fn states_mut(&mut self) -> &mut [T] {
        &mut self.states
    }

    /// How many states lie before the current one.
    pub fn index(&self) -> usize {
        self.cursor.step() as usize
    }

    /// The last `most` states before the current one, oldest first.
    pub fn before_current(&self, most: usize) -> &[T] {
        &self.states[self.index().saturating_sub(most)..self.index()]
    }

    /// The index of the latest earlier state that `is_wanted`.
    pub fn latest_before_current(&self, is_wanted: impl Fn(&T) -> bool) -> Option<usize> {
        self.states[..self.index()].iter().rposition(is_wanted)
    }

    /// The first `most` states that redo goes through.
    pub fn after_current(&self, most: usize) -> &[T] {
        let later = &self.states[self.index() + 1..];
        &later[..most.min(later.len())]
    }

    pub fn current(&self) -> &T {
        &self.states[self.index()]
    }

    /// The current state, to change in place without adding an undo step.
    pub fn current_mut(&mut self) -> &mut T {
        let index = self.index();
        &mut self.states[index]
    }

    /// Makes `state` the current one. What was undone can no longer be redone.
    pub fn push(&mut self, state: T) {
        self.states.truncate(self.index() + 1);
        self.states.push(state);
        if self.states.len() > self.most {
            self.states.remove(0);
        }
        self.go_to_newest();
    }

    /// Forgets what was undone.
    pub fn forget_undone(&mut self) {
        self.states.truncate(self.index() + 1);
        self.go_to_newest();
    }

    fn go_to_newest(&mut self) {
        self.cursor = Playback::over(self.states.len() as u64 - 1);
        self.cursor.go_to_end();
    }

    pub fn can_undo(&self) -> bool {
        self.index() > 0
    }

    pub fn can_redo(&self) -> bool {
        !self.cursor.is_at_end()
    }

    pub fn undo(&mut self) {
        self.cursor.go_to(self.cursor.step().saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.cursor.go_to(self.cursor.step() + 1);
    }

    pub fn obey_undo_keys(&mut self, ui: &Ui) {
        match keys::history(ui) {
            Some(HistoryKey::Undo) => self.undo(),
            Some(HistoryKey::Redo) => self.redo(),
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_state_replaces_those_that_were_undone() {
        let mut history = History::through('a', ['b', 'c']);
        history.redo();
        history.push('d');
        assert_eq!(history.states(), ['a', 'b', 'd']);
        assert_eq!(*history.current(), 'd');
        assert!(!history.can_redo());
    }

    #[test]
    fn the_oldest_states_give_way_at_the_limit() {
        let mut history = History::new(0).limited_to(2);
        for state in 1..=5 {
            history.push(state);
        }
        for _ in 0..5 {
            history.undo();
        }
        assert_eq!(*history.current(), 3);
    }
}
