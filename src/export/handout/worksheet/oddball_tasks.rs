//! The opening of an oddball lesson, and its tasks that read the balance or count.

use itertools::Itertools;

use super::forms::{self, Entry, Field, Filling, Table};
use super::oddball_forms::three_outcomes;
use super::oddball_plans::{Solved, list_of_cases, notation};
use super::{Section, Task, Worksheet};
use crate::course::oddball::Exercise;
use crate::document::OddballDocument;
use crate::oddball::{
    Dash, Game, Impossibility, Labels, Needed, Odd, Openings, Outcome, Outcomes, PlanKind,
    Playthrough, Problem, Question, Reach, Splitting, Turn, Twists, Variant, Weighing,
};
use crate::wording::oddball::{answer, rules};
use crate::words::{counted, grouped};

/// A table for noting a game has no more rows than this.
const MOST_WEIGHINGS_NOTED: u32 = 6;
const WEIGHINGS_IN_THE_REACH: usize = 4;

pub fn worksheet(labels: &Labels, sections: Vec<Section>) -> Worksheet {
    let captions =
        Outcome::LEFT_TO_RIGHT.map(|outcome| Entry::Given(format!("The {}.", outcome.phrase())));
    Worksheet {
        title: "Find the odd ball",
        opening: "The balls look the same, but they don't all weigh the same. You have a balance, \
                  and you put equal numbers of balls on its two pans. It can do three things.",
        picture: three_outcomes(&numbers_for_examples(labels), &captions, Filling::Blank),
        sections,
    }
}

/// An example has balls of its own, so a user's labels don't apply to it.
fn numbers_for_examples(labels: &Labels) -> Labels {
    match labels {
        Labels::From(first) => Labels::From(*first),
        Labels::Own(_) => Labels::From(1),
    }
}

/// A pupil chooses each weighing in the light of the last. So the tasks are about an adaptive plan,
/// unless that would change the answer.
pub fn for_pupils(document: &OddballDocument) -> OddballDocument {
    if !document.is_built() || document.question.kind == PlanKind::Adaptive {
        return document.clone();
    }
    let question = Question {
        kind: PlanKind::Adaptive,
        ..document.question
    };
    let weighings = |document: &OddballDocument| document.played().map(Playthrough::weighings);
    OddballDocument::solve(question, document.labels.clone())
        .ok()
        .filter(|adaptive| weighings(adaptive) == weighings(document))
        .unwrap_or_else(|| document.clone())
}

pub fn posed(document: &OddballDocument) -> String {
    if document.is_built() && document.question.kind == PlanKind::Fixed {
        format!(
            "{} You must choose all your weighings before you make the first.",
            document.posed()
        )
    } else {
        document.posed()
    }
}

/// The small puzzle on which the balance is first read. It has the same kind of odd ball.
pub fn example_for(problem: &Problem) -> Problem {
    let variant = Variant {
        odd: problem.variant().odd,
        ..Variant::default()
    };
    let twists = Twists::default().with_two_odd(problem.twists().has_two_odd());
    Problem::posed(3, variant, None, twists).expect("three balls are within every limit")
}

/// `None` if `exercise` makes no sense for this puzzle.
pub fn task(exercise: Exercise, document: &OddballDocument) -> Option<Task> {
    let solved = document.played().map(|played| Solved { document, played });
    match exercise {
        Exercise::ReadTheBalance => Some(read_the_balance(document)),
        Exercise::PlanTwoWeighings => Some(solved?.plan_two_weighings()),
        Exercise::LastWeighing => Some(solved?.last_weighing()),
        Exercise::PlanFreely => Some(solved?.plan_freely()),
        Exercise::BeatHalving => solved?.beat_halving(),
        Exercise::HowFew => Some(solved?.how_few()),
        Exercise::FollowThePlan => Some(solved?.follow_the_plan()),
        Exercise::TestOnAPartner => Some(test_on_a_partner()),
        Exercise::PlayAPartner => Some(play_a_partner(
            &document.question.problem,
            document.question.at_most?,
        )),
        Exercise::CountPossibilities => Some(count_possibilities(&document.question)),
        Exercise::WhyNotFewer => why_not_fewer(document),
        Exercise::CompareOpenings => compare_openings(document),
        Exercise::CanItBeDone => Some(can_it_be_done(document, solved)),
        Exercise::Reach => Some(reach(&document.question)),
    }
}

