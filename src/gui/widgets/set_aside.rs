//! What the user wrote, kept while an example or a file has taken its place.

use egui::Ui;

use super::button::link;

#[derive(Default)]
pub struct SetAside<T> {
    own: Option<T>,
    /// The last replacement. While it is unchanged, it is not the user's work.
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

    /// Offers the way back, if there is something to go back to.
    pub fn show(&mut self, ui: &mut Ui, current: &mut T) {
        if self.own.is_some()
            && link(ui, "Back to what I wrote")
            && let Some(own) = self.own.take()
        {
            *current = own;
        }
    }
}
