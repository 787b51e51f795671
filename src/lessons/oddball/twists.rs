//! The lessons that change a rule: a good ball, two odd balls, and a balance that lies.

use super::{Class, asked, falling};
use crate::course::oddball::Exercise;
use crate::lessons::Slide;
use crate::oddball::Outcome::{Balanced, LeftHeavier, LeftLighter};

pub fn spare(class: &Class) -> Vec<Slide> {
    let first = class.best_after(&[]).splitting;
    let spare = Vec::from_iter(class.challenge.question.problem.spare());
    let suspects = first.weighing.placed().count() - spare.len();
    let task = class.task(Exercise::CanItBeDone);
    vec![
        class.game_slide(),
        Slide::of("Put the good ball on a pan", asked(class.best_after(&[])))
            .saying(format!(
                "Eight suspects on the pans were too few, and ten were too many. With ball {}, you \
                 can weigh {suspects}.",
                class.names(&spare)
            ))
            .asking("What does each outcome leave?")
            .with_task(task),
        Slide::of("Now the split is even enough", class.best_after(&[]))
            .saying(format!(
                "No outcome leaves more than {} possibilities. From here it goes as it did with \
                 twelve balls.",
                first.most_left()
            ))
            .with_task(task),
        class.closing_slide(
            format!("With a good ball, {}", class.answer()),
            class.trail(&[LeftHeavier, Balanced, Balanced]),
        ),
    ]
}

pub fn two_heavy(class: &Class) -> Vec<Slide> {
    let first = class.best_after(&[]).splitting;
    let pairs = class.start().cases_left();
    let balanced = falling(Balanced, class.best_after(&[]));
    let one_on_each_pan = class.names(&[first.weighing.left[0], first.weighing.right[0]]);
    vec![
        class
            .game_slide()
            .with_task(class.task(Exercise::CountPossibilities)),
        Slide::of("The answer is now a pair", asked(class.best_after(&[])))
            .saying("Each pair of balls is a possibility.")
            .asking("How many pairs are there? Which of them make these pans balance?")
            .with_task(class.task(Exercise::PlanTwoWeighings)),
        Slide::of("Pans that balance may not be good", balanced).saying(format!(
            "Both heavy balls may be aside. But one may also be on each pan, as with \
             {one_on_each_pan}. No outcome leaves more than {} of the {pairs} pairs.",
            first.most_left()
        )),
        class.closing_slide(
            format!("With two heavy, {}", class.answer()),
            class.trail(&[Balanced, Balanced, Balanced]),
        ),
    ]
}

pub fn lie(class: &Class) -> Vec<Slide> {
    let first = class.names(&[0]);
    let second = class.names(&[1]);
    vec![
        class.game_slide(),
        Slide::of("One outcome proves nothing", class.trail(&[LeftHeavier]))
            .saying(format!(
                "This outcome points to ball {first}, so the others get a cross. But it may be the lie."
            ))
            .asking("How many crosses would clear a ball?")
            .with_task(class.task(Exercise::PlanFreely)),
        Slide::of("Two crosses clear a ball", class.trail(&[LeftHeavier, LeftLighter]))
            .saying(format!(
                "If ball {second} were heavy, both outcomes would be lies, so it is good. \
                 One of them is the lie, so the next will be true."
            ))
            .asking("How many more do you need?")
            .with_task(class.task(Exercise::WhyNotFewer)),
        class.closing_slide(
            format!("With a lie, {}", class.answer()),
            class.trail(&[LeftHeavier, LeftLighter, Balanced]),
        ),
    ]
}
