//! Plans as people write them: one weighing a line, or an outline of outcomes.

mod line;
mod pans;
mod roster;

use line::Line;
use pans::Name;
use roster::Roster;
use rustc_hash::FxHashMap;

use super::case::{Answer, MAX_WEIGHINGS, Outcome, Outcomes};
use super::labels::Labels;
use super::plan::{Fork, Node, Plan, Weighing};

/// The largest plan file, in megabytes.
pub const PLAN_LIMIT_MB: u64 = 10;

/// Ranges let a short text name very many balls, so the whole plan has a limit too.
const MOST_PLACINGS: usize = 3_000_000;

/// Why a text is not a plan.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("Line {0}: {1}")]
    Line(usize, String),
    #[error("{0}")]
    Whole(String),
}

/// A plan as it was understood.
pub struct Reading {
    pub plan: Plan,
    /// The balls, without the spare.
    pub balls: usize,
    pub labels: Labels,
    pub title: Option<String>,
    /// The line of each weighing of an outline, by the outcomes that lead to it.
    pub lines: FxHashMap<Outcomes, usize>,
    pub stated: Vec<StatedAnswer>,
}

/// An answer that an outline gives at the end of a branch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct StatedAnswer {
    pub line: usize,
    pub after: Outcomes,
    pub answer: Answer,
}

/// Reads `text`. `balls` adds balls that are never weighed, and `spare` names a good one.
pub fn read(text: &str, balls: Option<u64>, spare: Option<&str>) -> Result<Reading, ReadError> {
    let (title, lines) = line::split(text, spare)?;
    if lines.is_empty() {
        return Err(ReadError::Whole(
            "The plan has no weighing. Write one a line, such as 1 2 v 3 4.".to_owned(),
        ));
    }
    let separators_used = lines
        .iter()
        .any(|line| pans::has_separator(&line.body, spare));
    let (mut weighings, mut claimed, mut placings) = (Vec::new(), Vec::new(), 0);
    for (line, after) in lines.iter().zip(routes(&lines)?) {
        if let Some(claim) = line.outcome.and_then(|_| pans::claim(&line.body)) {
            claimed.push((line, after, claim));
            continue;
        }
        let names =
            pans::read(&line.body, spare, separators_used).map_err(|cause| line.fault(cause))?;
        placings += 2 * names[0].len();
        if placings > MOST_PLACINGS {
            return Err(line.fault("the plan puts balls on the pans more than 3,000,000 times."));
        }
        weighings.push((line, after, names));
    }
    let is_spare = |name: &Name| spare.and_then(Name::of).map(Name::folded) == Some(name.folded());
    let answered: Vec<_> = claimed
        .iter()
        .filter_map(|&(line, _, claim)| Some((line, [vec![claim?.0], Vec::new()])))
        .filter(|(_, names)| !is_spare(&names[0][0]))
        .collect();
    let weighed = weighings.iter().map(|(line, _, names)| (*line, names));
    let roster = Roster::new(
        weighed.chain(answered.iter().map(|(line, names)| (*line, names))),
        balls,
        spare,
    )?;
    let numbers = |names: &[Name]| names.iter().filter_map(|name| roster.ball(name)).collect();
    let weighing = |[left, right]: &[Vec<Name>; 2]| Weighing {
        left: numbers(left),
        right: numbers(right),
    };
    let plan = if lines.iter().any(|line| line.outcome.is_some()) {
        let mut forks = weighings
            .iter()
            .map(|(_, after, names)| (*after, weighing(names)))
            .collect();
        let root = grow(Outcomes::default(), &mut forks)
            .ok_or_else(|| lines[0].fault("this is not a weighing."))?;
        if let Some((line, ..)) = weighings
            .iter()
            .find(|(_, after, _)| forks.contains_key(after))
        {
            return Err(line.fault("it is indented under an answer, where the plan has ended."));
        }
        Plan::Adaptive(root)
    } else {
        Plan::Fixed(
            weighings
                .iter()
                .map(|(_, _, names)| weighing(names))
                .collect(),
        )
    };
    let claim = |(line, after, claim): (&Line, Outcomes, pans::Claim)| {
        let unknown = || line.fault("the answer names the spare ball, which is good.");
        let answer =
            claim.map(|(name, direction)| Some(Answer::Odd(roster.ball(&name)?, direction)));
        Ok(StatedAnswer {
            line: line.number,
            after,
            answer: answer
                .unwrap_or(Some(Answer::AllGood))
                .ok_or_else(unknown)?,
        })
    };
    Ok(Reading {
        plan,
        stated: claimed.into_iter().map(claim).collect::<Result<_, _>>()?,
        lines: weighings
            .iter()
            .map(|(line, after, _)| (*after, line.number))
            .collect(),
        balls: roster.labels.len() - usize::from(spare.is_some()),
        labels: Labels::Own(roster.labels),
        title,
    })
}

/// The outcomes that lead to each line. A fixed plan's lines count as following balances.
fn routes(lines: &[Line]) -> Result<Vec<Outcomes>, ReadError> {
    let is_outline = lines.iter().any(|line| line.outcome.is_some());
    if lines[0].outcome.is_some() {
        return Err(lines[0].fault("the first weighing can't follow an outcome."));
    }
    let (mut routes, mut ancestors) = (vec![Outcomes::default()], vec![0]);
    let mut taken = FxHashMap::default();
    for (index, line) in lines.iter().enumerate().skip(1) {
        while is_outline
            && ancestors.len() > 1
            && ancestors
                .last()
                .is_some_and(|&above| lines[above].indent >= line.indent)
        {
            ancestors.pop();
        }
        let parent = ancestors[ancestors.len() - 1];
        if is_outline && line.outcome.is_none() {
            return Err(line
                .fault("in an adaptive plan, every line after the first starts with <, = or >."));
        }
        if ancestors.len() >= MAX_WEIGHINGS {
            return Err(line.fault(format!(
                "a plan may make at most {MAX_WEIGHINGS} weighings in a row."
            )));
        }
        let outcome = line.outcome.unwrap_or(Outcome::Balanced);
        let route = routes[parent].then(outcome);
        if let Some(earlier) = taken.insert(route, line.number) {
            let (symbol, parent) = (outcome.symbol(), lines[parent].number);
            return Err(line.fault(format!("line {earlier} already says what follows {symbol} in line {parent}. Check the indentation.")));
        }
        routes.push(route);
        ancestors.push(index);
    }
    Ok(routes)
}

fn grow(route: Outcomes, forks: &mut FxHashMap<Outcomes, Weighing>) -> Option<Node> {
    let weighing = forks.remove(&route)?;
    let after = Outcome::ALL.map(|outcome| grow(route.then(outcome), forks));
    Some(Node::Fork(Box::new(Fork { weighing, after })))
}

#[cfg(test)]
mod tests;
