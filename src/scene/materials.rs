//! What the real things are made of, in each theme and on paper.

use super::colour::{Rgb, hex};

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
    pub(super) const BY_DAY: Self = Self {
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

    pub(super) const BY_NIGHT: Self = Self {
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
    pub(super) const ON_PAPER: Self = Self {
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
