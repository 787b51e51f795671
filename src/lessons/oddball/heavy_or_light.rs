//! The lessons in which the odd ball may be heavy or light.

use itertools::Itertools;

use super::{Class, asked, falling, side_by_side};
use crate::course::oddball::Exercise;
use crate::lessons::Slide;
use crate::oddball::Outcome::{Balanced, LeftHeavier, LeftLighter};
use crate::oddball::{Openings, Splitting, Suspicion, room_in};
use crate::scene::{Bar, Bars, Mark};
use crate::wording::Tone;
use crate::words::{agree, counted};

pub fn three(class: &Class) -> Vec<Slide> {
    let first = class.names(&[0]);
    let cases = class.start().cases_left();
    vec![
        class.game_slide(),
        Slide::of(
            "Now the odd ball may be heavy or light",
            falling(LeftHeavier, asked(class.opening(1))),
        )
        .saying("Here the left pan goes down.")
        .asking("What could the answer be? And after the other outcomes?")
        .with_task(class.task(Exercise::ReadTheBalance)),
        Slide::of(
            "Each ball gives two possibilities",
            falling(LeftHeavier, class.opening(1)),
        )
        .saying(format!(
            "{first}+ means that ball {first} is heavy, and {first}− that it is light. That \
                 makes {cases} possibilities for only {} outcomes.",
            room_in(1)
        ))
        .asking("What would you weigh next?")
        .with_task(class.task(Exercise::HowFew)),
        class
            .closing_slide(
                format!("Heavy or light, {}", class.answer()),
                class.trail(&[LeftHeavier, Balanced]),
            )
            .saying("Weighing a suspect against a good ball decides between the last two."),
    ]
}

pub fn twelve(class: &Class) -> Vec<Slide> {
    let first = class.best_after(&[]).splitting;
    let cases = class.start().cases_left();
    let tipped = falling(LeftHeavier, class.best_after(&[]));
    let only_heavy_suspects = class.branches(class.after(&[LeftHeavier]), side_by_side(2));
    let mistake = &only_heavy_suspects.splitting;
    let why_it_fails = format!(
        "If these pans balance, {} possibilities are left, and the last weighing can tell only {} \
         apart.",
        mistake.most_left(),
        mistake.room
    );

    let mixed = class.best_after(&[LeftHeavier]);
    let second = &mixed.splitting.weighing;
    let to_the_right = second
        .right
        .iter()
        .filter(|ball| first.weighing.left.contains(ball));
    let to_the_left = second
        .left
        .iter()
        .filter(|ball| first.weighing.right.contains(ball));
    let moved = to_the_right
        .chain(to_the_left)
        .copied()
        .sorted()
        .collect_vec();

    let with_a_good_ball = class.best_after(&[Balanced]);
    let on_the_pans = with_a_good_ball
        .splitting
        .weighing
        .placed()
        .map(|(ball, _)| ball);
    let is_good = |&ball: &_| with_a_good_ball.game.suspicion(ball) == Suspicion::Good;
    let good = on_the_pans.filter(is_good).collect_vec();

    let task = class.task(Exercise::PlanTwoWeighings);
    vec![
        class
            .game_slide()
            .with_task(class.task(Exercise::CountPossibilities)),
        Slide::of("Split the possibilities", asked(class.best_after(&[])))
            .saying(format!(
                "After this weighing, two more can tell 3 × 3 = {} possibilities apart.",
                first.room
            ))
            .asking("How many are there now, and how many does each outcome leave?")
            .with_task(task),
        Slide::of("Three even parts", tipped)
            .saying(format!(
                "Each outcome leaves {} of the {cases}. Suppose that the left pan goes down.",
                first.most_left()
            ))
            .asking("What would you weigh next?")
            .with_task(task),
        Slide::of(
            "Weighing only the heavy suspects fails",
            only_heavy_suspects,
        )
        .saying(why_it_fails)
        .asking("How can you split them more evenly?"),
        Slide::of("Move suspects to the other pan", mixed)
            .saying(format!(
                "Balls {} have changed pans. If one of them is odd, the other pan now goes down.",
                class.names(&moved)
            ))
            .asking("And what if the first weighing balances?")
            .with_task(task),
        Slide::of("Weigh suspects against a good ball", with_a_good_ball)
            .saying(format!(
                "After a first weighing that balances, {} {} {} known to be good. A good ball can \
                 make up the number on a pan.",
                agree(good.len(), "ball", "balls"),
                class.names(&good),
                agree(good.len(), "is", "are")
            ))
            .with_task(class.task(Exercise::LastWeighing)),
        class.closing_slide(
            class.answer(),
            class.trail(&[LeftHeavier, LeftLighter, LeftHeavier]),
        ),
    ]
}

pub fn thirteen(class: &Class) -> Vec<Slide> {
    let cases = class.start().cases_left();
    let ways = room_in(class.weighings);
    let four = class.opening(4);
    let five = class.opening(5);
    let room = four.splitting.room;
    let too_few = format!(
        "If the pans balance, {} possibilities are left. The last two weighings can tell only \
         {room} apart.",
        four.splitting.most_left()
    );
    let too_many = format!(
        "Now {} are left if a pan goes down. More balls would make that worse, and fewer than four \
         would leave even more aside.",
        five.splitting.most_left()
    );

    let bar = |opening: &Splitting| {
        let left = opening.most_left();
        let size = opening.weighing.left.len();
        let words = format!("{size} against {size} can leave {left}");
        let tone = if left > room { Tone::Bad } else { Tone::Good };
        Bar::new(words, left, tone)
    };
    let every_opening = Bars {
        bars: Openings::of(&class.start(), None)
            .shown
            .iter()
            .map(bar)
            .collect(),
        mark: Some(Mark {
            words: format!("the {room} that two more weighings can tell apart"),
            value: room.into(),
        }),
    };

    let task = class.task(Exercise::CompareOpenings);
    let verdict = format!(
        "It can't be done in {}",
        counted(class.weighings, "weighing")
    );
    vec![
        class.game_slide(),
        Slide::of(
            "Counting says that it might work",
            class.fan(class.weighings),
        )
        .saying(format!(
            "There are {cases} possibilities, and {ways} ways to turn out."
        ))
        .asking("What would you weigh first?")
        .with_task(task),
        Slide::of("Four against four fails", four)
            .saying(too_few)
            .asking("Would five against five do better?")
            .with_task(task),
        Slide::of("Five against five fails too", five)
            .saying(too_many)
            .with_task(class.task(Exercise::CanItBeDone)),
        class.closing_slide(verdict, every_opening),
    ]
}
