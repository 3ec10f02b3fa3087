//! Makes a scenario of a game.

use super::{
    Scenario,
    file::{self, FORMAT, File, Forces, Player, Turn, VERSION},
    so_far::SoFar,
};
use crate::engine::{
    Bounded, Keyword, Name, Side,
    cwb::{
        self, Charts, Command, CommandId, Cue, HqState, Method, Options, Order, Origin, Seat, Status, Time,
        victory::Stake,
    },
    game::{Refusal, View},
    rosters::{BrigadeRoster, LeaderRoster},
};

/// What a player says of the scenario that he saves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Capture {
    pub name: Name,
    pub last_turn: Option<Time>,
    /// It begins in the turn that the game has come to, and not as the game was set up.
    pub as_it_stands: bool,
}

impl Capture {
    /// As the game was set up, with no last turn.
    pub fn named(name: Name) -> Self {
        Self { name, last_turn: None, as_it_stands: false }
    }
}

impl Scenario {
    /// The commands, sheets, open orders, reminders and modifiers of each side that `view` may see,
    /// with the clock, the charts and the victory table. It has no history.
    ///
    /// # Errors
    /// [`Refusal::OtherRules`] for a game without the CWB rules.
    pub fn of(view: View, capture: &Capture) -> Result<Self, Refusal> {
        let game = &*view.visible_game()?;
        let stage = |side| if capture.as_it_stands { Ok(game.clone()) } else { game.before_play(side) };
        let games = [stage(Side::A)?, stage(Side::B)?];
        let [confederate, union] = [Side::A, Side::B].map(|side| games[side.index()].view(side).cwb());
        let views = [confederate.ok_or(Refusal::OtherRules)?, union.ok_or(Refusal::OtherRules)?];
        // A side that the phone does not hold has no play to stop at.
        let latest = Side::ALL.iter().filter(|side| game.setup().seats(**side));
        let table = views[latest.max_by_key(|side| games[side.index()].record_count()).map_or(0, |side| side.index())];
        let (briefing, now) = (table.briefing(), table.now());
        // New night hours may have done away with this turn.
        let start = table.daylight().after(now, i32::from(!table.daylight().is_turn(now)));

        let [mut leaders, mut others] = views.map(leaders_of);
        leaders.lines.append(&mut others.lines);
        let [mut brigades, mut others] = views.map(BrigadeRoster::of);
        brigades.lines.append(&mut others.lines);
        let [confederate, union] = [Side::A, Side::B].map(|side| {
            // The rosters have the corrected names.
            let enemy = views[side.other().index()];
            let linked = |stake: &Stake| Stake {
                name: enemy.linked_name(stake).unwrap_or(&stake.name).clone(),
                ..stake.clone()
            };
            Forces {
                scores: briefing.stakes[side.index()].iter().map(linked).collect(),
                so_far: SoFar::of(views[side.index()], briefing, table.options()),
                ..forces(views[side.index()], start)
            }
        });
        let mut charts = table.charts().clone();
        charts.set_options(Options::default());
        let file = File {
            format: FORMAT.to_owned(),
            version: VERSION,
            name: capture.name.clone(),
            boxed_game: briefing.boxed_game.clone(),
            notes: briefing.notes.clone(),
            start: Turn(start),
            last_turn: capture.last_turn.map(Turn),
            first_player: Player::ALL[table.first_player().index()],
            daylight: table.daylight(),
            charts: Some(charts).filter(|charts| *charts != Charts::default()),
            options: Some(table.options()).filter(|options| *options != Options::default()),
            bars_defensive_orders: briefing.bars_defensive_orders,
            leaders: lines(&leaders.to_csv()),
            brigades: lines(&brigades.to_csv()),
            confederate,
            union,
            levels: briefing.levels.clone(),
            conditions: briefing.conditions.clone(),
        };
        Ok(Self(File { version: file.oldest_version(&leaders), ..file }))
    }
}

/// An arrival waits for no command that is gone, or that has entered.
fn leaders_of(view: cwb::View) -> LeaderRoster {
    let mut roster = LeaderRoster::of(view);
    for arrival in roster.lines.iter_mut().filter_map(|line| line.profile.arrival.as_mut()) {
        arrival.after.take_if(|first| view.named(first).is_none_or(|first| first.profile.on_map));
    }
    roster
}

