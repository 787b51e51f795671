//! The user's plan as an indented list. Each row is a weighing, a branch that still needs one, or
//! an answer.

use egui::Ui;
use glam::vec2;

use crate::gui::theme::{palette, space};
use crate::gui::widgets::{ListRow, LongList, Rows};
use crate::oddball::{Dash, Outcomes, PlanKind, Sketch, Standing};
use crate::scene::oddball::{OUTCOME_MARK_WIDTH, conclusion_colour, outcome_mark};
use crate::scene::steps::text_size;
use crate::scene::{Align, Caption, Font, Palette, Scene};
use crate::words::{counted, shortened};

pub const ROW_HEIGHT: f32 = 24.0;
/// Deeper branches are indented no further, so that their words keep some room.
const DEEPEST_INDENT: usize = 4;
/// In characters. A longer weighing would be too small to read.
const LONGEST_WEIGHING: usize = 40;

#[derive(Clone, Copy)]
pub struct Outline<'a> {
    pub sketch: &'a Sketch,
    /// The branch that is being changed, or the answer that is being watched.
    pub current: Option<Outcomes>,
}

/// What a click on a row asks for.
pub enum Click {
    Change(Outcomes),
    Watch(Outcomes),
}

impl Outline<'_> {
    /// Fills the rest of `ui` with the rows for `branches`, which are from [`Sketch::outline`].
    pub fn show(self, ui: &mut Ui, list: &mut LongList, branches: &[Outcomes]) -> Option<Click> {
        let palette = palette(ui);
        let is_current = |&outcomes: &Outcomes| {
            let is_it = |current| self.sketch.is_same_branch(outcomes, current);
            self.current.is_some_and(is_it)
        };
        let rows = Rows {
            count: branches.len() as u64,
            height: ROW_HEIGHT,
            current: branches
                .iter()
                .position(is_current)
                .map(|index| index as u64),
            name: &|index| self.name(branches[index as usize], palette),
            draw: &|row| {
                let outcomes = branches[row.index as usize];
                self.draw(outcomes, row, is_current(&outcomes), palette)
            },
        };

        let outcomes = branches[list.show(ui, &rows)? as usize];
        let is_answer =
            self.sketch.weighing_at(outcomes).is_none() && !self.sketch.is_loose_end(outcomes);
        Some(if is_answer {
            Click::Watch(outcomes)
        } else {
            Click::Change(outcomes)
        })
    }

    /// Whether the row for `outcomes` is told by the outcome that leads to it, and not by a number.
    fn follows_an_outcome(self, outcomes: Outcomes) -> bool {
        self.sketch.kind() == PlanKind::Adaptive && !outcomes.is_empty()
    }

    fn words(self, outcomes: Outcomes, palette: &Palette) -> Caption {
        let labels = self.sketch.labels();
        if let Some(weighing) = self.sketch.weighing_at(outcomes) {
            let pans = labels.weighing(weighing, Dash::Typeset);
            return Caption::new(shortened(&pans, LONGEST_WEIGHING), palette.ink);
        }

        match self.sketch.standing(outcomes) {
            Standing::Settled(answer) => {
                Caption::new(labels.in_words(answer), conclusion_colour(answer, palette))
            }
            Standing::Open(_) if self.sketch.is_ended(outcomes) => {
                Caption::new("The text doesn't say", palette.muted)
            }
            _ if !self.follows_an_outcome(outcomes) && !self.sketch.is_ended(outcomes) => {
                Caption::new("still to be chosen", palette.muted)
            }
            Standing::Open(open) => Caption::new(
                format!("{} left", counted(open.cases, "possibility")),
                palette.muted,
            ),
            Standing::Lost(lost) => Caption::new(
                format!("Stuck with {}", counted(lost.cases, "possibility")),
                palette.heavy,
            ),
        }
    }

    fn name(self, outcomes: Outcomes, palette: &Palette) -> String {
        let words = self.words(outcomes, palette).text;
        if self.follows_an_outcome(outcomes) {
            format!("After {outcomes}: {words}")
        } else {
            format!("Weighing {}: {words}", outcomes.len() + 1)
        }
    }

    fn draw(self, outcomes: Outcomes, row: ListRow, is_current: bool, palette: &Palette) -> Scene {
        let mut scene = row.ground(is_current, palette);

        let mut at = vec2(space::GAP, row.size.y / 2.0);
        let mut words = self.words(outcomes, palette);
        match outcomes
            .last()
            .filter(|_| self.follows_an_outcome(outcomes))
        {
            Some(outcome) => {
                at.x += space::PAD * outcomes.len().min(DEEPEST_INDENT) as f32;
                let centre = at + vec2(OUTCOME_MARK_WIDTH / 2.0, 0.0);
                outcome_mark(&mut scene, centre, outcome, palette.muted, palette);
                at.x += OUTCOME_MARK_WIDTH + space::GAP;
            }
            None => words.text = self.name(outcomes, palette),
        }

        let font = Font::medium(text_size::BODY, words.colour);
        scene.fitted_text(
            at,
            Align::Left,
            font,
            &words.text,
            row.size.x - at.x - space::TIGHT,
        );
        scene
    }
}
