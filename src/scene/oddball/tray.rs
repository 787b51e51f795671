//! The cases that one outcome leaves, in a tray that has room for only so many.

use super::chips::{Chip, ChipLook};
use crate::oddball::{Labels, Outcome, Splitting};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Align, Area, Font, Palette, Scene, Stroke, Vec2, vec2};
use crate::words::{counted, grouped};

/// The height of the line that counts the cases.
pub const COUNT_LINE: f32 = 16.0;
/// The most chips side by side. A tray with more room is drawn as a bar.
pub const MOST_ACROSS: u64 = 9;
/// In less width, even a tray for one case has its words under it.
const WIDTH_FOR_WORDS_BESIDE: f32 = 120.0;

pub struct Tray {
    pub volume: u64,
    pub room: u64,
    unit: &'static str,
    /// Empty if there are too many cases to list, or if they are pairs, which no chip has room for.
    chips: Vec<Chip>,
    /// If only one answer is left, that answer in words and in signs.
    answer: Option<[String; 2]>,
    may_finish: bool,
}

impl Tray {
    pub fn new(splitting: &Splitting, outcome: Outcome, labels: &Labels) -> Self {
        let remainder = &splitting.after[outcome];
        Self {
            volume: remainder.volume,
            room: splitting.room,
            unit: splitting.unit.noun(),
            chips: remainder
                .listed
                .iter()
                .filter(|case| case.odd_balls().len() <= 1)
                .map(|&case| Chip::new(case, labels))
                .collect(),
            answer: match remainder.listed[..] {
                [only] => Some([labels.in_words(only), labels.signed(only)]),
                _ => None,
            },
            may_finish: splitting.may_finish[outcome],
        }
    }

    pub fn can_show_chips(&self) -> bool {
        self.room <= MOST_ACROSS
            && self.volume <= 3 * MOST_ACROSS
            && self.chips.len() as u64 == self.volume
    }

    /// The width of the tray or of what it holds, whichever is more, in cases.
    pub fn extent(&self) -> u64 {
        self.volume.max(self.room)
    }

    pub fn height_with_chips(&self, pitch: f32, width: f32) -> f32 {
        let lines = self.volume.div_ceil(MOST_ACROSS).max(1);
        lines as f32 * pitch
            + if self.counts_beside(width) {
                0.0
            } else {
                COUNT_LINE
            }
    }

    /// Whether the tray is short enough to have its words beside it.
    fn counts_beside(&self, width: f32) -> bool {
        self.extent() == 1 && width >= WIDTH_FOR_WORDS_BESIDE
    }

    pub fn draw_chips(&self, scene: &mut Scene, area: Area, pitch: f32, palette: &Palette) {
        let tray = Area {
            min: area.min,
            size: vec2(self.room as f32, 1.0) * pitch,
        };
        let rim = Stroke::new(line::THIN, palette.edge);
        scene.outlined(tray.expanded(line::THIN), pitch / 2.0, palette.ground, rim);

        for (index, chip) in (0..).zip(&self.chips) {
            let cell = vec2((index % MOST_ACROSS) as f32, (index / MOST_ACROSS) as f32);
            let look = if index < self.room {
                ChipLook::Solid
            } else {
                ChipLook::Hollow
            };
            chip.draw(scene, area.min + (cell + 0.5) * pitch, pitch, look, palette);
        }

        let start = if self.counts_beside(area.size.x) {
            tray.right_centre() + vec2(COUNT_LINE / 2.0, 0.0)
        } else {
            area.min
                + vec2(
                    0.0,
                    self.height_with_chips(pitch, area.size.x) - COUNT_LINE / 2.0 + line::THIN,
                )
        };
        self.draw_count(
            scene,
            start,
            area.max().x - start.x,
            text_size::SMALL,
            palette,
        );
    }

    /// `longest` is the number of cases that fills the width of `area`.
    pub fn draw_bar(&self, scene: &mut Scene, area: Area, longest: u64, palette: &Palette) {
        let start = area.min + vec2(0.0, COUNT_LINE / 2.0);
        self.draw_count(scene, start, area.size.x, text_size::BODY, palette);

        let up_to = |cases: u64| Area {
            min: area.min + vec2(0.0, COUNT_LINE + line::THIN),
            size: vec2(
                area.size.x * cases as f32 / longest as f32,
                area.size.y - COUNT_LINE - line::THIN,
            ),
        };
        if self.volume > self.room {
            scene.fill(up_to(self.volume), corner::SQUARE, palette.heavy);
        }
        scene.outlined(
            up_to(self.room),
            corner::SQUARE,
            palette.card,
            Stroke::new(line::THIN, palette.muted),
        );
        if self.volume > 0 {
            let mut filled = up_to(self.volume.min(self.room)).expanded(-line::THIN);
            filled.size = filled.size.max(Vec2::ONE);
            scene.fill(
                filled,
                corner::SQUARE,
                palette.card.mix(palette.accent, 0.4),
            );
        }
    }

    fn draw_count(&self, scene: &mut Scene, start: Vec2, width: f32, size: f32, palette: &Palette) {
        let counts = [counted(self.volume, self.unit), grouped(self.volume)];
        let fault = Font::bold(size, palette.heavy);
        let ([full, brief], font) = match &self.answer {
            _ if self.volume > self.room => {
                let excess = grouped(self.volume - self.room);
                let [full, brief] = counts;
                (
                    [
                        format!("{full}: {excess} too many"),
                        format!("{brief} is {excess} too many"),
                    ],
                    fault,
                )
            }
            _ if !self.may_finish => (counts.map(|count| format!("{count}: stuck")), fault),
            _ if self.volume == 0 => (
                ["cannot happen", "none"].map(String::from),
                Font::regular(size, palette.muted),
            ),
            Some(answer) => (answer.clone(), Font::medium(size, palette.ink)),
            None => (counts, Font::regular(size, palette.ink)),
        };
        let words = if font.is_legible_in(&full, width) {
            full
        } else {
            brief
        };
        scene.fitted_text(start, Align::Left, font, &words, width);
    }
}
