//! Which screen a link leads to.

use crate::ui::{
    parts::page::Page,
    route::Screen,
    screens::{
        army::*, battle::*, ending::*, field::*, fighting::*, games::*, losses::*, orders::*, reference::*, turn::*,
    },
    state::Session,
};
use adjutant::engine::{Side, game::View};
use leptos::{context::Provider, prelude::*};

/// A link to a game alone leads to its first tab, and one to what the game does not have leads nowhere.
pub fn resolve(screen: Screen, view: View) -> Screen {
    use Screen::*;
    let (cwb, battle) = (view.cwb(), view.battle());
    let command = |id| cwb?.command(id);
    let exists = match screen {
        Home | Turn => return if cwb.is_some() { Turn } else { Field },
        Chronicle if cwb.is_some_and(|cwb| !cwb.is_over()) => return Victory,
        Unknown | NewGame | KeepOrderLog | Samples | Sample(_) | PlaceCommander | Scenario(_) | Import | Settings
        | Backup | Reference | Calculator(_) | Charts | Rules | Rulings | Rule(_) | Menu | History | Army
        | Roster(_) => true,
        Clock | Initiative(None) | Reminders | Stopped | Write(_) | Ways(_) | Orders | RecordOrder | AddCommand(_)
        | Standing | HouseCharts | Fire | CloseCombat | Check(_) | Losses | AddBrigade(_) | Tally(_)
        | ScenarioNotes | SaveScenario | Victory | Chronicle => cwb.is_some(),
        Brigade(row) | Division(row) => view.as_side(row.side).and(row.of(view)).is_some(),
        Order(number) | CorrectOrder(number) => cwb.and_then(|cwb| cwb.order(number)).is_some(),
        Command(id) | CorrectCommand(id) | LeaderLoss(id) | Arrival(id) | Initiative(Some(id)) => command(id).is_some(),
        MoveOrder(id) | Conference(id) => command(id).and_then(|army| cwb?.seat(army)).is_some(),
        Hq(id) => command(id).is_some_and(|command| command.is_army()),
        Field | FieldSettings | Federations | Groups | AddFederations | Commander | EditCommander(_) | ShotAt(_)
        | Checklist | BattleEnd | Plan | PlanRows | TurnSheet | Replay => battle.is_some(),
        Federation(piece) | Morale(piece) => battle.and_then(|battle| piece.of(battle)).is_some(),
    };
    if exists { screen } else { Unknown }
}

/// `game` is `None` outside a game, where only the screens that need none are found.
pub fn mount(screen: Screen, game: Option<Session>) -> AnyView {
    found(screen, game).unwrap_or_else(|| BrokenLink.into()).run()
}

/// A screen that is made from the rules' text.
fn of_the_rules(screen: impl Fn() -> Option<AnyView> + Send + Sync + 'static) -> ViewFnOnce {
    let frame: fn(AnyView) -> AnyView = |line| view! { <Page title="Rules">{line}</Page> }.into_any();
    let screen = move || screen().unwrap_or_else(|| view! { <BrokenLink /> }.into_any());
    (move || view! { <WithRules frame>{screen()}</WithRules> }).into()
}

