//! The Turn screen: what can be done and what is due, in the rules' order.

mod clock;
mod due;
mod hq;
mod initiative;

pub use clock::{clock, daylight_fields, time_fields};
pub use hq::{hq, hq_badge};
pub use initiative::initiative;

use super::{
    Page,
    orders::{distorted, order_entry},
};
use crate::ui::{
    app::{
        navigation::{link as link_of, link_to},
        play,
    },
    form::Form,
    route::Screen,
    widgets::*,
};
use adjutant::engine::{
    Keyword, Rule,
    cwb::{self, Action, HqState, LooseCannon, NextStep, Order, Status, Step},
    game::{Seating, View},
};

/// Taps, so that a long history costs this screen nothing.
const MOST_LOOKED_BACK: usize = 40;

pub fn turn(game: View, view: cwb::View) -> Page {
    let phase = match view.step() {
        None => format!("{} turn", view.active_side()),
        Some(Step::Movement) => "Movement".to_owned(),
        Some(_) => "Command".to_owned(),
    };
    let (working, dice) = due::next_roll(view).unwrap_or_default();
    let body = nodes![
        each(view.loose_cannons(), |cannon| loose_cannon(view, cannon)),
        view.step().map_or_else(|| waiting(view), steps),
        view.daylight()
            .is_night(view.now())
            .then(|| explained("Night: turns are an hour long, and attacks stop more readily.", Rule::Clock)),
        due::missed_rolls(view),
        missed_settling(game),
        each(view.armies(), |army| hq::army_card(view, army)),
        first_step(game, view),
        attacks(view),
        latest_rolls(game, view),
        due::later_rolls(view),
        distorted(view),
        open_orders(view),
        block(
            "row",
            nodes![link("Correct the clock", link_of(Screen::Clock)), link("History", link_of(Screen::History))]
        ),
    ];
    Page::tab(&format!("{} · {phase}", view.now()), body, nodes![dice, main_button(game, view)]).with_live(working)
}

fn loose_cannon(view: cwb::View, cannon: &LooseCannon) -> Node {
    if cannon.side == view.active_side() {
        let tell = if cannon.side == view.side() { "Tell your opponent now: " } else { "" };
        return block("banner bad", text(format_args!("{tell}{cannon}.")));
    }
    hint(format_args!("In the last {} turn, {} was a loose cannon.", cannon.side, cannon.leader))
}

/// After a jump of the clock, a moving HQ has had chances to settle that the app did not see.
fn missed_settling(game: View) -> Node {
    each(game.missed_settling(), |army| {
        let settled = Action::CorrectHq { army: army.id, state: HqState::Stationary, hex: army.hq.hex.clone() };
        block(
            "banner",
            nodes![
                text(format_args!("Did {}'s HQ settle in the turns passed over?", army.short_name())),
                Button::new("It settled").plays(settled)
            ],
        )
    })
}

fn steps(open: Step) -> Node {
    let step = |step: &Step| {
        region(
            "listitem",
            if *step == open {
                "step open"
            } else if *step < open {
                "step closed"
            } else {
                "step"
            },
            "",
            step.label().into(),
        )
    };
    region("list", "steps", &format!("Steps of the turn, now at {open}"), each(Step::ALL, step))
}

fn waiting(view: cwb::View) -> Node {
    card(nodes![
        strong(format_args!("It is the {} player's turn.", view.active_side())),
        hint("Meanwhile you can log a lost leader or wrecked divisions under Army, and a displaced HQ below."),
    ])
}

/// What a newcomer should do next.
fn first_step(game: View, view: cwb::View) -> Node {
    if view.commands().iter().all(|command| command.is_army()) {
        let buttons = row(nodes![
            Button::new("Add command").opens(link_of(Screen::AddCommand)),
            Button::new("Import roster").opens(link_of(Screen::Roster))
        ]);
        return card(nodes![
            strong("Add a command to give orders to."),
            hint("A corps or a division, with its leader's rating, is enough to start."),
            buttons
        ]);
    }
    if view.orders().next().is_some() {
        return Node::default();
    }
    let sample = if game.setup().illustrative {
        " The leaders' ratings are the published ones; the rest of this sample is illustrative."
    } else {
        ""
    };
    explained(
        format_args!(
            "No orders yet. Write order shows the odds before you send, and the app asks for each roll when it falls due.{sample}"
        ),
        Rule::Sequence,
    )
}

