//! The Chain Puzzle's lessons. Each follows the method through its challenge.

use itertools::Itertools;

use super::{Lesson, Slide};
use crate::chain::stages::{Hop, Part, Route, Stage, TRADE};
use crate::chain::{Marbles, MoveGroup, Position, Ring};
use crate::course::chain::{CHALLENGES, Challenge};
use crate::scene::chain::{
    Camera, Guide, HopPlan, Marks, Model, Places, RingMaps, Snapshot, StripPhase,
};
use crate::scene::{Above, Figure, Palette};
use crate::wording::chain::method::{self, WHICH_HOP, stage_rule, stage_title};
use crate::words::{counted, unbroken};

/// The slides between the game and the end of each challenge, in the order of the course.
const PLANS: [fn(&Class) -> Vec<Slide>; 6] = [twist, trade, set_up, hop, upright_ring, whole];

pub fn lessons(marbles: &Marbles) -> Vec<Lesson> {
    let lesson = |(index, challenge): (usize, &Challenge)| {
        let class = Class {
            route: Route::solving(challenge.start()),
            marbles,
        };
        let game = Slide::game(index, &challenge.rung).asking(challenge.task);

        let route = &class.route;
        let solved = class.board(route.start.after(&route.moves()), &Marks::default(), None);
        let answer = format!("Solved in {}", counted(route.steps().len(), "step"));
        let closing = Slide::of(answer, solved).saying(challenge.rung.idea);

        let middle = PLANS[index](&class);
        Lesson {
            name: challenge.rung.name,
            slides: [game].into_iter().chain(middle).chain([closing]).collect(),
        }
    };
    CHALLENGES.iter().enumerate().map(lesson).collect()
}

/// The method's way through the challenge that a lesson is about.
struct Class<'a> {
    route: Route,
    marbles: &'a Marbles,
}

impl Class<'_> {
    fn first_part(&self) -> &Part {
        &self.route.parts[0]
    }

    fn board(&self, position: Position, marks: &Marks, next: Option<MoveGroup>) -> Snapshot {
        // A snapshot is given its colours when it is drawn, so any palette will do here.
        let mut model = Model::of(position, self.marbles, &Palette::LIGHT);
        model.mark(marks);
        let guide = next.map(|step| Guide::new(step, position.shape(), Camera::GRIP));
        model.guide = guide.map(|guide| guide.about_marks_of(&model));
        Snapshot::of(&model)
    }

    /// The puzzle after `made` of the moves of `part`.
    fn within(&self, part: &Part, made: usize) -> Snapshot {
        let position = part.start.after(&part.moves[..made]);
        self.board(position, &Marks::of(part, made), None)
    }

    /// The same, with an arrow for the next step.
    fn about_to_move(&self, part: &Part, made: usize) -> Snapshot {
        let position = part.start.after(&part.moves[..made]);
        let next = MoveGroup::all_in(&part.moves[made..]).first().copied();
        self.board(position, &Marks::of(part, made), next)
    }

    /// The hop of `part` on a straight strip, over the maps.
    fn with_strip(&self, part: &Part, made: usize, phase: StripPhase) -> impl Figure + use<> {
        let plan = HopPlan {
            planned: part.planned_hop().expect("the lessons are tested"),
            phase,
            marbles: self.marbles.clone(),
        };
        Above {
            upper: plan,
            share: 0.27,
            lower: RingMaps(self.within(part, made)),
        }
    }

    fn why(&self, part: &Part) -> String {
        format!("{}.", method::why_this_trick(part, self.marbles))
    }
}

fn twist(class: &Class) -> Vec<Slide> {
    let part = class.first_part();
    let end = class.board(part.end(), &Marks::default(), None);
    vec![
        Slide::of(
            "Each ring has a pale arc and a dark arc",
            class.about_to_move(part, 0),
        )
        .saying("This twist is T. The other way would link the rings too, but mix the colours.")
        .asking("Where will the marbles of the dark arcs be after this twist?"),
        Slide::of("The two dark arcs have changed rings", end).saying(
            "The dark arc that lay flat now stands upright, and its marbles have gone with it.",
        ),
    ]
}

fn trade(class: &Class) -> Vec<Slide> {
    let part = class.first_part();
    let arrived = Marks {
        places: Places::None,
        ..Marks::of(part, TRADE.len())
    };
    vec![
        Slide::of("Twist away, with T", class.about_to_move(part, 0))
            .saying("The two marked marbles are on the wrong rings.")
            .asking("On which ring will each be after the twist?"),
        Slide::of("Slide by one, with U", class.about_to_move(part, 1))
            .saying(
                "Both are now on the upright ring. The seam is where the pale half meets the dark.",
            )
            .asking("Which marbles will cross the seam?"),
        Slide::of("Twist back, with T'", class.about_to_move(part, 2))
            .saying("Only the two marked marbles have changed halves.")
            .asking("On which ring will each end up?"),
        Slide::of(
            "The two marbles have changed rings",
            class.board(part.end(), &arrived, None),
        )
        .saying("Every other marble is back on the ring that it started on, though some have moved along."),
    ]
}

