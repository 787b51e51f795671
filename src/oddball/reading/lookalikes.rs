//! Lines that pass for weighings one by one, and that the text as a whole puts in doubt.

use itertools::Itertools;

use super::error::{At, Cause, Fault};
use super::name::Name;
use super::pans::{Pans, Split};

/// So many letters may be missing from a stretch of the alphabet, for balls that are not weighed.
const MOST_LETTERS_SKIPPED: usize = 2;
/// Ordinary words seldom keep to so few letters at the start of the alphabet.
const FEW_LETTERS: u64 = 13;

/// Refuses two numbers that may be a date, a choice of answers, a heading, or a ball and its code.
pub fn refuse_pairs(weighings: &[&At<Pans>]) -> Result<(), Fault> {
    let has_one_form = weighings.iter().map(|at| at.said.split).all_equal();
    let has_only_pairs = weighings.iter().all(|at| at.said.len() == 2);
    let mut names = weighings.iter().flat_map(|at| at.said.names());
    let may_be_codes = has_only_pairs && names.any(|name| matches!(name, Name::Number(10..)));

    for (index, at) in weighings.iter().enumerate() {
        let is_doubtful = match at.said.split {
            Split::Mark(_) => may_be_codes || !has_one_form,
            Split::Halved => may_be_codes || (index == 0 && !has_only_pairs),
            Split::Word | Split::Columns | Split::Sides => false,
        };
        if is_doubtful && at.said.len() == 2 {
            return Err(Cause::MayBeNoWeighing.in_line(at.line));
        }
    }
    Ok(())
}

/// Refuses a word that may be a name or a remark, as in `blue > pink`, and not a ball a letter.
/// `balls` is their number, if that is given.
pub fn refuse_words(weighings: &[&At<Pans>], balls: Option<u64>) -> Result<(), Fault> {
    let words = weighings.iter().flat_map(|at| at.said.words());
    let uses = words.unique().join("").chars().counts();
    let letters = String::from_iter(uses.keys());
    let first_letters = ('A'..).take(balls.unwrap_or(0).min(FEW_LETTERS) as usize);
    let are_first_letters = uses
        .keys()
        .all(|letter| first_letters.clone().contains(letter));
    if are_first_letters || is_a_stretch(&letters, MOST_LETTERS_SKIPPED) {
        return Ok(());
    }

    // A mnemonic puts most of its letters into other words too, or has more words on one pan.
    for At { line, said: pans } in weighings {
        let letters = pans.words().join("");
        let used_once = letters.chars().filter(|letter| uses[letter] == 1).count();
        let is_mnemonic =
            4 * used_once <= pans.len() || pans.left.words().count() != pans.right.words().count();
        if !is_mnemonic && let Some(word) = pans.words().find(|word| !is_a_stretch(word, 0)) {
            return Err(Cause::MayBeAName(word).in_line(*line));
        }
    }
    Ok(())
}

/// Whether the `letters` fill a stretch of the alphabet, but for so many `gaps`.
fn is_a_stretch(letters: &str, gaps: usize) -> bool {
    let ends = letters.chars().minmax().into_option();
    ends.is_none_or(|(first, last)| (first..=last).count() <= letters.chars().count() + gaps)
}
