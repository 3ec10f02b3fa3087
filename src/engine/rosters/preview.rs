//! What importing a file would do to a game, found by trying it on a copy.

use super::{
    BrigadeRoster, Fault, FederationRoster, KINDS, LeaderRoster, Problem, Roster, Sheet, plan_preview, text_of,
};
use crate::engine::{
    Bounded, Figure, Keyword, Name, Side,
    austerlitz::{ArmyAction, Battle, Condition, Federation},
    changes::Changes,
    counted,
    cwb::{
        self, Access, Command,
        combat::Boxes,
        sheets::{Brigade, BrigadeId, Division, Sheets},
    },
    game::{self, Action, View},
    imports::FileKind,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// `3 commands`, or `8 federations for Army A`.
    pub subject: String,
    /// Commands in the order of their chain, with any army that the import would add; the others in
    /// that of the file.
    pub lines: Vec<PreviewLine>,
    /// As [`Roster::passed_over`].
    pub passed_over: Vec<String>,
    /// How many commands or brigades are of a side that this phone may not change.
    pub left_out: usize,
    /// What else the player should know before he takes it.
    pub notes: Vec<String>,
    /// The import.
    pub action: Action,
}

/// One command, brigade or federation, as it would then stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PreviewLine {
    pub title: String,
    pub facts: String,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    New,
    /// With what changes, from what to what.
    Changed(String),
    Unchanged,
}

impl Preview {
    /// Reads a roster or a typed plan for the game of `view`. Federations, and leaders whose side the file does not
    /// give, are `side`'s. A parent may be a command that the game has already.
    ///
    /// # Errors
    /// Whatever is wrong with the file or would be refused by the game, by row.
    pub fn of(file: &[u8], view: View, side: Side) -> Result<Self, Vec<Problem>> {
        let text = text_of(file)?;
        match (FileKind::of_text(&text), view.battle()) {
            (Ok(FileKind::Plan), Some(battle)) => return plan_preview::of(&text, battle, side),
            (Ok(FileKind::Plan), None) => return Err(vec![Fault::OtherRules.into()]),
            // A roster's problems would quote it.
            (Ok(FileKind::Report), _) => return Err(vec![Fault::Report.into()]),
            _ => {}
        }
        let roster = Roster::read_for(&text, true)?;
        let sheet = Sheet::read(&text, KINDS).map_err(|problem| vec![problem])?;
        let (read, unread) = (sheet.rows().count(), sheet.rows_passed_over());
        let mut preview = match (roster, view.battle()) {
            (Roster::Leaders(roster), _) if view.cwb().is_some() => leaders(roster, view, side),
            (Roster::Brigades(roster), _) if view.cwb().is_some() => brigades(roster, view, side),
            (Roster::Federations(roster), Some(battle)) => federations(roster, battle, side),
            _ => Err(vec![Fault::OtherRules.into()]),
        }?;
        let all = counted(read + unread.len(), "row");
        preview.notes.insert(
            0,
            match unread.len() {
                0 => format!("The file has {all} and a header, and none is passed over."),
                _ => format!("The file has {all} and a header: {read} read, and passed over {}.", unread.join("; ")),
            },
        );
        Ok(preview)
    }
}

