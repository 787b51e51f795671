//! What the user wrote, while an example or a file has taken its place.

use egui::Ui;

use super::link;

#[derive(Default)]
pub struct SetAside<T> {
    own: Option<T>,
    /// The last replacement. While it is unchanged, it is not the user's work.
    given: T,
}

impl<T: Clone + PartialEq> SetAside<T> {
    pub fn replace(&mut self, current: &mut T, new: T) {
        if *current != self.given && *current != new {
            self.own = Some(current.clone());
        }
        (*current, self.given) = (new.clone(), new);
    }

    /// Offers the way back. Returns whether it was taken.
    pub fn show(&mut self, ui: &mut Ui, current: &mut T) -> bool {
        let own = self.own.take_if(|_| link(ui, "Back to what I wrote"));
        own.map(|own| *current = own).is_some()
    }
}
