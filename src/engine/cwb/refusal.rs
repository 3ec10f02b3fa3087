use super::{
    CommandId, HqRefusal, Level, MAX_COMMANDS, OrderNumber, Step, Time, combat,
    combat::Boxes,
    house::MAX_REMINDERS,
    sheets::{Count, Loss, MAX_BRIGADES},
};
use crate::engine::{Figure, Name, Rule, Side};

/// Why the CWB rules do not allow an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("It is the {0} player's turn.")]
    NotYourTurn(Side),
    #[error("The {0} step has closed for this turn.")]
    StepClosed(Step),
    #[error("A roll for {name} comes first: {step}.")]
    RollOwed { name: Name, step: Step },
    #[error("{0} is not a turn: night turns fall on the hour.")]
    NotATurn(Time),

    #[error(transparent)]
    Hq(#[from] HqRefusal),
    #[error("An army without its commander and HQ has no command points. Its leaders can still try initiative.")]
    NoCommandPoints,
    #[error("This order costs {cost} command points, and {left} are left this turn.")]
    CannotPay { cost: Figure, left: i32 },
    #[error("An army takes no orders. Choose a command under it.")]
    ArmyTakesNoOrders,
    #[error("A clause gives one goal to a division or unit that stands under the receiver.")]
    BadClause,
    #[error("There is no order #{0}.")]
    NoSuchOrder(OrderNumber),
    #[error("Order #{0} is not under way.")]
    NotUnderWay(OrderNumber),
    #[error("Order #{0} is not in delay.")]
    NotDelayed(OrderNumber),
    #[error("Order #{order} is not rolled for until {due}.")]
    NotDue { order: OrderNumber, due: Time },
    #[error("Order #{0} was written first, so it is rolled for first.")]
    EarlierOrderFirst(OrderNumber),
    #[error("Order #{0} is not accepted, so it cannot be carried out or called back.")]
    NotAccepted(OrderNumber),
    #[error("Only a division or unit on a goal can rejoin.")]
    NotAGoal,
    #[error("{0} holds two accepted or two delayed orders.")]
    HoldsTwo(Name),
    #[error("Order #{0} is out of its place in the log.")]
    MisnumberedOrder(OrderNumber),

    #[error("Only a wing, corps or division leader may try initiative, or a lone unit where its game allows it.")]
    NoInitiative,
    #[error("{0} has tried initiative this turn, and a formation has one try.")]
    AlreadyTried(Name),
    #[error("{0} holds no accepted attack order.")]
    NotAttacking(Name),
    #[error("{0} has had its stoppage check this turn.")]
    AlreadyChecked(Name),
    #[error("Say first whose leader is the senior among the divisions ahead of {0}'s HQ.")]
    SeniorUnnamed(Name),
    #[error("{0} is locked by a distorted order, until he rolls a 6 with the delay rolls.")]
    Locked(Name),
    #[error("{0} has been attacked for two turns with no order, and must make an emergency retreat.")]
    MustRetreat(Name),
    #[error("This scenario bars defensive orders.")]
    OptionBarred,
    #[error("A wing checks for stoppage only where its game says so. If yours does, enter its number of divisions.")]
    WingNeedsCounts,
    #[error("Wrecked divisions must be from 0 to {divisions}, the number on the map.")]
    TooManyWrecked { divisions: i32 },

    #[error("There is no such command.")]
    NoSuchCommand,
    #[error("Give the command or its leader a name.")]
    NameMissing,
    #[error("This side already has a command named {0}.")]
    NameTaken(Name),
    #[error("A wing, corps or division needs a leader's rating.")]
    LeaderMissing,
    #[error("{level} under {parent} is not a chain of command: a command stands under a larger one.")]
    BadParent { level: Level, parent: Level },
    #[error("An army stays an army, and every other command stands under one.")]
    ArmyStaysOnTop,
    #[error("{0} still has commands under it. Move or remove them first.")]
    HasSubordinates(Name),
    #[error("{0} is already on the map.")]
    AlreadyOnMap(Name),
    #[error("Only a division or unit can be detached.")]
    NotDetachable,
    #[error("Each post is filled by a different leader, from a smaller command.")]
    BadPromotion,
    #[error("A side can have at most {MAX_COMMANDS} commands.")]
    TooManyCommands,

    #[error("There is no such standing modifier.")]
    NoSuchModifier,
    #[error("{0} is off the map, so nobody can speak to him in person.")]
    OffMapInPerson(Name),
    #[error("No command of this side is named “{0}”.")]
    NoneNamed(Name),

    #[error("A leader can give a goal only to a division or unit of his own that has arrived.")]
    NotHisToGive,
    #[error("{0} has yet to arrive. Few games let a leader try initiative off the map.")]
    InitiativeOffMap(Name),
    #[error("{0} is off the map, and no division attacks ahead of him.")]
    NoneAhead(Name),
    #[error("{0} commands this army, so nobody acts for him.")]
    HasCommander(Name),
    #[error("An acting commander is a leader of that army.")]
    CannotAct,
    #[error("{0} has yet to arrive.")]
    NotArrived(Name),
    #[error("{0} has no roll for arrival to make now.")]
    NoArrivalRoll(Name),
    #[error("The roll for the arrival of {0} comes first.")]
    ArrivalRollOwed(Name),
    #[error("The roll for the rating of {0} comes first.")]
    RatingRollOwed(Name),
    #[error(
        "{0} is due, and must enter first, unless its game lets you put it off. If its time is wrong, correct its arrival."
    )]
    MayNotWait(Name),
    #[error("One of your leaders was hit. Name his successor first, on the Turn screen.")]
    SuccessorOwed,
    #[error("Write the text first.")]
    EmptyReminder,
    #[error("There is no such reminder.")]
    NoSuchReminder,
    #[error("A side can keep at most {MAX_REMINDERS} reminders.")]
    TooManyReminders,

    #[error(transparent)]
    Combat(#[from] combat::Refusal),
    #[error("Give the brigade an ID or a name.")]
    BrigadeNameless,
    #[error("The wrecked number can be at most the brigade's boxes, {0}.")]
    TickBeyondBoxes(Boxes),
    #[error("{name} cannot have more casualties and stragglers than boxes, {boxes}.")]
    MoreLossesThanBoxes { name: Name, boxes: Boxes },
    #[error("{0} has no {1} to clear.")]
    NothingToClear(Name, Loss),
    #[error("Brigades outside any division have no division's wrecked mark.")]
    NoDivision,
    #[error("A side can have at most {MAX_BRIGADES} brigades, and as many divisions.")]
    TooManyBrigades,
    #[error("This needs the rating of {1}, which is on his counter.")]
    Unrated(CommandId, Name),
    #[error("The victory table has no such line.")]
    NoSuchStake,
    #[error("{name} counts at most {most}, for both sides together. Take it from the other side first.")]
    FigureTooHigh { name: Name, most: Count },
    #[error("That figure is your opponent's to keep, until the game is over.")]
    OpponentsFigure,
    #[error("This is the scenario's last turn.")]
    LastTurn,
    #[error("The game has been declared over.")]
    GameOver,
}

