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
use crate::wording::oddball::omissions::on_one_line;

const BUTTON_WIDTH: f32 = 110.0;
/// So many lines are listed on either side of one that is in doubt.
const LINES_AROUND: usize = 12;

/// Their numbers, in the order in which they were left out. It is saved in the settings.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LeftOut(Vec<usize>);

/// A line of a text that is refused.
pub struct ListedLine {
    number: usize,
    words: String,
    is_refused: bool,
}

impl ListedLine {
    /// The lines of `submission` that its `refusal` names or that are left out, with those near them.
    pub fn all_in(submission: &Submission, refusal: &ReadError) -> Vec<Self> {
        let refused = BTreeSet::from_iter(refusal.lines());
        let in_doubt = &refused | &submission.leave_out;
        let is_listed = |&(number, text): &(usize, &str)| {
            let near = number.saturating_sub(LINES_AROUND)..=number + LINES_AROUND;
            let has_words = !text.trim().is_empty();
            in_doubt.contains(&number) || (has_words && in_doubt.range(near).next().is_some())
        };
        let listed = |(number, text)| Self {
            number,
            words: on_one_line(text),
            is_refused: refused.contains(&number),
        };
        let lines = numbered_lines(&submission.text);
        lines.filter(is_listed).map(listed).collect()
    }
}

impl LeftOut {
    pub fn of(lines: &BTreeSet<usize>) -> Self {
        Self(lines.iter().copied().collect())
    }

    /// Every line of `text` that has words.
    pub fn all_of(text: &str) -> Self {
        let lines = numbered_lines(text).filter(|(_, words)| !words.trim().is_empty());
        Self(lines.map(|(number, _)| number).collect())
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

    /// Lists the `lines`, with a button to leave out each that is refused, or to put it back.
    pub fn show_list(&mut self, ui: &mut Ui, lines: &[ListedLine]) {
        let first_refused = lines.iter().position(|line| line.is_refused).unwrap_or(0);
        ui.spacing_mut().item_spacing.y = space::HAIR;
        // The list starts far enough down for the first refused line to be in view.
        let fitting = (ui.available_height() / (CONTROL_HEIGHT + space::HAIR)).max(1.0) as usize;
        let lines = &lines[(first_refused + 1).min(lines.len()).saturating_sub(fitting)..];
        let area = ScrollArea::vertical().id_salt(("lines in doubt", first_refused));
        area.min_scrolled_height(0.0).auto_shrink(false).show_rows(
            ui,
            CONTROL_HEIGHT,
            lines.len(),
            |ui, in_view| {
                for line in &lines[in_view] {
                    widgets::row(ui, |ui| self.show_row(ui, line));
                }
            },
        );
    }

    fn show_row(&mut self, ui: &mut Ui, line: &ListedLine) {
        let number = line.number;
        let is_left_out = self.0.contains(&number);
        let put_back = format!("Put line {number} back");
        let leave_out = format!("Leave line {number} out");
        let button = match (is_left_out, line.is_refused) {
            (true, _) => Some(Button::new("Put it back").named(&put_back)),
            (false, true) => Some(Button::new("Leave it out").named(&leave_out).primary()),
            (false, false) => None,
        };
        match button.map(|button| button.width(BUTTON_WIDTH).clicked(ui)) {
            Some(true) => {
                self.toggle(number);
                ui.ctx().request_repaint();
            }
            Some(false) => {}
            None => ui.add_space(BUTTON_WIDTH + ui.spacing().item_spacing.x),
        }

        let palette = palette(ui);
        let font = |colour| Font::regular(text_size::TITLE, colour);
        let words = match (is_left_out, line.is_refused) {
            (true, _) => verbatim(&line.words, font(palette.muted)).strikethrough(),
            (false, true) => verbatim(&line.words, font(palette.heavy)),
            (false, false) => verbatim(&line.words, font(palette.ink)),
        };
        ui.add_space(space::TIGHT);
        widgets::note(ui, &format!("Line {number}"));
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
