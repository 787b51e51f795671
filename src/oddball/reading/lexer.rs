//! Cuts a text into tokens. Nothing else in the reader looks at single characters.
//!
//! Typographic characters count as their plain forms. The marks with which Markdown and LaTeX dress
//! a text give no token.

use super::vocabulary::Meaning;
use crate::oddball::rules::outcome::Outcome;

const TAB_WIDTH: u32 = 4;

/// Signs of several characters come before those with which they start.
const SIGNS: &[(&str, Kind)] = &[
    ("<=>", Kind::Word(Meaning::Versus)),
    ("-->", Kind::Arrow),
    ("->", Kind::Arrow),
    ("=>", Kind::Arrow),
    ("→", Kind::Arrow),
    ("⇒", Kind::Arrow),
    ("\\rightarrow", Kind::Arrow),
    ("\\Rightarrow", Kind::Arrow),
    // An arrow that points back may be meant as an outcome, though not as the outcome <.
    ("<-", Kind::Mark('←')),
    ("!=", Kind::Differs),
    ("<>", Kind::Differs),
    ("≠", Kind::Differs),
    ("\\neq", Kind::Differs),
    ("==", Kind::Sign(Outcome::Balanced)),
    ("=", Kind::Sign(Outcome::Balanced)),
    ("<", Kind::Sign(Outcome::LeftLighter)),
    (">", Kind::Sign(Outcome::LeftHeavier)),
    ("...", Kind::Dots),
    ("..", Kind::Dots),
    ("…", Kind::Dots),
    ("e.g.", Kind::Word(Meaning::Example)),
];

/// LaTeX that changes only the look of what follows it.
const LATEX_DRESSING: &[&str] = &[
    "\\left", "\\right", "\\qquad", "\\quad", "\\(", "\\)", "\\[", "\\]", "\\,", "$",
];
/// The same, where it lasts up to a closing brace.
const LATEX_GROUPS: &[&str] = &["\\text{", "\\textbf{", "\\mathbf{", "\\mathrm{"];

const ORDINAL_ENDINGS: [&str; 4] = ["st", "nd", "rd", "th"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    Word(Meaning),
    /// `<`, `=` or `>`.
    Sign(Outcome),
    /// `≠`.
    Differs,
    Arrow,
    Dots,
    /// An opening bracket of any shape, or an opening quotation mark.
    Open,
    Close,
    /// Any other character, in its plain form.
    Mark(char),
}

impl From<Meaning> for Kind {
    fn from(meaning: Meaning) -> Self {
        Self::Word(meaning)
    }
}

impl From<char> for Kind {
    fn from(mark: char) -> Self {
        Self::Mark(mark)
    }
}

/// What stands between a token and the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    None,
    Spaces(u8),
    Tab,
    NewLine,
}

#[derive(Debug, Clone, Copy)]
pub struct Token<'t> {
    /// The token as it was written.
    pub text: &'t str,
    pub kind: Kind,
    pub gap: Gap,
    /// Lines count from 1, as in an editor.
    pub line: u32,
    /// Where it starts in its line, counted from 0.
    pub column: u32,
    /// Whether Markdown would print it in bold.
    pub is_bold: bool,
}

