//! The Oddball tab's question, as typed.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::twist_inputs::TwistInputs;
use crate::gui::refusal::Refusal;
use crate::gui::theme::worded;
use crate::gui::typed::Asking;
use crate::gui::widgets::{self, NumberBox};
use crate::oddball::{
    Counts, Goal, Labels, Odd, PlanKind, Planned, PlanningError, Problem, Question, Twists, Variant,
};
use crate::words::CountError;

/// This struct is saved in the settings, so renaming a field would lose its saved value.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Inputs {
    balls: NumberBox,
    at_most: NumberBox,
    variant: Variant,
    twists: TwistInputs,
    kind: PlanKind,
    /// Whether an adaptive plan starts from `known`, whose counts then give the number of balls.
    #[serde(rename = "resume")]
    starts_from_known: bool,
    #[serde(rename = "state")]
    known: KnownCounts,
    #[serde(rename = "from_zero")]
    numbers_from_zero: bool,
    /// Whether `at_most` came with a challenge, and was not typed.
    has_limit_from_course: bool,
}

/// How many balls are under each suspicion.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct KnownCounts {
    unknown: NumberBox,
    heavy: NumberBox,
    light: NumberBox,
    good: NumberBox,
}

impl KnownCounts {
    fn of(counts: Counts) -> Self {
        Self {
            unknown: NumberBox::of(counts.unknown),
            heavy: NumberBox::of(counts.heavy),
            light: NumberBox::of(counts.light),
            good: NumberBox::of(counts.good),
        }
    }

    /// An empty box counts as 0.
    fn counts(&self) -> Result<Counts, CountError> {
        Ok(Counts {
            unknown: self.unknown.optional_u32()?.unwrap_or(0),
            heavy: self.heavy.optional_u32()?.unwrap_or(0),
            light: self.light.optional_u32()?.unwrap_or(0),
            good: self.good.optional_u32()?.unwrap_or(0),
        })
    }

    fn show(&mut self, ui: &mut Ui) {
        self.unknown.show(ui, "May be either");
        self.heavy.show(ui, "May be heavy");
        self.light.show(ui, "May be light");
        self.good.show(ui, "Known to be good");
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self {
            balls: NumberBox::of(12_u32),
            at_most: NumberBox::default(),
            variant: Variant::default(),
            twists: TwistInputs::default(),
            kind: PlanKind::Fixed,
            starts_from_known: false,
            known: KnownCounts::of(Counts {
                unknown: 0,
                heavy: 4,
                light: 4,
                good: 4,
            }),
            numbers_from_zero: false,
            has_limit_from_course: false,
        }
    }
}

impl Asking for Inputs {
    fn makes_a_question(&self) -> bool {
        self.question().is_ok()
    }
}

impl Inputs {
    pub fn labels(&self) -> Labels {
        Labels::From(if self.numbers_from_zero { 0 } else { 1 })
    }

    pub fn question(&self) -> Result<Question, Refusal> {
        Ok(Question::new(
            self.problem()?,
            self.kind,
            self.at_most.optional_u32()?,
        ))
    }

    fn uses_known(&self) -> bool {
        self.starts_from_known && self.kind == PlanKind::Adaptive && !self.twists.are_any()
    }

    fn problem(&self) -> Result<Problem, Refusal> {
        if self.uses_known() {
            // The counts already say which balls may be heavy or light.
            let variant = Variant {
                odd: Odd::Either,
                ..self.variant
            };
            let counts = self.known.counts()?;
            return Ok(Problem::posed(
                counts.total(),
                variant,
                Some(counts),
                Twists::default(),
            )?);
        }
        let problem = Problem::posed(
            self.balls.value()?,
            self.variant,
            None,
            self.twists.twists()?,
        )?;
        let at_most = self.at_most.optional_u32().unwrap_or(None);
        Planned::check_size(&problem, at_most).map_err(PlanningError::Refused)?;
        Ok(problem)
    }

    pub fn set(&mut self, question: &Question, labels: &Labels) {
        let problem = question.problem;
        self.balls = NumberBox::of(problem.balls());
        self.at_most = NumberBox::of_optional(question.at_most);
        self.variant = problem.variant();
        self.twists = TwistInputs::of(problem.twists());
        self.kind = question.kind;
        self.starts_from_known = problem.state().is_some();
        if let Some(counts) = problem.state() {
            self.known = KnownCounts::of(counts);
        }
        self.numbers_from_zero = *labels == Labels::From(0);
        self.has_limit_from_course = false;
    }

    pub fn set_challenge(&mut self, question: &Question) {
        self.set(question, &self.labels());
        self.has_limit_from_course = question.at_most.is_some();
    }

