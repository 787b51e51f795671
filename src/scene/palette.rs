//! The colours of the light theme, the dark theme and paper.

use glam::Vec3;

use crate::wording::Tone;

/// A colour as red, green and blue. It is displayed in the form `#3b5bdb`.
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
        Self(std::array::from_fn(|channel| {
            let own = f32::from(self.0[channel]);
            let others = f32::from(other.0[channel]);
            (own * (1.0 - share) + others * share).round() as u8
        }))
    }

    /// This colour where less light falls on it.
    #[must_use]
    pub fn shaded(self) -> Self {
        self.mix(Self::BLACK, 0.2)
    }

    /// This colour where it gleams.
    #[must_use]
    pub fn lit(self) -> Self {
        self.mix(Self::WHITE, 0.55)
    }

    /// White or dark ink, whichever reads better on this colour.
    pub fn ink(self) -> Self {
        const DARKEST_FOR_DARK_INK: f32 = 142.0;

        let [red, green, blue] = self.0.map(f32::from);
        // The eye is most sensitive to green, and least to blue.
        let brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
        if brightness > DARKEST_FOR_DARK_INK {
            Palette::LIGHT.ink
        } else {
            Self::WHITE
        }
    }

    /// Each channel from 0 to 1.
    #[inline]
    pub fn to_vector(self) -> Vec3 {
        Vec3::from_array(self.0.map(f32::from)) / f32::from(u8::MAX)
    }

    #[inline]
    pub fn of_vector(channels: Vec3) -> Self {
        Self(
            (channels * f32::from(u8::MAX) + 0.5)
                .to_array()
                .map(|channel| channel as u8),
        )
    }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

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

/// What the real things are made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Materials {
    /// The beam of the balance.
    pub brass: Rgb,
    /// Its pans.
    pub steel: Rgb,
    /// Its stand, and the roof of the building.
    pub iron: Rgb,
    /// The blocks that hold it still.
    pub wood: Rgb,
    pub table: Rgb,
    /// The place in the tray that a ball has left.
    pub hollow: Rgb,
    /// Coins of which nothing is known.
    pub gold: Rgb,
    /// The light round a ball that has been found.
    pub glow: Rgb,
    pub sky: Rgb,
    pub cloud: Rgb,
    pub grass: Rgb,
    /// The floors that are untested.
    pub wall: Rgb,
    /// Those that are safe.
    pub safe_wall: Rgb,
    /// Those that break an egg.
    pub unsafe_wall: Rgb,
}

impl Materials {
    const BY_DAY: Self = Self {
        brass: hex(0xd9a441),
        steel: hex(0xaeb6c6),
        iron: hex(0x4b5568),
        wood: hex(0xc9ad7f),
        table: hex(0xf4eee2),
        hollow: hex(0xdac7a7),
        gold: hex(0x9a6c10),
        glow: hex(0xffe588),
        sky: hex(0xe9f1fb),
        cloud: hex(0xffffff),
        grass: hex(0xcfdcc3),
        wall: hex(0x8f9bc0),
        safe_wall: hex(0x7fbf94),
        unsafe_wall: hex(0xe39c7a),
    };

    const BY_NIGHT: Self = Self {
        steel: hex(0x8b95ab),
        iron: hex(0x66728c),
        wood: hex(0x9c8058),
        table: hex(0x3d352c),
        hollow: hex(0x463b2d),
        gold: hex(0xe3b653),
        glow: hex(0x9c8226),
        sky: hex(0x1b2740),
        cloud: hex(0x2c3a58),
        grass: hex(0x2c4033),
        wall: hex(0x56628a),
        safe_wall: hex(0x3f7f58),
        unsafe_wall: hex(0xa05c3c),
        ..Self::BY_DAY
    };

    /// Large areas are white or pale, to spare ink.
    const ON_PAPER: Self = Self {
        steel: hex(0xd3d8e3),
        iron: hex(0xa2a9b8),
        wood: hex(0xe3d3b6),
        table: Rgb::WHITE,
        sky: Rgb::WHITE,
        grass: Rgb::WHITE,
        wall: hex(0xc3cae0),
        safe_wall: hex(0xb9ddc5),
        unsafe_wall: hex(0xf0c8b5),
        ..Self::BY_DAY
    };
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