impl Token<'_> {
    /// Its characters in their plain forms.
    pub fn chars(&self) -> impl Iterator<Item = char> + Clone + '_ {
        self.text.chars().filter_map(plain)
    }

    pub fn is(&self, kind: impl Into<Kind>) -> bool {
        self.kind == kind.into()
    }

    /// Whether it is `word`, in capitals or small letters.
    pub fn spells(&self, word: &str) -> bool {
        let own = self.chars().flat_map(char::to_lowercase);
        own.eq(word.chars().flat_map(char::to_lowercase))
    }

    pub fn meaning(&self) -> Option<Meaning> {
        match self.kind {
            Kind::Word(meaning) => Some(meaning),
            _ => None,
        }
    }

    /// `None` if it is no number, or too large a one.
    pub fn number(&self) -> Option<u32> {
        self.chars().try_fold(0u32, |number, digit| {
            number.checked_mul(10)?.checked_add(digit.to_digit(10)?)
        })
    }

    /// Whether it is a word of one letter.
    pub fn is_letter(&self) -> bool {
        self.is(Meaning::Unknown) && self.chars().nth(1).is_none()
    }

    pub fn is_in_capitals(&self) -> bool {
        !self.chars().any(char::is_lowercase)
    }

    /// Whether it touches the token before it.
    pub fn is_attached(&self) -> bool {
        self.gap == Gap::None
    }
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let is_line_break = |c: char| "\r\u{b}\u{c}\u{85}\u{2028}\u{2029}".contains(c);
    let lines = text.lines().flat_map(|line| line.split(is_line_break));

    let mut tokens = Vec::new();
    for (number, line) in (1..).zip(lines) {
        // The fence round a block of Markdown may name a language.
        let language = line.trim().strip_prefix("```");
        if !language.is_some_and(|name| name.chars().all(char::is_alphabetic)) {
            LineLexer::new(line, number).add_to(&mut tokens);
        }
    }
    tokens
}

/// The state of the lexer part of the way through a line.
struct LineLexer<'t> {
    rest: &'t str,
    line: u32,
    column: u32,
    gap: Gap,
    is_bold: bool,
    is_in_quotes: bool,
    is_in_latex_group: bool,
}

impl<'t> LineLexer<'t> {
    fn new(text: &'t str, line: u32) -> Self {
        // A spreadsheet puts quotation marks round a whole line if it has a comma.
        let unquoted = text
            .strip_prefix('"')
            .and_then(|rest| rest.trim_end_matches([',', ';', ' ']).strip_suffix('"'))
            .filter(|inner| !inner.contains('"'));
        Self {
            rest: unquoted.unwrap_or(text),
            line,
            column: 0,
            gap: Gap::NewLine,
            is_bold: false,
            is_in_quotes: false,
            is_in_latex_group: false,
        }
    }

    fn add_to(mut self, tokens: &mut Vec<Token<'t>>) {
        while let Some(first) = self.rest.chars().next() {
            if first.is_whitespace() || plain(first).is_none() {
                self.pass_space(first);
            } else if let Some(length) = self.dressing() {
                self.rest = &self.rest[length..];
            } else {
                tokens.push(self.token(first));
            }
        }
    }

    fn pass_space(&mut self, space: char) {
        self.rest = &self.rest[space.len_utf8()..];
        if !space.is_whitespace() {
            return;
        }
        self.column = match space {
            '\t' => (self.column + 1).next_multiple_of(TAB_WIDTH),
            _ => self.column + 1,
        };
        self.gap = match self.gap {
            Gap::NewLine => Gap::NewLine,
            _ if space == '\t' => Gap::Tab,
            Gap::Tab => Gap::Tab,
            Gap::None => Gap::Spaces(1),
            Gap::Spaces(count) => Gap::Spaces(count.saturating_add(1)),
        };
    }

    /// The length of the Markdown or LaTeX mark that comes next, if one does.
    fn dressing(&mut self) -> Option<usize> {
        let rest = self.rest;
        if let Some(group) = LATEX_GROUPS.iter().find(|group| rest.starts_with(**group)) {
            self.is_in_latex_group = true;
            return Some(group.len());
        }
        if self.is_in_latex_group && rest.starts_with('}') {
            self.is_in_latex_group = false;
            return Some(1);
        }
        if rest.starts_with("\\{") || rest.starts_with("\\}") {
            return Some(1);
        }
        if let Some(mark) = LATEX_DRESSING.iter().find(|mark| rest.starts_with(**mark))
            && sign_at_start(rest).is_none()
        {
            return Some(mark.len());
        }
        if rest.starts_with("```") {
            return Some(3);
        }
        if rest.starts_with("**") || rest.starts_with("__") {
            self.is_bold = !self.is_bold;
            return Some(2);
        }

        // A single mark is emphasis at the edge of a word. On its own it is a bullet or a cell of a
        // table, and between two digits it is arithmetic.
        let after = rest.strip_prefix(['*', '_', '`'])?;
        let touches_before = self.gap == Gap::None;
        let touches_after = after.starts_with(|next: char| !next.is_whitespace() && next != '-');
        let is_inside_a_word = touches_before && after.starts_with(char::is_alphanumeric);
        ((touches_before || touches_after) && !is_inside_a_word).then_some(1)
    }