impl Refusal {
    pub fn rule(&self) -> Rule {
        match self {
            Self::NotYourTurn(_) | Self::StepClosed(_) | Self::RollOwed { .. } => Rule::Sequence,
            Self::NotATurn(_) => Rule::Clock,
            Self::Hq(refusal) => refusal.rule(),
            Self::NoCommandPoints | Self::CannotPay { .. } => Rule::Points,
            Self::BadClause | Self::NotAGoal => Rule::Goal,
            Self::NoSuchOrder(_)
            | Self::NotUnderWay(_)
            | Self::NotDue { .. }
            | Self::EarlierOrderFirst(_)
            | Self::MisnumberedOrder(_) => Rule::Acceptance,
            Self::NotDelayed(_) | Self::HoldsTwo(_) => Rule::Delay,
            Self::NotAccepted(_) => Rule::CarryingOut,
            Self::NoInitiative => Rule::Initiative,
            Self::AlreadyTried(_) => Rule::OneTry,
            Self::NotAttacking(_) | Self::AlreadyChecked(_) | Self::WingNeedsCounts | Self::TooManyWrecked { .. } => {
                Rule::Stoppage
            }
            Self::ArmyTakesNoOrders
            | Self::NoSuchCommand
            | Self::NoneNamed(_)
            | Self::NameMissing
            | Self::NameTaken(_)
            | Self::LeaderMissing
            | Self::BadParent { .. }
            | Self::ArmyStaysOnTop
            | Self::HasSubordinates(_)
            | Self::AlreadyOnMap(_) => Rule::Chain,
            Self::OffMapInPerson(_) => Rule::Delivery,
            Self::NotDetachable => Rule::Detaching,
            Self::BadPromotion => Rule::LeaderLoss,
            Self::TooManyCommands | Self::TooManyReminders | Self::TooManyBrigades => Rule::Limits,
            Self::NotHisToGive => Rule::Goal,
            Self::NoneAhead(_) | Self::SeniorUnnamed(_) => Rule::Vanguard,
            Self::Locked(_) => Rule::DistortionLock,
            Self::MustRetreat(_) | Self::OptionBarred => Rule::Defensive,
            Self::HasCommander(_) | Self::CannotAct => Rule::Acting,
            Self::InitiativeOffMap(_)
            | Self::NotArrived(_)
            | Self::NoArrivalRoll(_)
            | Self::ArrivalRollOwed(_)
            | Self::MayNotWait(_) => Rule::Arrivals,
            Self::RatingRollOwed(_) => Rule::Scenarios,
            Self::EmptyReminder | Self::NoSuchReminder => Rule::Reminders,
            Self::NoSuchModifier => Rule::Modifiers,
            Self::Combat(refusal) => refusal.rule(),
            Self::BrigadeNameless
            | Self::TickBeyondBoxes(_)
            | Self::MoreLossesThanBoxes { .. }
            | Self::NothingToClear(..)
            | Self::NoDivision => Rule::LossSheets,

            Self::SuccessorOwed => Rule::LeaderLoss,
            Self::Unrated(..) => Rule::Scenarios,
            Self::NoSuchStake | Self::FigureTooHigh { .. } | Self::LastTurn | Self::GameOver => Rule::GameEnd,
            Self::OpponentsFigure => Rule::Secrets,
        }
    }

    /// Whether only the turn sequence stands in the way, so that the player may do it anyway.
    pub fn is_of_sequence(&self) -> bool {
        self.rule() == Rule::Sequence
            || matches!(self, Self::Combat(combat::Refusal::NotOnTheHour | combat::Refusal::AlreadyRecovered(_)))
            || matches!(
                self,
                Self::InitiativeOffMap(_)
                    | Self::RatingRollOwed(_)
                    | Self::ArrivalRollOwed(_)
                    | Self::MayNotWait(_)
                    | Self::MustRetreat(_)
                    | Self::LastTurn
                    | Self::GameOver
            )
    }
}
