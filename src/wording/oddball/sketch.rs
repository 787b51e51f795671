//! How a plan in the making stands, in words.

use super::loss;
use crate::oddball::{Outcomes, PlanKind, Sketch, Standing};
use crate::wording::{Summary, Tone};
use crate::words::{agree, counted, grouped};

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
        Standing::Lost(prospect) => loss::of_branch(prospect),
    }
}
