//! The argument for a harder variant. It claims no more than the search has established.

use super::{Setting, counting, descent, first_weighing};
use crate::oddball::{Needed, Obstacle, Openings, Planned, Playthrough, room_in, ways_needed};
use crate::scene::{Bar, Bars, Mark};
use crate::why::{Step, against};
use crate::wording::Tone;
use crate::wording::oddball::answer::why_no_plan;
use crate::words::{counted, grouped, plural};

pub fn steps(setting: &Setting, planned: &Planned) -> Vec<Step> {
    let mut steps = vec![counting::cases(setting)];
    let Some(at_least) = planned.needed().at_least() else {
        steps.push(twins(setting, &why_no_plan(planned).unwrap_or_default()));
        return steps;
    };
    let Some(most_ruled_out) = at_least.checked_sub(1) else {
        return steps;
    };

    let least = setting.least_by_counting();
    let too_few = most_ruled_out.min(setting.question.at_most.unwrap_or(u32::MAX));
    let counted_for = least.min(setting.question.at_most.unwrap_or(u32::MAX));
    steps.push(if setting.problem().twists().has_lie() {
        room_for_the_lie(setting, counted_for)
    } else {
        counting::outcomes(setting, counted_for)
    });
    match Obstacle::to(setting.problem(), too_few) {
        Obstacle::SmallPans {
            made,
            untouched,
            volume,
            ..
        } => steps.push(small_pans(setting, too_few, made, untouched, volume)),
        Obstacle::TooFewPlacings => steps.push(too_few_placings(setting, too_few)),
        Obstacle::RuledOutBySearch { .. } => steps.push(ruled_out_by_search(setting, too_few)),
        // The counting has shown it already.
        _ => {}
    }

    if let Some(played) = planned.played() {
        // With much room to spare, the trays would say nothing.
        if played.weighings() <= least + 1 {
            steps.push(first_of_the_plan(setting, played));
            steps.extend(descent::steps(setting, played));
        } else {
            steps.push(descent::all_levels(played));
        }
    }
    if !matches!(planned, Planned::Impossible(_)) && planned.needed().fewest().is_none() {
        steps.push(gap(planned.needed(), at_least));
    }
    steps
}

fn twins(setting: &Setting, reason: &str) -> Step {
    let cases = setting.game(0).cases_left();
    Step {
        title: "Some possibilities look alike".to_owned(),
        gist: "No weighing tells them apart.".to_owned(),
        heading: "Each possibility has a twin".to_owned(),
        caption: "Twins are two possibilities for which every weighing has the same outcome."
            .to_owned(),
        figure: Box::new(Bars {
            bars: vec![Bar::new(
                format!("The balance can tell {} apart", counted(cases / 2, "group")),
                cases / 2,
                Tone::Bad,
            )],
            mark: Some(Mark {
                words: counted(cases, "possibility"),
                value: cases.into(),
            }),
        }),
        sentence: reason.to_owned(),
    }
}

fn room_for_the_lie(setting: &Setting, weighings: u32) -> Step {
    let cases = setting.game(0).cases_left();
    let sum = |count: u32| {
        format!(
            "{} × {} = {}",
            grouped(cases),
            ways_needed(true, count),
            grouped(setting.volume_in(count))
        )
    };
    let bars_for = |count: u32| {
        let volume = setting.volume_in(count);
        let ways = room_in(count);
        [
            Bar::new(
                format!(
                    "With {}, the possibilities need {} ways",
                    counted(count, "weighing"),
                    sum(count)
                ),
                volume,
                Tone::Neutral,
            ),
            against(
                format!("The weighings can turn out in {}", counted(ways, "way")),
                ways.into(),
                volume,
            ),
        ]
    };
    let least = setting.least_by_counting();
    let rule = "A possibility needs one way with no lie, and two more for each weighing that may \
                lie.";
    let sentence = format!(
        "No two possibilities may share a way, so it takes at least {}.",
        counted(least, "weighing")
    );
    Step {
        title: "Make room for the lie".to_owned(),
        gist: format!(
            "{} ways are needed, and there are {}.",
            sum(weighings),
            grouped(room_in(weighings))
        ),
        heading: format!(
            "With a lie in {}, each possibility can turn out in {}",
            counted(weighings, "weighing"),
            counted(ways_needed(true, weighings), "way")
        ),
        caption: format!(
            "A way is one list of outcomes, from the first weighing to the last. {rule}"
        ),
        figure: Box::new(Bars {
            bars: (weighings.saturating_sub(1)..=weighings)
                .flat_map(bars_for)
                .collect(),
            mark: None,
        }),
        sentence,
    }
}