/// Each screen is a function of its own, so that the browser compiles only the one that is opened.
fn found(screen: Screen, game: Option<Session>) -> Option<ViewFnOnce> {
    // A solo player keeps the other side's sheets without turning round.
    let for_owner = |side: Option<Side>, sheet: ViewFnOnce| {
        let owner = side.and_then(|side| game?.as_side(side)).or(game)?;
        Some(ViewFnOnce::from(move || view! { <Provider value=owner>{sheet.run()}</Provider> }))
    };
    Some(match screen {
        Screen::Unknown => return None,
        Screen::Home | Screen::Sample(_) | Screen::PlaceCommander => HomeScreen.into(),
        Screen::KeepOrderLog => KeepOrderLog.into(),
        Screen::Samples => Samples.into(),
        Screen::NewGame => NewGame.into(),
        Screen::Scenario(key) => (move || view! { <ScenarioSheet key /> }).into(),
        Screen::Import => Import.into(),
        Screen::Settings => Settings.into(),
        Screen::Backup => Backup.into(),
        Screen::Reference => Reference.into(),
        Screen::Charts => AllCharts.into(),
        Screen::Rules => of_the_rules(|| Some(view! { <AllRules /> }.into_any())),
        Screen::Rulings => of_the_rules(|| Some(view! { <Rulings /> }.into_any())),
        Screen::Calculator(name) => {
            let calculator = Calculator::named(name)?;
            (move || view! { <CalculatorSheet calculator /> }).into()
        }
        Screen::Rule(id) => {
            of_the_rules(move || Some(view! { <RuleSheet article=Article::with_id(&id)? /> }.into_any()))
        }
        _ if game.is_none() => return None,
        Screen::Menu => Menu.into(),
        Screen::History => History.into(),
        Screen::Army => ArmyScreen.into(),
        Screen::Turn => TurnScreen.into(),
        Screen::Clock => Clock.into(),
        Screen::Hq(army) => (move || view! { <HqSheet army /> }).into(),
        Screen::MoveOrder(army) => (move || view! { <MoveOrder army /> }).into(),
        Screen::Conference(army) => (move || view! { <Conference army /> }).into(),
        Screen::Initiative(leader) => (move || view! { <InitiativeSheet leader /> }).into(),
        Screen::Reminders => Reminders.into(),
        Screen::Stopped => WhereWeStopped.into(),
        Screen::Write(army) => (move || view! { <WriteOrder army /> }).into(),
        Screen::Ways(army) => (move || view! { <CompareWays army /> }).into(),
        Screen::Orders => OrderLog.into(),
        Screen::Order(number) => (move || view! { <OrderSheet number /> }).into(),
        Screen::RecordOrder => (move || view! { <RecordOrder number=None /> }).into(),
        Screen::CorrectOrder(number) => (move || view! { <RecordOrder number=Some(number) /> }).into(),
        Screen::Command(id) => (move || view! { <CommandSheet id /> }).into(),
        Screen::AddCommand(under) => (move || view! { <AddCommand under /> }).into(),
        Screen::CorrectCommand(id) => (move || view! { <CorrectCommand id /> }).into(),
        Screen::LeaderLoss(id) => (move || view! { <LeaderLoss id /> }).into(),
        Screen::Arrival(id) => (move || view! { <ArrivalSheet id /> }).into(),
        Screen::Standing => StandingModifiers.into(),
        Screen::HouseCharts => HouseCharts.into(),
        Screen::Fire => FireScreen.into(),
        Screen::CloseCombat => CloseCombatSheet.into(),
        Screen::Check(kind) => (move || view! { <CheckSheet kind /> }).into(),
        Screen::Losses => LossesScreen.into(),
        Screen::ScenarioNotes => ScenarioNotes.into(),
        Screen::SaveScenario => SaveScenario.into(),
        Screen::Victory => VictorySheet.into(),
        Screen::Chronicle => ChronicleSheet.into(),
        Screen::Field => FieldScreen.into(),
        Screen::FieldSettings => FieldSettings.into(),
        Screen::Federations => Federations.into(),
        Screen::Plan => PlanScreen.into(),
        Screen::PlanRows => PlanRows.into(),
        Screen::TurnSheet => TurnSheetScreen.into(),
        Screen::Replay => ReplayScreen.into(),
        Screen::Groups => Groups.into(),
        Screen::Federation(piece) => (move || view! { <FederationSheet piece /> }).into(),
        Screen::AddFederations => AddFederations.into(),
        Screen::Commander => CommanderSheet.into(),
        Screen::Morale(piece) => (move || view! { <MoraleCheck piece /> }).into(),
        Screen::ShotAt(side) => (move || view! { <ShotAt side /> }).into(),
        Screen::Checklist => Checklist.into(),
        Screen::BattleEnd => BattleEnd.into(),
        Screen::EditCommander(Some(place)) if !has_commander(place, game?) => return None,
        Screen::EditCommander(index) => (move || view! { <EditCommander index /> }).into(),
        Screen::Roster(side) => for_owner(side, Rosters.into())?,
        Screen::AddBrigade(side) => for_owner(side, AddBrigade.into())?,
        Screen::Tally(side) => for_owner(side, TallySheet.into())?,
        Screen::Brigade(row) => for_owner(Some(row.side), (move || view! { <CorrectBrigade row /> }).into())?,
        Screen::Division(row) => for_owner(Some(row.side), (move || view! { <DivisionSheet row /> }).into())?,
    })
}
