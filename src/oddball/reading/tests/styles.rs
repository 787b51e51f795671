//! Random trees are written in random styles. Each must read back as it was, and a slip of one word
//! in it must change the verdict just as it changes the plan.

use rand::prelude::*;

use super::*;
use crate::oddball::{Ball, Labels, Outcome, PlanKind, Problem, Sketch, Weighing};

const BALLS: u32 = 12;

/// In the order of `Outcome::ALL`.
const CONDITIONS: [[&str; 3]; 8] = [
    [
        "(a) left weighs less:",
        "(b) they weigh the same:",
        "(c) left weighs more:",
    ],
    [
        "Right goes down, so",
        "In case of balance,",
        "Left goes down, so",
    ],
    ["<", "=", ">"],
    ["left lighter:", "balanced:", "left heavier:"],
    [
        "If the right side is heavier,",
        "If they balance,",
        "If the left side is heavier,",
    ],
    ["RIGHT DOWN ->", "EVEN ->", "LEFT DOWN ->"],
    ["left pan goes up:", "equal:", "right pan goes up:"],
    ["tips right =>", "level =>", "tips left =>"],
];
const VERBS: [&str; 4] = ["", "weigh ", "compare ", "then weigh "];
const SEPARATORS: [&str; 5] = [" v ", " vs ", " vs. ", " against ", " | "];
const JOINERS: [&str; 3] = [" ", ",", ", "];
const INDENTS: [&str; 4] = ["  ", "    ", "\t", "│  "];
const BULLETS: [&str; 4] = ["", "- ", "* ", "• "];

struct Writer {
    conditions: [&'static str; 3],
    verb: &'static str,
    separator: &'static str,
    joiner: &'static str,
    indent: &'static str,
    bullet: &'static str,
    order: [usize; 3],
}

impl Writer {
    fn random(random: &mut StdRng) -> Self {
        let mut order = [0, 1, 2];
        order.shuffle(random);
        Self {
            conditions: *CONDITIONS.choose(random).unwrap(),
            verb: VERBS.choose(random).unwrap(),
            separator: SEPARATORS.choose(random).unwrap(),
            joiner: JOINERS.choose(random).unwrap(),
            indent: INDENTS.choose(random).unwrap(),
            bullet: BULLETS.choose(random).unwrap(),
            order,
        }
    }

