//! A colour, and how two are mixed.

use glam::Vec3;

/// A colour as red, green and blue. It is displayed in the form `#3b5bdb`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

pub(super) const fn hex(code: u32) -> Rgb {
    let [_, red, green, blue] = code.to_be_bytes();
    Rgb([red, green, blue])
}

impl Rgb {
    pub const WHITE: Self = hex(0xffffff);
    pub const BLACK: Self = hex(0x000000);
    pub(super) const DARK_INK: Self = hex(0x1c2230);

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
            Self::DARK_INK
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
