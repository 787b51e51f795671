//! The lines that the user leaves out of a plan or a list of results, and the controls for that.

use std::collections::BTreeSet;

use egui::{Label, ScrollArea, Ui};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::gui::theme::{CONTROL_HEIGHT, palette, space, verbatim};
use crate::gui::widgets::{self, Button};
use crate::oddball::{ReadError, Submission, numbered_lines};
use crate::scene::Font;
use crate::scene::steps::text_size;
use crate::wording::oddball::omissions::quoted;

const BUTTON_WIDTH: f32 = 110.0;

/// Their numbers, in the order in which they were left out. It is saved in the settings.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LeftOut(Vec<usize>);

/// A line that is refused or has been left out.
pub struct DoubtfulLine {
    number: usize,
    words: String,
}

impl DoubtfulLine {
    /// Those of `submission`, which has met with `refusal`.
    pub fn all_in(submission: &Submission, refusal: &ReadError) -> Vec<Self> {
        let mut numbers = submission.leave_out.clone();
        numbers.extend(refusal.lines());
        let lines = numbered_lines(&submission.text).filter(|(number, _)| numbers.contains(number));
        let doubtful = |(number, text)| Self {
            number,
            words: quoted(text),
        };
        lines.map(doubtful).collect()
    }
}

impl LeftOut {
    pub fn of(lines: &BTreeSet<usize>) -> Self {
        Self(lines.iter().copied().collect())
    }

    pub fn lines(&self) -> &[usize] {
        &self.0
    }

    pub fn to_set(&self) -> BTreeSet<usize> {
        self.0.iter().copied().collect()
    }

    /// Keeps to the same lines when their text is edited from `before` to `after`. A line that has
    /// itself been changed is read again, since the user has not left out its new words.
    pub fn follow_edit(&mut self, before: &str, after: &str) {
        let [before, after] =
            [before, after].map(|text| numbered_lines(text).map(|(_, line)| line).collect_vec());
        let are_same = |(old, new): &(&&str, &&str)| old == new;
        let same_at_start = before.iter().zip(&after).take_while(are_same).count();
        let same_at_end = (before[same_at_start..].iter().rev())
            .zip(after[same_at_start..].iter().rev())
            .take_while(are_same)
            .count();

        let moved = |&line: &usize| match before.len().checked_sub(line)? {
            _ if line <= same_at_start => Some(line),
            lines_below if lines_below < same_at_end => Some(after.len() - lines_below),
            _ => None,
        };
        self.0 = self.0.iter().filter_map(moved).collect();
    }

    /// A line under the text's box, with links to leave out the `refused` line and to undo that.
    pub fn show_links(&mut self, ui: &mut Ui, refused: Option<usize>) {
        let refused = refused.filter(|line| !self.0.contains(line));
        let latest = self.0.last().copied();
        widgets::reserved_line(ui, |ui| {
            if let Some(line) = refused
                && widgets::link(ui, &format!("Leave out line {line}"))
            {
                self.toggle(line);
            }
            if let Some(line) = latest
                && widgets::at_right(ui, |ui| widgets::link(ui, &format!("Put back line {line}")))
            {
                self.toggle(line);
            }
        });
    }

    /// Lists the `lines`, each with a button that leaves it out or puts it back.
    pub fn show_list(&mut self, ui: &mut Ui, lines: &[DoubtfulLine]) {
        let area = ScrollArea::vertical().id_salt("doubtful lines");
        area.min_scrolled_height(0.0)
            .show_rows(ui, CONTROL_HEIGHT, lines.len(), |ui, in_view| {
                for line in &lines[in_view] {
                    widgets::row(ui, |ui| self.show_row(ui, line));
                }
            });
    }

    fn show_row(&mut self, ui: &mut Ui, DoubtfulLine { number, words }: &DoubtfulLine) {
        let is_left_out = self.0.contains(number);
        let (label, name) = if is_left_out {
            ("Put it back", format!("Put line {number} back"))
        } else {
            ("Leave it out", format!("Leave line {number} out"))
        };
        let button = Button::new(label).named(&name).width(BUTTON_WIDTH);
        let button = if is_left_out {
            button
        } else {
            button.primary()
        };
        if button.clicked(ui) {
            self.toggle(*number);
            ui.ctx().request_repaint();
        }

        ui.add_space(space::TIGHT);
        widgets::note(ui, &format!("Line {number}"));
        let words = verbatim(words, Font::regular(text_size::TITLE, palette(ui).ink));
        let words = if is_left_out {
            words.strikethrough()
        } else {
            words
        };
        ui.add(Label::new(words).truncate());
    }

    fn toggle(&mut self, line: usize) {
        if self.0.contains(&line) {
            self.0.retain(|&other| other != line);
        } else {
            self.0.push(line);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_never_leaves_out_other_words() {
        for (after, expected) in [
            ("new\nTitle\n1 v 2\nThanks", vec![2, 4]),
            ("Title\n1 v 2\n1 v 3\nThanks", vec![1, 4]),
            ("Title\n1 v 2\nThanks\n1 v 3", vec![1, 3]),
            ("Title\n1 v 2\n1 v 3", vec![1]),
            ("1 v 2\nThanks", vec![2]),
            ("", vec![]),
        ] {
            let mut left_out = LeftOut(vec![1, 3]);
            left_out.follow_edit("Title\n1 v 2\nThanks", after);
            assert_eq!(left_out.lines(), expected, "{after}");
        }
    }
}
