//! Random trees, right and wrong, are written in random styles and must read back as they were.

use itertools::Itertools;
use rand::prelude::*;

use super::*;
use crate::control::Control;
use crate::oddball::{Ball, Problem, Review, Sketch, Variant};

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

    fn write(&self, sketch: &Sketch, route: Outcomes, text: &mut String) {
        let Some(weighing) = sketch.weighing_at(route) else {
            return;
        };
        let pan = |balls: &[Ball]| balls.iter().map(|ball| ball + 1).join(self.joiner);
        if let Some(place) = Outcome::ALL
            .iter()
            .position(|&outcome| Some(outcome) == route.last())
        {
            let indent = self.indent.repeat(route.len());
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
            self.write(sketch, route.then(Outcome::ALL[place]), text);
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

#[test]
fn random_trees_in_random_styles_read_back_the_same() {
    let mut random = StdRng::seed_from_u64(1);
    let problem = Problem::new(BALLS.into(), Variant::default()).unwrap();
    let mut verdicts = Vec::new();
    for _ in 0..600 {
        let mut sketch = Sketch::empty(problem, Labels::From(1), PlanKind::Adaptive, Some(6));
        sketch.set(Outcomes::NONE, random_weighing(&mut random));
        sketch.finish();
        if random.random() {
            let outcome = *Outcome::ALL.choose(&mut random).unwrap();
            sketch.set(Outcomes::NONE.then(outcome), random_weighing(&mut random));
        }
        let mut text = String::new();
        Writer::random(&mut random).write(&sketch, Outcomes::NONE, &mut text);

        let submission = Submission {
            text: text.clone(),
            balls: Some(BALLS.into()),
            ..Submission::default()
        };
        let review = Review::of(submission, &Control::unlimited())
            .unwrap_or_else(|error| panic!("{text}{error}"));
        assert_eq!(Sketch::of(&review).text(), sketch.text(), "{text}");
        verdicts.push(review.is_valid());
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}
