//! The text before the first weighing. It is passed over only if nothing in it could be a weighing,
//! even a mistyped one.

use itertools::Itertools;

use super::condition::condition;
use super::cursor::Cursor;
use super::dialect::{Alphabet, Dialect};
use super::label::label;
use super::layout::Line;
use super::lexer::{Kind, Token};
use super::pans::separator;
use super::vocabulary::Meaning;

/// So many sentences may stand before the first weighing on its own line.
const MOST_SENTENCES: usize = 8;

/// Whether `line` can be a title or an introduction.
pub fn is_harmless(line: &Line, dialect: Dialect, next: Option<&Line>) -> bool {
    if may_weigh(line.tokens, dialect) {
        return false;
    }
    // Among lettered balls any words may be a weighing, so a title must stand out from the plan.
    let has_small_letters = line.tokens.iter().any(|token| !token.is_in_capitals());
    let stands_out = line.is_heading
        || line.tokens.last().is_none_or(ends_a_sentence)
        || next.is_some_and(|next| next.number > line.number + 1)
        || (dialect.alphabet == Alphabet::MostlyCapitals && has_small_letters);
    !dialect.has_letters() || stands_out
}

/// The ends of `line` that have only harmless sentences before them.
pub fn after_sentences<'t>(line: &Line<'t>, dialect: Dialect) -> Vec<Cursor<'t>> {
    let tokens = line.tokens;
    (1..tokens.len())
        .filter(|&at| ends_a_sentence(&tokens[at - 1]) && !tokens[at].is_attached())
        .take(MOST_SENTENCES)
        .take_while(|&at| !may_weigh(&tokens[..at], dialect))
        .filter(|&at| tokens[..at].iter().filter_map(Token::meaning).count() > 1)
        .map(|at| Cursor(&tokens[at..]))
        .collect()
}

fn ends_a_sentence(token: &Token) -> bool {
    matches!(token.kind, Kind::Mark('.' | '!' | '?' | ':'))
}

/// Whether the `tokens` could be a weighing or an outcome, in any wording.
fn may_weigh(tokens: &[Token], dialect: Dialect) -> bool {
    let balls = possible_balls(tokens, dialect);
    let has_counts = tokens
        .iter()
        .any(|token| matches!(token.kind, Kind::Number | Kind::Word(Meaning::Count(_))));
    let names_a_pan = tokens.iter().any(|token| match token.meaning() {
        Some(Meaning::PanNoun) => !token.spells("scale") && !token.spells("scales"),
        Some(Meaning::Side(_)) => true,
        _ => false,
    });

    says_to_weigh(tokens)
        || (balls > 1 && !only_names_the_balls(tokens, balls))
        || (dialect.alphabet == Alphabet::Letters && tokens.windows(3).any(may_be_two_pans))
        || (names_a_pan && (has_counts || balls > 0))
        || condition(&mut Cursor(tokens), dialect).is_some()
        || tokens
            .iter()
            .any(|token| token.is(char::REPLACEMENT_CHARACTER))
}

/// Whether the `tokens` have a verb or a separator that belongs to a weighing.
pub fn says_to_weigh(tokens: &[Token]) -> bool {
    const VERBS: &str = "weigh weighed outweigh outweighs outweighed compare compared comparing \
        balancing put putting place placing";

    (0..tokens.len()).any(|at| {
        let token = &tokens[at];
        let mut cursor = Cursor(&tokens[at..]);
        if VERBS.split_whitespace().any(|verb| token.spells(verb)) {
            // "All the others weigh the same" only sets the puzzle.
            let sets_the_puzzle = tokens.get(at + 2).is_some_and(|word| word.spells("same"));
            return !sets_the_puzzle && label(&mut cursor).is_none();
        }
        // "With" and the marks have too many other uses to count by themselves, and so has the v
        // of "v2".
        let is_inner = at > 0 && !token.is(Meaning::With) && token.meaning().is_some();
        is_inner && separator(&mut cursor).is_some() && !cursor.is_at_end() && !cursor.is_attached()
    })
}

/// Whether the first of three tokens and one of the others could be pans of letters run together.
fn may_be_two_pans(three: &[Token]) -> bool {
    let are_pans = |other: &Token| {
        let letters = three[0].chars().chain(other.chars());
        three[0].is(Meaning::Unknown)
            && other.is(Meaning::Unknown)
            && three[0].chars().count() == other.chars().count()
            && letters.flat_map(char::to_lowercase).all_unique()
    };
    three[1..].iter().any(are_pans)
}

/// How many of the `tokens` could name balls. A number that counts something, as in "12 coins",
/// can't.
fn possible_balls(tokens: &[Token], dialect: Dialect) -> usize {
    let could_be_balls = |at: usize| {
        let token = &tokens[at];
        if token.is(Kind::Number) {
            let mut after = Cursor(&tokens[at + 1..]);
            after.take('-');
            let counts = after.peek().is_some_and(|noun| {
                noun.is(Meaning::Ball) || noun.is(Meaning::Round) || noun.spells("weighing")
            });
            return !counts;
        }
        let is_english = token.spells("a") || token.text == "I";
        dialect.has_letters()
            && token.is(Meaning::Unknown)
            && !is_english
            && (token.is_letter() || token.is_in_capitals())
    };
    (0..tokens.len()).filter(|&at| could_be_balls(at)).count()
}

/// Whether the `tokens` are like "Label the coins 1 to 12".
fn only_names_the_balls(tokens: &[Token], balls: usize) -> bool {
    const VERBS: [&str; 6] = ["label", "labelled", "number", "numbered", "name", "call"];

    let has_verb = tokens
        .iter()
        .any(|token| VERBS.iter().any(|verb| token.spells(verb)));
    let has_range = tokens
        .iter()
        .any(|token| token.is(Meaning::To) || token.is('-') || token.is(Kind::Dots));
    let is_heading = matches!(tokens, [noun, colon, ..] if noun.is(Meaning::Ball) && colon.is(':'));
    let has_dots = tokens.iter().any(|token| token.is(Kind::Dots));
    (has_verb || is_heading) && has_range && (balls <= 2 || has_dots)
}