    fn token(&mut self, first: char) -> Token<'t> {
        let (length, kind) = self.measure(first);
        let (text, rest) = self.rest.split_at(length);
        let token = Token {
            text,
            kind,
            gap: self.gap,
            line: self.line,
            column: self.column,
            is_bold: self.is_bold,
        };
        self.rest = rest;
        self.column += token.chars().count() as u32;
        self.gap = Gap::None;
        token
    }

    /// The length in bytes and the kind of the token that starts with `first`.
    fn measure(&mut self, first: char) -> (usize, Kind) {
        let rest = self.rest;
        if let Some(sign) = sign_at_start(rest) {
            return sign;
        }

        let mark = plain(first).unwrap_or(first);
        if mark.is_ascii_digit() {
            let digits = run_of(rest, |c| c.is_ascii_digit());
            let ending = word_at_start(&rest[digits.len()..]);
            if ORDINAL_ENDINGS.contains(&ending) {
                return (digits.len() + ending.len(), Kind::Word(Meaning::Lead));
            }
            return (digits.len(), Kind::Number);
        }
        if mark.is_alphabetic() {
            let word = word_at_start(rest);
            let letters = word.chars().filter_map(plain);
            let small: String = letters.flat_map(char::to_lowercase).collect();
            return (word.len(), Kind::Word(Meaning::of(&small)));
        }

        let kind = match mark {
            '(' | '[' | '{' | '“' => Kind::Open,
            ')' | ']' | '}' | '”' => Kind::Close,
            '"' => {
                self.is_in_quotes = !self.is_in_quotes;
                if self.is_in_quotes {
                    Kind::Open
                } else {
                    Kind::Close
                }
            }
            _ => Kind::Mark(mark),
        };
        (first.len_utf8(), kind)
    }
}

fn sign_at_start(text: &str) -> Option<(usize, Kind)> {
    SIGNS.iter().find_map(|&(sign, kind)| {
        let mut length = 0;
        let mut written = text.chars();
        for wanted in sign.chars() {
            let next = written.next().filter(|&next| plain(next) == Some(wanted))?;
            length += next.len_utf8();
        }
        Some((length, kind))
    })
}

/// The letters with which `text` starts, with any apostrophe between them.
fn word_at_start(text: &str) -> &str {
    run_of(text, |c| c.is_alphabetic() || c == '\'').trim_end_matches(['\'', '’'])
}

/// The start of `text` whose visible characters all pass `test` in their plain forms.
fn run_of(text: &str, test: impl Fn(char) -> bool) -> &str {
    let after = text.trim_start_matches(|c| plain(c).is_none_or(&test));
    &text[..text.len() - after.len()]
}

/// Maps a typographic character, as from a word processor or a web page, to its plain form.
/// Invisible marks give `None`, and all other characters are kept.
fn plain(character: char) -> Option<char> {
    match character {
        // Dashes of every length, and the minus sign.
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '’' => Some('\''),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => None,
        // The full-width forms are in the same order as ASCII.
        '！'..='～' => char::from_u32(character as u32 - '！' as u32 + '!' as u32),
        _ => Some(character),
    }
}

/// `tokens` as they read without their dressing, with one space for each gap between them.
pub fn written_out(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        if !text.is_empty() && !token.is_attached() {
            text.push(' ');
        }
        text.extend(token.chars());
    }
    text
}
