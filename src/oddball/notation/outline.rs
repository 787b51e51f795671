//! Puts each line in its place in the plan, by its depth and its condition.

use super::claim::Claim;
use super::clause::{self, Deed, Place, not_understood};
use super::condition::{self, Condition};
use super::error::ReadError;
use super::frame::is_labelled_weighing;
use super::line::Line;
use super::pans::{Pans, Style};
use super::vocabulary::{Meaning, Phrase, words_of};
use crate::oddball::outcome::{MAX_WEIGHINGS, Outcome, Outcomes};
use crate::oddball::problem::PlanKind;
use crate::words::{grouped, shortened};

/// The most balls put on the pans, summed over all weighings. It is needed because ranges let a
/// short text name very many balls.
const MOST_PLACINGS: usize = 3_000_000;
/// The most branches that "otherwise" and "symmetric" may add. Each can double a plan.
const MOST_COPIES: usize = 100_000;

/// What a line says, and the outcomes that lead to it.
pub struct Statement<'a, T> {
    pub line: &'a Line,
    pub route: Outcomes,
    pub content: T,
}

/// A plan whose balls still have the user's names. In a fixed plan, each weighing is treated as
/// following a balanced outcome of the one before.
pub struct Statements<'a> {
    pub kind: PlanKind,
    pub weighings: Vec<Statement<'a, Pans>>,
    pub claims: Vec<Statement<'a, Claim>>,
    /// The lines of which a part or all was passed over.
    pub passed_over: Vec<usize>,
    placings: usize,
}

/// A branch as it was written. The first is the root.
struct Branch<'a> {
    /// The line of its deed, or else of its condition.
    line: &'a Line,
    depth: usize,
    deed: Deed,
    children: Vec<(Condition, usize)>,
}

struct Outline<'a> {
    branches: Vec<Branch<'a>>,
    /// The branches that the next line may belong to, from the root down.
    open: Vec<usize>,
    kind: Option<PlanKind>,
    passed_over: Vec<usize>,
    placings: usize,
    style: Style<'a>,
}

/// `lines` must not be empty.
pub fn read<'a>(lines: &'a [Line], style: Style<'a>) -> Result<Statements<'a>, ReadError> {
    let root = Branch {
        line: &lines[0],
        depth: 0,
        deed: Deed::Nothing,
        children: Vec::new(),
    };
    let mut outline = Outline {
        branches: vec![root],
        open: vec![0],
        kind: None,
        passed_over: Vec::new(),
        placings: 0,
        style,
    };
    let are_mnemonics = are_all_mnemonics(lines, style);
    for line in lines {
        let words = words_of(&line.text);
        outline
            .add(line, Phrase::new(&line.text, &words), are_mnemonics)
            .map_err(|cause| line.fault(cause))?;
    }

    let mut statements = Statements {
        kind: outline.kind.unwrap_or(PlanKind::Fixed),
        weighings: Vec::new(),
        claims: Vec::new(),
        passed_over: std::mem::take(&mut outline.passed_over),
        placings: 0,
    };
    outline.unfold(0, Outcomes::NONE, false, &mut statements)?;
    Ok(statements)
}

/// Whether every line is a sound weighing of words alone, so that a word such as "even" or "up" in
/// one is no condition. If more than one line looks like a condition, they are taken for that.
fn are_all_mnemonics(lines: &[Line], style: Style) -> bool {
    let mut conditions = 0;
    let are_sound = lines.iter().all(|line| {
        let words = words_of(&line.text);
        let phrase = Phrase::new(&line.text, &words);
        conditions += usize::from(
            phrase.has(&[Meaning::Left, Meaning::Right]) && condition::is_stated(phrase),
        );
        let is_plain = phrase
            .find(|meaning| {
                matches!(
                    meaning,
                    Meaning::Number | Meaning::Mark(_) | Meaning::Versus
                )
            })
            .is_none();
        is_plain && line.depth == lines[0].depth && clause::weighing(phrase, style).is_ok()
    });
    are_sound && conditions <= 1
}

