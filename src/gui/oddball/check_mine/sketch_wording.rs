//! How a plan in the making stands: in words, and as a tree.

use crate::document::{Summary, Tone};
use crate::oddball::{Outcome, Outcomes, PlanKind, Sketch, Standing};
use crate::scene::Palette;
use crate::scene::oddball::{cases_note, conclusion_colour, pans_label};
use crate::scene::tree::{Branching, Label, Role};
use crate::words::{agree, counted, grouped};

const MOST_RANGES_IN_A_NODE: usize = 5;

/// `None` once every branch has its answer.
pub fn heading(sketch: &Sketch) -> Option<Summary> {
    let balls = sketch.problem().subject();
    let title = match sketch.limit() {
        Some(limit) => format!("Your plan for {balls} in {}", counted(limit, "weighing")),
        None => format!("Your plan for {balls}"),
    };
    let is_lost = |&route: &Outcomes| matches!(sketch.standing(route), Standing::Lost(_));
    let lost = sketch.loose_ends().filter(is_lost).count();
    let loose = sketch.loose_ends().count();
    let branches = |count: usize| {
        format!(
            "{} {}",
            grouped(count),
            agree(count, "branch is", "branches are")
        )
    };

    if loose == 0 {
        None
    } else if sketch.weighing_at(Outcomes::NONE).is_none() {
        let how = "Click a ball for the left pan, and again for the right. Or type your plan.";
        Some(Summary::new(title, how))
    } else if lost > 0 {
        let reason = format!("{} lost. Click one to see why.", branches(lost));
        Some(Summary::new(title, reason).badge(Tone::Bad, "no sure win"))
    } else {
        let summary = Summary::new(title, format!("{} still open.", branches(loose)));
        Some(match sketch.kind() {
            PlanKind::Adaptive if sketch.can_win() => summary.badge(Tone::Good, "can still be won"),
            _ => summary,
        })
    }
}

pub fn sentence(sketch: &Sketch, route: Outcomes) -> String {
    let cases_left = |cases| format!("{} are left", counted(cases, "case"));
    match sketch.standing(route) {
        Standing::Settled(answer) => format!("Settled: {}.", sketch.labels().phrase(answer)),
        Standing::Open(open) => {
            let advice = match sketch.weighing_at(route) {
                Some(_) => "Move balls to change this weighing.".to_owned(),
                None => format!("Put balls on the pans for weighing {}.", route.len() + 1),
            };
            if sketch.limit().is_none() {
                return format!("At this branch {}. {advice}", cases_left(open.cases));
            }
            let weighings = counted(open.weighings_left, "weighing");
            format!(
                "At this branch {}, and {weighings}. {advice}",
                cases_left(open.cases)
            )
        }
        Standing::Lost(prospect) => format!("Lost: {}.", prospect.why_lost()),
    }
}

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
