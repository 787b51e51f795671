//! The step that says which changes would make an impossible question possible.

use super::Setting;
use super::first_weighing::{row_of, uses_spare, volumes_of};
use crate::oddball::{
    Game, Goal, Impossibility, Openings, PlanKind, Problem, Question, Splitting, Variant, room_in,
};
use crate::scene::oddball::Splits;
use crate::why::Step;
use crate::words::{agree, counted};

struct Remedy {
    /// Short enough for a row of the figure.
    name: String,
    phrase: String,
    question: Question,
}

impl Remedy {
    /// The first weighing of its plan. `None` if it is no remedy, or leaves nothing to weigh.
    fn first_splitting(&self) -> Option<Splitting> {
        if Impossibility::of_classic(&self.question).is_some() {
            return None;
        }
        // With weighings to spare, the trays' room would say nothing about the plan.
        let tight = Question {
            at_most: None,
            ..self.question
        };
        let game = Game::through(&tight, []);
        let openings = Openings::of(&game, None);
        let with_spare = openings
            .shown
            .into_iter()
            .find(|splitting| splitting.works() && uses_spare(splitting, game.problem()));
        with_spare.or_else(|| Some(game.splitting(game.hint()?)))
    }
}

/// The changes worth trying, the most telling first. `fewest` is for the question as it stands.
fn candidates(question: Question, fewest: Option<u32>) -> Vec<Remedy> {
    let problem = question.problem;
    let variant = problem.variant();
    let remedy = |name: &str, phrase: &str, question| Remedy {
        name: name.to_owned(),
        phrase: phrase.to_owned(),
        question,
    };
    let with = |variant| Question {
        problem: problem.in_variant(variant),
        ..question
    };

    let with_spare = with(Variant {
        spare: true,
        ..variant
    });
    let mut remedies = vec![
        remedy("A spare ball", "a spare good ball", with_spare),
        remedy(
            "Just find it",
            "no need to say heavy or light",
            with(Variant {
                goal: Goal::Find,
                ..variant
            }),
        ),
    ];
    let adaptive = Question {
        kind: PlanKind::Adaptive,
        ..question
    };
    remedies.push(remedy(
        "As you go",
        "weighings that are chosen as you go",
        adaptive,
    ));
    if let Some(smaller) = most_balls(question) {
        let balls = counted(smaller.problem.balls(), "ball");
        remedies.push(remedy(&balls, &format!("only {balls}"), smaller));
    }
    match fewest {
        Some(fewest) => {
            let weighings = counted(fewest, "weighing");
            remedies.push(remedy(
                &weighings,
                &weighings,
                Question {
                    at_most: Some(fewest),
                    ..question
                },
            ));
        }
        None if question.at_most.is_some() => {
            let unlimited = Question {
                at_most: None,
                ..with_spare
            };
            if Impossibility::of_classic(&with_spare).is_some() {
                remedies.push(remedy(
                    "Spare, no limit",
                    "a spare good ball and more weighings",
                    unlimited,
                ));
            }
        }
        None => {}
    }
    remedies
}

/// The same question for the most balls that make it possible.
fn most_balls(question: Question) -> Option<Question> {
    let problem = question.problem;
    if problem.state().is_some() {
        return None;
    }
    // No plan settles more balls than it has runs of outcomes, and the limit is not far under that.
    let runs = room_in(question.at_most?);
    let cases_a_ball = problem.suspicion(0).directions().len() as u64;
    let most = u64::from(problem.balls() - 1).min((runs / cases_a_ball).saturating_add(1));
    let asking_for = |balls| {
        Some(Question {
            problem: Problem::new(balls, problem.variant()).ok()?,
            ..question
        })
    };
    (1..=most)
        .rev()
        .filter_map(asking_for)
        .find(|smaller| Impossibility::of_classic(smaller).is_none())
}

pub fn step(setting: &Setting, fewest: Option<u32>) -> Option<Step> {
    let mut rows = Vec::new();
    let mut working = Vec::new();
    for remedy in candidates(setting.question, fewest) {
        if let Some(splitting) = remedy.first_splitting() {
            let name = match remedy
                .question
                .problem
                .spare()
                .filter(|_| setting.problem().spare().is_none())
            {
                Some(spare) => format!("{} ({})", remedy.name, setting.labels.ball(spare)),
                None => remedy.name,
            };
            rows.push(row_of(&splitting, name, setting.labels));
            working.push((remedy.phrase, splitting));
        }
    }
    let (first_phrase, first) = working.first()?;
    let phrases: Vec<String> = working.iter().map(|(phrase, _)| phrase.clone()).collect();
    let sentence = format!("It can be done with {}.", phrases.join(", or "));
    let changes = agree(working.len(), "This change", "Each of these changes");

    Some(Step {
        title: "What would help".to_owned(),
        gist: format!(
            "With {first_phrase}, the first weighing splits the possibilities into {}.",
            volumes_of(first)
        ),
        heading: format!("{changes} makes it possible"),
        caption:
            "A row shows the first weighing of a plan that then works. A change may help only \
                  in a later weighing."
                .to_owned(),
        figure: Box::new(Splits {
            rows,
            labels: setting.labels.clone(),
        }),
        sentence,
    })
}
