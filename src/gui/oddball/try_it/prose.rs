//! Results that are told in prose. The user clicks each weighing in the text, and says how it fell.
//!
//! That writes the result out under the text, whose own lines are left out. So the verdict rests on
//! lines that strict reading has read, and there is nothing more to save.

use egui::Ui;
use itertools::Itertools;

use super::reporting::OUTCOMES;
use crate::document::OwnWork;
use crate::gui::frame::{self, BarPlace};
use crate::gui::game::Bar;
use crate::gui::oddball::marked_text::{HOW_TO_PICK, MOST_BYTES_MARKED, MarkedText};
use crate::gui::widgets::Button;
use crate::oddball::{
    Deduction, Guide, Knowledge, ReadError, Submission, Weighing, numbered_lines,
};
use crate::wording::Summary;
use crate::wording::oddball::sketch::on_the_pans;

/// The part of a text that can't be read as results, with its weighings marked.
pub struct Prose {
    pub guide: Guide,
    /// Whether strict reading can make nothing of any line of it.
    pub is_all_prose: bool,
}

/// How far the user has come through the prose.
#[derive(Default)]
pub struct Picking {
    /// Whether the user has chosen this over leaving lines out.
    pub is_wanted: bool,
    /// The mark that was clicked, and its weighing or why there is none.
    chosen: Option<(usize, Result<Weighing, String>)>,
    /// Whether the last result left marks without a tick, so that the user is asked for the next.
    expects_more: bool,
    latest_mark: Option<usize>,
    ticked: Vec<usize>,
}

impl Prose {
    /// The whole of a text that is refused, or else the lines at its start that were left out.
    pub fn of(submission: &Submission, deduction: &Result<Deduction, ReadError>) -> Option<Self> {
        let is_left_out = |line: &usize| submission.leave_out.contains(line);
        let lines = numbered_lines(&submission.text).filter(|(_, it)| !it.trim().is_empty());
        let lines = lines.take_while(|(line, _)| deduction.is_err() || is_left_out(line));
        let (numbers, lines): (Vec<usize>, Vec<&str>) = lines.unzip();
        let text = lines.iter().join("\n");
        if text.len() > MOST_BYTES_MARKED {
            return None;
        }

        // The verdict on prose quotes no line, so any that was left out further down rules it out.
        if deduction.is_ok() && numbers.last() != submission.leave_out.last() {
            return None;
        }

        let guide = Guide::to(&text, submission).ok()?;
        let refused = deduction
            .as_ref()
            .err()
            .map_or(Vec::new(), ReadError::lines);
        let is_unread = |line| is_left_out(line) || refused.binary_search(line).is_ok();
        (!guide.weighings.is_empty()).then(|| Self {
            guide,
            is_all_prose: numbers.iter().all(is_unread),
        })
    }
}

/// The verdict on the results under some prose. It names the lines of the prose, but doesn't quote
/// them, since they are in view.
pub fn heading(deduction: &Deduction) -> Summary {
    let mut as_told = deduction.clone();
    let left_out = match std::mem::take(&mut as_told.leave_out).last() {
        Some(last @ 2..) => format!("Lines 1 to {last} are"),
        _ => "Line 1 is".to_owned(),
    };
    let mut heading = OwnWork::Results(as_told).summary();
    heading.reason +=
        &format!(" {left_out} left out, so this rests only on the results that follow.");
    heading
}

impl Picking {
    pub fn is_under_way(&self) -> bool {
        self.chosen.is_some() || self.expects_more
    }

    pub fn show_text(&mut self, ui: &mut Ui, guide: &Guide, known: Option<&Knowledge>) {
        let text = MarkedText {
            guide,
            known,
            ticked: &self.ticked,
        };
        let clicked =
            frame::filling_card(ui, |ui| text.show(ui, HOW_TO_PICK, &mut self.latest_mark));
        if let Some(mark) = clicked {
            self.chosen = Some((mark, text.weighing(mark).map_err(|it| it.to_string())));
        }
    }

    /// Asks how the chosen weighing fell, and returns the result as a line of text.
    pub fn bar(&mut self, place: BarPlace, guide: &Guide, is_busy: bool) -> Option<String> {
        let (sentence, is_asking) = match &self.chosen {
            Some((_, Ok(weighing))) => {
                let pans = on_the_pans(weighing, &guide.labels);
                (format!("What happened with {pans}?"), true)
            }
            Some((_, Err(complaint))) => (complaint.clone(), false),
            None => (
                "Click a weighing in your text, and then say how it fell.".to_owned(),
                false,
            ),
        };
        let button = |(outcome, label)| {
            let button = Button::new(label)
                .primary()
                .enabled_if(is_asking && !is_busy);
            (Some(outcome), button)
        };
        let is_between_weighings = self.expects_more && self.chosen.is_none();
        let stop = Button::new(if is_between_weighings {
            "No more"
        } else {
            "Cancel"
        });
        let bar = Bar {
            sentence: &sentence,
            lesser: vec![(None, stop.enabled_if(self.is_under_way()))],
            main: OUTCOMES.map(button).into(),
        };

        let outcome = bar.show(place)?;
        self.expects_more &= !is_between_weighings;
        let (mark, weighing) = self.chosen.take()?;
        let result = guide.labels.pans_around(outcome?.symbol(), &weighing.ok()?);
        self.ticked.push(mark);
        self.expects_more = self.ticked.iter().unique().count() < guide.weighings.len();
        Some(result)
    }
}
