//! Every word that the reader knows, and the cutting of a line into words.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::oddball::case::Direction;
use crate::oddball::outcome::Outcome;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    If,
    Otherwise,
    Not,
    Level,
    /// The balance tips, either way.
    Tips,
    Weighs(Direction),
    Left,
    Right,
    Than,
    /// `<`, `=` or `>`.
    Symbol(Outcome),
    /// `≠`.
    Differs,
    /// A verb that leads to a weighing.
    Weigh,
    /// A noun that takes a number, as in `Round 2`.
    Round,
    /// Stands between the pans.
    Versus,
    With,
    And,
    /// A word for a ball.
    Ball,
    Odd,
    Mirror,
    /// Shows that a clause only remarks on the suspects.
    Suspects,
    /// Heads an answer key.
    Key,
    /// A number in words. Plans by counts alone can't be read.
    Count,
    Filler,
    Arrow,
    Mark(char),
    Number,
    /// Letters that may be balls.
    Unknown,
}

const VOCABULARY: [(Meaning, &str); 23] = [
    (Meaning::If, "if when whenever should elif case suppose"),
    (Meaning::Otherwise, "otherwise else"),
    (
        Meaning::Not,
        "not no don't doesn't isn't aren't didn't won't never unless neither",
    ),
    (
        Meaning::Level,
        "balance balances balanced level even equal equals equally same tie tied match matches",
    ),
    (
        Meaning::Tips,
        "unbalanced imbalanced uneven unequal different differ differs tip tips tilt tilts",
    ),
    (
        Meaning::Weighs(Direction::Heavy),
        "heavy heavier down lower sink sinks sank drop drops dropped falls descends more",
    ),
    (
        Meaning::Weighs(Direction::Light),
        "light lighter up higher rise rises rose less",
    ),
    (Meaning::Left, "left lhs"),
    (Meaning::Right, "right rhs"),
    (Meaning::Than, "than"),
    (
        Meaning::Weigh,
        "weigh weighing compare comparing try test put place",
    ),
    (
        Meaning::Round,
        "round step turn trial move measurement attempt",
    ),
    (Meaning::Versus, "vs versus against"),
    (Meaning::With, "with"),
    (Meaning::And, "and"),
    (
        Meaning::Ball,
        "ball balls coin coins marble marbles pearl pearls number",
    ),
    (
        Meaning::Odd,
        "odd fake counterfeit false defective culprit bad answer",
    ),
    (
        Meaning::Mirror,
        "symmetric symmetrical symmetrically symmetry mirror mirrored",
    ),
    (
        Meaning::Suspects,
        "of either or among amongst suspect suspects unfinished good genuine normal impossible aside",
    ),
    (
        Meaning::Key,
        "results answers key truth lookup outcomes total",
    ),
    (
        Meaning::Count,
        "two three four five six seven eight nine ten eleven twelve half each",
    ),
    (
        Meaning::Filler,
        "then they they're the pan pans side sides scale scales is are was were goes go went it it's its both \
         stay stays remain remains still do does weighs hand one other group on in to be must we you so has",
    ),
    (
        Meaning::Filler,
        "next now start begin by finally lastly first second third fourth fifth last final again plan solution",
    ),
];

#[derive(Debug, Clone, Copy)]
pub struct Word<'t> {
    pub text: &'t str,
    pub meaning: Meaning,
    /// Where it starts in its line, in bytes.
    start: usize,
}

/// Some words in a row, with the text that they came from.
#[derive(Debug, Clone, Copy)]
pub struct Phrase<'t> {
    line: &'t str,
    pub words: &'t [Word<'t>],
}

impl<'t> Phrase<'t> {
    pub fn new(line: &'t str, words: &'t [Word<'t>]) -> Self {
        Self { line, words }
    }

    pub fn text(self) -> &'t str {
        match (self.words.first(), self.words.last()) {
            (Some(first), Some(last)) => &self.line[first.start..last.start + last.text.len()],
            _ => "",
        }
    }

    pub fn is_empty(self) -> bool {
        self.words.is_empty()
    }

    pub fn meaning(self, index: usize) -> Option<Meaning> {
        Some(self.words.get(index)?.meaning)
    }

    pub fn find(self, test: impl Fn(Meaning) -> bool) -> Option<usize> {
        self.words.iter().position(|word| test(word.meaning))
    }

    pub fn has(self, meanings: &[Meaning]) -> bool {
        self.find(|meaning| meanings.contains(&meaning)).is_some()
    }

    pub fn before(self, index: usize) -> Self {
        Self {
            words: &self.words[..index],
            ..self
        }
    }

