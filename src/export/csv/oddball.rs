//! A fixed plan with a row for each case, or an adaptive plan with a row for each node.

use itertools::Itertools;

use super::{Table, row};
use crate::oddball::{
    Ball, Dash, Labels, Loading, Outcome, Outcomes, Place, Playthrough, Procedure, Weighing,
};
use crate::words::agree;

const MOST_UNSETTLED_NAMED: usize = 8;

pub fn write(played: &Playthrough, labels: &Labels, out: &mut Table) -> csv::Result<()> {
    let sheet = Sheet { played, labels };
    match played.procedure() {
        Procedure::Fixed(weighings) => sheet.write_cases(weighings, out),
        Procedure::Adaptive(_) => {
            out.write_record(["Weighing", "After", "Left pan", "Right pan", "Answer"])?;
            sheet.write_branch(Outcomes::NONE, out)
        }
    }
}

struct Sheet<'a> {
    played: &'a Playthrough,
    labels: &'a Labels,
}

impl Sheet<'_> {
    fn write_cases(&self, weighings: &[Weighing], out: &mut Table) -> csv::Result<()> {
        let problem = self.played.problem();
        let loadings = weighings
            .iter()
            .map(|weighing| Loading::of(weighing, problem.available()))
            .collect_vec();

        let mut header = row(["Case"]);
        for column in ["Its pan in weighing", "Outcome"] {
            header.extend((1..=weighings.len()).map(|number| format!("{column} {number}")));
        }
        header.push("Answer".to_owned());
        let columns = header.len();
        out.write_record(header)?;

        let table = self.played.table();
        for played in table
            .cases()
            .iter()
            .flat_map(|honest| table.plays_of(honest.case))
        {
            let lie = played
                .lie
                .map(|lie| format!("; weighing {} lies", lie + 1))
                .unwrap_or_default();
            let mut cells = vec![self.labels.in_words(played.case) + &lie];
            cells.extend(places_of(played.case.odd_balls(), &loadings));
            cells.extend(played.outcomes.iter().map(Outcome::in_words));
            cells.push(self.answer_after(played.outcomes));
            out.write_record(cells)?;
        }

        if let Some(spare) = problem.spare() {
            let mut cells = vec![format!("Ball {} is the spare", self.labels.ball(spare))];
            cells.extend(places_of(&[spare], &loadings));
            cells.resize(columns, String::new());
            out.write_record(cells)?;
        }
        Ok(())
    }

    /// Writes the node after the outcomes `so_far`, and all that follow it.
    fn write_branch(&self, so_far: Outcomes, out: &mut Table) -> csv::Result<()> {
        if !self.played.table().can_happen(so_far) {
            return Ok(());
        }
        let after = so_far.iter().map(Outcome::in_words).join("; ");
        let Some(weighing) = self.played.weighing_after(so_far) else {
            out.write_record(["", &after, "", "", &self.answer_after(so_far)])?;
            return Ok(());
        };

        let number = (so_far.len() + 1).to_string();
        let left = self.pan(&weighing.left);
        let right = self.pan(&weighing.right);
        out.write_record([&number, &after, &left, &right, ""])?;
        for outcome in Outcome::ALL {
            self.write_branch(so_far.then(outcome), out)?;
        }
        Ok(())
    }

    fn pan(&self, balls: &[Ball]) -> String {
        let noun = agree(balls.len(), "Ball", "Balls");
        format!(
            "{noun} {}",
            self.labels.ranges(balls, Dash::Ascii).join(" ")
        )
    }

    fn answer_after(&self, outcomes: Outcomes) -> String {
        let table = self.played.table();
        match self.labels.ending(table, outcomes) {
            Some(ending) => ending,
            None => {
                let cases = self.labels.plain_cases(
                    &table.left_after(outcomes),
                    "and",
                    MOST_UNSETTLED_NAMED,
                );
                format!("Can't tell {cases} apart")
            }
        }
    }
}

/// A cell for each weighing, which says where `balls` are in it.
fn places_of(balls: &[Ball], loadings: &[Loading]) -> Vec<String> {
    let cell = |loading: &Loading| {
        let word = |&ball: &Ball| match loading.place(ball) {
            Place::Left => "left",
            Place::Right => "right",
            Place::Aside => "aside",
        };
        balls.iter().map(word).join(" and ")
    };
    loadings.iter().map(cell).collect()
}
