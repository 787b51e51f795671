//! What the Chain tab knows of the big table on disk.

use egui::Ui;

use crate::chain::solver::TableCache;
use crate::gui::files::Notice;
use crate::gui::widgets;

pub struct BigTable {
    pub cache: TableCache,
    /// The file's size when it was last looked at. `None` if there was no file.
    megabytes: Option<u64>,
    was_searching: bool,
}

impl BigTable {
    pub fn new(cache: TableCache) -> Self {
        Self {
            megabytes: cache.megabytes_used(),
            cache,
            was_searching: false,
        }
    }

    /// Looks at the disk only when the file may have changed: after a search, and when the user
    /// comes back from another program.
    pub fn keep_track(&mut self, ui: &Ui, is_searching: bool) {
        let search_has_ended = self.was_searching && !is_searching;
        let user_is_back =
            ui.input(|input| input.events.contains(&egui::Event::WindowFocused(true)));
        self.was_searching = is_searching;
        if search_has_ended || user_is_back {
            self.look();
        }
    }

    /// Looks at the disk, and returns whether the table is there.
    pub fn look(&mut self) -> bool {
        self.megabytes = self.cache.megabytes_used();
        self.megabytes.is_some()
    }

    /// Says how much room the table takes, and offers to delete it. Shows nothing if there is none.
    pub fn show(&mut self, ui: &mut Ui, notice: &mut Notice) {
        let Some(megabytes) = self.megabytes else {
            return;
        };

        widgets::note(
            ui,
            &format!(
                "The big table takes {megabytes} MB in {}",
                self.cache.folder.display()
            ),
        );
        if widgets::link(ui, "Delete the table") {
            match self.cache.delete() {
                Ok(()) => notice.tell("Deleted the big table."),
                Err(error) => notice.warn(error.to_string()),
            }
            self.look();
        }
    }
}
