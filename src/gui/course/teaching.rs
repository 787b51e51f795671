//! The lessons on the full screen: where the class is, and the title and the words round a slide.

use egui::text::LayoutJob;
use egui::{Key, Label, Popup, ScrollArea, TextFormat, Ui};

use crate::gui::presentation::Presentation;
use crate::gui::theme::{CONTROL_HEIGHT, colour, font_id, palette, space, text, worded};
use crate::gui::widgets::{self, Button, Icon, icon_button};
use crate::gui::{frame, keys};
use crate::lessons::{Lesson, Slide};
use crate::scene::steps::text_size;
use crate::scene::{Font, Palette};

/// The size of the words under a slide.
const WORDS: f32 = 15.0;
const COUNT_WIDTH: f32 = 52.0;

pub struct Teaching {
    lessons: Vec<Lesson>,
    /// The indices of the lesson and of its slide that are in view.
    lesson: usize,
    slide: usize,
}

impl Teaching {
    pub fn starting_at(lesson: usize, lessons: Vec<Lesson>) -> Self {
        Self {
            lessons,
            lesson,
            slide: 0,
        }
    }

    pub fn slide(&self) -> &Slide {
        &self.lessons[self.lesson].slides[self.slide]
    }

    fn last_slide(&self) -> usize {
        self.lessons[self.lesson].slides.len() - 1
    }

    fn is_at_the_start(&self) -> bool {
        self.lesson == 0 && self.slide == 0
    }

    fn is_at_the_end(&self) -> bool {
        self.lesson + 1 == self.lessons.len() && self.slide == self.last_slide()
    }

    fn go_on(&mut self) {
        if self.slide < self.last_slide() {
            self.slide += 1;
        } else if !self.is_at_the_end() {
            self.lesson += 1;
            self.slide = 0;
        }
    }

    fn go_back(&mut self) {
        if self.slide > 0 {
            self.slide -= 1;
        } else if !self.is_at_the_start() {
            self.lesson -= 1;
            self.slide = self.last_slide();
        }
    }

    /// Shows all of the slide but its exhibit, for which the middle of `ui` is left.
    pub fn show_surround(&mut self, ui: &mut Ui, presentation: &mut Presentation) {
        self.obey_keys(ui);

        let shown = (self.lesson, self.slide);
        let title = self.slide().title.clone();
        presentation.show_header(ui, &title, |ui| {
            self.offer_lessons(ui);
            if let Some(number) = self.slide().task {
                widgets::note(ui, &format!("Task {number} on the worksheet"));
            }
        });

        let (mut left, mut right) = frame::footer(ui);
        let words = self.words(left.available_width(), palette(ui));
        widgets::announce(&left.add(Label::new(words).wrap()));
        self.show_buttons(&mut right);
        if shown != (self.lesson, self.slide) {
            ui.ctx().request_repaint();
        }
    }

    fn obey_keys(&mut self, ui: &Ui) {
        if ui.input(|input| input.key_pressed(Key::ArrowRight) || input.key_pressed(Key::ArrowLeft))
        {
            // A box into which a floor was typed must not keep the clicker's keys.
            ui.memory_mut(egui::Memory::stop_text_input);
        }
        for _ in 0..keys::presses(ui, Key::ArrowRight) + keys::presses(ui, Key::Space) {
            self.go_on();
        }
        for _ in 0..keys::presses(ui, Key::ArrowLeft) {
            self.go_back();
        }
        if keys::pressed(ui, Key::Home) {
            self.slide = 0;
        }
        if keys::pressed(ui, Key::End) {
            self.slide = self.last_slide();
        }
    }

    fn offer_lessons(&mut self, ui: &mut Ui) {
        let list = |ui: &mut Ui| {
            widgets::style_as_menu(ui);
            for (index, lesson) in self.lessons.iter().enumerate() {
                let name = worded(&format!("{}. {}", index + 1, lesson.name));
                if ui.selectable_label(index == self.lesson, name).clicked() {
                    self.lesson = index;
                    self.slide = 0;
                    ui.close();
                }
            }
        };
        Popup::menu(&Button::new("Lessons").show(ui))
            .show(|ui| ScrollArea::vertical().show(ui, list));
    }

    /// The statement, and then the question in the accent colour. That starts a line of its own
    /// unless the lines would then be too many for their `width`.
    fn words(&self, width: f32, palette: &Palette) -> LayoutJob {
        const MOST_LINES: usize = 3;

        let Slide {
            statement,
            question,
            ..
        } = self.slide();
        let font = Font::medium(WORDS, palette.ink);
        let lines = |words: &str| font.wrap(words.split(' '), width, usize::MAX).len();
        let between = if statement.is_empty() || question.is_empty() {
            ""
        } else if lines(statement) + lines(question) <= MOST_LINES {
            "\n"
        } else {
            " "
        };

        let mut job = LayoutJob::default();
        for (words, ink) in [
            (&**statement, palette.ink),
            (between, palette.ink),
            (question, palette.accent),
        ] {
            job.append(
                &worded(words),
                0.0,
                TextFormat::simple(font_id(font), colour(ink)),
            );
        }
        job
    }

    fn show_buttons(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = space::TIGHT;
        // The count has a fixed room, so that the buttons stay where they are.
        let count = format!("{} / {}", self.slide + 1, self.last_slide() + 1);
        let count = text(count, Font::regular(text_size::BODY, palette(ui).muted));
        ui.add_sized([COUNT_WIDTH, CONTROL_HEIGHT], Label::new(count).extend());

        if ui
            .add_enabled_ui(!self.is_at_the_start(), |ui| {
                icon_button(ui, Icon::Previous)
            })
            .inner
        {
            self.go_back();
        }
        if ui
            .add_enabled_ui(!self.is_at_the_end(), |ui| icon_button(ui, Icon::Next))
            .inner
        {
            self.go_on();
        }
    }
}
