//! Where each line stands in the plan, by its indentation and its outcome.

use rustc_hash::FxHashMap;

use super::error::ReadError;
use super::line::Line;
use crate::oddball::outcome::{MAX_WEIGHINGS, Outcome, Outcomes};
use crate::oddball::problem::PlanKind;

pub fn kind_of(lines: &[Line]) -> PlanKind {
    if lines.iter().any(|line| line.outcome.is_some()) {
        PlanKind::Adaptive
    } else {
        PlanKind::Fixed
    }
}

/// The outcomes that lead to each line. In a fixed plan, each line is treated as following a
/// balanced outcome of the line before.
pub fn routes(lines: &[Line]) -> Result<Vec<Outcomes>, ReadError> {
    let kind = kind_of(lines);
    if lines[0].outcome.is_some() {
        return Err(lines[0].fault("the first weighing can't follow an outcome."));
    }

    let mut routes = vec![Outcomes::NONE];
    // The indices of the lines that the next one may hang under, from the first line down.
    let mut ancestors = vec![0];
    let mut line_at_route = FxHashMap::default();

    for (index, line) in lines.iter().enumerate().skip(1) {
        if kind == PlanKind::Adaptive {
            if line.outcome.is_none() {
                return Err(line.fault(
                    "in an adaptive plan, every line after the first starts with <, = or >.",
                ));
            }
            while let [_, .., nearest] = ancestors[..]
                && lines[nearest].indent >= line.indent
            {
                ancestors.pop();
            }
        }
        if ancestors.len() >= MAX_WEIGHINGS {
            let cause = format!("a plan may make at most {MAX_WEIGHINGS} weighings in a row.");
            return Err(line.fault(cause));
        }

        let parent = ancestors[ancestors.len() - 1];
        let outcome = line.outcome.unwrap_or(Outcome::Balanced);
        let route = routes[parent].then(outcome);
        if let Some(earlier) = line_at_route.insert(route, line.number) {
            return Err(line.fault(format!(
                "line {earlier} already says what follows {outcome} in line {}. \
                 Check the indentation.",
                lines[parent].number
            )));
        }
        routes.push(route);
        ancestors.push(index);
    }
    Ok(routes)
}