fn leaders(mut roster: LeaderRoster, view: View, side: Side) -> Result<Preview, Vec<Problem>> {
    roster.lines.iter_mut().for_each(|line| line.side = line.side.or(Some(side)));
    let taken = view.leaders_taken(&roster);
    if taken.is_empty() {
        let fault = if view.setup().has_curtain() { Fault::BehindCurtain } else { Fault::OtherSide };
        return Err(vec![fault(view.side()).into()]);
    }
    let trial = view.try_import(&roster).map_err(|refused| {
        let problem = |(place, refusal)| match refusal {
            game::Refusal::Cwb(cwb::Refusal::NoneNamed(name)) => {
                Fault::UnknownParent(name.to_string()).at(roster.rows[place], "parent")
            }
            refusal => Fault::Game(refusal).in_row(roster.rows[place]),
        };
        refused.into_iter().map(problem).collect::<Vec<_>>()
    })?;
    let (mut lines, mut notes) = (Vec::new(), Vec::new());
    for (before, after) in Side::ALL.iter().filter_map(|side| trial.before_and_after(*side)) {
        let is_listed = |command: &Command| {
            taken.iter().any(|line| line.side == Some(after.side()) && line.profile.name == command.profile.name)
        };
        let touched =
            after.commands().into_iter().filter(|command| is_listed(command) || before.command(command.id).is_none());
        lines.extend(touched.map(|command| command_line(command, before, after)));
        for Division { name, .. } in
            after.sheets().divisions().iter().filter(|_| view.access(after.side()) > Access::Secret)
        {
            let choices = namesakes(after, name);
            notes.extend((choices.len() > 1).then(|| {
                format!(
                    "The brigades under “{name}” belong to none of these. Correct each to {}.",
                    choices.join(" or ")
                )
            }));
        }
    }
    let (passed_over, left_out) = (roster.passed_over.clone(), roster.lines.len() - taken.len());
    Ok(Preview {
        subject: counted(lines.len(), "command"),
        lines,
        passed_over,
        left_out,
        notes,
        action: Action::ImportLeaders(roster),
    })
}

fn command_line(command: &Command, before: cwb::View, after: cwb::View) -> PreviewLine {
    let profile = &command.profile;
    let name_of = |id| after.command(id).map(|parent| parent.profile.name.clone()).unwrap_or_default();

    let under = profile.parent.map(|id| format!(" under {}", name_of(id))).unwrap_or_default();
    let anti = match profile.anti_initiative.get() {
        0 => String::new(),
        anti => format!(" · anti-initiative {}", Figure::from(anti)),
    };
    let arrival = match (&profile.arrival, after.awaited_with(command)) {
        (Some(arrival), _) => format!(" · arrives {arrival}"),
        (None, Some(above)) => format!(" · arrives with {}", above.profile.name),
        (None, None) => String::new(),
    };
    let tick = after.sheets().tick(&profile.name).map(|tick| format!(" · wrecked at {tick}")).unwrap_or_default();
    let may_try = if profile.unit_may_try { " · may try initiative" } else { "" };
    PreviewLine {
        title: format!("{}: {}", profile.name, profile.leader_in_words()),
        facts: format!("{} {}{under}{anti}{arrival}{tick}{may_try}", after.side(), profile.level.key()),
        verdict: Verdict::of(before.command(command.id).map(|old| {
            let [was, is] = [before, after].map(|view| view.sheets().tick(&profile.name));
            profile.changes(&old.profile, name_of).of_optional("wrecked number", was, is)
        })),
    }
}

fn brigades(mut roster: BrigadeRoster, view: View, side: Side) -> Result<Preview, Vec<Problem>> {
    roster.lines.iter_mut().for_each(|line| line.side = line.side.or(Some(side)));
    let trial = view.try_brigades(&roster).map_err(|refused| {
        refused.into_iter().map(|(place, refusal)| Fault::Game(refusal).in_row(roster.rows[place])).collect::<Vec<_>>()
    })?;
    let mut lines = Vec::new();
    for (before, after) in view.sides_open_to_brigades().into_iter().filter_map(|side| trial.before_and_after(side)) {
        let merged = roster.merged_into(before.sheets(), before.side(), side);
        let unplaced = merged.iter().filter_map(|line| {
            let choices = namesakes(before, &line.brigade.division);
            (choices.len() > 1).then(|| Fault::WhichDivision(choices).at(roster.rows[line.place], "parent"))
        });
        if let problems @ [_, ..] = &*unplaced.collect::<Vec<_>>() {
            return Err(problems.to_vec());
        }
        lines.extend(merged.iter().map(|line| brigade_line(line.id, &line.brigade, before, after.sheets())));
    }
    if lines.is_empty() {
        return Err(vec![Fault::NoOwnBrigade(view.side()).into()]);
    }
    let (passed_over, left_out) = (roster.passed_over.clone(), roster.lines.len() - lines.len());
    Ok(Preview {
        subject: counted(lines.len(), "brigade"),
        lines,
        passed_over,
        left_out,
        notes: Vec::new(),
        action: Action::ImportBrigades(roster),
    })
}

