//! A game from its start, with a row for each weighing and what is known after it.

use super::balance::Balance;
use super::balls::{BallStyle, as_drawn};
use super::branches::places_in;
use super::instrument::{Beam, STAND};
use crate::oddball::{Ball, Game, Labels, Loading, Suspicion, Turn};
use crate::scene::steps::{line, text_size};
use crate::scene::{
    Align, Area, Canvas, Figure, Font, Palette, Picture, Scene, Spot, Stroke, Vec2, vec2,
};
use crate::words::counted;

/// The shares of the width that the words and the balance take.
const WORDS_SHARE: f32 = 0.22;
const BALANCE_SHARE: f32 = 0.55;
const LINE_PITCH: Vec2 = vec2(0.0, 19.0);

pub struct Trail {
    pub game: Game,
    pub labels: Labels,
}

impl Figure for Trail {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        let turns = self.game.turns();
        let row = |made: usize| {
            let before = Game::through(self.game.question(), turns[..made].to_vec());
            self.draw_row(&before, &turns[made], canvas)
        };
        Scene::stacked((0..turns.len()).map(row)).into()
    }
}

impl Trail {
    fn draw_row(&self, before: &Game, turn: &Turn, canvas: &Canvas) -> Scene {
        const UNDER_THE_STAND: f32 = 4.0;

        let Canvas { room, palette, .. } = *canvas;
        let after = before.after(turn.clone());
        let problem = after.problem();
        let suspicion = |ball| as_drawn(after.suspicion(ball), problem);
        let style = BallStyle::new(&self.labels, &suspicion, palette);
        let size_of_balance = match self.game.turns().len() {
            1 => 1.7,
            2 => 1.4,
            _ => 1.0,
        };
        let balance = Balance {
            width: BALANCE_SHARE * room.x,
            size: size_of_balance,
            room_for: None,
            weighing: &turn.weighing,
            beam: Beam::after(Some(turn.outcome)),
            style,
        };
        let middle = (WORDS_SHARE + BALANCE_SHARE / 2.0) * room.x;
        let pivot = vec2(middle, balance.height_above_pivot());
        let size = room.with_y(pivot.y + STAND.y * size_of_balance + UNDER_THE_STAND);
        let mut picture = Picture::new(size);
        balance.draw(&mut picture, pivot);
        self.write_words(&mut picture.scene, &after, turn, palette);

        let (name, balls) = if problem.twists().has_lie() {
            ("Outcomes against each", (0..problem.balls()).collect())
        } else {
            let mut aside = Loading::of(&turn.weighing, problem.available()).set_aside();
            // Those that were already good would crowd out the rest.
            aside.retain(|&ball| before.suspicion(ball) != Suspicion::Good);
            ("Set aside", aside)
        };
        let column = Area::between(vec2((WORDS_SHARE + BALANCE_SHARE) * room.x, 0.0), size);
        let under_the_name =
            Area::between(column.min + LINE_PITCH, column.max() - LINE_PITCH / 2.0);
        let places = places_in(under_the_name, balls.len(), 1.0);
        if let Some(first) = places.first() {
            let font = Font::medium(text_size::SMALL, palette.muted);
            let above = column.centre().with_y(first.min.y) - LINE_PITCH / 2.0;
            picture
                .scene
                .fitted_text(above, Align::Centre, font, name, column.size.x);
        }
        for (&ball, place) in balls.iter().zip(places) {
            style.draw(&mut picture, ball, place.centre(), place.radius());
            if problem.twists().has_lie() {
                draw_crosses(
                    &mut picture.scene,
                    outcomes_against(ball, &after),
                    place,
                    palette,
                );
            }
        }
        picture.scene
    }

    fn write_words(&self, scene: &mut Scene, after: &Game, turn: &Turn, palette: &Palette) {
        let (finding, colour) = match after.conclusion() {
            Some(answer) => (self.labels.in_words(answer), palette.good),
            None => (
                format!("{} left", counted(after.cases_left(), "possibility")),
                palette.ink,
            ),
        };
        let lines = [
            (format!("Weighing {}", after.turns().len()), palette.muted),
            (turn.outcome.in_words(), palette.ink),
            (finding, colour),
        ];

        let room = WORDS_SHARE * scene.size.x;
        let mut at = vec2(0.0, scene.size.y / 2.0) - LINE_PITCH;
        for (words, colour) in lines {
            let font = Font::bold(text_size::BODY, colour);
            scene.fitted_text(at, Align::Left, font, &words, room);
            at += LINE_PITCH;
        }
    }
}

/// How many of the outcomes so far must be lies, if `ball` is the odd one.
fn outcomes_against(ball: Ball, game: &Game) -> usize {
    let cases = game
        .problem()
        .cases()
        .filter(|case| case.odd_balls() == [ball]);
    let lies_in = |case| {
        game.turns()
            .iter()
            .filter(|turn| turn.is_a_lie_in(case))
            .count()
    };
    cases.map(lies_in).min().unwrap_or(0)
}

fn draw_crosses(scene: &mut Scene, count: usize, ball: Area, palette: &Palette) {
    const ARM: f32 = 3.5;
    const PITCH: f32 = 12.0;

    let stroke = Stroke::new(line::BOLD, palette.heavy);
    for index in 0..count {
        let across = PITCH * (index as f32 - (count - 1) as f32 / 2.0);
        let centre = vec2(ball.centre().x + across, ball.max().y + 2.0 * ARM);
        for arm in [vec2(ARM, ARM), vec2(ARM, -ARM)] {
            scene.line([centre - arm, centre + arm], stroke);
        }
    }
}
