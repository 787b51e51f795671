//! The bar at the top: the tabs on the left, files and help on the right.

use std::path::PathBuf;

use egui::{Align2, Key, Role, Sense, Ui, WidgetInfo};

use super::files::{PathEntry, Recent, RecentChoice};
use super::paint::paint_text;
use super::tab::TabKind;
use super::theme::{colour, palette, space, text};
use super::widgets::{self, Button};
use super::{frame, keys};
use crate::scene::Font;
use crate::scene::steps::{corner, text_size};

const BUTTON_WIDTH: f32 = 76.0;
const HELP_BUTTON_WIDTH: f32 = 36.0;
const TAB_HEIGHT: f32 = 44.0;
const UNDERLINE_HEIGHT: f32 = 3.0;

/// What the user asks of the app.
pub enum Command {
    ShowTab(usize),
    Open(PathEntry),
    OpenRecent(PathBuf),
    Save,
    Export,
    Help,
}

/// Shows the bar with tab number `current` marked. Returns what was asked for, by click or by key.
pub fn show(ui: &mut Ui, tabs: &[TabKind], current: usize, recent: &Recent) -> Vec<Command> {
    let mut commands = Vec::new();
    frame::top(ui, |ui| {
        app_name(ui);
        for (index, tab) in tabs.iter().enumerate() {
            let button = TabButton {
                name: tab.name,
                is_current: index == current,
            };
            if button.clicked(ui) || keys::command(ui, keys::DIGITS[index]) {
                commands.push(Command::ShowTab(index));
            }
        }
        widgets::group_at_right(ui, "file buttons", |ui| {
            file_buttons(ui, recent, &mut commands)
        });
    });
    commands
}

/// The name takes the width of the left panel, so that the tabs start above the middle panel.
fn app_name(ui: &mut Ui) {
    ui.scope(|ui| {
        ui.set_min_width(frame::inputs_width(ui) - space::MARGIN);
        ui.label(text(
            "Oddments",
            Font::bold(text_size::HEADING, palette(ui).ink),
        ));
    });
}

fn file_buttons(ui: &mut Ui, recent: &Recent, commands: &mut Vec<Command>) {
    let button = |label| Button::new(label).width(BUTTON_WIDTH);
    if button("Open…").clicked(ui) || keys::command(ui, Key::O) {
        commands.push(Command::Open(PathEntry::Dialog));
    }
    match recent.menu(&button("Recent").show(ui)) {
        Some(RecentChoice::File(path)) => commands.push(Command::OpenRecent(path)),
        Some(RecentChoice::TypeAPath) => commands.push(Command::Open(PathEntry::Typed)),
        None => {}
    }
    if button("Save…").clicked(ui) || keys::command(ui, Key::S) {
        commands.push(Command::Save);
    }
    if button("Export…").clicked(ui) || keys::command(ui, Key::E) {
        commands.push(Command::Export);
    }
    let help = Button::new("?").named("Help").width(HELP_BUTTON_WIDTH);
    if help.clicked(ui) || ui.input(|input| input.key_pressed(Key::F1)) {
        commands.push(Command::Help);
    }
}

struct TabButton {
    name: &'static str,
    is_current: bool,
}

impl TabButton {
    fn clicked(&self, ui: &mut Ui) -> bool {
        let palette = palette(ui);
        let current_font = Font::bold(text_size::TITLE, palette.accent);
        let width = current_font.width(self.name) + 2.0 * space::MARGIN;
        let (rect, response) =
            ui.allocate_exact_size(egui::vec2(width, TAB_HEIGHT), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Tab, true, self.is_current, self.name));

        let font = if self.is_current {
            current_font
        } else if response.hovered() {
            Font::medium(text_size::TITLE, palette.ink)
        } else {
            Font::medium(text_size::TITLE, palette.muted)
        };
        paint_text(ui, rect.center(), Align2::CENTER_CENTER, self.name, font);
        if self.is_current {
            let heights = frame::TOP_HEIGHT - UNDERLINE_HEIGHT..=frame::TOP_HEIGHT;
            let underline = egui::Rect::from_x_y_ranges(rect.x_range(), heights);
            ui.painter()
                .rect_filled(underline, corner::SQUARE, colour(palette.accent));
        }
        widgets::focus_ring(ui, &response);
        response.clicked()
    }
}
