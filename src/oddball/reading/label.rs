//! The words and numbers that only name a weighing or a branch, or lead up to one.
//!
//! ```text
//! label   = "round" [ "#" ] number               Round 2, Step 2
//!         | ( "weighing" | "W" | "R" | "S" | "#" ) number end
//! end     = ":" | "." | ")" | "|" | " - " | the end of the line
//! lead-in = { "then" | "second" | "weigh" | "start with" | "the" | ... }
//! case    = "case" part { [ "." ] part }         Case 2.1, Branch B, Case 2a
//! ```

use super::cursor::Cursor;
use super::lexer::{Gap, Kind, Token};
use super::vocabulary::Meaning;

/// The parts of a branch's number, in capitals. `Case 2a` has "2" and "A".
pub type CaseNumber = Vec<String>;

/// Reads a label, and gives its number.
pub fn label(cursor: &mut Cursor) -> Option<u32> {
    cursor.attempt(|cursor| {
        let noun = cursor.take_if(|token| {
            token.is(Meaning::Round) || token.is(Meaning::Weigh) || token.is_among("w r s")
        });
        let has_hash = cursor.take('#');
        let digits = cursor.expect(Kind::Number)?;
        match noun {
            Some(noun) if noun.is(Meaning::Round) => return digits.number(),
            Some(noun) if noun.is_letter() && !digits.is_attached() => return None,
            None if !has_hash => return None,
            _ => {}
        }

        // After the verb, a number is more likely a ball, as in "weigh 3." and "weigh 1 - 3 v 4 - 6".
        let is_verb = noun.is_some_and(|noun| noun.is(Meaning::Weigh) && !noun.spells("weighing"));
        let end = cursor.take_if(|token| token.gap != Gap::NewLine);
        let is_label = match end.map(|mark| (mark.kind, mark.is_attached())) {
            None => !is_verb,
            // A lone bar splits the pans.
            Some((Kind::Mark('|'), _)) => cursor.0.iter().any(|later| later.is('|')),
            _ if cursor.is_attached() => false,
            Some((Kind::Mark(':') | Kind::Close, true)) => true,
            Some((Kind::Mark('.'), true)) => !is_verb || !cursor.is_at_end(),
            Some((Kind::Mark('-'), false)) => !is_verb,
            Some(_) => false,
        };
        digits.number().filter(|_| is_label)
    })
}

/// The words that have led up to a weighing.
#[derive(Debug, Clone, Copy, Default)]
pub struct LeadIn {
    pub has_words: bool,
    pub has_verb: bool,
    pub has_compare: bool,
    /// The place that they give the weighing, as "Round 2" and "second" do.
    pub number: Option<u32>,
}

impl LeadIn {
    /// Passes one label or word of a lead-in, and says whether there was one.
    pub fn take(&mut self, cursor: &mut Cursor) -> bool {
        // "Second try:" may start another attempt.
        if self.has_words && cursor.clone().take_words(&["try", ":"]) {
            return false;
        }
        if let Some(number) = label(cursor) {
            self.number = Some(number);
        } else if let Some(verb) = cursor.expect(Meaning::Weigh) {
            self.has_verb = true;
            self.has_compare = verb.is_among("compare comparing");
        } else if let Some(word) = cursor.attempt(small_word) {
            self.number = ordinal(word).or(self.number);
        } else {
            return false;
        }
        self.has_words = true;
        true
    }
}

/// The place that a word such as "second" or "2nd" gives.
fn ordinal(word: &Token) -> Option<u32> {
    const WORDS: [&str; 5] = ["first start begin", "second", "third", "fourth", "fifth"];

    let digits: String = word.chars().take_while(char::is_ascii_digit).collect();
    let in_words = (1..).zip(WORDS).find(|(_, words)| word.is_among(words));
    in_words.map(|(place, _)| place).or(digits.parse().ok())
}

fn small_word<'t>(cursor: &mut Cursor<'t>) -> Option<&'t Token<'t>> {
    let leads_on = |token: &Token| {
        matches!(
            token.meaning(),
            Some(Meaning::Lead | Meaning::Weigh | Meaning::Round)
        )
    };
    let word = cursor.take_if(|_| true)?;
    if word.is_among("start begin") {
        cursor.take(Meaning::With);
    }
    // These words have other uses too, so they count only before a word that leads on.
    let may_join = word.is(Meaning::Article) || word.is(Meaning::And) || word.text == "I";
    let joins = may_join && cursor.peek().is_some_and(leads_on);
    let is_plain = word.is(Meaning::Lead) || word.is(Meaning::Round);
    (is_plain || joins || word.is(Meaning::And)).then_some(word)
}

/// Reads `Case 2.1`, if a pause or the end of the line follows it.
pub fn case(cursor: &mut Cursor) -> Option<CaseNumber> {
    cursor.attempt(|cursor| {
        if cursor.take_word("sub") {
            cursor.take('-');
        }
        cursor.take_if(|token| token.is(Meaning::Case) || token.spells("outcome"))?;
        case_parts(cursor).filter(|_| cursor.is_at_boundary() && !cursor.is_at(','))
    })
}

/// Reads `2.1` or `2a`.
pub fn case_parts(cursor: &mut Cursor) -> Option<CaseNumber> {
    let is_part = |token: &Token| token.is(Kind::Number) || token.is_letter();
    let name = |token: &Token| token.chars().flat_map(char::to_uppercase).collect();

    let mut parts = vec![name(cursor.take_if(is_part)?)];
    while let Some(part) = cursor.attempt(|cursor| {
        cursor.take_if(|dot| dot.is('.') && dot.is_attached());
        cursor.take_if(|token| is_part(token) && token.is_attached())
    }) {
        parts.push(name(part));
    }
    Some(parts)
}
