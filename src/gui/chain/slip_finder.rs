//! Mine looks different: a few questions that find where the real puzzle is, and what went wrong.

use egui::{Key, Ui};

use super::colour_keys::{self, Typed};
use super::puzzle::Track;
use super::saved::EDITOR_ID;
use super::state::State;
use crate::chain::geometry::Pose;
use crate::chain::slip::{Inquiry, Lead, STEPS_SUSPECTED};
use crate::chain::{Colour, Marbles, SLOTS, Shape};
use crate::document::Document;
use crate::gui::frame::{self, BarPlace};
use crate::gui::history::History;
use crate::gui::keys;
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::paint::{paint, to_scene};
use crate::gui::refusal::NothingToWrite;
use crate::gui::theme::{CONTROL_HEIGHT, palette};
use crate::gui::widgets::{self, Button};
use crate::scene::chain::{Board, Model};
use crate::scene::steps::text_size;
use crate::scene::{Align, Font, Rgb, Scene, Vec2};
use crate::wording::{Summary, Tone};

pub const FINDER_ID: &str = "SlipFinder";

const SHAPES: [(Shape, &str); 2] = [(Shape::Asymmetric, "Linked"), (Shape::Symmetric, "Nested")];

#[derive(Default)]
pub struct SlipFinder {
    /// The inquiry after each answer. `None` while the mode is not in use.
    answers: Option<History<Inquiry>>,
}

#[derive(Clone, Copy)]
enum Reply {
    Shape(Shape),
    Colour(Colour),
    ThatIsMine,
    NotMine,
    Back,
}

impl SlipFinder {
    fn inquiry(&self) -> Option<&Inquiry> {
        Some(self.answers.as_ref()?.current())
    }

    fn take(&mut self, reply: Reply, context: &mut Context<State>) {
        let Some(answers) = &mut self.answers else {
            return;
        };
        let inquiry = answers.current();
        match (reply, inquiry.lead()) {
            (Reply::Shape(shape), Lead::AskShape) => answers.push(inquiry.with_shape(shape)),
            (Reply::Colour(colour), Lead::AskColour { slot, .. }) => {
                answers.push(inquiry.with_colour(slot, colour))
            }
            (Reply::ThatIsMine, Lead::Found(suspect)) => {
                context.shared.recover(suspect);
                self.answers = None;
            }
            (Reply::NotMine, _) => self.give_up(context),
            (Reply::Back, _) if answers.can_undo() => answers.undo(),
            (Reply::Back, _) => self.answers = None,
            _ => {}
        }
    }

    /// Opens the editor at the position that was expected, in the shape that the user gave.
    fn give_up(&mut self, context: &mut Context<State>) {
        let expected = context.shared.position();
        let shape = self
            .inquiry()
            .and_then(Inquiry::shape)
            .unwrap_or(expected.shape());
        context.shared.position_to_edit = Some(expected.in_shape(shape));
        context.next_mode = Some(EDITOR_ID);
        context.files.notice.warn(
            "No single slip explains it. The picture shows what was expected. Change the colour \
             of each marble that differs.",
        );
        self.answers = None;
    }
}

impl Mode<State> for SlipFinder {
    fn names(&self) -> Names {
        Names {
            detour_from: Some(Track::Solution.mode_id()),
            ..Names::new(FINDER_ID, "Mine looks different", Role::Telling)
        }
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        widgets::section(ui, "Mine looks different");
        ui.label(format!(
            "Perhaps one of the last {STEPS_SUSPECTED} steps was skipped, made twice, made the \
             wrong way, or made one place too long or short. A few questions will tell."
        ));
        widgets::note(ui, "Hold your puzzle as before, and don't move it.");
        if widgets::link(ui, "Back to the steps") {
            self.answers = None;
        }
        if widgets::link(ui, "Enter all the marbles instead") {
            context.shared.position_to_edit = Some(context.shared.position());
            context.next_mode = Some(EDITOR_ID);
        }
    }

    fn update(&mut self, ui: &Ui, context: &mut Context<State>) {
        if let Some(inquiry) = context.shared.inquiry_to_make.take() {
            self.answers = Some(History::new(inquiry));
        }
        for typed in colour_keys::read(ui, &context.shared.shown_marbles()) {
            let reply = match typed {
                Typed::Colour(colour) => Reply::Colour(colour),
                Typed::Backspace => Reply::Back,
            };
            self.take(reply, context);
        }
        if keys::pressed(ui, Key::Enter) {
            self.take(Reply::ThatIsMine, context);
        }

        match self.inquiry().map(Inquiry::lead) {
            Some(Lead::NoneFits) => self.give_up(context),
            Some(_) => {}
            None => {
                context.next_mode.get_or_insert(Track::Solution.mode_id());
            }
        }
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<State>) {
        let Some(inquiry) = self.inquiry() else {
            return;
        };
        let back = (Reply::Back, Button::new("Back"));
        let mut reply = None;
        match inquiry.lead() {
            Lead::AskShape => place.show("Which of the two does yours look like?", |ui| {
                let shapes =
                    SHAPES.map(|(shape, name)| (Reply::Shape(shape), Button::new(name).primary()));
                reply = widgets::button_row(ui, [back].into_iter().chain(shapes));
            }),
            Lead::AskColour { shape, slot } => place.show(&shape.directions_to(slot), |ui| {
                reply = back.1.clicked(ui).then_some(Reply::Back);
                let marbles = context.shared.shown_marbles();
                for colour in Colour::ALL {
                    if marble_button(ui, colour, &marbles) {
                        reply = Some(Reply::Colour(colour));
                    }
                }
            }),
            Lead::Found(_) => place.show("Compare all of it with yours. Is it the same?", |ui| {
                let no = (Reply::NotMine, Button::new("No, it isn't"));
                let yes = (Reply::ThatIsMine, Button::new("Yes, go on").primary());
                reply = widgets::button_row(ui, [back, no, yes]);
            }),
            Lead::NoneFits => {}
        }
        if let Some(reply) = reply {
            self.take(reply, context);
        }
    }

