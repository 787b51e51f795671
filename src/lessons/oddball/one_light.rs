//! The lessons in which one ball is light.

use super::{Class, asked, falling};
use crate::course::oddball::Exercise;
use crate::lessons::Slide;
use crate::oddball::Outcome::{Balanced, LeftHeavier, LeftLighter};
use crate::oddball::{Needed, Reach, room_in};
use crate::scene::oddball::Branches;
use crate::scene::{Bar, Bars, Enlarged};
use crate::wording::Tone;
use crate::words::counted;

pub fn three(class: &Class) -> Vec<Slide> {
    let aside = class.names(&[2]);
    let pan_goes_down = Branches {
        blank: &[Balanced],
        shown: Some(LeftHeavier),
        ..class.opening(1)
    };
    let pans_balance = falling(Balanced, class.opening(1));
    vec![
        class.game_slide(),
        Slide::of("The light ball goes up", pan_goes_down)
            .saying("If one pan goes down, the light ball is on the other.")
            .asking("Which ball is light if the pans balance?")
            .with_task(class.task(Exercise::ReadTheBalance)),
        Slide::of("Pans that balance tell you something too", pans_balance).saying(format!(
            "Both balls on the pans are good, so ball {aside} is the light one. It was never weighed."
        )),
        class.closing_slide(class.answer(), class.trail(&[Balanced])).saying("The faded balls are known to be good."),
    ]
}

pub fn nine(class: &Class) -> Vec<Slide> {
    let balls = class.start().cases_left();
    let group = class.best_after(&[]).splitting.most_left();
    let ways = room_in(class.weighings);
    vec![
        class.game_slide(),
        Slide::of("Make three groups", asked(class.best_after(&[])))
            .saying("Two groups go on the pans, and the third stays aside.")
            .asking("Which balls could still be light after each outcome?")
            .with_task(class.task(Exercise::PlanTwoWeighings)),
        Slide::of("Each outcome points to one group", class.best_after(&[]))
            .saying(format!(
                "That leaves {group} balls, and you can do those in one more weighing."
            ))
            .asking(format!(
                "Could one weighing alone be enough for all {balls}?"
            ))
            .with_task(class.task(Exercise::WhyNotFewer)),
        Slide::of("One weighing has too few outcomes", class.fan(1))
            .saying(format!(
                "Each ball is a possibility, and needs an outcome of its own. There \
                 are only {} for {balls} balls.",
                room_in(1)
            ))
            .asking("In how many ways can two weighings turn out?")
            .with_task(class.task(Exercise::WhyNotFewer)),
        Slide::of("Two weighings have just enough", class.fan(class.weighings)).saying(format!(
            "Each of the first 3 outcomes can be followed by 3 more. That makes 3 × 3 = {ways} \
             ways, which is one for each ball."
        )),
        class.closing_slide(class.answer(), class.trail(&[LeftHeavier, Balanced])),
    ]
}

pub fn eight(class: &Class) -> Vec<Slide> {
    const HALF: u32 = 4;

    let halves = class.opening(HALF).splitting;
    let best = class.best_after(&[]).splitting;
    let task = class.task(Exercise::BeatHalving);
    vec![
        class.game_slide(),
        Slide::of("Try two halves", asked(class.opening(HALF)))
            .saying("Most people start with four against four.")
            .asking("What does each outcome leave?")
            .with_task(task),
        Slide::of("Four against four loses", class.opening(HALF))
            .saying(format!(
                "The pans never balance, so one outcome is wasted. {} balls are left, and the last \
                 weighing can manage only {}.",
                halves.most_left(),
                halves.room
            ))
            .asking("What would be better?")
            .with_task(task),
        Slide::of("Three groups win", class.best_after(&[])).saying(format!(
            "The groups are not equal, but none has more than {} balls. One more weighing is \
             enough for any of them.",
            best.most_left()
        )),
        class.closing_slide(class.answer(), class.trail(&[Balanced, LeftLighter])),
    ]
}

pub fn twenty_seven(class: &Class) -> Vec<Slide> {
    let reaches = Reach::quick_table(&class.challenge.question, Needed::Never);
    let bar = |reach: &Reach| {
        let weighings = counted(reach.weighings, "weighing");
        let words = format!("{weighings}: {}", counted(reach.balls, "ball"));
        Bar::new(words, reach.balls, Tone::Neutral)
    };
    let third = class.after(&[LeftLighter]).cases_left();
    let one_further = class.weighings as usize + 1;
    let growth = Bars {
        bars: reaches.iter().take(one_further).map(bar).collect(),
        mark: None,
    };
    vec![
        class.game_slide(),
        Slide::of("Make three groups again", class.trail(&[LeftLighter]))
            .saying("One weighing has cleared two of the three groups.")
            .asking(
                "How many balls can be left after the next weighing, and after the one after it?",
            )
            .with_task(class.task(Exercise::HowFew)),
        Slide::of(
            "Each weighing leaves a third",
            class.trail(&[LeftLighter, Balanced, LeftHeavier]),
        )
        .saying(format!(
            "After one weighing {third} balls are left, and you have solved that before."
        ))
        .asking("How many balls could you manage with one more weighing?")
        .with_task(class.task(Exercise::Reach)),
        class.closing_slide(class.answer(), Enlarged(growth)),
    ]
}
