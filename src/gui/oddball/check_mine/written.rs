//! The user's plan and its puzzle, as typed.

use std::collections::BTreeSet;

use egui::Ui;
use serde::{Deserialize, Serialize};

use crate::gui::oddball::inputs::{show_direction, show_variant_options};
use crate::gui::oddball::left_out::LeftOut;
use crate::gui::oddball::twist_inputs::TwistInputs;
use crate::gui::refusal::Refusal;
use crate::gui::theme::worded;
use crate::gui::widgets::{self, NumberBox};
use crate::oddball::{
    self, Labels, Outcomes, Pick, Problem, Question, Revision, Sketch, Source, Submission, Variant,
};
use crate::words::with_line_feeds;

const FOUR_AGAINST_FOUR: &str = "\
1-4 vs 5-8
  = 9, 10 vs 11, 1
    = 12 vs 1
    < 9 vs 10
    > 9 vs 10
  < 1, 5, 6 vs 2, 7, 8
    = 3 vs 4
    < 7 vs 8
    > 5 vs 6
  > 1, 2, 5 vs 3, 4, 6
    = 7 vs 8
    < 3 vs 4
    > 1 vs 2
";

const IN_LETTERS: &str = "ABCD vs EFGH\nAEFG vs HIJK\nBEHI vs CFJL\n";
const HALVING: &str = "1-6 vs 7-12\n1-3 vs 4-6\n1 vs 2\n";
const UNFINISHED: &str = "1, 2 vs 3, 4\n  = 5 vs 1\n  < 1 vs 2\n    = 3 vs 4\n";

/// The name and the text of each.
pub const EXAMPLES: [(&str, &str); 4] = [
    ("Four against four", FOUR_AGAINST_FOUR),
    ("A plan in letters", IN_LETTERS),
    ("Halving, which fails", HALVING),
    ("An unfinished outline", UNFINISHED),
];

/// This struct is saved in the settings, so renaming a field would lose its saved value.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Written {
    pub text: String,
    pub left_out: LeftOut,
    /// The weighings that the user has picked from the text by guided reading, in our own notation.
    placed: String,
    /// The branches for which the user has said that the text gives no weighing.
    silent_after: Vec<Outcomes>,
    pub picks: Vec<Pick>,
    /// Whether the plan was pasted, read from a file, or finished by the app.
    pub is_borrowed: bool,
    balls: NumberBox,
    at_most: NumberBox,
    /// The spare ball's label. Empty if there is no spare ball.
    spare: String,
    variant: Variant,
    twists: TwistInputs,
    numbers_from_zero: bool,
    /// Whether the puzzle is the tab's, and not one that the user or a file gave. Settings that
    /// lack the field had a puzzle of their own.
    #[serde(default)]
    follows_tab: bool,
}

impl Default for Written {
    fn default() -> Self {
        Self {
            follows_tab: true,
            ..Self::of_text("")
        }
    }
}

impl Written {
    pub fn of(submission: &Submission) -> Self {
        let source = submission.source.as_ref();
        let Source {
            silent_after,
            picks,
            ..
        } = source.cloned().unwrap_or_default();
        Self {
            text: with_line_feeds(source.map_or(&submission.text, |source| &source.text)),
            left_out: LeftOut::of(&submission.leave_out),
            placed: source.map(|_| submission.text.clone()).unwrap_or_default(),
            silent_after,
            picks,
            is_borrowed: false,
            balls: NumberBox::of_optional(submission.balls),
            at_most: NumberBox::of_optional(submission.at_most),
            spare: submission.spare.clone().unwrap_or_default(),
            variant: submission.variant,
            twists: TwistInputs::of(submission.twists),
            numbers_from_zero: submission.numbers_from_zero,
            follows_tab: false,
        }
    }

