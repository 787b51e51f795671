//! The colours of the light theme, the dark theme and paper.

use super::colour::{Rgb, hex};
use super::materials::Materials;
use crate::wording::Tone;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Palette {
    /// What lies behind the cards.
    pub ground: Rgb,
    /// Cards and panels.
    pub card: Rgb,
    /// Text.
    pub ink: Rgb,
    /// Secondary text.
    pub muted: Rgb,
    /// What can't happen or can't be used.
    pub faint: Rgb,
    /// The outline of a card.
    pub border: Rgb,
    /// The outline of a control.
    pub edge: Rgb,
    /// What is chosen, or can be clicked.
    pub accent: Rgb,
    /// A heavy ball, a broken egg, an error.
    pub heavy: Rgb,
    /// A light ball, and the floors above an egg that survives.
    pub light: Rgb,
    /// What is safe, checked or right.
    pub good: Rgb,
    /// Balls of which nothing is known.
    pub metal: Rgb,
    pub materials: Materials,
    /// The Chain Puzzle's left half.
    pub pale_half: Rgb,
    /// Its right half.
    pub dark_half: Rgb,
    /// Rings and arrows, which must stand out from both halves.
    pub mark: Rgb,
}

impl Palette {
    pub const LIGHT: Self = Self {
        ground: hex(0xf5f6f9),
        card: hex(0xffffff),
        ink: Rgb::DARK_INK,
        muted: hex(0x646e82),
        faint: hex(0xa2a9b8),
        border: hex(0xe3e6ed),
        edge: hex(0xcfd4df),
        accent: hex(0x3b5bdb),
        heavy: hex(0xc2410c),
        light: hex(0x0e7490),
        good: hex(0x15803d),
        metal: hex(0x4d586e),
        materials: Materials::BY_DAY,
        pale_half: hex(0xeceff6),
        dark_half: hex(0x3d4a75),
        mark: hex(0x3b5bdb),
    };

    pub const DARK: Self = Self {
        ground: hex(0x14171f),
        card: hex(0x1d212c),
        ink: hex(0xe8ebf2),
        muted: hex(0x9ba4b8),
        faint: hex(0x646c7e),
        border: hex(0x2c3240),
        edge: hex(0x3e4659),
        accent: hex(0x8299ff),
        heavy: hex(0xfb9258),
        light: hex(0x4cc3e0),
        good: hex(0x5fd08a),
        metal: hex(0xa3adc2),
        materials: Materials::BY_NIGHT,
        pale_half: hex(0xe2e6f0),
        dark_half: hex(0x54659e),
        mark: hex(0xd5ddff),
    };

    /// The light theme with darker greys, because a printer would lose the screen's pale greys.
    pub const PAPER: Self = Self {
        muted: hex(0x4b5466),
        faint: hex(0x858d9e),
        border: hex(0xc9ceda),
        materials: Materials::ON_PAPER,
        ..Self::LIGHT
    };

    /// A wash of `colour` to put behind text of that colour.
    pub fn soft(&self, colour: Rgb) -> Rgb {
        const STRENGTH: f32 = 0.14;
        self.card.mix(colour, STRENGTH)
    }

    pub fn tone(&self, tone: Tone) -> Rgb {
        match tone {
            Tone::Good => self.good,
            Tone::Neutral => self.muted,
            Tone::Bad => self.heavy,
        }
    }
}
