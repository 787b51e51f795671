//! Cuts the text of one weighing into tokens.

/// The words that stand between the pans, besides a lone v.
const SEPARATORS: [&str; 3] = ["vs", "against", "versus"];

/// Words that say nothing in a weighing of numbered balls.
const FILLERS: [&str; 6] = ["weigh", "ball", "balls", "coin", "coins", "and"];

/// Punctuation that only stands between balls.
const GAPS: &str = ",;.+&[({\"'“”‘’";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'t> {
    /// A run of digits, or of letters.
    Word(&'t str),
    /// The middle of a range.
    Dash,
    /// What stands between the pans.
    Separator,
    ClosingBracket,
}

impl Token<'_> {
    /// Whether it is a lone v, which may be a separator or a ball.
    pub fn is_v(&self) -> bool {
        matches!(self, Self::Word("v" | "V"))
    }
}

/// Whether `word` starts with a digit. For a `Token::Word`, that means it is all digits.
pub fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

pub fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| other.eq_ignore_ascii_case(word))
}

/// The tokens of `text`, or a message about the first character that is not allowed.
pub fn tokens(text: &str) -> Result<Vec<Token<'_>>, String> {
    // Where the balls are letters, "and" or "to" could be balls run together.
    let balls_are_numbers = text.contains(|c: char| c.is_ascii_digit());

    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let word = leading_word(rest);
        if !word.is_empty() {
            rest = &rest[word.len()..];
            if is_among(word, &SEPARATORS) {
                tokens.push(Token::Separator);
            } else if balls_are_numbers && is_among(word, &["to"]) {
                tokens.push(Token::Dash);
            } else if !(balls_are_numbers && is_among(word, &FILLERS)) {
                tokens.push(Token::Word(word));
            }
        } else if let Some(after) = rest.strip_prefix("<=>") {
            rest = after;
            tokens.push(Token::Separator);
        } else if let Some(after) = rest.strip_prefix("..") {
            rest = after;
            tokens.push(Token::Dash);
        } else {
            rest = &rest[first.len_utf8()..];
            tokens.extend(punctuation(first)?);
        }
    }
    Ok(tokens)
}

/// The digits or else the letters with which `text` starts.
fn leading_word(text: &str) -> &str {
    let after = if is_number(text) {
        text.trim_start_matches(|c: char| c.is_ascii_digit())
    } else {
        text.trim_start_matches(char::is_alphabetic)
    };
    &text[..text.len() - after.len()]
}

/// The token for one character that is in no word, or `None` if it says nothing.
fn punctuation(mark: char) -> Result<Option<Token<'static>>, String> {
    match mark {
        '|' | '/' => Ok(Some(Token::Separator)),
        '-' | '…' => Ok(Some(Token::Dash)),
        ']' | ')' | '}' => Ok(Some(Token::ClosingBracket)),
        _ if mark.is_whitespace() || GAPS.contains(mark) => Ok(None),
        char::REPLACEMENT_CHARACTER => {
            Err("a character can't be read. Save the file as UTF-8.".to_owned())
        }
        _ => Err(format!(
            "{mark:?} is not part of a weighing such as 1 2 v 3 4."
        )),
    }
}
