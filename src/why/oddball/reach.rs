//! The last step, which shows how far the idea goes.

use crate::oddball::{Problem, Reach};
use crate::scene::{Bar, Bars, Mark};
use crate::why::Step;
use crate::wording::Tone;
use crate::words::{agree, counted, counted_in_words};

/// `None` if the `table` is empty.
pub fn step(problem: &Problem, table: &[Reach]) -> Option<Step> {
    let last = table.last()?;
    let is_enough = |reach: &Reach| reach.balls >= problem.balls();
    let bar = |reach: &Reach| {
        let words = format!("{}: {}", counted(reach.weighings, "weighing"), most(reach));
        let tone = if is_enough(reach) {
            Tone::Good
        } else {
            Tone::Neutral
        };
        Bar::new(words, reach.balls, tone)
    };
    let mark = Mark {
        words: format!("your {}", counted(problem.balls(), "ball")),
        value: problem.balls().into(),
    };

    let growth = match (problem.is_harder(), last.is_the_most) {
        (true, true) => "A search found each of these numbers, and ruled out every larger one.",
        (true, false) => "More were not tried. In the other rows, a search ruled out any more.",
        (false, _) => "Each extra weighing lets you manage about three times as many.",
    };
    let limit = if last.is_the_most {
        ""
    } else {
        " The last row stops at the most balls that Oddments takes."
    };
    Some(Step {
        title: "How far the idea goes".to_owned(),
        gist: "More weighings can manage more balls.".to_owned(),
        heading: "The most balls for each number of weighings".to_owned(),
        caption: format!(
            "The rules stay as they are, and only the number of balls changes.{limit}"
        ),
        figure: Box::new(Bars {
            bars: table.iter().map(bar).collect(),
            mark: is_enough(last).then_some(mark),
        }),
        sentence: format!(
            "{} {} enough for {}. {growth}",
            counted_in_words(last.weighings, "weighing"),
            agree(last.weighings, "is", "are"),
            most(last)
        ),
    })
}

fn most(reach: &Reach) -> String {
    match reach.balls {
        0 => "no puzzle of this kind".to_owned(),
        balls if reach.is_the_most => counted(balls, "ball"),
        balls => format!("at least {}", counted(balls, "ball")),
    }
}
