//! The letters that the bundled fonts lack. Only a user's own text has them.
//!
//! Such a letter is drawn in one of the system's fonts. If none has it, it would be invisible, so a
//! stand-in such as `#3` takes its place. A letter keeps its stand-in for as long as the program
//! runs, so that the window and its exports agree.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use fontdb::{Database, FaceInfo, ID, Style};
use itertools::Itertools;
use ttf_parser::Face;

use super::weight::Weight;

pub const ABOUT_STAND_INS: &str = "This computer has no font for some of your letters, so each of \
                                   them is shown as # and a number.";

pub struct SystemFont {
    pub family: String,
    pub file: &'static [u8],
    /// Which face of the file it is.
    pub index: u32,
    pub(super) face: Face<'static>,
}

impl SystemFont {
    pub fn has(&self, letter: char) -> bool {
        self.face.glyph_index(letter).is_some()
    }
}

/// What a letter is drawn with.
#[derive(Clone, Copy)]
pub enum Source {
    Bundled,
    System(&'static SystemFont),
    /// Its number among the letters that no font has, from 1.
    StandIn(usize),
    /// It only steers its neighbours, as a joiner does, and has no shape of its own.
    Invisible,
}

impl Source {
    pub fn of(letter: char) -> Self {
        use unicode_bidi::BidiClass::{BN, FSI, LRE, LRI, LRO, PDF, PDI, RLE, RLI, RLO};

        if Weight::Regular.has(letter) {
            return Self::Bundled;
        }
        let class = unicode_bidi::bidi_class(letter);
        let is_a_mark_of_direction = matches!(letter, '\u{200e}' | '\u{200f}');
        let steers = matches!(
            class,
            BN | FSI | LRE | LRI | LRO | PDF | PDI | RLE | RLI | RLO
        );
        if letter.is_control() || is_a_mark_of_direction || steers {
            Self::Invisible
        } else {
            catalogue().source_of(letter)
        }
    }
}

pub fn stand_in(number: usize) -> String {
    format!("#{number}")
}

/// `text` with a stand-in for each letter that no font has. It is borrowed if it needs none.
pub fn legible(text: &str) -> Cow<'_, str> {
    let number_of = |letter| match Source::of(letter) {
        Source::StandIn(number) if !letter.is_whitespace() => Some(number),
        _ => None,
    };
    if text.is_ascii() || text.chars().all(|letter| number_of(letter).is_none()) {
        return text.into();
    }
    let spelt = |letter: char| number_of(letter).map_or(letter.to_string(), stand_in);
    text.chars().map(spelt).collect()
}

/// The system's fonts that some letter has needed so far.
pub fn fonts_in_use() -> Vec<&'static SystemFont> {
    IN_USE
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .values()
        .copied()
        .collect()
}

static IN_USE: LazyLock<Mutex<HashMap<ID, &'static SystemFont>>> = LazyLock::new(Mutex::default);

/// Reading all the system's fonts takes a moment, which is spent only once a letter needs it.
fn catalogue() -> MutexGuard<'static, Catalogue> {
    static CATALOGUE: LazyLock<Mutex<Catalogue>> = LazyLock::new(|| Catalogue::read().into());
    CATALOGUE.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Catalogue {
    fonts: Database,
    /// For each letter, the plainest font that has it.
    best: HashMap<u32, ID>,
    stand_ins: HashMap<char, usize>,
}

impl Catalogue {
    fn read() -> Self {
        let mut fonts = Database::new();
        fonts.load_system_fonts();

        // The font that macOS calls LastResort has the same picture for a whole script.
        let candidates = fonts
            .faces()
            .filter(|font| !family_of(font).contains("LastResort"));
        let plainest_first = candidates
            .sorted_by_key(|font| plainness(font))
            .unique_by(|font| family_of(font));

        let mut best = HashMap::new();
        for font in plainest_first {
            fonts.with_face_data(font.id, |file, index| {
                let cmap = Face::parse(file, index).ok()?.tables().cmap?;
                for table in cmap
                    .subtables
                    .into_iter()
                    .filter(|table| table.is_unicode())
                {
                    table.codepoints(|code| {
                        if !best.contains_key(&code) && table.glyph_index(code).is_some() {
                            best.insert(code, font.id);
                        }
                    });
                }
                Some(())
            });
        }
        Self {
            fonts,
            best,
            stand_ins: HashMap::new(),
        }
    }

    fn source_of(&mut self, letter: char) -> Source {
        match self.best.get(&letter.into()).and_then(|&id| self.load(id)) {
            Some(font) => Source::System(font),
            None => {
                let next = self.stand_ins.len() + 1;
                Source::StandIn(*self.stand_ins.entry(letter).or_insert(next))
            }
        }
    }

    /// A font that has been needed once stays in memory, as the bundled ones do.
    fn load(&self, id: ID) -> Option<&'static SystemFont> {
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(font) = in_use.get(&id) {
            return Some(font);
        }
        let (file, index) = self
            .fonts
            .with_face_data(id, |file, index| (&*file.to_vec().leak(), index))?;
        let font = Box::leak(Box::new(SystemFont {
            family: family_of(self.fonts.face(id)?).to_owned(),
            face: Face::parse(file, index).ok()?,
            file,
            index,
        }));
        in_use.insert(id, font);
        Some(font)
    }
}

fn family_of(font: &FaceInfo) -> &str {
    font.families.first().map_or("", |(name, _)| name)
}

/// Least for the font that looks most like the bundled one.
fn plainness(font: &FaceInfo) -> impl Ord {
    let family = family_of(font);
    (
        font.style != Style::Normal,
        font.weight.0.abs_diff(fontdb::Weight::NORMAL.0),
        font.monospaced,
        !family.contains("Sans"),
        font.post_script_name.len(),
        family,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_that_no_font_has_get_different_stand_ins_and_keep_them() {
        // These two are not assigned to any letter, so no font has them.
        let shown = legible("1\u{378}, \u{379}+ and \u{378}");
        let numbers = shown
            .split('#')
            .skip(1)
            .map(|part| part.split([',', '+']).next())
            .collect_vec();

        assert!(shown.starts_with("1#") && shown.is_ascii(), "{shown}");
        assert!(
            numbers[0] == numbers[2] && numbers[0] != numbers[1],
            "{shown}"
        );
        assert!(matches!(legible("7− or café\n"), Cow::Borrowed(_)));
    }
}
