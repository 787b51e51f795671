//! The help, with the choice of theme.

mod pages;

use egui::{Key, ScrollArea, ThemePreference, Ui};
use pages::{PAGES, Page};

use super::theme::{palette, text};
use super::widgets::{self, Button};
use crate::scene::Font;

const THEMES: [(ThemePreference, &str); 3] = [
    (ThemePreference::System, "System"),
    (ThemePreference::Light, "Light"),
    (ThemePreference::Dark, "Dark"),
];

/// Shows page number `open`, until the user closes it.
pub fn show(ui: &Ui, open: &mut Option<usize>, theme: &mut ThemePreference) {
    let Some(mut number) = *open else { return };
    let height = (ui.ctx().content_rect().height() - 220.0).clamp(100.0, 520.0);
    let stays = widgets::modal(ui, "Help", 620.0, |ui| {
        widgets::segmented(
            ui,
            &mut number,
            &std::array::from_fn::<_, 5, _>(|index| (index, PAGES[index].name)),
        );
        let area = ScrollArea::vertical()
            .id_salt(number)
            .auto_shrink(false)
            .min_scrolled_height(height)
            .max_height(height);
        area.show(ui, |ui| {
            scroll_by_keys(ui, height);
            page(ui, &PAGES[number]);
        });
        widgets::row(ui, |ui| {
            ui.label("Theme");
            widgets::segmented_in(ui, 220.0, theme, &THEMES);
            ui.add_space(ui.available_width() - 96.0);
            !Button::new("Close").primary().width(96.0).clicked(ui)
        })
    });
    *open = stays.then_some(number);
}

fn scroll_by_keys(ui: &Ui, height: f32) {
    let keys = [
        (Key::ArrowUp, 0.15),
        (Key::ArrowDown, -0.15),
        (Key::PageUp, 0.9),
        (Key::PageDown, -0.9),
        (Key::Home, 9.0),
        (Key::End, -9.0),
    ];
    for (_, pages) in keys
        .into_iter()
        .filter(|(key, _)| ui.input(|input| input.key_pressed(*key)))
    {
        ui.scroll_with_delta(egui::vec2(0.0, pages * height));
    }
}

fn page(ui: &mut Ui, page: &Page) {
    ui.set_max_width(ui.available_width() - 12.0);
    for (heading, paragraph) in page.sections {
        ui.add_space(4.0);
        widgets::title(ui, heading);
        ui.label(*paragraph);
    }
    if !page.keys.is_empty() {
        ui.add_space(4.0);
        widgets::title(ui, "Keys");
    }
    egui::Grid::new(page.name)
        .min_col_width(150.0)
        .spacing([16.0, 4.0])
        .show(ui, |ui| {
            for (keys, effect) in page.keys {
                ui.label(text(*keys, Font::medium(13.0, palette(ui).accent)));
                ui.label(*effect);
                ui.end_row();
            }
        });
}
