//! Which puzzles a worksheet has, and which of their tasks.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Section, Task, Worksheet, egg_tasks, oddball_tasks};
use crate::course::{self, Rung};
use crate::document::{Content, Document, EggDocument, OddballDocument};
use crate::eggdrop::PlanChoice;
use crate::export::error::ExportError;
use crate::oddball::Labels;

/// The courses that can be printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum PaperCourse {
    Oddball,
    Eggdrop,
}

impl PaperCourse {
    pub fn rungs(self) -> Vec<&'static Rung> {
        match self {
            Self::Oddball => course::oddball::CHALLENGES
                .iter()
                .map(|it| &it.rung)
                .collect(),
            Self::Eggdrop => course::eggdrop::CHALLENGES
                .iter()
                .map(|it| &it.rung)
                .collect(),
        }
    }

    pub fn file_stem(self) -> &'static str {
        match self {
            Self::Oddball => "oddball-course",
            Self::Eggdrop => "eggdrop-course",
        }
    }
}

/// What a teacher has chosen to print.
#[derive(Debug, Clone)]
pub struct Syllabus {
    pub course: PaperCourse,
    /// For each challenge of the course, whether it is printed.
    pub is_chosen: Vec<bool>,
    /// A puzzle that follows the challenges.
    pub added: Option<Document>,
    /// The number of the first ball.
    pub first_ball: u32,
}

impl Syllabus {
    pub fn usual(course: PaperCourse) -> Self {
        let printed = match course {
            PaperCourse::Oddball => course::oddball::USUALLY_PRINTED,
            PaperCourse::Eggdrop => usize::MAX,
        };
        Self {
            course,
            is_chosen: (0..course.rungs().len())
                .map(|index| index < printed)
                .collect(),
            added: None,
            first_ball: 1,
        }
    }

    /// The indices of the chosen challenges.
    fn chosen(&self) -> impl Iterator<Item = usize> {
        self.is_chosen.iter().positions(|&is_chosen| is_chosen)
    }

    pub fn worksheet(&self) -> Result<Worksheet, ExportError> {
        let added = self.added.as_ref().map(|document| &document.content);
        match self.course {
            PaperCourse::Oddball => {
                let labels = Labels::From(self.first_ball);
                let mut outline = OddballOutline::default();
                for index in self.chosen() {
                    let challenge = &course::oddball::CHALLENGES[index];
                    let document = OddballDocument::solve(challenge.question, labels.clone());
                    let document = document.map_err(ExportError::encoding)?;
                    outline.add(&document, challenge.exercises, Some(index));
                }
                if let Some(Content::Oddball(document)) = added {
                    outline.add_alone(document);
                    number_after_the_course(&mut outline.sections, course::oddball::task_count());
                }
                Ok(oddball_tasks::worksheet(&labels, outline.sections))
            }
            PaperCourse::Eggdrop => {
                let mut outline = EggOutline::default();
                for index in self.chosen() {
                    let challenge = &course::eggdrop::CHALLENGES[index];
                    let document = EggDocument::solve(challenge.question, PlanChoice::Textbook);
                    let document = document.map_err(ExportError::encoding)?;
                    outline.add(&document, challenge.exercises, Some(index));
                    if index + 1 == course::eggdrop::CHALLENGES.len() {
                        outline.add_programme(&document);
                    }
                }
                if let Some(Content::Eggdrop(document)) = added {
                    outline.add_alone(document);
                    number_after_the_course(&mut outline.sections, course::eggdrop::task_count());
                }
                Ok(egg_tasks::worksheet(outline.sections))
            }
        }
    }
}

/// The last of the `sections` is a puzzle that was added to some challenges. Its tasks must not take
/// numbers that the slides give to tasks of the course, which has so many `in_all`.
fn number_after_the_course(sections: &mut [Section], in_all: usize) {
    if let [_, .., added] = sections
        && let Some(first) = added.tasks.first_mut()
    {
        first.number = Some(in_all + 1);
    }
}

impl Worksheet {
    /// The worksheet for one puzzle. `None` for the Chain Puzzle, and for a user's own work.
    pub fn of(document: &Document) -> Option<Self> {
        match &document.content {
            Content::Oddball(document) => {
                let mut outline = OddballOutline::default();
                outline.add_alone(document);
                Some(oddball_tasks::worksheet(&document.labels, outline.sections))
            }
            Content::Eggdrop(document) => {
                let mut outline = EggOutline::default();
                outline.add_alone(document);
                Some(egg_tasks::worksheet(outline.sections))
            }
            Content::Chain(_) | Content::OwnWork(_) => None,
        }
    }
}