fn set_up(class: &Class) -> Vec<Slide> {
    let part = class.first_part();
    let approach = &part.moves[..part.moves.len() - TRADE.len()];
    let slide = |step: MoveGroup| {
        let ring = step.step.ring().map_or("", Ring::name).to_lowercase();
        Slide::of(
            format!("Slide the {ring} ring, with {step}"),
            class.about_to_move(part, step.first),
        )
        .saying("A number repeats a move. That takes the ringed marble to its trading place.")
    };

    let question = Slide::of(
        "A trade now would take the wrong marbles",
        class.within(part, 0),
    )
    .saying("The marked marbles are not at the trading places.")
    .asking("How can you get them there?");
    let ready = Slide::of("Now make the trade", class.within(part, approach.len()))
        .saying("Both marked marbles are in place, so T U T' trades them.");
    let slides = MoveGroup::all_in(approach).into_iter().map(slide);
    [question]
        .into_iter()
        .chain(slides)
        .chain([ready])
        .collect()
}

fn hop(class: &Class) -> Vec<Slide> {
    let part = class.first_part();
    let waiting = TRADE.len();
    let coming_back = part.moves.len() - TRADE.len();
    vec![
        Slide::of(
            "One marble is apart from its run",
            class.with_strip(part, 0, StripPhase::RunAndMarble),
        )
        .saying("A run is marbles of one colour side by side. Sliding never changes their order.")
        .asking("How could the marked marble get past its neighbours?"),
        Slide::of("Send it to the other ring", class.within(part, waiting))
            .saying(method::phase_of(part, 0))
            .asking("What can its own ring do while it waits?"),
        Slide::of("Slide its own ring on", class.within(part, coming_back))
            .saying(method::phase_of(part, waiting))
            .asking("Where will the marked marble be when it comes back?"),
        Slide::of(
            "Bring it back",
            class.with_strip(part, part.moves.len(), StripPhase::Hopping(1.0)),
        )
        .saying(format!(
            "{} It has passed {} marbles, and the others have kept their order.",
            method::phase_of(part, coming_back),
            Hop::Long.passes()
        )),
    ]
}

fn upright_ring(class: &Class) -> Vec<Slide> {
    const HOPS_SHOWN: usize = 3;

    let first = class.first_part();
    let choice = Slide::of(
        "Gather one colour at a time",
        class.with_strip(first, 0, StripPhase::RunAndMarble),
    )
    .saying(WHICH_HOP)
    .asking("Which hop does the marked marble need?");

    let hop = |part: &Part| {
        let planned = part.planned_hop()?;
        let notation = unbroken(planned.hop.notation(Ring::Upright));
        let title = format!("The {}: {notation}", method::hop_name(planned.hop));
        let slide = Slide::of(title, class.with_strip(part, 0, StripPhase::Hopping(0.0)))
            .saying(method::which_colour(part, class.marbles))
            .saying(class.why(part))
            .saying(format!(
                "Slide it to {} first.",
                method::place_letter(planned.hop)
            ));
        Some(slide)
    };
    // Further hops of one kind and one colour would show nothing new.
    let kind = |part: &&Part| {
        let planned = part.planned_hop()?;
        Some((planned.hop.passes(), planned.run.colour()))
    };
    let parts = class.route.parts.iter().unique_by(kind);
    let hops = parts.filter_map(hop).take(HOPS_SHOWN);
    [choice].into_iter().chain(hops).collect()
}

fn whole(class: &Class) -> Vec<Slide> {
    let stages = class
        .route
        .parts
        .chunk_by(|one, next| one.stage() == next.stage());
    let slide = |(number, parts): (usize, &[Part])| {
        let stage = parts[0].stage();
        let marks = Marks {
            places: Places::of_stage(stage),
            ..Marks::default()
        };
        let title = format!("Stage {number}: {}", stage_title(stage));
        let slide = Slide::of(title, class.board(parts[0].start, &marks, None));
        let start = method::which_colour(&parts[0], class.marbles);
        match stage {
            Stage::Link => slide.saying(stage_rule(stage)),
            Stage::Trades => slide
                .saying(start)
                .saying("Trade them away, one at a time."),
            Stage::FlatRing => slide
                .saying("Trades have given each ring three colours.")
                .saying(start),
            Stage::UprightRing => slide
                .saying("Hops have put the flat ring in order.")
                .saying(start),
        }
    };
    (1..).zip(stages).map(slide).collect()
}
