//! An egg-drop strategy with a row for each floor, or a user's plan with a row for each case.

use super::{Table, row};
use crate::eggdrop::{self, BreaksAt, Cell, OwnPlan, Run, Situation, Strategy};
use crate::words::counted;

pub fn write(best: &Strategy, own: Option<&OwnPlan>, table: &mut Table) -> csv::Result<()> {
    match own {
        Some(own) => write_cases(own, best, table),
        None => write_floors(best, table),
    }
}

/// A row for each floor, holding both the plan's drop from that floor and the fewest drops for that
/// many floors. One row is enough because a plan drops from each floor in exactly one situation.
fn write_floors(strategy: &Strategy, table: &mut Table) -> csv::Result<()> {
    let building = strategy.building;
    let egg_counts = 1..=building.row();
    let fewest = eggdrop::Table::up_to(Cell {
        eggs: building.row(),
        ..building
    });

    let mut header = row([
        "Floor",
        "Drop number",
        "Eggs in hand",
        "If it breaks",
        "If it survives",
    ]);
    for eggs in egg_counts.clone() {
        let eggs = counted(eggs, "egg");
        header.push(format!("Fewest drops for this many floors with {eggs}"));
    }
    table.write_record(header)?;

    for (floor, now) in (1..).zip(situations_by_floor(strategy)) {
        let mut cells = vec![
            floor.to_string(),
            (now.dropped + 1).to_string(),
            now.cell.eggs.to_string(),
            what_follows(strategy, now.if_breaks(floor)),
            what_follows(strategy, now.if_survives(floor)),
        ];
        for eggs in egg_counts.clone() {
            let cell = Cell {
                eggs,
                floors: floor,
            };
            cells.push(fewest.drops(cell).to_string());
        }
        table.write_record(cells)?;
    }
    Ok(())
}

/// The situation in which the plan drops from each floor, from the lowest up.
fn situations_by_floor(strategy: &Strategy) -> Vec<Situation> {
    let mut by_floor = vec![strategy.start(); strategy.building.floors as usize];
    let mut unvisited = vec![strategy.start()];
    while let Some(now) = unvisited.pop() {
        if let Some(floor) = strategy.next_floor(now) {
            by_floor[floor as usize - 1] = now;
            unvisited.extend([now.if_breaks(floor), now.if_survives(floor)]);
        }
    }
    by_floor
}

fn what_follows(strategy: &Strategy, now: Situation) -> String {
    match strategy.next_floor(now) {
        Some(floor) => format!("Drop from {floor}"),
        None => BreaksAt::above(now.safe, strategy.building.floors).in_words(),
    }
}

fn write_cases(own: &OwnPlan, best: &Strategy, table: &mut Table) -> csv::Result<()> {
    table.write_record([
        "Eggs break from floor",
        "Drops in your plan",
        "Drops in the best plan",
    ])?;
    for safe in 0..=own.building.floors {
        let truth = BreaksAt::above(safe, own.building.floors);
        table.write_record([
            truth.to_string(),
            own.drops_for(truth).to_string(),
            best.trace(truth).drop_count().to_string(),
        ])?;
    }
    Ok(())
}
