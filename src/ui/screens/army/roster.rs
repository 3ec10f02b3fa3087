//! Rosters in and out. Nothing changes until the preview has been seen.

use crate::ui::{
    app::{app, play},
    form::Form,
    screens::{Page, battle, games::download_csv},
    widgets::*,
};
use adjutant::engine::{
    Keyword, Side,
    austerlitz::{ArmyAction, Battle},
    counted,
    game::{Action, View},
    rosters::{FederationRoster, LeaderLine, LeaderRoster, Problem, Roster},
};
use leptos::prelude::*;

const MOST_PROBLEMS_SHOWN: usize = 20;

/// A preview and the action that takes it, or what is wrong.
type Reading = Result<(Node, Action), Node>;

pub fn roster(view: View) -> Page {
    let (army_choice, side) =
        view.battle().map_or((Node::default(), view.side()), |battle| battle::army_choice(view, battle));
    let mut form = Form::draft("roster");
    form.add(
        view.cwb()
            .map(|_| hint("Leaders have the columns side, command, level, parent, leader, rating and anti_initiative."))
            .into(),
    );
    form.add(view.battle().map(|_| hint("Federations have number, name, arm, ef, and x and y or position.")).into());
    form.add(army_choice);
    form.add(file_picker(|| {}));

    let around = app().surroundings.read();
    let file = match &around.file {
        Some(file) => {
            form.add(Button::quiet("Put this file away").does(|| app().surroundings.write().file = None));
            Some(Roster::read(file))
        }
        None => {
            form.typed("cells", "Or paste cells, with their header row", "", "", Keyboard::Prose, |_| Ok(()));
            form.value("cells").filter(|cells| !cells.trim().is_empty()).map(|cells| Roster::read(cells.as_bytes()))
        }
    };
    let reading = file.map(|roster| match (roster, view.battle()) {
        (Err(problems), _) => Err(problem_list(&problems)),
        (Ok(Roster::Leaders(roster)), _) if view.cwb().is_some() => leaders(view, roster),
        (Ok(Roster::Federations(roster)), Some(battle)) => federations(battle, side, &roster),
        (Ok(_), _) => Err(region(
            "alert",
            "error",
            "",
            "This roster is for the other rules, which this game does not use.".into(),
        )),
    });
    let (preview, action) = match reading {
        Some(Ok((preview, action))) => (section("Preview", preview), Some(action)),
        Some(Err(problems)) => (problems, None),
        None => (exports(view, side), None),
    };
    form.add(preview);
    let import = action.map(|action| form.send("Import", Some(action)));
    Page::sheet("Rosters", form.finish(), import.into())
}

fn problem_list(problems: &[Problem]) -> Node {
    let shown =
        each(problems.iter().take(MOST_PROBLEMS_SHOWN), |problem| paragraph("error", problem.to_string().into()));
    region(
        "alert",
        "stack",
        "",
        nodes![
            strong(format_args!("Nothing is imported. The roster has {}:", counted(problems.len(), "problem"))),
            shown
        ],
    )
}

fn leaders(view: View, roster: LeaderRoster) -> Reading {
    let side_of = |line: &LeaderLine| line.side.unwrap_or(view.side());
    let taken = view.leaders_taken(&roster);
    let others = roster.lines().len() - taken.len();
    let why = if view.setup().has_curtain() {
        "the other side's are taken only while it has none"
    } else {
        "this phone keeps only that side"
    };
    if taken.is_empty() {
        let refusal = format!("The roster has no {} command, and {why}.", view.side());
        return Err(region("alert", "error", "", refusal.into()));
    }
    let line = |line: &LeaderLine| {
        let profile = &line.profile;
        let leader = profile
            .leader
            .as_ref()
            .map_or("no leader".to_owned(), |leader| format!("{} {}", leader.name, leader.rating));
        let parent = if line.parent.is_empty() { String::new() } else { format!(" under {}", line.parent) };
        two_lines(
            format_args!("{}: {leader}", profile.name),
            format_args!(
                "{} {}{parent} · anti-initiative {}",
                side_of(line),
                profile.level.key(),
                profile.anti_initiative
            ),
        )
    };
    let left_out =
        (others > 0).then(|| hint(format_args!("Left out: {} of the other side.", counted(others, "command"))));
    let summary = text(format_args!(
        "{}. One with the name of a command in the game updates it.",
        counted(taken.len(), "command")
    ));
    Ok((nodes![summary, left_out, list(each(&taken, line))], Action::ImportLeaders(roster)))
}

fn federations(battle: &Battle, side: Side, roster: &FederationRoster) -> Reading {
    let misfits = roster.misfits(battle, side);
    if !misfits.is_empty() {
        return Err(problem_list(&misfits));
    }
    let federations = roster.merged_into(battle.army(side));
    let summary = format!(
        "{} for {}. One with the number of a federation in that army updates it.",
        counted(federations.len(), "federation"),
        battle.army(side).name
    );
    let lines = federations
        .iter()
        .map(|federation| two_lines(battle::federation_name(federation), battle::federation_facts(federation)));
    Ok((nodes![text(&summary), list(lines.collect())], battle::for_army(side, ArmyAction::Muster(federations))))
}

fn exports(view: View, side: Side) -> Node {
    let leaders = || {
        play::with_view(|view| Some(LeaderRoster::of(view.cwb()?).to_csv()))
            .iter()
            .for_each(|csv| download_csv("leaders", csv))
    };
    let federations = move || {
        play::with_view(|view| Some(FederationRoster::of(view.battle()?.army(side)).to_csv()))
            .iter()
            .for_each(|csv| download_csv("federations", csv))
    };
    let buttons = nodes![
        view.cwb().map(|_| Button::new("Export leaders").does(leaders)),
        view.battle().map(|_| Button::new("Export federations").does(federations))
    ];
    section("Export", nodes![hint("The same files, to edit in a spreadsheet or use in another game."), row(buttons)])
}
