//! The egg-drop lessons. The dynamic programme follows them.

use itertools::Itertools;

use super::{Lesson, Slide, programme};
use crate::course::eggdrop::{CHALLENGES, Challenge, Exercise, task_number};
use crate::eggdrop::{Cell, Situation, Stairs, reach};
use crate::scene::eggdrop::{Dropped, ReachTable, UnknownHeight, Unveiled};
use crate::scene::{Bar, Bars, Beside, Enlarged, Figure, Named};
use crate::why::sums_of_steps;
use crate::wording::Tone;
use crate::wording::eggdrop::explain::{cell_name, open_floors};
use crate::wording::eggdrop::{methods, rules};
use crate::words::{agree, capitalised, counted};

/// The slides of each challenge, in the order of the course.
const PLANS: [fn(&Class) -> Vec<Slide>; 7] = [
    one_egg,
    two_eggs,
    shrinking_steps,
    classic,
    how_high,
    three_eggs,
    many_eggs,
];

pub fn lessons() -> Vec<Lesson> {
    let lesson = |(index, challenge): (usize, &'static Challenge)| {
        let building = challenge.building();
        let class = Class {
            index,
            challenge,
            building,
            drops: building.drops().expect("the courses are tested"),
        };
        Lesson {
            name: challenge.rung.name,
            slides: PLANS[index](&class),
        }
    };
    let of_challenges = CHALLENGES.iter().enumerate().map(lesson);
    of_challenges.chain([programme::lesson()]).collect()
}

/// The challenge that a lesson is about.
struct Class {
    index: usize,
    challenge: &'static Challenge,
    building: Cell,
    /// The fewest in the worst case.
    drops: u64,
}

impl Class {
    fn task(&self, exercise: Exercise) -> Option<usize> {
        task_number(self.index, exercise)
    }

    fn game_slide(&self) -> Slide {
        Slide::game(self.index, &self.challenge.rung)
            .saying(
                "Find the lowest floor that breaks an egg, if any does. An egg that survives can \
                 be used again.",
            )
            .asking("How few drops are always enough?")
    }

    fn closing_slide(&self, figure: impl Figure + 'static) -> Slide {
        let title = format!(
            "{} need {}",
            cell_name(self.building),
            counted(self.drops, "drop")
        );
        Slide::of(title, figure).saying(self.challenge.rung.idea)
    }

    /// Eggs break from floor `lowest` up, and are dropped wherever `choose` says until it stops.
    fn play(&self, lowest: u64, mut choose: impl FnMut(Situation) -> Option<u64>) -> Dropped {
        let drop = |&now: &Situation| {
            let floor = choose(now)?;
            Some(if floor < lowest {
                now.if_survives(floor)
            } else {
                now.if_breaks(floor)
            })
        };
        Dropped(std::iter::successors(Some(Situation::start(self.building)), drop).collect())
    }

    fn drop_from(&self, floors: impl IntoIterator<Item = u64>, lowest: u64) -> Dropped {
        let mut floors = floors.into_iter();
        self.play(lowest, |_| floors.next())
    }

    fn best_play(&self, lowest: u64) -> Dropped {
        self.play(lowest, Situation::best_floor)
    }

    fn best_first_floor(&self) -> u64 {
        self.building.highest_best_floor().unwrap_or(1)
    }
}

/// Two figures under their names. The left one has its `share` of the width.
fn compared(
    (left_name, left): (String, impl Figure),
    share: f32,
    (right_name, right): (String, impl Figure),
) -> impl Figure {
    Beside {
        left: Named {
            name: left_name,
            figure: left,
        },
        share,
        right: Named {
            name: right_name,
            figure: right,
        },
    }
}

fn one_egg(class: &Class) -> Vec<Slide> {
    const MIDDLE: u64 = 5;
    const LOWEST: u64 = 3;

    let leap = || class.drop_from([MIDDLE], LOWEST);
    let both = compared(
        ("Skipping floors".to_owned(), leap()),
        0.5,
        ("Floor by floor".to_owned(), class.best_play(LOWEST)),
    );
    let untested = capitalised(&open_floors(leap().now()));
    vec![
        class
            .game_slide()
            .with_task(class.task(Exercise::ReadTheDrops)),
        Slide::of("Try starting in the middle", leap())
            .saying(format!(
                "Your only egg breaks from floor {MIDDLE}, so it would break from every higher \
                 floor too. Had it survived, every lower floor would be safe."
            ))
            .asking("Which is the lowest floor that breaks an egg?")
            .with_task(class.task(Exercise::OneEgg)),
        Slide::of("Skipping floors loses", both)
            .saying(format!(
                "{untested} are untested, and no egg is left. Floor by floor, a break tells you \
                 the answer. The discs number the drops."
            ))
            .asking("How many drops can that take at worst?"),
        class.closing_slide(class.best_play(class.building.floors)),
    ]
}