/// After `made` weighings that balance, the rest of `weighings` are too few for the `volume` of the
/// balls that are still `untouched`.
fn small_pans(setting: &Setting, weighings: u32, made: u32, untouched: u32, volume: u64) -> Step {
    let problem = setting.problem();
    let a_weighing = 2 * problem.pan_capacity();
    let rest = weighings - made;
    let left = counted(volume, problem.unit().noun());
    let sentence = format!(
        "Those balls leave {left}, and there is room for only {}. So it can't be done in {}.",
        grouped(room_in(rest)),
        counted(weighings, "weighing")
    );
    Step {
        title: "Let the pans balance".to_owned(),
        gist: format!(
            "With {}, too many balls stay unweighed.",
            counted(weighings, "weighing")
        ),
        heading: format!(
            "After {}, at least {} may be unweighed",
            counted(made, "weighing"),
            counted(untouched, "ball")
        ),
        caption: format!(
            "A weighing takes at most {a_weighing} balls. While the pans balance, nothing is \
             learnt about the others."
        ),
        figure: Box::new(Bars {
            bars: vec![
                Bar::new(
                    format!("Left among the unweighed balls: {left}"),
                    volume,
                    Tone::Bad,
                ),
                Bar::new(
                    format!(
                        "Room in {}: {}",
                        counted(rest, "more weighing"),
                        grouped(room_in(rest))
                    ),
                    room_in(rest),
                    Tone::Neutral,
                ),
            ],
            mark: None,
        }),
        sentence,
    }
}

fn too_few_placings(setting: &Setting, weighings: u32) -> Step {
    let problem = setting.problem();
    let a_weighing = 2 * problem.pan_capacity();
    let placings = a_weighing * weighings;
    let allowed = counted(weighings, "weighing");
    let bars = vec![
        Bar::new(
            format!("Balls: {}", problem.balls()),
            problem.balls(),
            Tone::Neutral,
        ),
        Bar::new(
            format!(
                "Places on the pans: {weighings} × {a_weighing} = {}",
                grouped(placings)
            ),
            placings,
            Tone::Bad,
        ),
    ];
    Step {
        title: "Let the pans balance".to_owned(),
        gist: "The balls can't be weighed often enough.".to_owned(),
        heading: format!("{allowed} can't weigh the balls often enough"),
        caption: "While the pans balance, a possibility is ruled out only when one of its balls \
                  is weighed. If that weighing may be a lie, the ball must be weighed twice."
            .to_owned(),
        figure: Box::new(Bars { bars, mark: None }),
        sentence: format!(
            "Even if each place rules out all that it can, the last weighings are left with too \
             much. So it can't be done in {allowed}."
        ),
    }
}

fn ruled_out_by_search(setting: &Setting, weighings: u32) -> Step {
    let openings = Openings::of(&setting.game(weighings), None);
    let allowed = counted(weighings, "weighing");
    let is_tight = weighings <= setting.least_by_counting() + 1;
    let figure: Box<dyn crate::scene::Figure> = if is_tight {
        Box::new(first_weighing::table(setting, &openings.shown, None))
    } else {
        let too_few = Bar::new(format!("{allowed}: too few"), weighings, Tone::Bad);
        Box::new(Bars {
            bars: vec![too_few],
            mark: None,
        })
    };
    let caption = if is_tight {
        first_weighing::caption(setting, &openings, room_in(weighings - 1))
    } else {
        "The pans are too small to weigh the balls often enough.".to_owned()
    };
    let sentence = "Each one leaves too many possibilities, either at once or later on. The \
                    search left no weighing untried.";
    Step {
        title: "Try every first weighing".to_owned(),
        gist: format!("None of them leads to a plan of {allowed}."),
        heading: format!("No plan does it in {allowed}"),
        caption,
        figure,
        sentence: sentence.to_owned(),
    }
}

fn first_of_the_plan(setting: &Setting, played: &Playthrough) -> Step {
    let (openings, chosen) = first_weighing::of_plan(setting, played);
    let unit = setting.problem().unit().noun();
    let units = plural(unit);
    let rule = format!(
        "No outcome may leave more than {}.",
        counted(chosen.room, unit)
    );
    let sentence = format!(
        "The plan starts with {} on each pan. Its outcomes leave {} {units}, and each tray has \
         room for {}.",
        grouped(chosen.weighing.left.len()),
        first_weighing::volumes_of(&chosen),
        grouped(chosen.room)
    );
    Step {
        title: "Choose the first weighing".to_owned(),
        heading: format!(
            "Starting with {} on each pan works",
            grouped(chosen.weighing.left.len())
        ),
        caption: first_weighing::caption(setting, &openings, chosen.room),
        figure: Box::new(first_weighing::table(
            setting,
            &openings.shown,
            Some(&chosen),
        )),
        gist: rule,
        sentence,
    }
}

fn gap(needed: Needed, at_least: u32) -> Step {
    let proven = Bar::new(
        format!("Proven to be needed: {}", counted(at_least, "weighing")),
        at_least,
        Tone::Neutral,
    );
    let found = needed.enough().map(|enough| {
        Bar::new(
            format!("The best plan found: {}", counted(enough, "weighing")),
            enough,
            Tone::Good,
        )
    });
    Step {
        title: "What is still unknown".to_owned(),
        gist: format!("It takes {}.", needed.phrase()),
        heading: format!("It takes {}", needed.phrase()),
        caption: "There are too many weighings to try them all.".to_owned(),
        figure: Box::new(Bars {
            bars: std::iter::once(proven).chain(found).collect(),
            mark: None,
        }),
        sentence: format!(
            "The search neither found a plan of {} nor ruled one out.",
            counted(at_least, "weighing")
        ),
    }
}
