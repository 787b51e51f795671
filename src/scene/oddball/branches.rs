//! One weighing on the balance, beside what each of its three outcomes leaves.

use itertools::Itertools;

use super::balance::Balance;
use super::balls::{BallStyle, as_drawn};
use super::instrument::Beam;
use crate::oddball::{
    Ball, Conclusion, Direction, Game, Labels, Loading, Outcome, Splitting, Suspicion,
};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{
    Align, Area, Canvas, Figure, Font, Palette, Picture, Scene, Spot, Stroke, Vec2, vec2,
};
use crate::words::grouped;

const BALANCE_SHARE: f32 = 0.53;
const BALANCE_SIZE: f32 = 1.3;
const GAP: f32 = 10.0;
/// From the top of a card to the middle of its words, and to the top of its balls.
const WORDS_LINE: f32 = 16.0;
const UNDER_WORDS: f32 = 30.0;

pub struct Branches {
    /// The game before the weighing.
    pub game: Game,
    pub splitting: Splitting,
    pub labels: Labels,
    /// The outcomes for which the class is asked what is left.
    pub blank: &'static [Outcome],
    /// The outcome that the balance shows. Without one it is held still.
    pub shown: Option<Outcome>,
}

impl Figure for Branches {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        let Canvas { room, palette, .. } = *canvas;
        let width = BALANCE_SHARE * room.x;
        let balance = self.draw_balance(width, palette);

        let mut scene = Scene::new(room);
        let top = (room.y - balance.size.y) / 2.0;
        scene.place(balance, vec2(0.0, top));

        let size = vec2(room.x - width - GAP, (room.y - 2.0 * GAP) / 3.0);
        for (row, outcome) in Outcome::LEFT_TO_RIGHT.into_iter().enumerate() {
            let corner = vec2(width + GAP, row as f32 * (size.y + GAP));
            scene.place(self.draw_card(outcome, size, palette), corner);
        }
        scene.into()
    }
}

impl Branches {
    fn draw_balance(&self, width: f32, palette: &Palette) -> Scene {
        const HEIGHT_FOR_ASIDE: f32 = 64.0;

        let problem = self.game.problem();
        let suspicion = |ball| as_drawn(self.game.suspicion(ball), problem);
        let style = BallStyle::new(&self.labels, &suspicion, palette);
        let balance = Balance {
            width,
            size: BALANCE_SIZE,
            room_for: None,
            weighing: &self.splitting.weighing,
            beam: Beam::after(self.shown),
            style,
        };
        let mut picture = balance.alone();
        let foot = picture.scene.size.y;

        let aside = Loading::of(&self.splitting.weighing, problem.available()).set_aside();
        if !aside.is_empty() {
            let font = Font::medium(text_size::BODY, palette.muted);
            let line = vec2(width / 2.0, foot + 3.0 * GAP);
            picture.scene.text(line, Align::Centre, font, "Set aside");

            let area = Area::new(0.0, line.y + GAP, width, HEIGHT_FOR_ASIDE);
            for (ball, place) in aside.iter().zip(places_in(area, aside.len(), 1.0)) {
                style.draw(&mut picture, *ball, place.centre(), place.radius());
            }
            picture.scene.size.y = area.max().y;
        }
        picture.scene
    }

    fn draw_card(&self, outcome: Outcome, size: Vec2, palette: &Palette) -> Scene {
        let left = &self.splitting.after[outcome];
        let is_blank = self.blank.contains(&outcome);
        let excess = left.volume.saturating_sub(self.splitting.room);
        let (count, colour) = match (left.volume, excess) {
            _ if is_blank => (String::new(), palette.ink),
            (0, _) => ("can't happen".to_owned(), palette.muted),
            (volume, 0) => (format!("{} left", grouped(volume)), palette.ink),
            (volume, _) => (format!("{volume} left, {excess} too many"), palette.heavy),
        };
        let edge = match self.shown {
            _ if !is_blank && excess > 0 => Stroke::new(line::BOLD, palette.heavy),
            Some(shown) if shown == outcome => Stroke::new(line::BOLD, palette.accent),
            _ => Stroke::new(line::THIN, palette.edge),
        };

        let mut scene = Scene::new(size);
        scene.outlined(Area::at_origin(size), corner::CARD, palette.card, edge);
        let font = Font::bold(text_size::BODY, palette.ink);
        scene.text(vec2(GAP, WORDS_LINE), Align::Left, font, outcome.in_words());
        let room = size.x - font.width(&outcome.in_words()) - 3.0 * GAP;
        let end = vec2(size.x - GAP, WORDS_LINE);
        scene.fitted_text(end, Align::Right, Font { colour, ..font }, &count, room);

        let area = Area::between(vec2(GAP / 2.0, UNDER_WORDS), size - GAP / 2.0);
        if is_blank {
            let font = Font::bold(1.5 * text_size::HEADLINE, palette.accent);
            scene.text(area.centre(), Align::Centre, font, "?");
        } else {
            scene.append(self.draw_cases(&left.listed, area, palette));
        }
        scene
    }

    fn draw_cases(&self, cases: &[Conclusion], area: Area, palette: &Palette) -> Scene {
        const PAIR_ASPECT: f32 = 1.9;

        let problem = self.game.problem();
        let aspect = if problem.twists().has_two_odd() {
            PAIR_ASPECT
        } else {
            1.0
        };
        let mut picture = Picture::<Ball>::new(area.max());
        for (case, place) in cases.iter().zip(places_in(area, cases.len(), aspect)) {
            let &Conclusion::Odd(balls, direction) = case else {
                continue;
            };
            let suspicion = match direction {
                Some(Direction::Heavy) => Suspicion::Heavy,
                Some(Direction::Light) => Suspicion::Light,
                None => Suspicion::Unknown,
            };
            let suspicion = |_| as_drawn(suspicion, problem);
            let style = BallStyle::new(&self.labels, &suspicion, palette);
            if let &[ball] = balls.as_slice() {
                style.draw(&mut picture, ball, place.centre(), place.radius());
                continue;
            }

            let mut names = balls.as_slice().iter().map(|&ball| self.labels.ball(ball));
            let font = Font::bold(text_size::BODY, palette.card);
            picture.scene.fill(place, place.size.y / 2.0, palette.metal);
            picture
                .scene
                .text(place.centre(), Align::Centre, font, names.join(" & "));
        }
        picture.scene
    }
}

/// The places of so many things in the middle of `area`, in one row or else two. Each is `aspect`
/// times as wide as it is high.
pub(super) fn places_in(area: Area, count: usize, aspect: f32) -> Vec<Area> {
    const TALLEST: f32 = 40.0;
    const BETWEEN: f32 = 2.0;

    let pitch_in = |rows: usize| {
        let across = area.size.x / count.div_ceil(rows).max(1) as f32;
        (across / aspect)
            .min(area.size.y / rows as f32)
            .min(TALLEST)
    };
    let rows = if pitch_in(2) > pitch_in(1) { 2 } else { 1 };
    let columns = count.div_ceil(rows).max(1);
    let pitch = pitch_in(rows) * vec2(aspect, 1.0);

    let first = area.centre() - pitch * vec2(columns as f32 - 1.0, rows as f32 - 1.0) / 2.0;
    let place = |index: usize| {
        let cell = vec2((index % columns) as f32, (index / columns) as f32);
        Area::around(first + cell * pitch, pitch - BETWEEN)
    };
    (0..count).map(place).collect()
}