/// The sections so far, and what they have asked, so that nothing is asked twice.
#[derive(Default)]
struct OddballOutline {
    sections: Vec<Section>,
    asked: HashSet<course::oddball::Exercise>,
    examples_read: Vec<crate::oddball::Problem>,
}

impl OddballOutline {
    fn add_alone(&mut self, document: &OddballDocument) {
        let document = oddball_tasks::for_pupils(document);
        self.add(
            &document,
            &course::oddball::Exercise::all_for(&document),
            None,
        );
    }

    fn add(
        &mut self,
        document: &OddballDocument,
        exercises: &[course::oddball::Exercise],
        challenge: Option<usize>,
    ) {
        use course::oddball::Exercise::ReadTheBalance;

        let rung = challenge.map(|index| &course::oddball::CHALLENGES[index].rung);
        let task = |exercise| {
            Some(Task {
                number: challenge.and_then(|index| course::oddball::task_number(index, exercise)),
                ..oddball_tasks::task(exercise, document)?
            })
        };

        // Whichever challenges are chosen, each kind of odd ball starts with its worked example.
        let example = oddball_tasks::example_for(&document.question.problem);
        let is_new_kind = !self.examples_read.contains(&example);
        let wants_example = self.sections.is_empty() || exercises.contains(&ReadTheBalance);
        let mut set = Vec::new();
        if is_new_kind && wants_example {
            self.examples_read.push(example);
            set.push(ReadTheBalance);
        }
        for &exercise in exercises.iter().filter(|&&it| it != ReadTheBalance) {
            if self.asked.insert(exercise) || !exercise.is_general() {
                set.push(exercise);
            }
        }

        if document.question.problem.spare().is_some()
            && rung.is_some()
            && let Some(before) = self.sections.last_mut().and_then(|it| it.tasks.last_mut())
        {
            before.remedy = None;
        }

        self.sections.push(Section {
            heading: rung.map_or_else(|| document.task_title(), |rung| rung.name.to_owned()),
            posed: oddball_tasks::posed(document),
            idea: rung.map(|rung| rung.idea),
            tasks: set.into_iter().filter_map(task).collect(),
        });
    }
}

#[derive(Default)]
struct EggOutline {
    sections: Vec<Section>,
    asked: HashSet<course::eggdrop::Exercise>,
}

impl EggOutline {
    fn add_alone(&mut self, document: &EggDocument) {
        self.add(
            document,
            &course::eggdrop::Exercise::all_for(document),
            None,
        );
    }

    fn add(
        &mut self,
        document: &EggDocument,
        exercises: &[course::eggdrop::Exercise],
        challenge: Option<usize>,
    ) {
        let tasks = self.tasks(document, exercises, challenge);
        let challenge = challenge.map(|index| &course::eggdrop::CHALLENGES[index]);
        let rung = challenge.map(|challenge| &challenge.rung);
        self.sections.push(Section {
            heading: rung.map_or_else(|| document.given(), |rung| rung.name.to_owned()),
            // The opening has the rules, which need not be repeated for each challenge.
            posed: match challenge {
                None => document.posed(),
                Some(challenge) if challenge.is_named_by_its_numbers => String::new(),
                Some(_) => format!("You have {}.", document.given()),
            },
            idea: rung.map(|rung| rung.idea),
            tasks,
        });
    }

    /// Its tasks bring their own puzzles, so the `document` can be that of any challenge.
    fn add_programme(&mut self, document: &EggDocument) {
        let index = course::eggdrop::CHALLENGES.len();
        let tasks = self.tasks(document, course::eggdrop::PROGRAMME, Some(index));
        self.sections.push(Section {
            heading: course::eggdrop::PROGRAMME_NAME.to_owned(),
            posed: "This part is harder. It leads to two programs that solve any egg drop."
                .to_owned(),
            idea: None,
            tasks,
        });
    }

    /// `part` is the index of the part of the course, if they are for one.
    fn tasks(
        &mut self,
        document: &EggDocument,
        exercises: &[course::eggdrop::Exercise],
        part: Option<usize>,
    ) -> Vec<Task> {
        let task = |&exercise| {
            Some(Task {
                number: part.and_then(|index| course::eggdrop::task_number(index, exercise)),
                ..egg_tasks::task(exercise, document)?
            })
        };
        // Whichever challenges are chosen, the worksheet starts with its worked example.
        [course::eggdrop::Exercise::ReadTheDrops]
            .iter()
            .chain(exercises)
            .filter(|&&exercise| self.asked.insert(exercise) || !exercise.is_general())
            .filter_map(task)
            .collect()
    }
}
