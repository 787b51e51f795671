//! The start of a line that says after which outcomes it applies. Every word in it counts.

use super::pans::{Pans, Style, names_in};
use super::vocabulary::{Meaning, Phrase};
use crate::oddball::case::Direction;
use crate::oddball::outcome::Outcome;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    Is(Outcome),
    EitherTip,
    /// Every outcome that is not listed beside it.
    Otherwise,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pan {
    Left,
    Right,
}

impl Pan {
    fn being(self, direction: Direction) -> Condition {
        let is_left_heavier = (self == Self::Left) == (direction == Direction::Heavy);
        Condition::Is(if is_left_heavier {
            Outcome::LeftHeavier
        } else {
            Outcome::LeftLighter
        })
    }
}

/// Whether `phrase` tries to state a condition, whether or not that can be understood.
pub fn is_stated(phrase: Phrase) -> bool {
    let opening =
        phrase.skipping(|meaning| matches!(meaning, Meaning::Filler | Meaning::Mark('(' | '[')));
    if matches!(opening.meaning(0), Some(Meaning::If | Meaning::Not)) {
        return true;
    }
    phrase.find(Meaning::is_outcome).is_some_and(|outcome| {
        let before = phrase.before(outcome);
        !before.has_separator() && !before.has(&[Meaning::With, Meaning::Suspects])
    })
}

/// Reads a condition on the weighing of `pans`. Returns it with the rest of the line.
pub fn read<'t>(phrase: Phrase<'t>, pans: &Pans, style: Style) -> Option<(Condition, Phrase<'t>)> {
    let phrase = phrase.skipping(|meaning| {
        matches!(
            meaning,
            Meaning::If | Meaning::Filler | Meaning::Mark('(' | '[')
        )
    });
    if phrase.meaning(0) == Some(Meaning::Not) && phrase.meaning(1).is_none_or(Meaning::is_pause) {
        return Some((Condition::Otherwise, phrase.from(1)));
    }
    if phrase.meaning(0) == Some(Meaning::Otherwise)
        && phrase.from(1).skipping(Meaning::is_pause).meaning(0) == Some(Meaning::If)
    {
        return read(
            phrase
                .from(1)
                .skipping(Meaning::is_pause)
                .skipping(|meaning| meaning == Meaning::Otherwise),
            pans,
            style,
        );
    }

    // In "the balance is level", the first of the two is the noun.
    let is_noun = |at: usize| {
        let next = phrase
            .from(at + 1)
            .skipping(|meaning| matches!(meaning, Meaning::Filler | Meaning::Not));
        phrase.words[at].text.eq_ignore_ascii_case("balance")
            && matches!(next.meaning(0), Some(Meaning::Level | Meaning::Tips))
    };
    let phrase = if !phrase.is_empty() && is_noun(0) {
        phrase.from(1)
    } else {
        phrase
    };

    let at = phrase.find(Meaning::is_outcome)?;
    let is_idle = |meaning| matches!(meaning, Meaning::Filler | Meaning::Ball);
    let mut subject = phrase.before(at).trimmed(is_idle);
    let is_negated = subject
        .words
        .last()
        .is_some_and(|word| word.meaning == Meaning::Not);
    if is_negated {
        subject = subject.before(subject.words.len() - 1).trimmed(is_idle);
    }
    let after = phrase.from(at + 1);
    let reader = PanReader { pans, style };

    let (condition, rest) = match phrase.words[at].meaning {
        Meaning::Symbol(outcome) if subject.is_empty() && !is_negated => {
            return Some((Condition::Is(outcome), after));
        }
        Meaning::Differs if subject.is_empty() && !is_negated => {
            return Some((Condition::EitherTip, after));
        }
        Meaning::Otherwise if subject.is_empty() => (Condition::Otherwise, after),
        Meaning::Level if subject.is_empty() || reader.names_both(subject) => {
            (Condition::Is(Outcome::Balanced), after)
        }
        Meaning::Tips if subject.is_empty() || reader.names_both(subject) => tipping(after),
        relation @ (Meaning::Symbol(_) | Meaning::Differs | Meaning::Level) => {
            let pan = reader.pan(subject)?;
            let condition = match relation {
                Meaning::Symbol(Outcome::LeftHeavier) => pan.being(Direction::Heavy),
                Meaning::Symbol(Outcome::LeftLighter) => pan.being(Direction::Light),
                Meaning::Differs => Condition::EitherTip,
                _ => Condition::Is(Outcome::Balanced),
            };
            (condition, reader.after_other_pan(after, pan)?)
        }
        Meaning::Weighs(direction) if subject.is_empty() => {
            // As in "heavier on the left".
            let (pan, rest) = side_at_start(after)?;
            (pan.being(direction), rest)
        }
        Meaning::Weighs(direction) => {
            let pan = reader.pan(subject)?;
            let rest = after.skipping(|meaning| meaning == Meaning::Weighs(direction));
            match rest.meaning(0) {
                Some(Meaning::Than) => (
                    pan.being(direction),
                    reader.after_other_pan(rest.from(1), pan)?,
                ),
                _ => (pan.being(direction), rest),
            }
        }
        _ => return None,
    };

    let condition = match condition {
        _ if !is_negated => condition,
        Condition::Is(Outcome::Balanced) => Condition::EitherTip,
        Condition::EitherTip => Condition::Is(Outcome::Balanced),
        Condition::Is(_) | Condition::Otherwise => return None,
    };
    let rest =
        rest.skipping(|meaning| matches!(meaning, Meaning::Filler | Meaning::Mark(')' | ']')));
    let goes_on = rest.meaning(0).is_some_and(|next| {
        next.is_outcome()
            || matches!(
                next,
                Meaning::Not
                    | Meaning::And
                    | Meaning::Suspects
                    | Meaning::Left
                    | Meaning::Right
                    | Meaning::Than
            )
    });
    (!goes_on).then_some((condition, rest))
}

