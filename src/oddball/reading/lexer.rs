//! Cuts a text into tokens. Nothing else in the reader looks at single characters.
//!
//! Typographic characters count as their plain forms. The marks with which Markdown and LaTeX dress
//! a text give no token.

use std::collections::BTreeSet;

use super::vocabulary::Meaning;
use crate::oddball::rules::outcome::Outcome;

const TAB_WIDTH: u32 = 4;

/// Signs of several characters come before those with which they start.
const SIGNS: &[(&[&str], Kind)] = &[
    (&["<=>"], Kind::Word(Meaning::Versus)),
    (&["-->", "->", "=>", "→", "⇒"], Kind::Arrow),
    (&["\\rightarrow", "\\Rightarrow"], Kind::Arrow),
    // An arrow that points back may be meant as an outcome, though not as the outcome <.
    (&["<-"], Kind::Mark('←')),
    (&["!=", "<>", "≠", "\\neq"], Kind::Differs),
    (&["==", "="], Kind::Sign(Outcome::Balanced)),
    (&["<"], Kind::Sign(Outcome::LeftLighter)),
    (&[">"], Kind::Sign(Outcome::LeftHeavier)),
    (&["...", "..", "…"], Kind::Dots),
    (&["e.g."], Kind::Word(Meaning::Example)),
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

/// What stands between a token and the one before it, from the narrowest to the widest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
    /// How many blank lines come before it.
    pub paragraph: u32,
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

    /// Whether it is one of the `words`, which are split by spaces.
    pub fn is_among(&self, words: &str) -> bool {
        words.split_whitespace().any(|word| self.spells(word))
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

    /// Whether it is a word that stands between two pans, and seldom anywhere else.
    pub fn splits_pans(&self) -> bool {
        self.is(Meaning::Versus) || self.text == "v"
    }

    pub fn is_in_capitals(&self) -> bool {
        !self.chars().any(char::is_lowercase)
    }

    /// Whether it touches the token before it.
    pub fn is_attached(&self) -> bool {
        self.gap == Gap::None
    }
}

/// The lines of `text` with their numbers, whichever program has broken them.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_line_break = |c: char| "\r\u{b}\u{c}\u{85}\u{2028}\u{2029}".contains(c);
    (1..).zip(text.lines().flat_map(move |line| line.split(is_line_break)))
}

/// The tokens of `text`, without the lines that the user wants to `leave_out`.
pub fn tokens<'t>(text: &'t str, leave_out: &BTreeSet<usize>) -> Vec<Token<'t>> {
    let mut tokens = Vec::new();
    let mut paragraph = 0;
    for (number, line) in numbered_lines(text).filter(|(number, _)| !leave_out.contains(number)) {
        // The fence round a block of Markdown may name a language.
        let language = line.trim().strip_prefix("```");
        let is_fence = language.is_some_and(|name| name.chars().all(char::is_alphabetic));
        if is_fence || line.trim().is_empty() {
            paragraph += 1;
        } else {
            LineLexer::new(line, number as u32, paragraph).add_to(&mut tokens);
        }
    }
    tokens
}

/// The state of the lexer part of the way through a line.
struct LineLexer<'t> {
    rest: &'t str,
    line: u32,
    paragraph: u32,
    column: u32,
    gap: Gap,
    is_bold: bool,
    is_in_quotes: bool,
    is_in_latex_group: bool,
}

impl<'t> LineLexer<'t> {
    fn new(text: &'t str, line: u32, paragraph: u32) -> Self {
        // A spreadsheet puts quotation marks round a whole line if it has a comma.
        let unquoted = text
            .strip_prefix('"')
            .and_then(|rest| rest.trim_end_matches([',', ';', ' ']).strip_suffix('"'))
            .filter(|inner| !inner.contains('"'));
        Self {
            rest: unquoted.unwrap_or(text),
            line,
            paragraph,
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
            paragraph: self.paragraph,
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
            '"' if self.is_in_quotes => Kind::Close,
            '"' => Kind::Open,
            _ => Kind::Mark(mark),
        };
        self.is_in_quotes ^= mark == '"';
        (first.len_utf8(), kind)
    }
}

fn sign_at_start(text: &str) -> Option<(usize, Kind)> {
    let length_of = |sign: &&str| {
        let mut written = text.chars();
        let is_there = sign
            .chars()
            .all(|wanted| written.next().and_then(plain) == Some(wanted));
        is_there.then(|| text.len() - written.as_str().len())
    };
    let mut kinds = SIGNS.iter();
    kinds.find_map(|&(signs, kind)| Some((signs.iter().find_map(length_of)?, kind)))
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
