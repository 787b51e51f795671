//! What the user wrote, kept while an example or a file has taken its place.

use egui::Ui;

use super::button::link;

#[derive(Default)]
pub struct SetAside<T> {
    /// The user's work that was replaced, if any.
    own: Option<T>,
    /// The last value put in by `replace`. A current value that equals it is not the user's work.
    given: T,
}

impl<T: Clone + PartialEq> SetAside<T> {
    /// Puts `new` in the place of `current`, which is kept if the user wrote it.
    pub fn replace(&mut self, current: &mut T, new: T) {
        if *current != self.given && *current != new {
            self.own = Some(current.clone());
        }
        *current = new.clone();
        self.given = new;
    }

    /// If the user's work was set aside, shows a link that restores it to `current`.
    pub fn show(&mut self, ui: &mut Ui, current: &mut T) {
        if self.own.is_some()
            && link(ui, "Back to what I wrote")
            && let Some(own) = self.own.take()
        {
            *current = own;
        }
    }
}
