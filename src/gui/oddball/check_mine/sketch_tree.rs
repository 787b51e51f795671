//! A plan in the making, as a tree to draw.

use crate::oddball::{Outcome, Outcomes, Sketch, Standing};
use crate::scene::Palette;
use crate::scene::oddball::{cases_note, conclusion_colour, pans_label};
use crate::scene::tree::{Branching, Label, Role};
use crate::words::counted;

const MOST_RANGES_IN_A_NODE: usize = 5;

pub struct SketchTree<'a>(pub &'a Sketch);

impl Branching for SketchTree<'_> {
    type Id = Outcomes;

    fn children(&self, node: Outcomes) -> Vec<Outcomes> {
        if self.0.weighing_at(node).is_none() {
            return Vec::new();
        }
        let branches = Outcome::ALL.into_iter().map(|outcome| node.then(outcome));
        branches.filter(|&child| self.0.can_happen(child)).collect()
    }

    fn label(&self, node: Outcomes, palette: &Palette) -> Label {
        let labels = self.0.labels();
        let pans = self
            .0
            .weighing_at(node)
            .map(|weighing| pans_label(weighing, labels, MOST_RANGES_IN_A_NODE));
        // A branch with no weighing yet has its count in its own label.
        let note = match (&pans, self.0.standing(node)) {
            (Some(_), Standing::Open(prospect) | Standing::Lost(prospect)) => {
                cases_note(node, prospect.cases as usize)
            }
            _ => String::new(),
        };
        let (text, role) = match (pans, self.0.standing(node)) {
            (Some(pans), Standing::Lost(_)) => (pans, Role::Fault),
            (Some(pans), _) => (pans, Role::Step),
            (None, Standing::Settled(answer)) => (
                labels.in_words(answer),
                Role::Answer(conclusion_colour(answer, palette)),
            ),
            (None, Standing::Open(open)) => {
                (format!("Open: {}", counted(open.cases, "case")), Role::Open)
            }
            (None, Standing::Lost(lost)) => (
                format!("Lost: {} ✗", counted(lost.cases, "case")),
                Role::Fault,
            ),
        };
        Label {
            edge: node.last().map_or("", Outcome::symbol),
            note,
            text,
            role,
        }
    }
}