fn two_eggs(class: &Class) -> Vec<Slide> {
    const MIDDLE: u64 = 5;

    let by_halves = class.drop_from([MIDDLE].into_iter().chain(1..MIDDLE), MIDDLE);
    let by_halves_drops = counted(by_halves.now().dropped, "drop");
    let first = class.best_first_floor();
    let second = Situation::start(class.building)
        .if_survives(first)
        .best_floor()
        .unwrap_or(first);
    let both = compared(
        (
            format!("It breaks from floor {first}"),
            class.best_play(first),
        ),
        0.5,
        (
            format!("It survives, and goes on to floor {second}"),
            class.best_play(second),
        ),
    );
    vec![
        class.game_slide(),
        Slide::of("Now there is a second egg", class.drop_from([MIDDLE], MIDDLE))
            .saying(format!("The first egg skips to floor {MIDDLE}, and breaks."))
            .asking("What must the second egg do? How many drops can that take in all?")
            .with_task(class.task(Exercise::FollowAPlan)),
        Slide::of("The second egg tests the skipped floors", by_halves)
            .saying(format!("It is your last egg, so it goes floor by floor. That takes \
                 {by_halves_drops} in all."))
            .asking("Could a lower first floor do better?")
            .with_task(class.task(Exercise::DesignSteps)),
        Slide::of(format!("Start from floor {first}"), both).saying(format!(
            "Either way, the second egg has just enough time to finish within {}.",
            counted(class.drops, "drop")
        )),
        class.closing_slide(Stairs::shrinking(class.building.floors)).saying(format!(
            "Each row shows one break of the first egg. With {} drops, only {} floors could be tested.",
            class.drops - 1,
            reach(class.drops - 1, class.building.eggs)
        )),
    ]
}

fn shrinking_steps(class: &Class) -> Vec<Slide> {
    let floors = class.building.floors;
    let equal = Stairs::equal(floors);
    let step = equal.first_step;
    let late_break = class.drop_from((step..=floors).step_by(step as usize), floors);
    let shrinking = Stairs::shrinking(floors);
    vec![
        class.game_slide(),
        Slide::of("Try equal steps", late_break)
            .saying(format!(
                "The first egg goes up {step} floors at a time, and breaks at the \
                 very top."
            ))
            .asking("How many drops can that take in all?"),
        Slide::of("A late break costs too much", equal)
            .saying(format!(
                "An early break takes {} drops, but the latest takes {}.",
                equal.stair(0).drops(),
                equal.costliest().drops()
            ))
            .asking("How could you make every row equally long?")
            .with_task(class.task(Exercise::TwoEggReach)),
        Slide::of("Make each step one floor shorter", shrinking)
            .saying(format!(
                "The first step is {} floors, the next is {}, and so on. Now no \
                 row is longer than {}.",
                shrinking.first_step,
                shrinking.first_step - 1,
                counted(class.drops, "drop")
            ))
            .asking("Would one drop fewer reach the top?")
            .with_task(class.task(Exercise::Answer)),
        class.closing_slide(Enlarged(sums_of_steps(
            [class.drops, class.drops - 1],
            floors,
        ))),
    ]
}

fn classic(class: &Class) -> Vec<Slide> {
    let floors = class.building.floors;
    let stairs = Stairs::shrinking(floors);
    let first_egg = (0..).map_while(|survived| stairs.stair(survived).drop_from);
    let whole_plan = Beside {
        left: class.drop_from(first_egg, floors + 1),
        share: 0.35,
        right: stairs,
    };
    let last_time = CHALLENGES[class.index - 1].building().drops().unwrap_or(1);
    let fewer = class.drops - 1;
    vec![
        class.game_slide(),
        Slide::of(
            "Add up the steps",
            Enlarged(sums_of_steps(last_time..last_time + 3, floors)),
        )
        .saying("One more drop lets you put a longer step in front.")
        .asking("How long must the first step be, to reach the top floor?")
        .with_task(class.task(Exercise::DesignSteps)),
        Slide::of(
            "Go on until the sum reaches the top",
            Enlarged(sums_of_steps(fewer - 1..=class.drops, floors)),
        )
        .saying(format!(
            "With {fewer} drops you reach only floor {}, so you need one more.",
            reach(fewer, class.building.eggs)
        ))
        .asking("From which floors would you drop the first egg?")
        .with_task(class.task(Exercise::WhyNotFewer)),
        class.closing_slide(whole_plan),
    ]
}

