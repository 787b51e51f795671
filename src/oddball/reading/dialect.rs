//! How a text names its balls. It is settled once for the whole text, so that no single line can
//! turn an ordinary word into balls.

use super::lexer::{Kind, Token};
use super::name::Spare;
use super::submission::Submission;
use super::vocabulary::Meaning;

/// With at most this many balls, each digit is one.
const MOST_SINGLE_DIGIT_BALLS: u64 = 9;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Alphabet {
    #[default]
    Numbers,
    /// Capitals, which may be run together.
    Capitals,
    /// The same, and single small letters.
    MostlyCapitals,
    /// Single letters, and any letters that are run together.
    Letters,
}

/// The default has numbered balls, with a separator between the pans.
#[derive(Debug, Clone, Copy, Default)]
pub struct Dialect<'a> {
    pub alphabet: Alphabet,
    /// Whether words of the vocabulary may be balls, as in `MA DO / LIKE`.
    pub is_mnemonic: bool,
    /// Whether a list of balls with no separator is a weighing.
    pub halves: bool,
    pub has_single_digits: bool,
    /// Whether hyphens join balls somewhere in the text, as in `1-4-7`.
    pub has_chains: bool,
    pub has_two_odd: bool,
    pub may_be_none: bool,
    /// Whether the text is our own output, which has a few words of its own.
    pub is_our_own: bool,
    pub spare: Spare<'a>,
}

impl<'a> Dialect<'a> {
    /// The default dialect, with what the puzzle says of its balls and the `tokens` of their hyphens.
    pub fn for_puzzle(submission: &'a Submission, tokens: &[Token]) -> Self {
        Self {
            has_single_digits: submission
                .balls
                .is_some_and(|count| count <= MOST_SINGLE_DIGIT_BALLS),
            has_chains: tokens.windows(5).any(is_chain),
            has_two_odd: submission.twists.has_two_odd(),
            may_be_none: submission.variant.maybe_none,
            spare: Spare(submission.spare.as_deref()),
            ..Self::default()
        }
    }

    /// The narrowest dialect with any `weighings_in` it, for a text with these `tokens`.
    pub fn fitted_to(self, tokens: &[Token], weighings_in: impl Fn(Self) -> usize) -> Self {
        let alphabets = [Alphabet::Numbers, Alphabet::Capitals, Alphabet::Letters];
        for halves in [self.halves, true] {
            for alphabet in alphabets {
                let ordinary = Self {
                    alphabet,
                    halves,
                    ..self
                };
                let mnemonic = Self {
                    is_mnemonic: true,
                    ..ordinary
                };
                let found = weighings_in(ordinary);
                if alphabet != Alphabet::Numbers && weighings_in(mnemonic) > found {
                    return mnemonic.with_small_letters();
                }
                if found > 0 {
                    return ordinary.with_small_letters();
                }
            }
        }

        // The text will be refused, and its faults are best described in the alphabet that it uses.
        let alphabet = if tokens.iter().any(|token| token.is(Kind::Number)) {
            Alphabet::Numbers
        } else {
            Alphabet::Letters
        };
        Self {
            alphabet,
            halves: true,
            ..self
        }
    }

    /// Once capitals have shown how balls are run together, `a` can safely be the ball A.
    fn with_small_letters(mut self) -> Self {
        if self.alphabet == Alphabet::Capitals {
            self.alphabet = Alphabet::MostlyCapitals;
        }
        self
    }

    pub fn has_letters(self) -> bool {
        self.alphabet != Alphabet::Numbers
    }
}

/// Whether five tokens are three balls joined by hyphens.
fn is_chain(five: &[Token]) -> bool {
    let is_ball = |token: &Token| token.is(Kind::Number) || token.is(Meaning::Unknown);
    five.iter().step_by(2).all(is_ball)
        && five[1].is('-')
        && five[3].is('-')
        && five[1..].iter().all(Token::is_attached)
}
