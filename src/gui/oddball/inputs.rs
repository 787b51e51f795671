//! The Oddball tab's question, as typed.

use egui::Ui;
use serde::{Deserialize, Serialize};

use crate::gui::widgets::{self, NumberBox};
use crate::oddball::{Counts, Goal, Labels, Odd, PlanKind, Problem, Question, Variant};

const CLASSIC: Variant = Variant {
    odd: Odd::Either,
    goal: Goal::Name,
    spare: false,
    maybe_none: false,
};

const EXAMPLES: [(&str, u32, u32, Variant); 6] = [
    (
        "Nine coins, one light",
        9,
        2,
        Variant {
            odd: Odd::Light,
            ..CLASSIC
        },
    ),
    ("The classic twelve", 12, 3, CLASSIC),
    (
        "Thirteen, with a spare",
        13,
        3,
        Variant {
            spare: true,
            ..CLASSIC
        },
    ),
    (
        "Thirteen, just find it",
        13,
        3,
        Variant {
            goal: Goal::Find,
            ..CLASSIC
        },
    ),
    (
        "Twelve, perhaps all good",
        12,
        3,
        Variant {
            maybe_none: true,
            ..CLASSIC
        },
    ),
    ("120 balls in five", 120, 5, CLASSIC),
];

const STATE_NAMES: [&str; 4] = ["Unknown", "Maybe heavy", "Maybe light", "Good"];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Inputs {
    balls: NumberBox,
    at_most: NumberBox,
    pub variant: Variant,
    kind: PlanKind,
    /// An adaptive plan starts from `state`, whose counts then give the number of balls.
    resume: bool,
    state: [NumberBox; 4],
    from_zero: bool,
}

impl Default for Inputs {
    fn default() -> Self {
        Self {
            balls: NumberBox::of(Some(12u8)),
            at_most: NumberBox::default(),
            variant: CLASSIC,
            kind: PlanKind::Fixed,
            resume: false,
            state: [0u8, 4, 4, 4].map(|count| NumberBox::of(Some(count))),
            from_zero: false,
        }
    }
}

/// An optional count, where anything past `u32` may as well be its largest value.
pub fn optional_u32(number: &NumberBox) -> Result<Option<u32>, String> {
    Ok(number
        .optional()?
        .map(|count| u32::try_from(count).unwrap_or(u32::MAX)))
}

fn problem_of(balls: &NumberBox, variant: Variant) -> Result<Problem, String> {
    Problem::new(balls.value()?, variant).map_err(|error| error.to_string())
}

impl Inputs {
    pub fn labels(&self) -> Labels {
        Labels::From(u32::from(!self.from_zero))
    }

    fn resumes(&self) -> bool {
        self.resume && self.kind == PlanKind::Adaptive
    }

    fn resumed_problem(&self) -> Result<Problem, String> {
        let [unknown, heavy, light, good] = self
            .state
            .each_ref()
            .map(|count| optional_u32(count).map(Option::unwrap_or_default));
        let state = Counts {
            unknown: unknown?,
            heavy: heavy?,
            light: light?,
            good: good?,
        };
        let problem = Problem::new(
            state.total(),
            Variant {
                odd: Odd::Either,
                ..self.variant
            },
        );
        problem
            .and_then(|problem| problem.starting_from(state))
            .map_err(|error| error.to_string())
    }

    pub fn question(&self) -> Result<Question, String> {
        let problem = if self.resumes() {
            self.resumed_problem()
        } else {
            problem_of(&self.balls, self.variant)
        };
        Ok(Question::new(
            problem?,
            self.kind,
            optional_u32(&self.at_most)?,
        ))
    }

    pub fn set_question(&mut self, question: &Question, labels: &Labels) {
        let problem = question.problem;
        (self.balls, self.at_most) = (
            NumberBox::of(Some(problem.balls())),
            NumberBox::of(question.at_most),
        );
        (self.variant, self.kind, self.resume) =
            (problem.variant(), question.kind, problem.state().is_some());
        if let Some(Counts {
            unknown,
            heavy,
            light,
            good,
        }) = problem.state()
        {
            self.state = [unknown, heavy, light, good].map(|count| NumberBox::of(Some(count)));
        }
        self.from_zero = *labels == Labels::From(0);
    }

    /// Returns whether anything changed.
    pub fn show(&mut self, ui: &mut Ui, ask_kind: bool) -> bool {
        let before = self.clone();
        widgets::section(ui, "Puzzle");
        if self.resumes() {
            for (count, name) in self.state.iter_mut().zip(STATE_NAMES) {
                count.show(ui, name, |_| Ok(()));
            }
            self.resumed_problem()
                .err()
                .inspect(|objection| widgets::error(ui, objection));
        } else {
            self.balls
                .show(ui, "Balls", |balls| problem_of(balls, CLASSIC));
        }
        self.at_most.show(ui, "Weighings, at most", optional_u32);
        widgets::note(ui, "Leave empty for as few as possible.");
        show_variant(ui, &mut self.variant, !before.resumes());
        widgets::checkbox(ui, &mut self.variant.spare, "One spare good ball");
        widgets::checkbox(ui, &mut self.from_zero, "Number the balls from 0");
        if ask_kind {
            self.show_kind(ui);
        }
        widgets::section(ui, "Examples");
        for (name, balls, weighings, variant) in EXAMPLES {
            if widgets::link(ui, name) {
                (self.balls, self.at_most) =
                    (NumberBox::of(Some(balls)), NumberBox::of(Some(weighings)));
                (self.variant, self.resume) = (variant, false);
            }
        }
        *self != before
    }

    fn show_kind(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Plan");
        widgets::segmented(
            ui,
            &mut self.kind,
            &[(PlanKind::Fixed, "Fixed"), (PlanKind::Adaptive, "Adaptive")],
        );
        if self.kind == PlanKind::Fixed {
            widgets::note(ui, "All weighings are chosen up front.");
        } else {
            widgets::note(ui, "Each weighing depends on the last.");
            widgets::checkbox(ui, &mut self.resume, "Start from what is known");
        }
    }
}

/// The puzzle's wording, all but the spare ball.
pub fn show_variant(ui: &mut Ui, variant: &mut Variant, ask_direction: bool) {
    if ask_direction {
        ui.label("The odd ball is");
        widgets::segmented(
            ui,
            &mut variant.odd,
            &[
                (Odd::Either, "Either"),
                (Odd::Heavy, "Heavy"),
                (Odd::Light, "Light"),
            ],
        );
    }
    let mut names_direction = variant.goal == Goal::Name;
    ui.add_enabled_ui(variant.odd == Odd::Either || !ask_direction, |ui| {
        widgets::checkbox(ui, &mut names_direction, "Say heavy or light too")
    });
    variant.goal = if names_direction {
        Goal::Name
    } else {
        Goal::Find
    };
    widgets::checkbox(ui, &mut variant.maybe_none, "There may be no odd ball");
}