    pub fn from(self, index: usize) -> Self {
        Self {
            words: &self.words[index..],
            ..self
        }
    }

    pub fn skipping(self, test: impl Fn(Meaning) -> bool) -> Self {
        self.from(
            self.find(|meaning| !test(meaning))
                .unwrap_or(self.words.len()),
        )
    }

    pub fn trimmed(self, test: impl Fn(Meaning) -> bool) -> Self {
        let rest = self.skipping(&test);
        let last = rest.words.iter().rposition(|word| !test(word.meaning));
        rest.before(last.map_or(0, |last| last + 1))
    }

    /// Whether something in it can only be the middle of a weighing. A lone v counts if it has
    /// words on both sides.
    pub fn has_separator(self) -> bool {
        let inner = self
            .words
            .get(1..self.words.len().saturating_sub(1))
            .unwrap_or_default();
        self.has(&[Meaning::Versus, Meaning::Mark('|'), Meaning::Mark('/')])
            || inner.iter().any(|word| word.text.eq_ignore_ascii_case("v"))
    }
}

impl Meaning {
    /// Whether it says how a balance falls.
    pub fn is_outcome(self) -> bool {
        matches!(
            self,
            Self::Otherwise
                | Self::Level
                | Self::Tips
                | Self::Weighs(_)
                | Self::Symbol(_)
                | Self::Differs
        )
    }

    /// Whether it ends a condition or a clause.
    pub fn is_pause(self) -> bool {
        matches!(
            self,
            Self::Arrow | Self::Mark(':' | ',' | '.' | '?' | '!' | ';' | '-')
        )
    }
}

pub fn words_of(line: &str) -> Vec<Word<'_>> {
    /// In each pair, the word at the index means nothing, though alone it would.
    const IDIOMS: [([&str; 2], usize); 4] = [
        (["case", "of"], 1),
        (["weigh", "more"], 0),
        (["weigh", "less"], 0),
        (["they", "weigh"], 1),
    ];

    let mut words = single_words(line);
    for start in 0..words.len().saturating_sub(1) {
        for (pair, idle) in IDIOMS {
            if pair
                .iter()
                .zip(&words[start..])
                .all(|(text, word)| word.text.eq_ignore_ascii_case(text))
            {
                words[start + idle].meaning = Meaning::Filler;
            }
        }
    }
    words
}

fn single_words(line: &str) -> Vec<Word<'_>> {
    const SIGNS: [(&str, Meaning); 14] = [
        ("<=>", Meaning::Versus),
        ("-->", Meaning::Arrow),
        ("->", Meaning::Arrow),
        ("=>", Meaning::Arrow),
        ("→", Meaning::Arrow),
        ("⇒", Meaning::Arrow),
        ("==", Meaning::Symbol(Outcome::Balanced)),
        ("!=", Meaning::Differs),
        ("<>", Meaning::Differs),
        ("≠", Meaning::Differs),
        ("<", Meaning::Symbol(Outcome::LeftLighter)),
        ("=", Meaning::Symbol(Outcome::Balanced)),
        (">", Meaning::Symbol(Outcome::LeftHeavier)),
        ("..", Meaning::Mark('…')),
    ];

    let mut words = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let run_of =
            |test: fn(char) -> bool| &rest[..rest.len() - rest.trim_start_matches(test).len()];
        let (text, meaning) = if first.is_ascii_digit() {
            (run_of(|c| c.is_ascii_digit()), Meaning::Number)
        } else if first.is_alphabetic() {
            let text = run_of(|c| c.is_alphabetic() || c == '\'').trim_end_matches('\'');
            (text, meaning_of(text))
        } else {
            let sign = SIGNS.into_iter().find(|(sign, _)| rest.starts_with(sign));
            sign.unwrap_or((&rest[..first.len_utf8()], Meaning::Mark(first)))
        };
        words.push(Word {
            text,
            meaning,
            start: line.len() - rest.len(),
        });
        rest = rest[text.len()..].trim_start();
    }
    words
}

fn meaning_of(word: &str) -> Meaning {
    static MEANINGS: LazyLock<FxHashMap<&str, Meaning>> = LazyLock::new(|| {
        let entries = |(meaning, words): (Meaning, &'static str)| {
            words.split_whitespace().map(move |word| (word, meaning))
        };
        VOCABULARY.into_iter().flat_map(entries).collect()
    });
    MEANINGS
        .get(word.to_lowercase().as_str())
        .copied()
        .unwrap_or(Meaning::Unknown)
}