fn read_the_balance(document: &OddballDocument) -> Task {
    let problem = example_for(&document.question.problem);
    let labels = numbers_for_examples(&document.labels);
    let [one, two, three] = [0, 1, 2].map(|ball| labels.ball(ball));

    let question = Question::new(problem, PlanKind::Adaptive, Some(1));
    let cases_after = |outcome| {
        let weighing = Weighing {
            left: vec![0],
            right: vec![1],
        };
        let game = Game::through(&question, [Turn { weighing, outcome }]);
        let cases = game.known().cases().sorted().collect_vec();
        match (problem.odd_balls(), problem.variant().odd) {
            (1, Odd::Either) if !cases.is_empty() => {
                cases.iter().map(|&it| labels.signed(it)).join(" or ")
            }
            _ => list_of_cases(&cases, &problem, &labels),
        }
    };
    let mut entries = Outcome::LEFT_TO_RIGHT.map(|outcome| Entry::Asked(cases_after(outcome)));

    let left_down = cases_after(Outcome::LeftHeavier);
    let (setting, worked) = match (problem.odd_balls(), problem.variant().odd) {
        (1, Odd::Light) => (
            "one is light",
            format!("Ball {left_down}, because it went up"),
        ),
        (1, Odd::Heavy) => (
            "one is heavy",
            format!("Ball {left_down}, because it went down"),
        ),
        (1, Odd::Either) => (
            "one is heavy or light",
            format!("{left_down}, because both fit"),
        ),
        (_, Odd::Light) => ("two are light", left_down),
        (_, Odd::Heavy) => ("two are heavy", left_down),
        (_, Odd::Either) => ("two are both heavy or both light", left_down),
    };
    entries[0] = Entry::Given(worked);

    let start = if document.question.problem == problem {
        String::new()
    } else if document.question.problem.twists().has_lie() {
        format!(
            "For this task, take three balls, of which {setting}, and a balance that is honest. "
        )
    } else {
        format!("For this task, take just three balls, of which {setting}. ")
    };
    Task::new(
        "Read the balance",
        format!(
            "{start}Put ball {one} on the left and ball {two} on the right. Leave ball {three} on \
             the table. What could the answer be?{} The first one is done for you.",
            notation(&problem)
        ),
    )
    .with_form(|filling| three_outcomes(&labels, &entries, filling))
}

fn test_on_a_partner() -> Task {
    Task::new(
        "Test it on a partner",
        "Your partner secretly picks an answer, and tells you what the balance does. Does your \
         plan always find it?",
    )
    .with_lines(1)
    .answered("A plan works only if it finds every answer that the partner could pick.")
}

fn play_a_partner(problem: &Problem, limit: u32) -> Task {
    let row = |number: u32| {
        let mut row = vec![Entry::Asked(String::new()); 4];
        row[0] = Entry::Given(number.to_string());
        row
    };
    let table = Table::new(
        &[
            ("Weighing", 1.0),
            ("On the left", 3.0),
            ("On the right", 3.0),
            ("What the balance does", 3.0),
        ],
        (1..=limit.min(MOST_WEIGHINGS_NOTED)).map(row),
    );
    Task {
        blank_form: table.draw(Filling::Blank),
        ..Task::new(
            "Try it with a partner",
            format!(
                "Play with {}. Your partner secretly picks an answer, and tells you what the \
             balance does. Note your weighings here. Can you be sure of the answer at the end?",
                counted(problem.balls(), "ball")
            ),
        )
    }
    .answered("Games will differ. Winning one may be luck, so it doesn't show that a plan works.")
}

fn count_possibilities(question: &Question) -> Task {
    let cases = question.problem.cases().count();
    let fields = [Field::short("Possibilities", grouped(cases))];
    Task::new(
        "Count the possibilities",
        format!(
            "A possibility is one thing that the answer could turn out to be. How many are there \
         with {}, before you weigh anything?",
            counted(question.problem.balls(), "ball")
        ),
    )
    .with_form(|filling| forms::fields(&fields, filling))
    .answered(rules::what_could_be_odd(&question.problem))
}