/// The game shows the building, and so comes only after its height has been worked out.
fn how_high(class: &Class) -> Vec<Slide> {
    const FEWER_DROPS: u64 = 3;

    let eggs = class.building.eggs;
    let drops = class.drops;
    let table = |drops, unveiled| ReachTable {
        eggs,
        drops,
        unveiled,
    };
    let game = Slide::game(class.index, &class.challenge.rung);
    let task = class.task(Exercise::ReachRule);
    let floors = counted(class.building.floors, "floor");
    let answer = format!("{eggs} eggs and {drops} drops can test {floors}");
    vec![
        Slide::of(&game.title, UnknownHeight { eggs, drops })
            .saying("This time the drops are given, and the building is not.")
            .asking(rules::how_tall(drops)),
        Slide::of(
            "Start with fewer drops",
            table(FEWER_DROPS, Unveiled::AllButTheLast),
        )
        .saying(
            "The table gives the most floors that can be tested. Think of the first \
                 drop, and of what it leaves.",
        )
        .asking("What goes in the last box?")
        .with_task(task),
        Slide::of("Add the three parts", table(drops, Unveiled::AllButTheLast))
            .saying(format!(
                "{}. The same rule goes on.",
                methods::update(eggs, FEWER_DROPS)
            ))
            .asking("What goes in the last box now?")
            .with_task(task),
        game.saying(format!("{}.", methods::update(eggs, drops)))
            .asking("From which floor must you start?"),
        Slide::of(answer, table(drops, Unveiled::All))
            .saying(class.challenge.rung.idea)
            .saying(format!("So start from floor {}.", class.best_first_floor())),
    ]
}

fn three_eggs(class: &Class) -> Vec<Slide> {
    let eggs = class.building.eggs;
    let first = class.best_first_floor();
    let left = class.building.if_breaks(first);
    let table = |unveiled| ReachTable {
        eggs,
        drops: class.drops,
        unveiled,
    };
    let fewer = class.drops - 1;
    let both = compared(
        (
            format!("{} are left", cell_name(left)),
            class.drop_from([first], first),
        ),
        0.4,
        (
            "You have solved that before".to_owned(),
            Stairs::shrinking(left.floors),
        ),
    );
    vec![
        class.game_slide(),
        Slide::of("Carry the table on", table(Unveiled::AllButTheLast))
            .saying(format!(
                "With {fewer} drops, {eggs} eggs can test only {} floors.",
                reach(fewer, eggs)
            ))
            .asking("Is one more drop enough? From which floor would you start?")
            .with_task(class.task(Exercise::Answer)),
        Slide::of(
            format!("Start from floor {first}"),
            class.drop_from([first], first),
        )
        .saying(format!(
            "{}, which is enough. Here the first egg breaks.",
            methods::update(eggs, class.drops)
        ))
        .asking("Which puzzle is left?"),
        Slide::of("A break leaves a puzzle for two eggs", both).saying(format!(
            "It takes {}, and with the first drop that makes {}.",
            counted(left.drops().unwrap_or(0), "drop"),
            class.drops
        )),
        class.closing_slide(table(Unveiled::All)),
    ]
}

fn many_eggs(class: &Class) -> Vec<Slide> {
    const LOW: u64 = 32;
    const LOWEST: u64 = 90;

    let low_start = class.drop_from([LOW], LOWEST);
    let left_by_low_start = counted(low_start.now().cell.floors, "floor");
    let halving = class.best_play(LOWEST);
    let bar = |now: &Situation| {
        let floors = now.cell.floors;
        let words = format!(
            "After drop {}, {floors} {} left",
            now.dropped,
            agree(floors, "is", "are")
        );
        Bar::new(words, floors, Tone::Neutral)
    };
    let untested = Bars {
        bars: halving.0.iter().skip(1).map(bar).collect_vec(),
        mark: None,
    };
    let middle = class.best_first_floor();
    let task = class.task(Exercise::Halving);
    let answer = format!(
        "With eggs to spare, {} floors need {} drops",
        class.building.floors, class.drops
    );
    vec![
        class.game_slide(),
        Slide::of("A careful start wastes drops", low_start)
            .saying(format!(
                "The egg survives floor {LOW}, and {left_by_low_start} are left. But you \
                 no longer need to save eggs."
            ))
            .asking("Which floor leaves the fewest, whatever happens?")
            .with_task(task),
        Slide::of("Drop from the middle", class.drop_from([middle], LOWEST))
            .saying(format!(
                "Either outcome leaves {} floors, which is just under half.",
                class.building.if_survives(middle).floors
            ))
            .asking("How often must you halve them, until none is left?")
            .with_task(task),
        Slide::of(answer, untested).saying(class.challenge.rung.idea),
    ]
}