impl<'a> Outline<'a> {
    fn current(&mut self) -> &mut Branch<'a> {
        &mut self.branches[self.open[self.open.len() - 1]]
    }

    fn add(&mut self, line: &'a Line, phrase: Phrase, is_mnemonic: bool) -> Result<(), String> {
        let is_root = self.open.len() == 1;
        let is_waiting = matches!(self.current().deed, Deed::Nothing);
        let is_answer = is_waiting
            && !is_root
            && line.depth > self.current().depth
            && Claim::read(
                phrase.trimmed(|meaning| meaning == Meaning::Mark('.')),
                self.style,
            )
            .is_some();
        if !is_mnemonic && !is_answer && condition::is_stated(phrase) {
            return self.add_branch(line, phrase);
        }
        if line.is_heading && !is_labelled_weighing(phrase) {
            self.passed_over.push(line.number);
            return Ok(());
        }

        let place = if is_waiting && !is_root {
            Place::AfterCondition
        } else {
            Place::Alone
        };
        if self.kind == Some(PlanKind::Adaptive)
            && place == Place::Alone
            && !clause::without_label(phrase).is_empty()
        {
            return Err(not_understood(
                phrase,
                "\"balanced: 1 v 2\". In an adaptive plan, each later weighing follows an outcome",
            ));
        }
        let deed = self.deed_in(line, phrase, place)?;
        if matches!(deed, Deed::Nothing) {
            return Ok(());
        }
        if !is_waiting {
            self.kind = Some(PlanKind::Fixed);
            self.open_branch(line, Condition::Is(Outcome::Balanced))?;
        }
        self.current().line = line;
        self.current().deed = deed;
        Ok(())
    }

    fn add_branch(&mut self, line: &'a Line, phrase: Phrase) -> Result<(), String> {
        if self.kind == Some(PlanKind::Fixed) {
            return Err("this outcome follows several weighings that have none. Put each later weighing after an outcome.".to_owned());
        }
        self.kind = Some(PlanKind::Adaptive);
        while self.open.len() > 1 && self.current().depth >= line.depth {
            self.open.pop();
        }

        let style = self.style;
        let pans = match &self.current().deed {
            Deed::Weigh(pans) => pans,
            Deed::Nothing => {
                return Err(
                    "there is no weighing above this outcome. Write one like \"1 2 v 3 4\" first."
                        .to_owned(),
                );
            }
            Deed::Answer(_) | Deed::Mirror => {
                return Err("it is indented under an answer, where the plan has ended.".to_owned());
            }
        };
        let (condition, rest) =
            condition::read(phrase, pans, style).ok_or_else(|| unknown_condition(phrase))?;
        let deed = self.deed_in(line, rest, Place::AfterCondition)?;
        self.open_branch(line, condition)?;
        self.current().deed = deed;
        Ok(())
    }

    fn deed_in(&mut self, line: &Line, phrase: Phrase, place: Place) -> Result<Deed, String> {
        let said = clause::read(phrase, place, self.style)?;
        if said.has_remark {
            self.passed_over.push(line.number);
        }
        if let Deed::Weigh(pans) = &said.deed {
            count_placings(&mut self.placings, pans)?;
        }
        Ok(said.deed)
    }

    fn open_branch(&mut self, line: &'a Line, condition: Condition) -> Result<(), String> {
        if self.open.len() > MAX_WEIGHINGS {
            return Err(too_long());
        }
        let parent = &self.branches[self.open[self.open.len() - 1]];
        let clashes = |&&(other, _): &&(Condition, usize)| {
            other == condition
                || Outcome::ALL
                    .iter()
                    .any(|&outcome| covers(other, outcome) && covers(condition, outcome))
        };
        if let Some(&(_, earlier)) = parent.children.iter().find(clashes) {
            return Err(format!(
                "line {} already says what follows this outcome of line {}. Check the indentation.",
                self.branches[earlier].line.number, parent.line.number
            ));
        }

        let index = self.branches.len();
        self.current().children.push((condition, index));
        self.branches.push(Branch {
            line,
            depth: line.depth,
            deed: Deed::Nothing,
            children: Vec::new(),
        });
        self.open.push(index);
        Ok(())
    }

    /// The branch that follows `outcome` of the weighing in `parent`.
    fn after(&self, parent: &Branch, outcome: Outcome) -> Option<usize> {
        let listed = parent
            .children
            .iter()
            .find(|&&(condition, _)| covers(condition, outcome));
        let otherwise = || {
            parent
                .children
                .iter()
                .find(|&&(condition, _)| condition == Condition::Otherwise)
        };
        Some(listed.or_else(otherwise)?.1)
    }

    /// Adds the branch with this `index` at `route`, with heavy and light exchanged if `is_mirrored`.
    fn unfold(
        &self,
        index: usize,
        route: Outcomes,
        is_mirrored: bool,
        out: &mut Statements<'a>,
    ) -> Result<(), ReadError> {
        let branch = &self.branches[index];
        let line = branch.line;
        if out.weighings.len() + out.claims.len() > self.branches.len() + MOST_COPIES {
            return Err(line.fault(format!(
                "the plan repeats more than {} branches.",
                grouped(MOST_COPIES)
            )));
        }
        let pans = match &branch.deed {
            Deed::Weigh(pans) => pans,
            Deed::Answer(claim) => {
                let content = if is_mirrored {
                    claim.mirrored()
                } else {
                    *claim
                };
                out.claims.push(Statement {
                    line,
                    route,
                    content,
                });
                return Ok(());
            }
            Deed::Nothing | Deed::Mirror => return Ok(()),
        };
        if route.len() == MAX_WEIGHINGS {
            return Err(line.fault(too_long()));
        }
        count_placings(&mut out.placings, pans).map_err(|cause| line.fault(cause))?;
        out.weighings.push(Statement {
            line,
            route,
            content: pans.clone(),
        });

        for written in Outcome::ALL {
            let Some(child) = self.after(branch, written) else {
                continue;
            };
            let next = route.then(if is_mirrored {
                written.mirrored()
            } else {
                written
            });
            if !matches!(self.branches[child].deed, Deed::Mirror) {
                self.unfold(child, next, is_mirrored, out)?;
                continue;
            }
            let twin = self
                .after(branch, written.mirrored())
                .filter(|&twin| !matches!(self.branches[twin].deed, Deed::Mirror));
            let twin = twin.ok_or_else(|| {
                self.branches[child]
                    .line
                    .fault("only a tip can be symmetric, and the opposite tip must be written out.")
            })?;
            self.unfold(twin, next, !is_mirrored, out)?;
        }
        Ok(())
    }
}

