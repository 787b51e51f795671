//! How a plan in the making stands, in words.

use itertools::Itertools;

use super::review::UNFINISHED;
use super::{game, hints, loss};
use crate::oddball::{Dash, Guide, Labels, Odd, Outcomes, PlanKind, Sketch, Standing, Weighing};
use crate::wording::{Grade, Summary, Tone};
use crate::words::{agree, counted, grouped, listed_in_part, shortened};

const MOST_CASES_NAMED: usize = 12;
/// The most characters of a weighing, or of a pan, that a sentence quotes.
const LONGEST_QUOTE: usize = 36;

pub const CAN_REPEAT: &str = "It is like a branch that you have done, so you can do the same.";
pub const NO_FINISH: &str = "A short search found no way to finish this plan.";

/// `None` once every branch has its answer.
pub fn heading(sketch: &Sketch) -> Option<Summary> {
    let is_lost = |&outcomes: &Outcomes| matches!(sketch.standing(outcomes), Standing::Lost(_));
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
        return Some(Summary::new("Make a plan of your own", aim));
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

/// What there is to do at the branch that `outcomes` leads to.
pub fn sentence(sketch: &Sketch, outcomes: Outcomes) -> String {
    match sketch.standing(outcomes) {
        Standing::Settled(answer) => format!(
            "After these outcomes, you know that {}.",
            sketch.labels().phrase(answer)
        ),
        // Saying that there is no way to win would give the puzzle's answer away.
        _ if sketch.is_empty() => {
            "Click a ball once for the left pan, or twice for the right.".to_owned()
        }
        Standing::Lost(prospect) => loss::of_branch(prospect),
        Standing::Open(_) if sketch.weighing_at(outcomes).is_some() => {
            format!(
                "This is weighing {}. To change it, move some balls and click Change.",
                outcomes.len() + 1
            )
        }
        Standing::Open(_) if sketch.kind() == PlanKind::Fixed => format!(
            "Choose weighing {}. It is made in advance, so it must help however the earlier ones \
             turn out.",
            outcomes.len() + 1
        ),
        Standing::Open(open) => {
            let phrases: Vec<String> = outcomes
                .iter()
                .map(|outcome| format!("the {}", outcome.phrase()))
                .collect();
            let lead = match &phrases[..] {
                [.., _, _, last] => format!("Suppose that next {last}."),
                _ => format!("Suppose that {}.", phrases.join(", and then ")),
            };
            format!(
                "{lead} {} Choose weighing {}.",
                game::cases_left(open.cases),
                outcomes.len() + 1
            )
        }
    }
}

/// Why no plan can win, if none has been begun. The user is told only when they ask for help.
pub fn hidden_loss(sketch: &Sketch) -> Option<String> {
    match sketch.standing(Outcomes::NONE) {
        Standing::Lost(prospect) if sketch.is_empty() => Some(loss::of_branch(prospect)),
        _ => None,
    }
}

/// A hint at the `best` weighing for the branch at `outcomes`.
pub fn hint(sketch: &Sketch, outcomes: Outcomes, grade: Grade, best: &Weighing) -> String {
    let game = match (sketch.kind(), grade) {
        (PlanKind::Fixed, Grade::Shape) => sketch.game_at(Outcomes::NONE),
        _ => sketch.game_at(outcomes),
    };
    hints::sentence(grade, &game, Some(best), sketch.labels())
}

/// What guided reading asks about the branch at `outcomes`, and why.
pub fn guided_heading(sketch: &Sketch, outcomes: Outcomes, guide: &Guide) -> Summary {
    let named = guide.balls_named();
    let balls = sketch.problem().balls() as usize;
    // A right plan may leave one ball off the pans, but no more.
    let advice = if named > 0 && named + 1 < balls {
        format!("Its marks name only {named} of {balls} balls, so check the puzzle.")
    } else {
        "You can take the branches in any order.".to_owned()
    };
    let reason = format!("The app can't be sure what this text means, so it asks. {advice}");
    Summary::new(question(sketch, outcomes), reason)
}

fn question(sketch: &Sketch, outcomes: Outcomes) -> String {
    let last = outcomes
        .last()
        .zip(sketch.weighing_at(outcomes.without_last()));
    let Some((outcome, weighing)) = last else {
        return "Which weighing comes first?".to_owned();
    };
    let pans = sketch.labels().weighing(weighing, Dash::Typeset);
    let pans = shortened(&pans, LONGEST_QUOTE);
    match sketch.kind() {
        PlanKind::Fixed => format!("Which weighing comes after {pans}?"),
        PlanKind::Adaptive => format!("If the {} in {pans}, what comes next?", outcome.phrase()),
    }
}

/// What helps the user to find the branch at `outcomes` in their text.
pub fn clue(sketch: &Sketch, outcomes: Outcomes) -> String {
    if outcomes.is_empty() {
        return "Check that the puzzle is set as in your text. Then give its first weighing."
            .to_owned();
    }
    if sketch.kind() == PlanKind::Fixed {
        return "In a plan made in advance, the next weighing is the same whatever happened before."
            .to_owned();
    }
    let known = sketch.known_for_choosing(outcomes);
    let cases = known.cases().sorted().take(MOST_CASES_NAMED);
    let names = cases.map(|case| sketch.labels().signed(case)).collect();
    let key = match sketch.problem().variant().odd {
        Odd::Either => "+ means heavy and − means light",
        Odd::Heavy => "+ means heavy",
        Odd::Light => "− means light",
    };
    format!(
        "This branch leaves {}, where {key}.",
        listed_in_part(names, known.case_count() as usize, "and")
    )
}

/// `1–3 on the left pan and 4–6 on the right`.
pub fn on_the_pans(weighing: &Weighing, labels: &Labels) -> String {
    let [left, right] = [&weighing.left, &weighing.right]
        .map(|pan| shortened(&labels.ranges(pan, Dash::Typeset).join(", "), LONGEST_QUOTE));
    format!("{left} on the left pan and {right} on the right")
}
