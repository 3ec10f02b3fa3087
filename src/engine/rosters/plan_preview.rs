//! What importing a typed plan would do to an army.

use super::{Fault, Preview, PreviewLine, Problem, TurnSheet, Verdict};
use crate::engine::{
    Bounded, Keyword, Side,
    austerlitz::{Army, ArmyAction, Battle, Federation, Fielding, Plan, Post, Refusal, Start, TypedPlan},
    counted,
    game::Action,
    numbered,
};

pub(super) fn read(text: &str) -> Result<TurnSheet, Vec<Problem>> {
    TurnSheet::read(text).map_err(|faults| faults.into_iter().map(|fault| Fault::Plan(fault).into()).collect())
}

pub(super) fn of(text: &str, battle: &Battle, side: Side) -> Result<Preview, Vec<Problem>> {
    let TurnSheet { typed: TypedPlan { plan, lines, passed_over }, columns_passed_over } = read(text)?;
    let fielded = battle.fielding(side, &plan).map_err(|refusal| {
        let is_cause = |place: &usize| refusal == Refusal::NoSuchGroup(plan.rows[*place].group());
        let row = (0..lines.len()).find(is_cause).map(|place| lines[place]);
        vec![Problem { row, column: Some("group"), fault: Fault::Austerlitz(refusal) }]
    })?;
    let army = battle.army(side);
    let other = battle.army(side.other());
    let is_others = |it: &Fielding| {
        other.deployment.as_ref().zip(it.row.start).is_some_and(|(terms, start)| terms.area.contains(start))
    };
    if !fielded.is_empty() && fielded.iter().all(is_others) {
        return Err(vec![Fault::OtherArmy(other.name.clone()).into()]);
    }
    let titles = (!passed_over.is_empty()).then(|| {
        format!("Passed over as titles or notes: {}.", numbered("line", passed_over.iter().map(|it| *it as i32)))
    });
    Ok(Preview {
        subject: format!("A plan of {} for {}", counted(fielded.len(), "federation"), army.name),
        lines: fielded.iter().map(|fielding| line(fielding, army)).collect(),
        passed_over: columns_passed_over,
        left_out: 0,
        notes: [commander(&plan, &fielded, army)]
            .into_iter()
            .chain(notes(&plan, &fielded, army))
            .chain(titles)
            .collect(),
        action: Action::for_army(side, ArmyAction::FollowPlan(plan.clone())),
    })
}

fn line(Fielding { row, federation, start }: &Fielding, army: &Army) -> PreviewLine {
    let (written, put) = (row.start.map(|it| it.to_string()), federation.cell.map(|it| it.to_string()));
    let (written, put) = (written.unwrap_or_default(), put.unwrap_or_default());
    let place = match start {
        Start::AsWritten => put,
        Start::Taken => format!("{put}, since {written} is taken"),
        Start::Barred(terrain) => format!("{put}, since it may not enter the {} at {written}", terrain.key()),
        Start::OutsideArea => format!("misses the battle: {written} is outside the set-up area"),
        Start::ColumnFull => format!("misses the battle: there is no room at {written} or behind it"),
        Start::Gone => "stays gone".to_owned(),
    };
    let group = federation.group.map(|group| format!("Group {group}: ")).unwrap_or_default();
    let changes = |old: &Federation| federation.changes(old).of_optional("cell", old.cell, federation.cell);
    PreviewLine {
        title: format!("Federation {}", federation.number),
        facts: format!("{group}{}, {} · {place}", federation.arm, federation.ef_in_words()),
        verdict: Verdict::of(army.federation(federation.number).ok().map(changes)),
    }
}

fn commander(plan: &Plan, fielded: &[Fielding], army: &Army) -> String {
    let Some(host) = plan.commander else {
        return match army.post {
            Some(Post::With(host)) if fielded.iter().any(|it| it.federation.number == host) => {
                format!("The commander stays with federation {host}.")
            }
            _ => "The plan names no federation for the commander.".to_owned(),
        };
    };
    match fielded.iter().find(|it| it.federation.number == host).and_then(|it| it.federation.cell) {
        None => format!("The commander cannot join federation {host}, which the plan does not put on the field."),
        Some(cell) if army.commanders.is_empty() => {
            format!("A commander joins federation {host}, at {cell}. Set his ComC under the field.")
        }
        Some(cell) => format!("The commander joins federation {host}, at {cell}."),
    }
}

fn notes(plan: &Plan, fielded: &[Fielding], army: &Army) -> Vec<String> {
    let those = |fits: fn(Start) -> bool| {
        fielded.iter().filter(|it| fits(it.start)).map(|it| it.federation.number.get()).collect::<Vec<_>>()
    };
    let moved = those(|start| matches!(start, Start::Taken | Start::Barred(_)));
    let uses = |group| fielded.iter().filter(|it| it.federation.group == Some(group)).count();
    let groups = |fits: fn(usize) -> bool| {
        army.groups.iter().filter(|group| fits(uses(group.number))).map(|group| group.number.get()).collect()
    };
    let is_left_out = |known: &&Federation| fielded.iter().all(|it| it.federation.number != known.number);
    let leaving = army.federations.iter().filter(|known| known.cell.is_some()).filter(is_left_out);
    let lists = [
        (format!("{} put back, as the computer would", counted(moved.len(), "start")), "federation", moved),
        (
            "Missing the battle".to_owned(),
            "federation",
            those(|it| matches!(it, Start::OutsideArea | Start::ColumnFull)),
        ),
        (
            "Not fielded, having no start".to_owned(),
            "federation",
            plan.rows.iter().filter(|row| row.start.is_none()).map(|row| row.federation.get()).collect(),
        ),
        ("Taken off the field".to_owned(), "federation", leaving.map(|known| known.number.get()).collect()),
        ("Left out".to_owned(), "group", groups(|uses| uses == 0)),
        ("Used twice".to_owned(), "group", groups(|uses| uses > 1)),
    ];
    let most = army.deployment.as_ref().map(|it| it.most_federations.get() as usize);
    let too_many = most.filter(|most| fielded.len() > *most).map(|most| format!("The army may field only {most}."));
    let told = lists.into_iter().filter(|(.., numbers)| !numbers.is_empty());
    told.map(|(what, noun, numbers)| format!("{what}: {}.", numbered(noun, numbers))).chain(too_many).collect()
}
