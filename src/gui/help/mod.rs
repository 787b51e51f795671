//! The help.

mod pages;

use egui::{Key, ScrollArea, Ui};
use pages::{PAGES, Page};

use super::theme::{palette, space, text, worded};
use super::widgets::{self, Button, Closing};
use crate::scene::Font;
use crate::scene::steps::text_size;

const WIDTH: f32 = 620.0;
const MIN_PAGE_HEIGHT: f32 = 100.0;
const MAX_PAGE_HEIGHT: f32 = 520.0;
/// The window height that the page can't use: the rest of the dialog, and a margin around it.
const ROOM_AROUND_PAGE: f32 = 220.0;
const KEY_COLUMN_WIDTH: f32 = 150.0;

const CLOSE_WIDTH: f32 = 96.0;

/// Keys, with how far each scrolls down, in heights of the visible page.
const SCROLL_KEYS: [(Key, f32); 6] = [
    (Key::ArrowUp, -0.15),
    (Key::ArrowDown, 0.15),
    (Key::PageUp, -0.9),
    (Key::PageDown, 0.9),
    (Key::Home, -99.0),
    (Key::End, 99.0),
];

#[derive(Default)]
pub struct Help {
    /// An index into [`PAGES`], or `None` while the help is closed.
    open_page: Option<usize>,
}

impl Help {
    /// Opens the page called `name`, or else the first.
    pub fn open_at(&mut self, name: &str) {
        let index = PAGES.iter().position(|page| page.name == name);
        self.open_page = Some(index.unwrap_or(0));
    }

    pub fn show(&mut self, ui: &Ui) {
        let Some(index) = &mut self.open_page else {
            return;
        };
        let closing = widgets::dialog(ui, "Help", WIDTH, |ui| {
            let names: Vec<(usize, &str)> =
                PAGES.iter().map(|page| page.name).enumerate().collect();
            widgets::switch(ui, index, &names);
            scrolling_page(ui, &PAGES[*index]);
            widgets::row(ui, footer)
        });
        if closing.is_some() {
            self.open_page = None;
        }
    }
}

fn footer(ui: &mut Ui) -> Option<Closing<()>> {
    let close = Button::new("Close").primary().width(CLOSE_WIDTH);
    let is_closed = widgets::at_right(ui, |ui| close.clicked(ui));
    is_closed.then_some(Closing::With(()))
}

fn scrolling_page(ui: &mut Ui, page: &Page) {
    let window_height = ui.ctx().content_rect().height();
    let height = (window_height - ROOM_AROUND_PAGE).clamp(MIN_PAGE_HEIGHT, MAX_PAGE_HEIGHT);
    let area = ScrollArea::vertical()
        .id_salt(page.name)
        .auto_shrink(false)
        .min_scrolled_height(height)
        .max_height(height);
    area.show(ui, |ui| {
        for (key, pages) in SCROLL_KEYS {
            if ui.input(|input| input.key_pressed(key)) {
                ui.scroll_with_delta(egui::vec2(0.0, -pages * height));
            }
        }
        // Keep the text clear of the scroll bar.
        ui.set_max_width(ui.available_width() - space::PAD);
        show_page(ui, page);
    });
}

fn show_page(ui: &mut Ui, page: &Page) {
    for section in page.sections {
        heading(ui, section.heading);
        ui.label(worded(section.text));
    }
    if page.shortcuts.is_empty() {
        return;
    }
    heading(ui, "Keys");
    let key_font = Font::medium(text_size::BODY, palette(ui).accent);
    let grid = egui::Grid::new(page.name)
        // The last column then takes the rest of the width.
        .num_columns(2)
        .min_col_width(KEY_COLUMN_WIDTH)
        .spacing([space::MARGIN, space::TIGHT]);
    grid.show(ui, |ui| {
        for shortcut in page.shortcuts {
            ui.label(text(shortcut.keys, key_font));
            ui.add(egui::Label::new(worded(shortcut.effect)).wrap());
            ui.end_row();
        }
    });
}

fn heading(ui: &mut Ui, words: &str) {
    ui.add_space(space::TIGHT);
    widgets::title(ui, words);
}
