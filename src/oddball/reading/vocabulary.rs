//! Every word that the reader knows. A word that is not here is a ball, or else is refused.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::oddball::rules::case::Direction;

/// One of the two pans.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pan {
    Left,
    Right,
}

/// The part that a word can play in the grammar.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    // Outcomes.
    If,
    Otherwise,
    Not,
    Level,
    /// The balance tips, either way.
    Tips,
    /// Heavy or light, which can be said of a pan or of a ball.
    Weight(Direction),
    /// Down or up, which can only be said of a pan.
    Moves(Direction),
    Side(Pan),
    Than,

    // Weighings.
    /// A word that only leads on to what follows, such as "next", "second" or "we".
    Lead,
    /// A verb that says to use the balance.
    Weigh,
    /// A noun whose number counts the weighings, as in "Round 2".
    Round,
    /// A noun whose number names a branch, as in "Case 2.1".
    Case,
    Versus,
    With,
    To,
    And,
    Other,
    Aside,
    /// A verb for the balls that are set aside.
    Keep,
    Good,
    Example,
    Count(u32),

    // Answers and remarks.
    Odd,
    Or,
    /// Shows that a list of balls is one of suspects.
    Among,
    NoBall,
    Impossible,
    Done,
    Mirror,
    Previous,
    Exchanged,
    /// The heading of the outcomes, or of an answer key.
    Key,

    // The small words that hold a sentence together.
    Article,
    Pronoun,
    Be,
    On,
    Of,
    Ball,
    PanNoun,

    /// Letters that may be balls.
    Unknown,
}

const VOCABULARY: &[(Meaning, &str)] = &[
    (Meaning::If, "if when whenever should elif suppose"),
    (Meaning::Otherwise, "otherwise else"),
    (Meaning::Not, "not don't doesn't isn't aren't didn't won't"),
    (
        Meaning::Level,
        "balance balances balanced level even equal equals equally same tie tied match matches",
    ),
    (
        Meaning::Tips,
        "unbalanced imbalanced uneven unequal different differ differs tip tips tilt tilts",
    ),
    (Meaning::Weight(Direction::Heavy), "heavy heavier heaviest"),
    (Meaning::Weight(Direction::Light), "light lighter lightest"),
    (
        Meaning::Moves(Direction::Heavy),
        "down lower sink sinks sank drop drops dropped falls descends more",
    ),
    (
        Meaning::Moves(Direction::Light),
        "up higher rise rises rose less",
    ),
    (Meaning::Side(Pan::Left), "left lhs"),
    (Meaning::Side(Pan::Right), "right rhs"),
    (Meaning::Than, "than"),
    (
        Meaning::Lead,
        "then so next now start begin by finally lastly first second third fourth fifth last \
         final we you",
    ),
    (
        Meaning::Weigh,
        "weigh weighing weighed compare comparing compared try test put putting place placing",
    ),
    (
        Meaning::Round,
        "round step turn trial move measurement row weighings",
    ),
    (Meaning::Case, "case subcase branch scenario possibility"),
    (Meaning::Versus, "vs versus against"),
    (Meaning::With, "with"),
    (Meaning::To, "to through"),
    (Meaning::And, "and"),
    (Meaning::Other, "other opposite"),
    (Meaning::Aside, "aside off out unweighed unused"),
    (Meaning::Keep, "keep keeping leave leaving set setting"),
    (Meaning::Good, "good genuine normal real known"),
    (Meaning::Example, "say"),
    (
        Meaning::Odd,
        "odd fake counterfeit false defective culprit bad answer",
    ),
    (Meaning::Or, "or"),
    (
        Meaning::Among,
        "either among amongst suspect suspects candidates",
    ),
    (Meaning::NoBall, "no none all"),
    (Meaning::Impossible, "impossible error contradiction"),
    (Meaning::Done, "done stop end finished"),
    (
        Meaning::Mirror,
        "symmetric symmetrical symmetrically symmetry mirror mirrored",
    ),
    (Meaning::Previous, "previous preceding"),
    (Meaning::Exchanged, "exchanged swapped reversed"),
    (
        Meaning::Key,
        "result results answers key truth table lookup outcome outcomes",
    ),
    (Meaning::Article, "the an any some"),
    (Meaning::Pronoun, "it its it's they they're both that this"),
    (
        Meaning::Be,
        "is are was were be must goes go went stay stays remain remains still do does weighs",
    ),
    (Meaning::On, "on in"),
    (Meaning::Of, "of"),
    (
        Meaning::Ball,
        "ball balls coin coins marble marbles pearl pearls number",
    ),
    (
        Meaning::PanNoun,
        "pan pans side sides scale scales hand group",
    ),
];

const COUNTS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
                      fourteen fifteen sixteen seventeen eighteen nineteen twenty";

impl Meaning {
    /// The meaning of `word`, which is in small letters.
    pub fn of(word: &str) -> Self {
        static MEANINGS: LazyLock<FxHashMap<&str, Meaning>> = LazyLock::new(|| {
            let counts = COUNTS.split_whitespace().zip((1..).map(Meaning::Count));
            let mut meanings: FxHashMap<_, _> = counts.collect();
            for &(meaning, words) in VOCABULARY {
                meanings.extend(words.split_whitespace().map(|word| (word, meaning)));
            }
            meanings
        });
        MEANINGS.get(word).copied().unwrap_or(Self::Unknown)
    }

    /// Whether it only holds a sentence together, as "the", "pan" and "is" do in "the left pan is
    /// heavier".
    pub fn is_glue(self) -> bool {
        matches!(
            self,
            Self::Article | Self::Pronoun | Self::Be | Self::PanNoun
        )
    }

    /// Whether it says how a balance falls, or that something depends on that.
    pub fn speaks_of_an_outcome(self) -> bool {
        matches!(
            self,
            Self::If
                | Self::Otherwise
                | Self::Level
                | Self::Tips
                | Self::Weight(_)
                | Self::Moves(_)
        )
    }
}