    /// A plan for the classic puzzle, with the balls that it names.
    pub fn of_text(text: &str) -> Self {
        Self::of(&Submission {
            text: text.to_owned(),
            ..Submission::default()
        })
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether it takes its puzzle from the tab, as it does until a plan is begun.
    pub fn is_about_the_tab(&self) -> bool {
        self.follows_tab && self.is_blank()
    }

    /// Whether the plan may win a challenge.
    pub fn is_own_work(&self) -> bool {
        let is_an_example = EXAMPLES.iter().any(|&(_, text)| text == self.text);
        !self.is_borrowed && !is_an_example && !self.has_placed_weighings()
    }

    pub fn has_placed_weighings(&self) -> bool {
        !self.placed.is_empty()
    }

    /// The same text, with the weighings that the user has placed in a `revision` of `sketch`.
    pub fn with_placed(&self, sketch: &Sketch, revision: Revision) -> Self {
        let mut written = self.clone();
        written.placed = revision.text;
        written.silent_after = revision.ended;
        if !self.balls.is_empty() {
            written.balls = NumberBox::of(sketch.problem().balls());
        }
        written
    }

    /// Takes over the tab's puzzle, unless a plan has been begun.
    pub fn follow(&mut self, question: &Question, labels: &Labels) {
        if !self.is_about_the_tab() {
            return;
        }
        let problem = question.problem;
        self.balls = NumberBox::of(problem.balls());
        self.at_most = NumberBox::of_optional(question.at_most);
        self.variant = Variant {
            spare: false,
            ..problem.variant()
        };
        self.twists = TwistInputs::of(problem.twists());
        self.spare = if problem.variant().spare {
            labels.ball(problem.balls())
        } else {
            String::new()
        };
        self.numbers_from_zero = *labels == Labels::From(0);
    }

    /// The puzzle of a plan that names no ball yet, and its labels.
    pub fn puzzle(&self) -> Result<(Problem, Labels), Refusal> {
        let submission = self.submission()?;
        let balls = submission.balls.ok_or(Refusal::NoCountOfBalls)?;
        let problem = submission.problem(balls)?;
        let numbers = (u32::from(!self.numbers_from_zero)..).map(|number| number.to_string());
        let unused = numbers.filter(|label| Some(label) != submission.spare.as_ref());
        let labels = unused
            .take(problem.balls() as usize)
            .chain(submission.spare.clone());
        Ok((problem, Labels::Own(labels.collect())))
    }

    pub fn at_most(&self) -> Option<u32> {
        self.at_most.optional_u32().ok()?
    }

    /// The same puzzle with another `text` for the plan of `sketch`.
    pub fn rewritten(&self, sketch: &Sketch, text: &str) -> Self {
        let mut written = self.with_text(text);
        // The count keeps the balls that the new text no longer names. But a count under ten makes
        // each digit a ball, which longer labels would not survive.
        let balls = sketch.problem().balls();
        if balls >= 10 || (0..balls).all(|ball| sketch.labels().ball(ball).chars().count() == 1) {
            written.balls = NumberBox::of(balls);
        }
        written
    }

    /// The submission to read. The tab's count of balls is only a default.
    pub fn fitted_submission(&self) -> Result<Submission, Refusal> {
        let submission = self.submission()?;
        if !self.follows_tab || self.has_placed_weighings() {
            return Ok(submission);
        }
        Ok(oddball::with_fitting_count(submission))
    }

    /// The same puzzle with another plan.
    pub fn with_text(&self, text: &str) -> Self {
        // A text box shows no line break for a lone carriage return.
        Self {
            text: with_line_feeds(text),
            left_out: LeftOut::default(),
            placed: String::new(),
            silent_after: Vec::new(),
            picks: Vec::new(),
            is_borrowed: self.is_borrowed && !text.trim().is_empty(),
            ..self.clone()
        }
    }

    pub fn submission(&self) -> Result<Submission, Refusal> {
        let spare = self.spare.trim();
        let source = self.has_placed_weighings().then(|| Source {
            text: self.text.clone(),
            silent_after: self.silent_after.clone(),
            picks: self.picks.clone(),
        });
        let (text, leave_out) = match source {
            Some(_) => (self.placed.clone(), BTreeSet::new()),
            None => (self.text.clone(), self.left_out.to_set()),
        };
        Ok(Submission {
            text,
            leave_out,
            source,
            balls: self.balls.optional()?,
            at_most: self.at_most.optional_u32()?,
            spare: (!spare.is_empty()).then(|| spare.to_owned()),
            variant: self.variant,
            twists: self.twists.twists()?,
            numbers_from_zero: self.numbers_from_zero,
        })
    }

    /// The plan's `own_count` of balls is shown where the tab's has given way to it.
    pub fn show_puzzle(&mut self, ui: &mut Ui, own_count: Option<u32>) {
        let before = self.clone();
        widgets::section(ui, "Puzzle");
        let own_count = own_count.filter(|_| self.follows_tab);
        let mut balls = own_count.map_or(self.balls.clone(), NumberBox::of);
        if balls
            .show_checked(ui, "Balls", NumberBox::optional)
            .changed()
        {
            self.balls = balls;
            self.follows_tab = false;
        }
        show_direction(ui, &mut self.variant.odd);
        widgets::fold_of_options(ui, "More options", self.uses_options(), |ui| {
            self.show_options(ui)
        });
        self.follows_tab &= *self == before;
    }

    fn uses_options(&self) -> bool {
        let classic = Variant {
            odd: self.variant.odd,
            ..Variant::default()
        };
        self.variant != classic
            || !self.at_most.is_empty()
            || !self.spare.trim().is_empty()
            || self.twists.are_any()
    }

    fn show_options(&mut self, ui: &mut Ui) {
        self.at_most
            .show_checked(ui, "Weighings, at most", NumberBox::optional_u32);
        widgets::row(ui, |ui| {
            let name = "Spare ball's label";
            let width = NumberBox::usual_width(ui);
            ui.label(worded(name));
            widgets::at_right(ui, |ui| {
                ui.set_max_width(width);
                widgets::text_box(ui, &mut self.spare, name, "");
            });
        });
        show_variant_options(ui, &mut self.variant, &self.twists);
        self.twists.show(ui, self.variant);
    }
}
