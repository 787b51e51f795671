//! How a chosen path reaches whoever asked for it.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

/// Holds at most one path. Clones share it, so a path put into one can be taken from another.
#[derive(Clone, Default)]
pub struct PathInbox(Rc<RefCell<Option<PathBuf>>>);

impl PathInbox {
    pub fn put(&self, path: PathBuf) {
        self.0.replace(Some(path));
    }

    pub fn take(&self) -> Option<PathBuf> {
        self.0.take()
    }

    pub fn has_path(&self) -> bool {
        self.0.borrow().is_some()
    }
}