/// "Tips", and perhaps "to the left".
fn tipping(after: Phrase) -> (Condition, Phrase) {
    match side_at_start(after) {
        Some((pan, rest)) => (pan.being(Direction::Heavy), rest),
        None => (Condition::EitherTip, after),
    }
}

fn side_at_start(phrase: Phrase) -> Option<(Pan, Phrase)> {
    let phrase = phrase.skipping(|meaning| meaning == Meaning::Filler);
    match phrase.meaning(0)? {
        Meaning::Left => Some((Pan::Left, phrase.from(1))),
        Meaning::Right => Some((Pan::Right, phrase.from(1))),
        _ => None,
    }
}

struct PanReader<'a> {
    pans: &'a Pans,
    style: Style<'a>,
}

impl PanReader<'_> {
    /// The pan that all of `phrase` names, by its side or by its balls.
    fn pan(&self, phrase: Phrase) -> Option<Pan> {
        let phrase = phrase.trimmed(|meaning| {
            matches!(
                meaning,
                Meaning::Filler | Meaning::Ball | Meaning::Mark('-')
            )
        });
        if let Some((pan, rest)) = side_at_start(phrase) {
            return rest.is_empty().then_some(pan);
        }

        let kept = phrase
            .words
            .iter()
            .filter(|word| word.meaning != Meaning::And);
        let listed = itertools::join(kept.map(|word| word.text), " ");
        let balls = names_in(&listed, self.style).ok()?;
        if Pans::hold_the_same(&balls, &self.pans.left) {
            Some(Pan::Left)
        } else if Pans::hold_the_same(&balls, &self.pans.right) {
            Some(Pan::Right)
        } else {
            match listed.as_str() {
                "L" | "l" if self.pans.are_numbered() => Some(Pan::Left),
                "R" | "r" if self.pans.are_numbered() => Some(Pan::Right),
                _ => None,
            }
        }
    }

    /// Whether `phrase` is "left and right", by side or by balls.
    fn names_both(&self, phrase: Phrase) -> bool {
        const MOST_ANDS_TRIED: usize = 3;
        let ands = (0..phrase.words.len()).filter(|&at| phrase.meaning(at) == Some(Meaning::And));
        ands.take(MOST_ANDS_TRIED).any(|at| {
            let pans = [phrase.before(at), phrase.from(at + 1)].map(|half| self.pan(half));
            matches!(pans, [Some(first), Some(second)] if first != second)
        })
    }

    /// What follows the name of the pan opposite `pan`, if `phrase` starts with that name.
    fn after_other_pan<'t>(&self, phrase: Phrase<'t>, pan: Pan) -> Option<Phrase<'t>> {
        let phrase = phrase
            .skipping(|meaning| matches!(meaning, Meaning::Filler | Meaning::With | Meaning::Ball));
        if let Some((other, rest)) = side_at_start(phrase) {
            return (other != pan).then_some(rest);
        }

        // The name ends once it has as many balls as a pan holds, since a comma may be in it or after it.
        let mut balls = 0;
        let mut end = 0;
        while end < phrase.words.len() && balls < self.pans.left.len() {
            let is_range = matches!(phrase.meaning(end + 1), Some(Meaning::Mark('-' | '…')));
            let length = if is_range && !self.style.has_chains && end + 2 < phrase.words.len() {
                3
            } else {
                1
            };
            if matches!(
                phrase.meaning(end),
                Some(Meaning::Number | Meaning::Unknown)
            ) {
                balls += names_in(phrase.from(end).before(length).text(), self.style)
                    .ok()?
                    .len();
                end += length;
            } else {
                end += 1;
            }
        }
        let rest = phrase
            .from(end)
            .skipping(|meaning| matches!(meaning, Meaning::Mark('}' | ']' | ')')));
        (self.pan(phrase.before(end))? != pan).then_some(rest)
    }
}