    fn write(&self, sketch: &Sketch, outcomes: Outcomes, text: &mut String) {
        let Some(weighing) = sketch.weighing_at(outcomes) else {
            return;
        };
        let pan = |balls: &[Ball]| balls.iter().map(|ball| ball + 1).join(self.joiner);
        if let Some(place) = Outcome::ALL
            .iter()
            .position(|&outcome| Some(outcome) == outcomes.last())
        {
            let indent = self.indent.repeat(outcomes.len());
            *text += &format!("{indent}{}{} ", self.bullet, self.conditions[place]);
        }
        *text += &format!(
            "{}{}{}{}\n",
            self.verb,
            pan(&weighing.left),
            self.separator,
            pan(&weighing.right)
        );
        for place in self.order {
            self.write(sketch, outcomes.then(Outcome::ALL[place]), text);
        }
    }
}

fn random_weighing(random: &mut StdRng) -> Weighing {
    let mut balls = (0..BALLS).collect_vec();
    balls.shuffle(random);
    let each = random.random_range(1..=5);
    Weighing {
        left: balls[..each].to_vec(),
        right: balls[each..2 * each].to_vec(),
    }
    .sorted()
}

fn finished_at_random(random: &mut StdRng) -> Sketch {
    let problem = Problem::new(BALLS.into(), Variant::default()).unwrap();
    let empty = Sketch::empty(problem, Labels::From(1), PlanKind::Adaptive, Some(6));
    let begun = empty.with(Outcomes::NONE, random_weighing(random));
    begun.finished().unwrap()
}

#[test]
fn random_trees_in_random_styles_read_back_the_same() {
    let mut random = StdRng::seed_from_u64(1);
    let mut verdicts = Vec::new();
    for _ in 0..600 {
        let mut sketch = finished_at_random(&mut random);
        if random.random() {
            let outcome = *Outcome::ALL.choose(&mut random).unwrap();
            sketch = sketch.with(Outcomes::NONE.then(outcome), random_weighing(&mut random));
        }
        let mut text = String::new();
        Writer::random(&mut random).write(&sketch, Outcomes::NONE, &mut text);

        let submission = Submission {
            balls: Some(BALLS.into()),
            ..classic(&text)
        };
        let review = review(submission).unwrap_or_else(|error| panic!("{text}{error}"));
        let read_back = Sketch::of(&review, &Control::unlimited());
        assert_eq!(read_back.text(), sketch.text(), "{text}");
        verdicts.push(review.is_valid());
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

/// One line of an outline, as the oracle below understands it.
#[derive(Clone)]
struct Entry {
    depth: usize,
    /// The outcome that it follows, as an index into `Outcome::ALL`.
    outcome: usize,
    /// The balls of a weighing, left pan first, or else the one ball of an answer.
    balls: Vec<Ball>,
    /// For an answer, whether its ball is heavy.
    is_heavy: Option<bool>,
}

/// The right plan that the app finishes from a random first weighing, with all its answers.
fn right_plan(random: &mut StdRng) -> Vec<Entry> {
    let sketch = finished_at_random(random);

    let entry = |outcomes: Outcomes| {
        let (balls, is_heavy) = match sketch.weighing_at(outcomes) {
            Some(weighing) => (weighing.placed().map(|(ball, _)| ball).collect(), None),
            None => {
                let case = sketch.known_for_choosing(outcomes).cases().next().unwrap();
                (
                    case.odd_balls().to_vec(),
                    Some(case.direction() == Some(crate::oddball::Direction::Heavy)),
                )
            }
        };
        Entry {
            depth: outcomes.len(),
            outcome: outcomes.last().map_or(0, |outcome| outcome as usize),
            balls,
            is_heavy,
        }
    };
    sketch.outline().into_iter().sorted().map(entry).collect()
}

impl Writer {
    fn write_entries(&self, entries: &[Entry]) -> String {
        let line = |entry: &Entry| {
            let pan = |balls: &[Ball]| balls.iter().map(|ball| ball + 1).join(self.joiner);
            let (left, right) = entry.balls.split_at(entry.balls.len() / 2);
            let content = match entry.is_heavy {
                Some(true) => format!("ball {} is heavy", pan(right)),
                Some(false) => format!("{} (light)", pan(right)),
                None => format!("{}{}{}{}", self.verb, pan(left), self.separator, pan(right)),
            };
            let indent = self.indent.repeat(entry.depth);
            match entry.depth {
                0 => content,
                _ => format!(
                    "{indent}{}{} {content}",
                    self.bullet, self.conditions[entry.outcome]
                ),
            }
        };
        entries.iter().map(line).join("\n")
    }
}

/// Whether each case ends by itself, and at no false answer. It shares no code with the reader.
fn truly_works(entries: &[Entry]) -> bool {
    let mut endings = Vec::new();
    for (ball, is_heavy) in itertools::iproduct!(0..BALLS, [false, true]) {
        let mut at = 0;
        let ending = loop {
            let entry = &entries[at];
            if let Some(says_heavy) = entry.is_heavy {
                if entry.balls != [ball] || says_heavy != is_heavy {
                    return false;
                }
                break (at, None);
            }
            let outcome = match entry.balls.iter().position(|&other| other == ball) {
                Some(place) if (place < entry.balls.len() / 2) == is_heavy => 2,
                Some(_) => 0,
                None => 1,
            };
            let mut below =
                (at + 1..entries.len()).take_while(|&later| entries[later].depth > entry.depth);
            match below.find(|&later| {
                entries[later].depth == entry.depth + 1 && entries[later].outcome == outcome
            }) {
                Some(next) => at = next,
                None => break (at, Some(outcome)),
            }
        };
        endings.push(ending);
    }
    endings.iter().all_unique()
}

#[test]
fn one_changed_word_gives_the_true_verdict_or_a_refusal() {
    let mut random = StdRng::seed_from_u64(2);
    let mut results = Vec::new();
    for _ in 0..60 {
        let plan = right_plan(&mut random);
        let writer = Writer::random(&mut random);
        let verdict_on = |entries: &[Entry]| {
            let submission = Submission {
                balls: Some(BALLS.into()),
                ..classic(&writer.write_entries(entries))
            };
            review(submission).ok().map(|review| review.is_valid())
        };
        assert_eq!(
            verdict_on(&plan),
            Some(true),
            "{}",
            writer.write_entries(&plan)
        );

        for _ in 0..60 {
            let mut changed = plan.clone();
            let entry = changed.choose_mut(&mut random).unwrap();
            match random.random_range(0..4) {
                0 => entry.outcome = random.random_range(0..3),
                1 => entry.is_heavy = entry.is_heavy.map(|is_heavy| !is_heavy),
                _ => *entry.balls.choose_mut(&mut random).unwrap() = random.random_range(0..BALLS),
            }
            let verdict = verdict_on(&changed);
            let is_true = verdict.is_none_or(|works| works == truly_works(&changed));
            assert!(is_true, "{}", writer.write_entries(&changed));
            results.push(verdict);
        }
    }
    assert_eq!(results.iter().unique().count(), 3);
}
