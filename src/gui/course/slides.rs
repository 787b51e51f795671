//! The slides that open and close a puzzle in a presentation.

use egui::{Align, Layout, Ui, UiBuilder};

use super::list::CourseList;
use crate::gui::theme::{palette, space, text};
use crate::scene::Font;
use crate::scene::steps::text_size;

/// Where a presentation is in one puzzle.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Question,
    /// The mode's own slides.
    Working,
    Answer,
}

/// The `question` over its `picture`.
pub fn question(
    ui: &mut Ui,
    question: &str,
    course: &mut CourseList,
    picture: impl FnOnce(&mut Ui),
) {
    let ui = &mut over_the_course(ui, course);
    ui.label(text(
        question,
        Font::medium(text_size::HEADLINE, palette(ui).ink),
    ));
    picture(ui);
}

/// The answer in a `headline`, over what it teaches or why it is so.
pub fn answer(ui: &mut Ui, headline: &str, lesson: &str, course: &mut CourseList) {
    const SHARE_ABOVE: f32 = 0.25;

    let ui = &mut over_the_course(ui, course);
    let palette = palette(ui);
    ui.add_space(SHARE_ABOVE * ui.available_height());
    ui.vertical_centered(|ui| {
        ui.label(text(
            headline,
            Font::bold(text_size::HEADLINE, palette.accent),
        ));
        ui.add_space(space::MARGIN);
        ui.label(text(lesson, Font::regular(text_size::HEADING, palette.ink)));
    });
}

/// Shows the course at the foot of the slide, and returns the room above it.
fn over_the_course(ui: &mut Ui, course: &mut CourseList) -> Ui {
    let whole = ui.max_rect().shrink2(egui::vec2(space::WIDE, space::TIGHT));
    let mut foot = ui.new_child(
        UiBuilder::new()
            .max_rect(whole)
            .layout(Layout::bottom_up(Align::Min)),
    );
    course.show_discs(&mut foot);
    ui.new_child(UiBuilder::new().max_rect(foot.available_rect_before_wrap()))
}
