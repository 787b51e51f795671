//! How a plan in the making stands, in words.

use super::review::UNFINISHED;
use super::{game, loss};
use crate::oddball::{Outcomes, PlanKind, Sketch, Standing};
use crate::wording::{Summary, Tone};
use crate::words::{agree, counted, grouped};

/// `None` once every branch has its answer.
pub fn heading(sketch: &Sketch) -> Option<Summary> {
    let is_lost = |&route: &Outcomes| matches!(sketch.standing(route), Standing::Lost(_));
    let lost = sketch.loose_ends().filter(is_lost).count();
    let loose = sketch.loose_ends().count();

    if loose == 0 {
        return None;
    }
    if sketch.is_empty() {
        let aim = match sketch.limit() {
            Some(limit) => format!("Try to do it in {}.", counted(limit, "weighing")),
            None => "Use as few weighings as you can.".to_owned(),
        };
        let how =
            format!("{aim} Choose them one at a time below, or type or paste a plan into the box.");
        return Some(Summary::new("Make a plan of your own", how));
    }

    if lost > 0 {
        let reason = match sketch.kind() {
            PlanKind::Fixed => "Click one of its weighings in the list, and change it.".to_owned(),
            PlanKind::Adaptive => format!(
                "Each outcome starts a branch of the plan, and on {} you are stuck. Click one in \
                 the list to see why.",
                branches(lost)
            ),
        };
        let summary = Summary::new("Your plan has gone wrong", reason);
        return Some(summary.badge(Tone::Bad, "you can no longer be sure to win"));
    }
    let summary = match sketch.kind() {
        PlanKind::Fixed => Summary::new(UNFINISHED, "It needs another weighing."),
        PlanKind::Adaptive => Summary::new(
            UNFINISHED,
            format!(
                "Each outcome starts a branch of the plan, and {} still {} a weighing.",
                branches(loose),
                agree(loose, "needs", "need")
            ),
        ),
    };
    let can_win = sketch.kind() == PlanKind::Adaptive && sketch.can_win();
    Some(if can_win {
        summary.badge(Tone::Good, "you can still win")
    } else {
        summary
    })
}

fn branches(count: usize) -> String {
    format!("{} {}", grouped(count), agree(count, "branch", "branches"))
}

/// What there is to do at the branch that `route` leads to.
pub fn sentence(sketch: &Sketch, route: Outcomes) -> String {
    match sketch.standing(route) {
        Standing::Settled(answer) => format!(
            "After these outcomes, you know that {}.",
            sketch.labels().phrase(answer)
        ),
        // Saying that there is no way to win would give the puzzle's answer away.
        _ if sketch.is_empty() => {
            "Click a ball to put it on the left pan, and click it again for the right pan. Then \
             click Weigh."
                .to_owned()
        }
        Standing::Lost(prospect) => loss::of_branch(prospect),
        Standing::Open(_) if sketch.weighing_at(route).is_some() => {
            format!(
                "This is weighing {}. To change it, move some balls and click Change.",
                route.len() + 1
            )
        }
        Standing::Open(_) if sketch.kind() == PlanKind::Fixed => format!(
            "Choose weighing {}. It is made in advance, so it must help however the earlier ones \
             turn out.",
            route.len() + 1
        ),
        Standing::Open(open) => {
            let outcomes: Vec<String> = route
                .iter()
                .map(|outcome| format!("the {}", outcome.phrase()))
                .collect();
            let lead = match &outcomes[..] {
                [.., _, _, last] => format!("Suppose that next {last}."),
                _ => format!("Suppose that {}.", outcomes.join(", and then ")),
            };
            format!(
                "{lead} {} Choose weighing {}.",
                game::cases_left(open.cases),
                route.len() + 1
            )
        }
    }
}
