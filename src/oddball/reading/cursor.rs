//! A place in a list of tokens, from which the rules of the grammar read.

use super::lexer::{Kind, Token};
use super::vocabulary::Meaning;

/// The tokens that are still to be read. A rule that doesn't match leaves it where it was.
#[derive(Debug, Clone, Copy)]
pub struct Cursor<'t>(pub &'t [Token<'t>]);

impl<'t> Cursor<'t> {
    pub fn is_at_end(self) -> bool {
        self.0.is_empty()
    }

    pub fn peek(self) -> Option<&'t Token<'t>> {
        self.0.first()
    }

    pub fn is_at(self, kind: impl Into<Kind>) -> bool {
        self.peek().is_some_and(|token| token.is(kind))
    }

    /// Whether the next token touches the one before it.
    pub fn is_attached(self) -> bool {
        self.peek().is_some_and(Token::is_attached)
    }

    pub fn take_if(&mut self, test: impl FnOnce(&Token) -> bool) -> Option<&'t Token<'t>> {
        let token = self.peek().filter(|token| test(token))?;
        self.0 = &self.0[1..];
        Some(token)
    }

    /// Passes the next token if it is of this `kind`, and says whether it was.
    pub fn take(&mut self, kind: impl Into<Kind>) -> bool {
        self.expect(kind).is_some()
    }

    /// Like [`Self::take`], for a rule that fails without the token.
    pub fn expect(&mut self, kind: impl Into<Kind>) -> Option<&'t Token<'t>> {
        self.take_if(|token| token.is(kind))
    }

    /// Passes the next token if it is one of the `marks`.
    pub fn take_mark(&mut self, marks: &str) -> bool {
        let is_one = |token: &Token| matches!(token.kind, Kind::Mark(mark) if marks.contains(mark));
        self.take_if(is_one).is_some()
    }

    /// Passes the next token if it is one of these very `words`, which are split by spaces.
    pub fn take_word(&mut self, words: &str) -> bool {
        self.take_if(|token| token.is_among(words)).is_some()
    }

    /// Passes a word for each of the `places` in turn, or else nothing.
    pub fn take_words(&mut self, places: &[&str]) -> bool {
        let all = |ahead: &mut Self| places.iter().all(|it| ahead.take_word(it)).then_some(());
        self.attempt(all).is_some()
    }

    pub fn skip(&mut self, test: impl Fn(&Token) -> bool) {
        while self.take_if(&test).is_some() {}
    }

    pub fn skip_words(&mut self, test: impl Fn(Meaning) -> bool) {
        self.skip(|token| token.meaning().is_some_and(&test));
    }

    pub fn skip_pauses(&mut self) {
        while !self.is_at_signed_ball() && self.take_if(is_pause).is_some() {}
    }

    /// Whether something like `-3` or `!3` comes next, whose sign may be no mere pause or bullet.
    pub fn is_at_signed_ball(self) -> bool {
        matches!(self.0, [sign, ball, ..] if matches!(sign.kind, Kind::Mark('-' | '+' | '!'))
            && ball.is_attached()
            && (ball.is(Kind::Number) || ball.is_letter()))
    }

    /// Whether a part of a sentence can end here.
    pub fn is_at_boundary(self) -> bool {
        self.peek().is_none_or(|token| {
            is_pause(token)
                || matches!(
                    token.kind,
                    Kind::Open | Kind::Word(Meaning::Lead | Meaning::Weigh | Meaning::Keep)
                )
        })
    }

    /// Moves on only if `rule` matches.
    pub fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let matched = rule(&mut ahead)?;
        *self = ahead;
        Some(matched)
    }

    /// The tokens that have been read on the way from here to `later`.
    pub fn up_to(self, later: Self) -> &'t [Token<'t>] {
        &self.0[..self.0.len() - later.0.len()]
    }
}

/// Whether `token` only ends one part of a line, or leads to the next.
pub fn is_pause(token: &Token) -> bool {
    matches!(
        token.kind,
        Kind::Arrow | Kind::Close | Kind::Mark(':' | ',' | '.' | '?' | '!' | ';' | '-' | '|')
    )
}
