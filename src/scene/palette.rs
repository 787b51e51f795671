//! The colours of the light theme, the dark theme and paper.

use crate::document::Tone;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

const fn hex(code: u32) -> Rgb {
    let [_, red, green, blue] = code.to_be_bytes();
    Rgb([red, green, blue])
}

impl Rgb {
    pub const WHITE: Self = hex(0xffffff);
    pub const BLACK: Self = hex(0x000000);

    /// This colour, `share` of the way to `other`.
    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        let channel =
            |i: usize| f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share;
        Self(std::array::from_fn(|i| channel(i).round() as u8))
    }

    /// White or dark ink, whichever reads better on this colour.
    pub fn ink(self) -> Self {
        let [red, green, blue] = self.0.map(f32::from);
        if 0.3 * red + 0.59 * green + 0.11 * blue > 142.0 {
            Palette::LIGHT.ink
        } else {
            Self::WHITE
        }
    }

    /// A sphere's colours from its highlight (0) to its rim (1).
    pub fn sphere_shades(self) -> [(f32, Self); 5] {
        let (lighter, darker) = (
            |share| self.mix(Self::WHITE, share),
            |share| self.mix(Self::BLACK, share),
        );
        [
            (0.0, lighter(0.72)),
            (0.16, lighter(0.4)),
            (0.42, self),
            (0.75, darker(0.1)),
            (1.0, darker(0.32)),
        ]
    }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Palette {
    pub ground: Rgb,
    pub card: Rgb,
    pub ink: Rgb,
    /// Secondary text.
    pub muted: Rgb,
    /// What can't happen or can't be used.
    pub faint: Rgb,
    pub border: Rgb,
    /// The outline of a control.
    pub edge: Rgb,
    pub accent: Rgb,
    /// A heavy ball, a broken egg, an error.
    pub heavy: Rgb,
    pub light: Rgb,
    pub good: Rgb,
    /// The balance, and balls of which nothing is known.
    pub metal: Rgb,
}

impl Palette {
    pub const LIGHT: Self = Self {
        ground: hex(0xf5f6f9),
        card: hex(0xffffff),
        ink: hex(0x1c2230),
        muted: hex(0x646e82),
        faint: hex(0xa2a9b8),
        border: hex(0xe3e6ed),
        edge: hex(0xcfd4df),
        accent: hex(0x3b5bdb),
        heavy: hex(0xc2410c),
        light: hex(0x0e7490),
        good: hex(0x15803d),
        metal: hex(0x4d586e),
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
    };

    /// Darker greys than the screen's, which a printer would lose.
    pub const PAPER: Self = Self {
        muted: hex(0x4b5466),
        faint: hex(0x858d9e),
        border: hex(0xc9ceda),
        ..Self::LIGHT
    };

    /// A wash of `colour` to put behind text of that colour.
    pub fn soft(&self, colour: Rgb) -> Rgb {
        self.card.mix(colour, 0.14)
    }

    pub fn tone(&self, tone: Tone) -> Rgb {
        match tone {
            Tone::Good => self.good,
            Tone::Neutral => self.muted,
            Tone::Bad => self.heavy,
        }
    }
}
