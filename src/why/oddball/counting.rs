//! The steps that count: the cases, the outcomes, and the patterns of a fixed plan.

use super::Setting;
use crate::oddball::{Odd, room_in};
use crate::scene::oddball::{CaseGrid, Chip, Fan, PairGrid};
use crate::scene::{Bar, Bars, Figure, Mark};
use crate::why::{Step, against};
use crate::wording::Tone;
use crate::wording::oddball::rules::what_could_be_odd;
use crate::words::{agree, counted, counted_in_words, grouped, raised};

/// The bars for the outcomes go back this many weighings.
const MOST_BARS: u32 = 4;

pub fn cases(setting: &Setting) -> Step {
    let problem = setting.problem();
    let game = setting.game(0);
    let all = u64::from(game.cases_left());
    let remainder = game.remainder();
    let volume = remainder.volume;

    let mut gist = format!(
        "{} That makes {}.",
        what_could_be_odd(problem),
        counted(all, "possibility")
    );
    let sentence = if volume == 1 {
        "There is only one answer, so there is nothing to weigh.".to_owned()
    } else if volume < all {
        gist += &format!(
            " Two of them can count as one, which leaves {}.",
            grouped(volume)
        );
        format!(
            "You need not say heavy or light, so one ball may stay off the balance. Its two \
             possibilities then count as one, which leaves {} to tell apart.",
            grouped(volume)
        )
    } else {
        format!(
            "A plan must be able to tell all {} apart.",
            counted(all, "possibility")
        )
    };

    let mut heading = format!(
        "There {} {}",
        agree(all, "is", "are"),
        counted(all, "possibility")
    );
    if volume < all {
        heading += &format!(", which count as {}", grouped(volume));
    }
    let ball = setting.labels.ball(0);
    let signs = match problem.variant().odd {
        _ if problem.twists().has_two_odd() || remainder.listed.is_empty() => String::new(),
        Odd::Heavy => format!(" Here {ball}+ means that ball {ball} is heavy."),
        Odd::Light => format!(" Here {ball}− means that ball {ball} is light."),
        Odd::Either => {
            format!(" Here {ball}+ means that ball {ball} is heavy, and {ball}− that it is light.")
        }
    };
    let has_both_ways = problem.counts().unknown > 0;
    let figure: Box<dyn Figure> = if problem.twists().has_two_odd() {
        Box::new(PairGrid::new(
            &Vec::from_iter(problem.cases()),
            problem.balls(),
            setting.labels,
        ))
    } else if remainder.listed.is_empty() {
        Box::new(bars_of_cases(setting))
    } else {
        Box::new(CaseGrid {
            chips: remainder
                .listed
                .iter()
                .map(|&case| Chip::new(case, setting.labels))
                .collect(),
            column_height: if has_both_ways { 2 } else { 1 },
        })
    };
    Step {
        title: "Count the possibilities".to_owned(),
        heading,
        caption: format!("{}{signs}", what_could_be_odd(problem)),
        figure,
        gist,
        sentence,
    }
}

fn bars_of_cases(setting: &Setting) -> Bars {
    let counts = setting.problem().counts();
    let parts = [
        ("A ball is heavy", counts.unknown + counts.heavy),
        ("A ball is light", counts.unknown + counts.light),
        (
            "No ball is odd",
            setting.problem().variant().maybe_none.into(),
        ),
        ("In all", setting.game(0).cases_left()),
    ];
    let bar = |(name, count): (&str, u32)| {
        Bar::new(
            format!("{name}: {}", counted(count, "possibility")),
            count,
            Tone::Neutral,
        )
    };
    Bars {
        bars: parts
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .map(bar)
            .collect(),
        mark: None,
    }
}

/// `3 × 3 × 3 = 27`.
fn product(weighings: u32) -> String {
    let ways = grouped(room_in(weighings));
    match weighings {
        0 | 1 => ways,
        2..=5 => format!("{} = {ways}", vec!["3"; weighings as usize].join(" × ")),
        _ => format!("3{} = {ways}", raised(weighings)),
    }
}

