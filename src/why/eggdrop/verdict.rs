//! The step that sets the floors covered against the building, and so answers the question.

use crate::document::EggDocument;
use crate::eggdrop::{Cell, Question, reach};
use crate::scene::{Bar, Bars, Mark};
use crate::why::{Step, against};
use crate::wording::Tone;
use crate::words::{counted, grouped};

pub fn floors_mark(floors: u64) -> Option<Mark> {
    Some(Mark {
        words: counted(floors, "floor"),
        value: floors.into(),
    })
}

/// `2 eggs and 14 drops can test 105 floors`.
fn covering(eggs: u64, drops: u64) -> String {
    let floors = match reach(drops, eggs) {
        u128::MAX => "more than 2¹²⁰ floors".to_owned(),
        covered => counted(covered, "floor"),
    };
    format!(
        "{} and {} can test {floors}",
        counted(eggs, "egg"),
        counted(drops, "drop")
    )
}

fn bar(eggs: u64, drops: u64, floors: u64) -> Bar {
    against(covering(eggs, drops), reach(drops, eggs), floors)
}

/// `building` is the one that was asked about or found, and `fewest` are the drops that it needs.
pub fn comparison(question: Question, building: Cell, fewest: u64) -> Step {
    let Cell { eggs, floors } = building;
    let for_floors = counted(floors, "floor");
    let (bars, finding) = match question {
        Question::Drops { .. } => (
            vec![bar(eggs, fewest, floors), bar(eggs, fewest - 1, floors)],
            format!("It takes {}", counted(fewest, "drop")),
        ),
        Question::Eggs { drops, .. } => (
            vec![bar(eggs, drops, floors), bar(eggs - 1, drops, floors)],
            format!("It takes {}", counted(eggs, "egg")),
        ),
        Question::Floors { drops, .. } => {
            let is_capped = reach(drops, eggs) > floors.into();
            (
                vec![Bar::new(
                    covering(eggs, drops),
                    reach(drops, eggs),
                    Tone::Good,
                )],
                if is_capped {
                    "That is more floors than Oddments counts".to_owned()
                } else {
                    format!("The most is {for_floors}")
                },
            )
        }
    };
    concluding(finding, bars, floors)
}

fn concluding(finding: String, bars: Vec<Bar>, floors: u64) -> Step {
    let reasons: String = bars.iter().map(|bar| format!("{}. ", bar.words)).collect();
    Step {
        title: "Compare with the building".to_owned(),
        gist: format!("{finding}."),
        caption: "Each bar shows the most floors that any plan can test.".to_owned(),
        figure: Box::new(Bars {
            bars,
            mark: floors_mark(floors),
        }),
        sentence: format!("{reasons}{finding}."),
        heading: finding,
    }
}

/// The argument where there is no drop to make, or where no plan can do.
pub fn without_a_plan(document: &EggDocument) -> Vec<Step> {
    let numbers = document.numbers();
    let floors = numbers.floors.unwrap_or(0);

    if let Question::Eggs { drops, .. } = document.question
        && document.answer().is_none()
    {
        let bars = vec![bar(drops, drops, floors)];
        let verdict = concluding("No number of eggs is enough".to_owned(), bars, floors);
        return vec![halving(drops), verdict];
    }

    let (finding, words) = match document.answer() {
        Some(_) if matches!(document.question, Question::Floors { .. }) => (
            "No floor can be tested",
            "With no drop, no floor can be tested",
        ),
        Some(_) => (
            "There is nothing to drop",
            "With no floors to test, the answer is known",
        ),
        None => ("It can't be done", "With no egg, no floor can be tested"),
    };
    let bars = vec![Bar::new(words, 0_u32, Tone::Neutral)];
    // A bar of no floors has no length, so there is no bar to explain.
    vec![Step {
        caption: "Nothing is dropped, so the count of floors tested stays at 0.".to_owned(),
        ..concluding(finding.to_owned(), bars, floors)
    }]
}

/// What so many `drops` cover when eggs are no concern. There are at most 63.
fn halving(drops: u64) -> Step {
    const MOST_BARS: u64 = 5;

    let ways = |count: u64| reach(count, count) + 1;
    let bar = |count| {
        let words = format!(
            "{}: {}",
            counted(count, "drop"),
            counted(ways(count), "way")
        );
        Bar::new(words, ways(count), Tone::Neutral)
    };
    let sentence = format!(
        "Each floor needs a way of its own, and so does the possibility that no floor breaks an \
         egg. That allows {}.",
        counted(ways(drops) - 1, "floor")
    );
    Step {
        title: "Count the outcomes".to_owned(),
        gist: format!(
            "Each drop doubles the number of ways, which makes {}.",
            grouped(ways(drops))
        ),
        heading: format!(
            "{} can turn out in {}",
            counted(drops, "drop"),
            counted(ways(drops), "way")
        ),
        caption: "Each drop has only two outcomes, however many eggs you have. The egg breaks, or \
                  it survives."
            .to_owned(),
        figure: Box::new(Bars {
            bars: ((drops + 1).saturating_sub(MOST_BARS)..=drops)
                .map(bar)
                .collect(),
            mark: None,
        }),
        sentence,
    }
}