/// The divisions that a roster of leaders gave this one label, as they are now told apart.
fn namesakes(view: cwb::View, label: &Name) -> Vec<String> {
    if view.named(label).is_some() {
        return Vec::new();
    }
    let names = view.commands().into_iter().map(|command| &command.profile.name);
    let has_label = |name: &&Name| name.rsplit_once(" (").is_some_and(|(start, _)| label.is_like(start));
    names.filter(has_label).map(|name| format!("“{name}”")).collect()
}

fn brigade_line(id: Option<BrigadeId>, brigade: &Brigade, before: cwb::View, after: &Sheets) -> PreviewLine {
    let brigade = id.and_then(|id| after.brigade(id)).unwrap_or(brigade);
    let changes = |old: &Brigade| {
        let [was, is] = [before.sheets(), after].map(|sheets| sheets.tick(&brigade.division));
        brigade.changes(old).of_optional("its division's wrecked number", was, is)
    };
    let under = if brigade.division.is_empty() { String::new() } else { format!(" under {}", brigade.division) };
    let wrecked = brigade.wrecked_at.map_or("no wrecked mark".to_owned(), |tick| format!("wrecked at {tick}"));
    let count = |boxes: Boxes, what| (boxes.get() > 0).then(|| format!(" · {what} {boxes}"));
    let others = [
        count(brigade.marks.casualties, "casualties"),
        count(brigade.marks.stragglers, "stragglers"),
        brigade.plus.then(|| " · plus weapons".to_owned()),
        brigade.separate.then(|| " · separate".to_owned()),
        after.tick(&brigade.division).map(|tick| format!(" · division wrecked at {tick}")),
    ];
    let others: String = others.into_iter().flatten().collect();
    PreviewLine {
        title: brigade.full_title().to_string(),
        facts: format!(
            "{} {}{under} · morale {} · {} · {wrecked}{others}",
            before.side(),
            brigade.arm.key(),
            brigade.morale,
            brigade.levels
        ),
        verdict: Verdict::of(id.and_then(|id| before.sheets().brigade(id)).map(changes)),
    }
}

fn federations(roster: FederationRoster, battle: &Battle, side: Side) -> Result<Preview, Vec<Problem>> {
    let misfits = roster.misfits(battle, side);
    if !misfits.is_empty() {
        return Err(misfits);
    }
    let army = battle.army(side);
    let merged = roster.merged_into(army);
    let line = |new: &Federation| {
        let changes = |old: &Federation| {
            new.changes(old).of_optional("cell", old.cell, new.cell).of(
                "state",
                old.condition.key(),
                new.condition.key(),
            )
        };
        let place = match new.cell {
            Some(cell) => cell.to_string(),
            None if new.condition == Condition::Gone => "stays gone".to_owned(),
            None => "not placed".to_owned(),
        };
        PreviewLine {
            title: format!("Federation {} {}", new.number, new.name).trim_end().to_owned(),
            facts: format!("{}, {} · {place}", new.arm, new.ef_in_words()),
            verdict: Verdict::of(army.federation(new.number).ok().map(changes)),
        }
    };
    let lines = merged.iter().map(line).collect();
    Ok(Preview {
        subject: format!("{} for {}", counted(merged.len(), "federation"), army.name),
        lines,
        passed_over: roster.passed_over,
        left_out: 0,
        notes: Vec::new(),
        action: Action::for_army(side, ArmyAction::Muster(merged)),
    })
}

impl Verdict {
    pub(super) fn of(changes: Option<Changes>) -> Self {
        match changes {
            None => Self::New,
            Some(changes) if changes.is_empty() => Self::Unchanged,
            Some(changes) => Self::Changed(changes.to_string()),
        }
    }
}