    pub fn show_puzzle(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Puzzle");
        let uses_known = self.uses_known();
        let balls = ui.add_enabled_ui(!uses_known, |ui| self.balls.show(ui, "Balls"));
        // A challenge's limit would stay behind unseen, and make the next puzzle impossible.
        if balls.inner.changed() && std::mem::take(&mut self.has_limit_from_course) {
            self.at_most = NumberBox::default();
        }

        // A fault in the options is shown under them, where it moves none of them.
        let objection = self.problem().err();
        let is_about_balls = !uses_known && self.only_the_balls().problem().is_err();
        let show_objection = |ui: &mut Ui| {
            objection
                .iter()
                .for_each(|cause| widgets::error(ui, &cause.to_string()))
        };
        if is_about_balls {
            show_objection(ui);
        }

        ui.add_enabled_ui(!uses_known, |ui| show_direction(ui, &mut self.variant.odd));
        widgets::fold_of_options(ui, "More options", self.uses_options(), |ui| {
            self.show_options(ui)
        });
        if !is_about_balls {
            show_objection(ui);
        }
    }

    fn only_the_balls(&self) -> Self {
        Self {
            balls: self.balls.clone(),
            ..Self::default()
        }
    }

    fn uses_options(&self) -> bool {
        let is_classic = Variant {
            odd: Odd::Either,
            ..self.variant
        } == Variant::default();
        !is_classic
            || !self.at_most.is_empty()
            || self.uses_known()
            || self.twists.are_any()
            || self.numbers_from_zero
    }

    fn show_options(&mut self, ui: &mut Ui) {
        let limit = self
            .at_most
            .show_checked(ui, "Weighings, at most", NumberBox::optional_u32);
        self.has_limit_from_course &= !limit.changed();
        // The counts of what is known stand in for the direction that was chosen.
        let odd = if self.uses_known() {
            Odd::Either
        } else {
            self.variant.odd
        };
        let mut variant = Variant {
            odd,
            ..self.variant
        };
        show_variant_options(ui, &mut variant, &self.twists);
        self.variant = Variant {
            odd: self.variant.odd,
            ..variant
        };
        widgets::checkbox(ui, &mut self.variant.spare, "There is a spare good ball");
        widgets::checkbox(ui, &mut self.numbers_from_zero, "Number the balls from 0");

        self.twists.show(ui, self.variant);

        let mut uses_known = self.uses_known();
        let checkbox =
            |ui: &mut Ui| widgets::checkbox(ui, &mut uses_known, "Start from what is known");
        if ui.add_enabled_ui(!self.twists.are_any(), checkbox).inner {
            self.starts_from_known = uses_known;
            self.kind = PlanKind::Adaptive;
        }
        if self.uses_known() {
            self.known.show(ui);
        }
    }

    pub fn show_plan_kind(&mut self, ui: &mut Ui) {
        if self.twists.are_any() || self.uses_known() {
            show_kind(ui, &mut PlanKind::Adaptive, false);
        } else if show_kind(ui, &mut self.kind, true) {
            self.starts_from_known = false;
        }
    }
}

/// Returns whether `kind` changed.
pub fn show_kind(ui: &mut Ui, kind: &mut PlanKind, can_change: bool) -> bool {
    widgets::section(ui, "Each weighing is chosen");
    let kinds = [
        (PlanKind::Fixed, "In advance"),
        (PlanKind::Adaptive, "As you go"),
    ];
    ui.add_enabled_ui(can_change, |ui| widgets::switch(ui, kind, &kinds))
        .inner
}

/// The variant's rarer controls, except for the spare ball: each mode asks for that in its own way.
/// Those that can't be combined with the `twists` can only be turned off.
pub fn show_variant_options(ui: &mut Ui, variant: &mut Variant, twists: &TwistInputs) {
    let mut names_direction = variant.goal == Goal::Name;
    let may_change_goal = variant.odd == Odd::Either && !(names_direction && twists.are_any());
    ui.add_enabled_ui(may_change_goal, |ui| {
        widgets::checkbox(ui, &mut names_direction, "Say whether it is heavy or light")
    });
    variant.goal = if names_direction {
        Goal::Name
    } else {
        Goal::Find
    };

    ui.add_enabled_ui(variant.maybe_none || !twists.are_any(), |ui| {
        widgets::checkbox(ui, &mut variant.maybe_none, "There may be no odd ball")
    });
}

pub fn show_direction(ui: &mut Ui, odd: &mut Odd) {
    ui.label(worded("The odd ball is"));
    let choices = [
        (Odd::Either, "Either"),
        (Odd::Heavy, "Heavy"),
        (Odd::Light, "Light"),
    ];
    widgets::switch(ui, odd, &choices);
}
