use super::{
    Charts, CommandId, Daylight, Draft, Expectation, FireTaken, Handover, Hex, HqState, Level, Modifier, OrderNumber,
    Profile, Progress, Reminder, ReminderId, Standing, StoppageFacts, Time, Venture,
    combat::{Fight, Mark, MoraleState, Throws, Volley},
    sheets::{Brigade, BrigadeId, Count, Loss, Tick, Totals},
    victory::{Briefing, StakeId},
};
use super::{ContactMade, SeriesAct};
use crate::engine::{Die, Name, Roll, Side, TwoDice};

/// A tap in the CWB half of a game.
#[derive(Clone, Debug, PartialEq, Eq, strum::VariantNames)]
pub enum Action {
    /// Opens the Movement Phase, where a moving HQ may roll to settle.
    StartMovement,
    /// Passes over the steps that hold nothing, and begins the next player turn.
    EndTurn,

    /// Ends [their turn](super::View::is_their_turn), as any act of command does.
    BeginTurn,
    MoveHq {
        army: CommandId,
        hex: Option<Hex>,
    },
    RollToSettle {
        army: CommandId,
        roll: Roll<Die>,
    },
    /// The HQ was overrun or displaced, in either side's turn.
    DisplaceHq {
        army: CommandId,
        hex: Option<Hex>,
    },

    /// What an army commander or his HQ does under rule 10.6. Its move order is sent as any other.
    Series(CommandId, SeriesAct),
    SendOrder(Draft),
    /// `out_of_radius` names the divisions whose clauses cannot be accepted with the order.
    RollAcceptance {
        order: OrderNumber,
        roll: Roll<TwoDice>,
        modifiers: Vec<Modifier>,
        out_of_radius: Vec<CommandId>,
    },
    RollDelay {
        order: OrderNumber,
        roll: Roll<Die>,
        out_of_radius: Vec<CommandId>,
    },
    CarryOut(OrderNumber),
    /// Ends a divisional goal.
    Rejoin(OrderNumber),

    ReportCombat {
        command: CommandId,
        combat: StoppageFacts,
    },
    RollStoppage {
        command: CommandId,
        roll: Roll<TwoDice>,
        modifiers: Vec<Modifier>,
    },
    /// For the option of defensive orders: how a command has met the enemy.
    ReportContact(CommandId, ContactMade),
    EmergencyRetreat(CommandId),

    AddCommand(Profile),
    RemoveCommand(CommandId),
    /// A reinforcement or an army HQ arrives.
    EnterMap(CommandId),
    Detach {
        command: CommandId,
        to: CommandId,
    },

    /// Enters an order that exists already, free and at any time.
    RecordOrder {
        draft: Draft,
        progress: Progress,
    },
    /// It has the consequences of a roll with that result. If it takes an acceptance or a delay back,
    /// the orders that this ended return.
    CorrectOrder {
        order: OrderNumber,
        draft: Draft,
        progress: Progress,
        out_of_radius: Vec<CommandId>,
        /// It reached its receiver after all his other orders, whatever their times say.
        is_latest: bool,
    },
    CorrectCommand {
        command: CommandId,
        profile: Profile,
    },
    CorrectHq {
        army: CommandId,
        state: HqState,
        hex: Option<Hex>,
        /// It changed after this turn's orders were written, so they stay as they are.
        is_since_orders: bool,
    },
    /// Begins `side`'s player turn at `time`. Rolls of the turns passed over stay owed.
    CorrectClock {
        time: Time,
        side: Side,
    },
    /// Makes every roll of those turns with the app's dice. Each clause counts as within radius.
    RollMissed,
    /// Does without those rolls: what waited for one is rolled for in this turn.
    WaiveMissed,

    AddStanding(Standing),
    /// By its position among the side's standing modifiers.
    RemoveStanding(usize),
    SetCharts(Charts),
    SetSchedule {
        first_player: Side,
        daylight: Daylight,
    },

    /// A try for initiative that is kept if it fails: see [`View::failed_try`](super::View::failed_try).
    Venture(Venture, Roll<TwoDice>),
    GiveUpTry(CommandId),
    /// For a game's own rule that makes one.
    DeclareLooseCannon(CommandId),
    /// It takes the place of the lasting mark [`StoppageFacts::under_fire`](super::StoppageFacts::under_fire).
    ReportFire(CommandId, FireTaken),

    /// The army, and the command whose leader acts for it.
    SetActing(CommandId, Option<CommandId>),
    HandOver(Handover),

    Expect(Expectation),
    RollToArrive(CommandId, Roll<TwoDice>),
    /// Until the next turn.
    PutOff(CommandId),
    /// Brings in the command, those that come with it, and its order.
    Arrive(CommandId),

    AddReminder(Reminder),
    EndReminder(ReminderId),
    /// For the [rating that is owed](super::View::rerating_owed).
    RollRating(Roll<Die>),

    AddBrigade(Brigade),
    CorrectBrigade(BrigadeId, Brigade),
    RemoveBrigade(BrigadeId),
    MarkBox(BrigadeId, Loss),
    ClearBox(BrigadeId, Loss),
    /// Sets the wrecked mark of the division that the sheet has under this name.
    SetTick(Name, Option<Tick>),
    SetTotals(Totals),
    /// A leader who fell before the game began, and the level of his post.
    RecordFallen(Name, Level),
    /// Tells both players that a backup has been made.
    NoteBackup,
    /// Whether each player on a shared phone may see the other's loss sheets.
    OpenSheets(bool),
    /// Marks the sheets and spends the ammunition of each side that this phone seats. The app throws any dice
    /// that the player has not.
    Fight(Box<Fight>, Throws),
    /// Spends the ammunition of a fire that the target's owner resolves on his own phone.
    CallFire(Volley, Mark),
    /// Puts right the state that is kept for these brigades of a side.
    SetState(Side, Vec<BrigadeId>, MoraleState),
    /// Places a brigade's straggler recovery marker, or takes it off.
    MarkForRecovery(BrigadeId, bool),
    /// A leader who was hit has no post in the roster, or it has been filled already.
    DismissLeaderHit,
    /// Gives the game a scenario's notes, last turn and victory table.
    Brief(Box<Briefing>),
    /// For a line of the victory sheet that the app cannot count.
    SetFigure(StakeId, Count),
    /// Opens each side's figures and orders to the other.
    EndGame,
}