    fn heading(&self, _state: &State) -> Summary {
        let Some(answers) = &self.answers else {
            return Summary::default();
        };
        let number = format!("question {}", answers.index() + 1);
        match answers.current().lead() {
            Lead::AskShape => Summary::new(
                "What shape is yours?",
                "Look at the long arc of the right half.",
            )
            .badge(Tone::Neutral, number),
            Lead::AskColour { .. } => Summary::new(
                "What colour is the ringed marble?",
                "Click its colour below, or type its letter.",
            )
            .badge(Tone::Neutral, number),
            Lead::Found(suspect) => match suspect.slip {
                Some(slip) => Summary::new(
                    slip.in_words(),
                    "That fits your answers. Your puzzle should then look like this.",
                ),
                None => Summary::new(
                    "Yours seems to be on track",
                    "Your answers fit the steps as they were shown.",
                ),
            },
            Lead::NoneFits => Summary::default(),
        }
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        let state = &mut *context.shared;
        let marbles = state.shown_marbles();
        let Some(inquiry) = self.inquiry() else {
            return ui.ctx().request_repaint();
        };
        let model = match inquiry.lead() {
            Lead::AskColour { shape, slot } => Model {
                cursor: Some(slot),
                ..Model::of_slots(Pose::at_rest(shape), inquiry.told(), &marbles, palette(ui))
            },
            Lead::Found(suspect) => Model::of(suspect.position, &marbles, palette(ui)),
            Lead::AskShape => {
                if let Some(shape) = frame::filling_card(ui, |ui| both_shapes(ui, &marbles)) {
                    self.take(Reply::Shape(shape), context);
                }
                return;
            }
            Lead::NoneFits => return ui.ctx().request_repaint(),
        };
        let model = state.appearance.applied_to(model);
        frame::filling_card(ui, |ui| state.board.show_to_point(ui, &model));
    }

    fn document(&self, state: &State) -> Result<Document, NothingToWrite> {
        Ok(state.session.puzzle().document(state.shown_marbles()))
    }

    fn is_busy(&self, state: &State) -> bool {
        state.is_busy()
    }
}

/// The two shapes side by side. Returns the one that was clicked.
fn both_shapes(ui: &mut Ui, marbles: &Marbles) -> Option<Shape> {
    const ROOM_FOR_NAME: f32 = 40.0;

    let palette = palette(ui);
    let (_, whole) = ui.allocate_space(ui.available_size());
    let (left, right) = whole.split_left_right_at_fraction(0.5);
    let mut clicked = None;
    for ((shape, name), rect) in SHAPES.into_iter().zip([left, right]) {
        let width = rect.width();
        let size = Vec2::new(width, (width * 0.65).min(rect.height() - ROOM_FOR_NAME));
        let model = Model::of_slots(Pose::at_rest(shape), [None; SLOTS], marbles, palette);
        let mut scene = Board::model_alone(&model, size, ui.ctx().pixels_per_point().recip());

        let arc = match shape {
            Shape::Asymmetric => "The right long arc stands up",
            Shape::Symmetric => "Both long arcs lie flat",
        };
        let under = |drop: f32| Vec2::new(width / 2.0, size.y + drop * ROOM_FOR_NAME);
        scene.text(
            under(0.25),
            Align::Centre,
            Font::bold(text_size::TITLE, palette.ink),
            name,
        );
        scene.fitted_text(
            under(0.75),
            Align::Centre,
            Font::regular(text_size::BODY, palette.muted),
            arc,
            width,
        );

        let spare_height = to_scene(rect.size()).y - size.y - ROOM_FOR_NAME;
        paint(
            ui.painter(),
            rect.min + egui::vec2(0.0, spare_height / 2.0),
            &scene,
        );
        if widgets::hotspot(ui, rect, name, || format!("{name}, as a picture")).clicked() {
            clicked = Some(shape);
        }
    }
    clicked
}

/// A button that looks like a marble. Returns whether it was clicked.
fn marble_button(ui: &mut Ui, colour: Colour, marbles: &Marbles) -> bool {
    const WIDTH: f32 = 40.0;

    let (_, rect) = ui.allocate_space(egui::vec2(WIDTH, CONTROL_HEIGHT));
    let rgb = Rgb(marbles.rgb(colour));
    let mut scene = Scene::default();
    scene.disc(Vec2::ZERO, CONTROL_HEIGHT / 2.0, rgb);
    scene.text(
        Vec2::ZERO,
        Align::Centre,
        Font::bold(text_size::BODY, rgb.ink()),
        marbles.letter(colour),
    );
    paint(ui.painter(), rect.center(), &scene);

    let name = marbles.name(colour);
    widgets::hotspot(ui, rect, colour, || name.clone())
        .on_hover_text(&name)
        .clicked()
}