fn latest_rolls(game: View, view: cwb::View) -> Node {
    let this_turn =
        game.history().take_while(|line| line.is_undone() || line.at() == Some(view.now())).take(MOST_LOOKED_BACK);
    let rolls = this_turn.filter(|line| line.is_roll() && !line.is_undone());
    let told = |(place, sentence): (usize, String)| if place == 0 { strong(&sentence) } else { hint(&sentence) };
    list_section(
        "Rolled this turn",
        rolls.map(|line| block("lines", each(line.sentences().enumerate(), told))).collect(),
    )
}

/// Asks of each attacking command what the app cannot know.
fn attacks(view: cwb::View) -> Node {
    let attackers = view
        .open_orders()
        .filter_map(|order| view.command(order.receiver()).filter(|command| view.attack(command.id) == Some(order)));
    let question = |command: &cwb::Command| {
        let mut combat = command.combat;
        combat.under_fire ^= true;
        let label = format!("{} is under fire", command.short_name());
        let toggle = Button::new(&label)
            .class("toggle")
            .pressed(command.combat.under_fire)
            .plays(Action::ReportCombat { command: command.id, combat });
        let is_late = view.may_check_late(command);
        nodes![toggle, is_late.then(|| link("Was it last turn? Check now", link_to(Screen::Command, command.id)))]
    };
    let questions = each(attackers, question).into_members();
    if questions.is_empty() {
        return Node::default();
    }
    let when = if view.step().is_some_and(|step| step <= Step::Stoppage) {
        "Mark a command that infantry or cavalry fired on last turn: it checks for stoppage now."
    } else {
        "Mark a command that infantry or cavalry fire on: it checks for stoppage in your next turn."
    };
    section("Attacking", nodes![questions, explained(when, Rule::Stoppage)])
}

fn open_orders(view: cwb::View) -> Node {
    let owed = view.owed();
    let group = |title, belongs: fn(Status) -> bool| {
        let is_listed = |order: &&Order| {
            belongs(order.status())
                && !owed.iter().any(|roll| roll.step != Step::Stoppage && roll.order.number() == order.number())
        };
        list_section(title, view.open_orders().filter(is_listed).map(|order| order_entry(view, order)).collect())
    };
    let needs_its_hq = |order: &Order| {
        order.status() == Status::Accepted
            && view.command(order.receiver()).is_some_and(|receiver| !receiver.profile.level.holds_goals())
    };
    nodes![
        group("Under way", |status| status == Status::UnderWay),
        group("Delayed", Status::is_delayed),
        group("Accepted", |status| status == Status::Accepted),
        view.open_orders().any(needs_its_hq).then(|| explained(
            "A corps acts on its order once its leader has entered his HQ's hex.",
            Rule::CarryingOut
        ))
    ]
}

fn main_button(game: View, view: cwb::View) -> Node {
    let active = view.active_side();
    // While a roll is owed, that is the next thing to do.
    let next = |label: &str| if view.owed().is_empty() { Button::primary(label) } else { Button::new(label) };
    match (view.next_step(), game.setup().seating) {
        (NextStep::Wait, Seating::OneSide) => Button::primary("Begin my turn").plays(Action::EndTurn),
        (NextStep::Wait, Seating::Shared) => Button::primary("Hand back").does(play::draw_curtain),
        (NextStep::Wait, Seating::Solo) => {
            Button::primary(format_args!("Look as {active}")).does(move || play::look_as(active))
        }
        (NextStep::Settle(army), _) => nodes![
            hq::settling(view, army, &Form::draft(&hq::draft_name(army))),
            Button::new("End turn").plays(Action::EndTurn)
        ],
        (NextStep::StartMovement, _) => next("Start movement").plays(Action::StartMovement),
        _ => next("End turn").plays(Action::EndTurn),
    }
}
