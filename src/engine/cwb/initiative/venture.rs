//! Who may try initiative, and for what (10.2, 10.5b).

use crate::engine::{
    Bounded, Name, OrderText, Side,
    cwb::{AntiInitiative, Clause, Command, CommandId, Initiative, Kind, Level, Modifier, Refusal, Step, View},
};
use serde::{Deserialize, Serialize};

/// What a leader rolls initiative for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// An order for his own command.
    #[serde(rename = "order")]
    Order(Kind, OrderText),
    /// To cancel what he holds.
    #[serde(rename = "cancel")]
    Cancel,
    /// A goal for a division or unit of his. His own orders stay as they are.
    #[serde(rename = "goal")]
    Goal(Clause),
    /// Whatever his game asks a roll for. It gives and cancels no order.
    #[serde(rename = "bare")]
    Bare(OrderText),
}

/// One try for initiative.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venture {
    #[serde(rename = "command")]
    pub command: CommandId,
    #[serde(rename = "aim")]
    pub aim: Aim,
    #[serde(rename = "modifiers")]
    pub modifiers: Vec<Modifier>,
}

impl Venture {
    /// With no modifier.
    pub fn new(command: CommandId, aim: Aim) -> Self {
        Self { command, aim, modifiers: Vec::new() }
    }

    /// The command that success gives an order to, and that order.
    pub fn order(&self) -> Option<(CommandId, Kind, &OrderText)> {
        match &self.aim {
            Aim::Order(kind, text) => Some((self.command, *kind, text)),
            Aim::Goal(Clause { division, kind, text }) => Some((*division, *kind, text)),
            Aim::Cancel | Aim::Bare(_) => None,
        }
    }
}

/// What the opponent is told of a loose cannon (10.2).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LooseCannon {
    #[serde(rename = "side")]
    pub side: Side,
    #[serde(rename = "leader")]
    pub leader: Name,
    #[serde(rename = "held_order")]
    pub held_order: bool,
}

impl<'a> View<'a> {
    /// # Errors
    /// If there is no such command, or its leader's rating has not been given.
    pub fn initiative(self, venture: &Venture) -> Result<Initiative, Refusal> {
        let command = self.staff.command(venture.command)?;
        self.require_successors()?;
        command.require_receiving_rating()?;
        let is_unlimited = self.is_for_a_defence(venture);
        let above: Vec<_> = self
            .superiors(command)
            .filter(|_| !is_unlimited)
            .map(|superior| superior.profile.anti_initiative)
            .collect();
        let attacks = matches!(venture.order(), Some((_, Kind::Attack, _)));
        let mut modifiers = self.with_standing(command, attacks, &[]);
        modifiers.retain(|standing| !is_unlimited || standing.amount.get() > 0);
        modifiers.extend_from_slice(&venture.modifiers);
        let is_idle = self.options().defensive_orders && self.is_idle(command);
        Ok(Initiative::of(command.receiving_rating(), &above, &modifiers).for_idle(is_idle))
    }

    /// Whether the try that `command`'s leader has failed can be made again now.
    pub fn may_try_again(self, command: CommandId) -> bool {
        let failed = self.command(command).and_then(|command| self.failed_try(command));
        self.step().is_some_and(|step| step <= Step::Initiative)
            && failed.is_some_and(|it| self.may_venture(it).is_ok())
    }

    /// # Errors
    /// The reason that this leader may not try initiative this turn (10.2).
    pub fn may_try_initiative(self, command: &'a Command) -> Result<(), Refusal> {
        if !command.has_initiative() {
            return Err(Refusal::NoInitiative);
        }
        self.require_untried(command)
    }

    /// # Errors
    /// The reason that this try may not be made in this turn.
    pub fn may_venture(self, venture: &Venture) -> Result<(), Refusal> {
        let command = self.staff.command(venture.command)?;
        let is_unlimited = self.is_for_a_defence(venture);
        match self.may_try_initiative(command) {
            // Ruling: a leader still rolls only once a turn.
            Err(Refusal::AlreadyTried(_)) if is_unlimited && !command.this_turn.tried_initiative => {}
            allowed => allowed?,
        }
        let Aim::Goal(goal) = &venture.aim else { return Ok(()) };
        let taker = self.takers_by_initiative(venture.command).find(|taker| taker.id == goal.division);
        let taker = taker.ok_or(Refusal::NotHisToGive)?;
        if is_unlimited { Ok(()) } else { self.require_untried(taker) }
    }

    /// The anti-initiative of all above `command`, as one figure.
    pub fn anti_initiative_over(self, command: &'a Command) -> AntiInitiative {
        AntiInitiative::nearest(self.superiors(command).map(|above| above.profile.anti_initiative.get()).sum())
    }

    /// The divisions and units to which `leader` may give a goal by initiative.
    pub fn takers_by_initiative(self, leader: CommandId) -> impl Iterator<Item = &'a Command> {
        self.below(leader).filter(move |below| below.profile.level >= Level::Division && !self.is_awaited(below))
    }

    /// The subordinates who have tried initiative this turn, and whom a try by `command` leaves out.
    pub fn left_out_of_initiative(self, command: CommandId) -> impl Iterator<Item = &'a Command> {
        self.below(command).filter(|below| below.this_turn.tried_initiative)
    }

    /// The last try that `command`'s leader failed, for as long as it would still achieve something.
    pub fn failed_try(self, command: &'a Command) -> Option<&'a Venture> {
        command.failed_try.as_ref().filter(|venture| match &venture.aim {
            _ if !command.has_initiative() => false,
            Aim::Cancel => self.accepted(command.id).or(self.delayed(command.id)).is_some(),
            Aim::Goal(goal) => self.takers_by_initiative(command.id).any(|taker| taker.id == goal.division),
            Aim::Order(..) | Aim::Bare(_) => true,
        })
    }

    pub fn loose_cannons(self) -> &'a [LooseCannon] {
        &self.table.loose_cannons
    }

    fn below(self, command: CommandId) -> impl Iterator<Item = &'a Command> {
        self.staff.serving().filter(move |below| self.superiors(below).any(|above| above.id == command))
    }

    fn require_untried(self, command: &'a Command) -> Result<(), Refusal> {
        let tried = self.staff.chain(command).find(|link| link.this_turn.tried_initiative);
        tried.map_or(Ok(()), |tried| Err(Refusal::AlreadyTried(tried.short_name().clone())))
    }
}