/// Sets the cases against the ways in which `weighings` can fall.
pub fn outcomes(setting: &Setting, weighings: u32) -> Step {
    let volume = setting.volume();
    let cases = counted(volume, "possibility");
    let ways = room_in(weighings);
    let allowed = counted(weighings, "weighing");
    let least = setting.least_by_counting();

    let (verdict, sentence) = if volume > ways {
        (
            "That is too few.",
            format!(
                "There are {cases} but only {} to turn out, so two possibilities must give the \
                 same outcomes. No plan can tell those two apart.",
                counted(ways, "way")
            ),
        )
    } else {
        let too_few = least.saturating_sub(1);
        (
            "That looks like enough.",
            format!(
                "Each possibility must turn out differently. {} can turn out in only {}, which is \
                 too few for {cases}. So it takes at least {least}.",
                counted_in_words(too_few, "weighing"),
                counted(room_in(too_few), "way"),
            ),
        )
    };

    let has_fan = (1..=Fan::MOST_WEIGHINGS).contains(&weighings) && volume <= 3 * ways;
    let figure: Box<dyn Figure> = if has_fan {
        Box::new(Fan {
            weighings,
            cases: volume,
        })
    } else {
        Box::new(bars_of_outcomes(weighings, volume))
    };
    Step {
        title: "Count the outcomes".to_owned(),
        gist: format!("{}. {verdict}", product(weighings)),
        heading: format!("{allowed} can turn out in {}", counted(ways, "way")),
        caption: "A weighing has three outcomes: the left pan goes down, the pans balance, or the \
                  right pan goes down."
            .to_owned(),
        figure,
        sentence,
    }
}

fn bars_of_outcomes(weighings: u32, volume: u64) -> Bars {
    let bar = |count| {
        let ways = room_in(count);
        let words = format!("{}: {}", counted(count, "weighing"), counted(ways, "way"));
        against(words, ways.into(), volume)
    };
    Bars {
        bars: ((weighings + 1).saturating_sub(MOST_BARS)..=weighings)
            .map(bar)
            .collect(),
        mark: Some(Mark {
            words: counted(volume, "possibility"),
            value: volume.into(),
        }),
    }
}

/// Why no fixed plan does it in `weighings`, though an adaptive one does.
pub fn patterns(setting: &Setting, weighings: u32) -> Step {
    let patterns = room_in(weighings) - 1;
    let a_side = room_in(weighings - 1);
    let bars = vec![
        Bar::new(
            format!(
                "With all {} patterns: {} on each pan",
                grouped(patterns),
                counted(a_side, "ball")
            ),
            a_side,
            Tone::Good,
        ),
        Bar::new(
            format!(
                "With one left out: {} on some pan",
                counted(a_side - 1, "ball")
            ),
            a_side - 1,
            Tone::Bad,
        ),
    ];
    let sentence = format!(
        "{} take all but one of the {} patterns. The missing one would have been on some pan, \
         which is now a ball short.",
        counted(setting.problem().balls(), "ball"),
        grouped(patterns)
    );
    Step {
        title: format!("No plan made in advance does it in {weighings}"),
        gist: "One pan would be a ball short.".to_owned(),
        heading: "In a plan made in advance, each ball has its own pattern of left, right and \
                  aside"
            .to_owned(),
        caption: "Write L for left, R for right and – for aside. With two weighings, the patterns \
                  would be LL, LR, L–, RL, RR, R–, –L and –R. No ball may stay aside every time, \
                  since that looks as if no ball were odd."
            .to_owned(),
        figure: Box::new(Bars {
            bars,
            mark: Some(Mark {
                words: "the other pan".to_owned(),
                value: a_side.into(),
            }),
        }),
        sentence,
    }
}