fn why_not_fewer(document: &OddballDocument) -> Option<Task> {
    let fewest = document.fewest()?;
    let too_few = fewest.checked_sub(1).filter(|&fewer| fewer > 0)?;
    let question = Question {
        at_most: Some(too_few),
        ..document.question
    };
    let facts = Impossibility::given(&question, Needed::Exactly(fewest))?;

    let title = format!(
        "Could {} always be enough for {}?",
        counted(too_few, "weighing"),
        counted(question.problem.balls(), "ball")
    );
    let help = if question.problem.twists().has_lie() {
        "Say why. For each ball, count the lists of outcomes that you could see: one with no lie, \
         and two for each weighing that could be the lie. No two balls may share a list."
    } else {
        "Say why. It helps to count the ways that the balance can fall."
    };
    let task = Task::new(title, help);
    Some(
        task.with_lines(2)
            .answered(format!("No. {}", answer::sentence_for(facts.obstacle))),
    )
}

fn compare_openings(document: &OddballDocument) -> Option<Task> {
    let problem = document.question.problem;
    if problem.twists().has_lie() {
        return None;
    }
    let openings = Openings::of(&Game::through(&document.question, []), None).shown;
    if openings.len() < 2 {
        return None;
    }

    let row = |(index, splitting): (usize, &Splitting)| {
        let pans = document.labels.weighing(&splitting.weighing, Dash::Typeset);
        let volumes = splitting
            .volumes()
            .map(|volume| Entry::new(index == 0, grouped(volume)));
        std::iter::once(Entry::Given(pans)).chain(volumes).collect()
    };
    let [left, level, right] = Outcome::LEFT_TO_RIGHT.map(Outcome::in_words);
    let table = Table::new(
        &[
            ("First weighing", 1.2),
            (&left, 1.0),
            (&level, 1.0),
            (&right, 1.0),
        ],
        openings.iter().enumerate().map(row),
    );
    let task = Task::new(
        "Compare the first weighings",
        "Count the possibilities that each outcome leaves. The first row is done for you.",
    );
    Some(task.with_form(|filling| table.draw(filling)))
}

fn can_it_be_done(document: &OddballDocument, solved: Option<Solved>) -> Task {
    let title = match document.question.at_most {
        Some(limit) => format!("Can it be done in {}?", counted(limit, "weighing")),
        None => "Can it be done?".to_owned(),
    };
    let task = Task::new(
        title,
        "If it can, give a first weighing and say why it is a good one. If it can't, say why not. \
         It helps to ask how many possibilities the weighings after the first can tell apart.",
    )
    .with_lines(4);

    let summary = document.summary();
    match solved {
        Some(solved) => {
            solved.with_plan_in_the_key(task.answered(format!("Yes. {}.", summary.headline)))
        }
        None => Task {
            remedy: start_with_a_spare(document),
            ..task.answered(format!("{}. {}", summary.headline, summary.reason))
        },
    }
}

/// How the plan starts, if a spare good ball is all that the puzzle lacks.
fn start_with_a_spare(document: &OddballDocument) -> Option<String> {
    let problem = document.question.problem;
    if !document.is_built() || problem.is_harder() || !matches!(document.labels, Labels::From(_)) {
        return None;
    }
    let with_spare = problem.in_variant(Variant {
        spare: true,
        ..problem.variant()
    });
    let question = Question::new(with_spare, PlanKind::Adaptive, document.question.at_most);
    Impossibility::of_classic(&document.question)?.enough_with_a_spare?;

    let remedy = OddballDocument::solve(question, document.labels.clone()).ok()?;
    let first = remedy
        .played()?
        .weighing_after(Outcomes::NONE)?
        .clone()
        .sorted();
    Some(format!(
        "If ball {} is the spare, start with {}.",
        document.labels.ball(with_spare.spare()?),
        document.labels.weighing(&first, Dash::Typeset)
    ))
}

fn reach(question: &Question) -> Task {
    let table = Reach::quick_table(question, Needed::Never);
    let field =
        |reach: &Reach| Field::short(counted(reach.weighings, "weighing"), grouped(reach.balls));
    let fields = table
        .iter()
        .take(WEIGHINGS_IN_THE_REACH)
        .map(field)
        .collect_vec();
    Task::new(
        "What is the largest number of balls that you can manage?",
        "",
    )
    .with_form(|filling| forms::fields(&fields, filling))
}
