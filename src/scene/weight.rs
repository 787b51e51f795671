//! The bundled fonts.

use std::sync::LazyLock;

use ttf_parser::Face;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Medium,
    Bold,
    /// For puzzle codes, in which `I` and `l` must differ.
    Code,
}

impl Weight {
    pub const ALL: [Self; 4] = [Self::Regular, Self::Medium, Self::Bold, Self::Code];

    pub fn font_file(self) -> &'static [u8] {
        static REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
        static MEDIUM: &[u8] = include_bytes!("../../assets/fonts/Inter-Medium.otf");
        static BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
        static CODE: &[u8] = include_bytes!("../../assets/fonts/JetBrainsMono-Medium.ttf");
        match self {
            Self::Regular => REGULAR,
            Self::Medium => MEDIUM,
            Self::Bold => BOLD,
            Self::Code => CODE,
        }
    }

    pub fn has(self, letter: char) -> bool {
        self.face().glyph_index(letter).is_some()
    }

    pub(super) fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 4]> = LazyLock::new(|| {
            Weight::ALL.map(|weight| Face::parse(weight.font_file(), 0).expect("it is bundled"))
        });
        &FACES[self as usize]
    }
}