fn covers(condition: Condition, outcome: Outcome) -> bool {
    match condition {
        Condition::Is(own) => own == outcome,
        Condition::EitherTip => outcome != Outcome::Balanced,
        Condition::Otherwise => false,
    }
}

fn count_placings(total: &mut usize, pans: &Pans) -> Result<(), String> {
    *total += pans.left.len() + pans.right.len();
    if *total > MOST_PLACINGS {
        return Err(format!(
            "the plan puts balls on the pans more than {} times.",
            grouped(MOST_PLACINGS)
        ));
    }
    Ok(())
}

fn too_long() -> String {
    format!("a plan may make at most {MAX_WEIGHINGS} weighings in a row.")
}

fn unknown_condition(phrase: Phrase) -> String {
    const MOST_QUOTED: usize = 30;

    let is_end = |meaning| {
        matches!(
            meaning,
            Meaning::Mark(':' | '?') | Meaning::Arrow | Meaning::Weigh
        )
    };
    let (condition, rest) = match phrase.find(is_end) {
        Some(end) if end > 0 => (
            phrase.before(end),
            phrase.from(end).skipping(Meaning::is_pause).text(),
        ),
        _ => (phrase, "1 v 2"),
    };
    let rest = shortened(rest, MOST_QUOTED);
    not_understood(
        condition,
        &format!("\"left heavier: {rest}\", or with \"right heavier\" or \"balanced\""),
    )
}