/// A header alone is no roster.
fn lines(csv: &str) -> Vec<String> {
    let lines: Vec<_> = csv.split_terminator("\r\n").map(str::to_owned).collect();
    if lines.len() > 1 { lines } else { Vec::new() }
}

fn name(view: cwb::View, id: CommandId) -> Name {
    view.command(id).map(|command| command.profile.name.clone()).unwrap_or_default()
}

fn forces(view: cwb::View, start: Time) -> Forces {
    let totals = view.sheets().totals();
    let off_map = view.commands().into_iter().filter(|it| !it.profile.on_map && !view.is_awaited(it));
    // The roster brings such an order again.
    let comes_with_arrival = |order: &Order| {
        order.dispatch.origin == Origin::Arrival
            && view.command(order.receiver()).is_some_and(Command::has_arrival_order)
    };
    let locking = view.commands().into_iter().filter_map(|it| view.order(it.lock?.order));
    let standing = |kept: &cwb::Standing| file::Modifier {
        target: kept.modifier.target,
        amount: kept.modifier.amount,
        note: kept.modifier.note.clone(),
        command: kept.command.map(|id| name(view, id)),
        attacks_only: kept.attacks_only,
    };
    Forces {
        ammunition: totals.ammunition,
        earlier_casualties: Some(totals.earlier_casualties).filter(|count| count.get() > 0),
        off_map: off_map.map(|command| command.profile.name.clone()).collect(),
        armies: view.armies().filter_map(|it| army(view, it)).collect(),
        orders: view
            .open_orders()
            .filter(|it| !comes_with_arrival(it))
            .chain(locking)
            .map(|it| order(view, it, start))
            .collect(),
        modifiers: view.standing().iter().map(standing).collect(),
        reminders: view.reminders().filter_map(|(_, it)| reminder(view, it)).collect(),
        scores: Vec::new(),
        so_far: None,
    }
}

fn army(view: cwb::View, army: &Command) -> Option<file::Army> {
    let hq = Some(army.hq.state).filter(|state| army.profile.on_map && *state != HqState::default());
    let hex = army.hq.hex.clone().filter(|_| army.profile.on_map);
    let acting = view.acting(army).map(|acting| acting.profile.name.clone());
    let seat = view.seat(army).filter(|seat| *seat != Seat::default());
    (hq.is_some() || hex.is_some() || acting.is_some() || seat.is_some()).then(|| file::Army {
        command: army.profile.name.clone(),
        hq,
        hex,
        acting,
        seat,
    })
}

fn order(view: cwb::View, order: &Order, start: Time) -> file::Order {
    let (draft, is_pending) = (&order.dispatch.draft, order.status().awaits_roll());
    // An accepted order has given its goals, which are orders of their own.
    let goals = draft
        .clauses
        .iter()
        .filter(|goal| is_pending && view.goal_takers(draft.receiver).any(|it| it.id == goal.division));
    let due = view.daylight().after(order.progress.due, i32::from(!view.daylight().is_turn(order.progress.due)));
    file::Order {
        to: name(view, draft.receiver),
        kind: draft.kind,
        text: draft.text.clone(),
        status: Some(order.status()).filter(|status| *status != Status::Accepted),
        next_roll: (is_pending && due > start).then_some(Turn(due)),
        method: Some(draft.method).filter(|method| *method != Method::Written),
        hq: draft.hq,
        hq_to: draft.hq_to.clone(),
        goals: goals.map(|goal| (name(view, goal.division), goal.kind, goal.text.clone())).collect(),
        modifiers: draft.modifiers.iter().map(|it| (it.target, it.amount, it.note.clone())).collect(),
    }
}

/// `None` for the note of where play stopped.
fn reminder(view: cwb::View, reminder: &cwb::Reminder) -> Option<file::Reminder> {
    let bare = file::Reminder {
        text: reminder.text.clone(),
        rerating: reminder.rerating.clone(),
        ..file::Reminder::default()
    };
    match reminder.cue {
        Cue::At(time) => Some(file::Reminder { at: Some(Turn(time)), ..bare }),
        Cue::Every(every) => Some(file::Reminder { every: Some(every), ..bare }),
        Cue::Roll(id, step) => Some(file::Reminder { command: Some(name(view, id)), step, ..bare }),
        Cue::Stopped(_) => None,
    }
}
