//! From a solver's answer to a document, and back.

use super::{
    ChainDocument, ChainResult, Content, Document, DocumentError, EggDocument, Finding,
    OddballDocument,
};
use crate::chain::{Marbles, Solution};
use crate::control::Control;
use crate::eggdrop::{self, PlanChoice};
use crate::oddball::{self, Labels, Planned, verifier};

const ANSWERS_ANOTHER_QUESTION: &str = "The verdict is not the answer to this question.";

impl Document {
    /// The document of an oddball `question` and its `verdict`, which may hold a plan of your own
    /// that passed [`oddball::verify`]. A verdict that doesn't answer the question is refused.
    ///
    /// ```
    /// use oddments::document::Document;
    /// use oddments::oddball::{PlanKind, Problem, Question, Variant, solve};
    ///
    /// let twelve = Problem::new(12, Variant::default())?;
    /// let question = Question::new(twelve, PlanKind::Adaptive, None);
    /// let verdict = solve(&question)?;
    ///
    /// let json = Document::from_oddball(&question, &verdict)?.to_json();
    /// assert_eq!(Document::from_json(&json)?.oddball_verdict(), Some(verdict));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_oddball(
        question: &oddball::Question,
        verdict: &oddball::Verdict,
    ) -> Result<Self, DocumentError> {
        let played = match verdict {
            oddball::Verdict::Solved(plan) if *plan.problem() == question.problem => {
                let procedure = plan.playthrough().procedure().clone();
                Some(verifier::verify(question, procedure).map_err(DocumentError::wrong)?)
            }
            oddball::Verdict::Impossible(_) => None,
            _ => return Err(DocumentError::wrong(ANSWERS_ANOTHER_QUESTION)),
        };
        let planned = Planned::confirming(question, played, 0, &Control::unlimited())
            .ok_or_else(|| DocumentError::wrong(ANSWERS_ANOTHER_QUESTION))?;
        let document = OddballDocument {
            question: *question,
            labels: Labels::From(0),
            finding: Finding::Built(planned),
        };
        Ok(Self::of(document))
    }

    /// The verdict in an oddball document. There is none in another puzzle's, in a harder
    /// variant's, or in the review of a user's plan that is wrong.
    pub fn oddball_verdict(&self) -> Option<oddball::Verdict> {
        match &self.content {
            Content::Oddball(document) => document.verdict(),
            _ => None,
        }
    }

    /// The document of a harder oddball variant's `report`.
    pub fn from_harder(report: &oddball::harder::Report) -> Self {
        Self::of(OddballDocument {
            question: report.question,
            labels: Labels::From(0),
            finding: Finding::Built(report.planned.clone()),
        })
    }

    /// The report in such a document. Its lower bound has been proved again.
    pub fn harder_report(&self) -> Option<oddball::harder::Report> {
        let Content::Oddball(document) = &self.content else {
            return None;
        };
        let Finding::Built(planned) = &document.finding else {
            return None;
        };
        document
            .question
            .problem
            .is_harder()
            .then(|| oddball::harder::Report {
                question: document.question,
                planned: planned.clone(),
            })
    }

    /// The document of an egg-drop `question` and its `verdict`. A verdict that doesn't answer
    /// the question is refused.
    ///
    /// ```
    /// use oddments::document::Document;
    /// use oddments::eggdrop::{PlanChoice, Question, solve};
    ///
    /// let question = Question::Floors { eggs: 2, drops: 14 };
    /// let verdict = solve(question, PlanChoice::BestAverage)?;
    ///
    /// let json = Document::from_eggdrop(question, &verdict)?.to_json();
    /// assert_eq!(Document::from_json(&json)?.eggdrop_verdict(), Some(verdict));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_eggdrop(
        question: eggdrop::Question,
        verdict: &eggdrop::Verdict,
    ) -> Result<Self, DocumentError> {
        let choice = match verdict {
            eggdrop::Verdict::Solved(answer) => answer.strategy.choice,
            eggdrop::Verdict::Impossible(_) => PlanChoice::default(),
        };
        let document = EggDocument::solve(question, choice).map_err(DocumentError::wrong)?;
        if document.verdict != *verdict {
            return Err(DocumentError::wrong(ANSWERS_ANOTHER_QUESTION));
        }
        Ok(Self::of(document))
    }

    /// The verdict in an egg-drop document. There is none in another puzzle's.
    pub fn eggdrop_verdict(&self) -> Option<eggdrop::Verdict> {
        match &self.content {
            Content::Eggdrop(document) => Some(document.verdict.clone()),
            _ => None,
        }
    }

    /// The document of a chain `solution`.
    ///
    /// ```
    /// use oddments::{chain, control::Control, document::Document};
    ///
    /// let start: chain::Position = "SQccVVHHOOjSAALj".parse()?;
    /// let solution = chain::solve(start, &Control::unlimited()).expect("it is five moves away");
    ///
    /// let json = Document::from_chain(&solution).to_json();
    /// let loaded = Document::from_json(&json)?.chain_solution().expect("it has one");
    /// assert_eq!(loaded.moves(), solution.moves());
    /// assert!(solution.is_shortest() && !loaded.is_shortest());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_chain(solution: &Solution) -> Self {
        let document = ChainDocument::new(
            solution.start(),
            ChainResult::Solved(solution.clone()),
            Marbles::default(),
        );
        Self::of(document)
    }

    /// The solution in a chain document, if it has one. Replaying moves can't confirm a bound, so
    /// a solution that was read from JSON has the lower bound 0.
    pub fn chain_solution(&self) -> Option<Solution> {
        let Content::Chain(document) = &self.content else {
            return None;
        };
        document
            .solution()?
            .with_bound(document.result.proven_bound())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oddball::{PlanKind, Problem, Variant};
    use crate::testing::fixture;

    fn balls(count: u64, at_most: Option<u32>) -> oddball::Question {
        let problem = Problem::new(count, Variant::default()).unwrap();
        oddball::Question::new(problem, PlanKind::Fixed, at_most)
    }

    #[test]
    fn the_answer_to_another_question_is_refused() {
        let twelve = oddball::solve(&balls(12, None)).unwrap();
        assert!(Document::from_oddball(&balls(11, None), &twelve).is_err());
        assert!(Document::from_oddball(&balls(12, Some(2)), &twelve).is_err());

        let impossible = oddball::solve(&balls(12, Some(2))).unwrap();
        assert!(Document::from_oddball(&balls(12, Some(2)), &impossible).is_ok());
        assert!(Document::from_oddball(&balls(12, None), &impossible).is_err());

        let two_eggs = |floors| eggdrop::Question::Drops { eggs: 2, floors };
        let hundred = eggdrop::solve(two_eggs(100), PlanChoice::Textbook).unwrap();
        assert!(Document::from_eggdrop(two_eggs(99), &hundred).is_err());
    }

    #[test]
    fn each_kind_of_oddball_document_gives_its_verdict() {
        use oddball::Verdict::{Impossible, Solved};

        let verdict = |name| fixture(name).oddball_verdict();
        assert!(matches!(verdict("oddball-sat"), Some(Solved(_))));
        assert!(matches!(verdict("oddball-impossible"), Some(Impossible(_))));
        assert_eq!(verdict("oddball-misanswered"), None);
        assert_eq!(verdict("chain-solved"), None);
    }

    #[test]
    fn a_right_outline_comes_back_with_its_answers_filled_in() {
        let submission = oddball::Submission {
            text: "1 v 2\n < 1 v 3\n = 1 v 3\n > 1 v 3".to_owned(),
            ..Default::default()
        };
        let review = OddballDocument::review(submission).unwrap();
        let Some(oddball::Verdict::Solved(played)) = review.verdict() else {
            panic!("the outline is right");
        };
        assert!(oddball::verify(&review.question, played.plan().clone()).is_ok());
    }
}
