//! The app's controls, in its own look.

mod button;
mod checkbox;
mod dialog;
mod fixed_lines;
mod focus;
mod icon;
mod layout;
mod long_list;
mod number_box;
mod set_aside;
mod shelf;
mod switch;
mod text_box;
mod words;

pub use button::{Button, button_row, buttons_of_width, link, more, more_width, wide_button};
pub use checkbox::checkbox;
pub use dialog::{Closing, dialog};
pub use fixed_lines::fixed_lines;
pub use focus::{focus_ring, hotspot};
pub use icon::{Icon, icon_button};
pub use layout::{
    at_right, fold, fold_of_options, group_at_right, part, reserved_line, room_of_a_fold, row,
    row_of_width, style_as_menu,
};
pub use long_list::{ListRow, LongList, Rows, outline_row};
pub use number_box::NumberBox;
pub use set_aside::{SetAside, WRITTEN_KEY};
pub use shelf::Shelf;
pub use switch::{switch, switch_of_width};
pub use text_box::{TextArea, code_box, text_box};
pub use words::{
    announce, badge, badge_width, code, error, fixed_error, fixed_note, note, progress,
    progress_in_the_gap, section, title,
};
