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
    found(screen, game).unwrap_or_else(|| view! { <BrokenLink /> }.into_any())
}

/// A screen that is made from the rules' text.
fn of_the_rules(screen: impl Fn() -> Option<AnyView> + Send + Sync + 'static) -> AnyView {
    let frame: fn(AnyView) -> AnyView = |line| view! { <Page title="Rules">{line}</Page> }.into_any();
    view! { <WithRules frame>{screen().unwrap_or_else(|| view! { <BrokenLink /> }.into_any())}</WithRules> }.into_any()
}

fn found(screen: Screen, game: Option<Session>) -> Option<AnyView> {
    // A solo player keeps the other side's sheets without turning round.
    let for_owner = |side: Option<Side>, sheet: ViewFnOnce| {
        let owner = side.and_then(|side| game?.as_side(side)).or(game)?;
        Some(view! { <Provider value=owner>{sheet.run()}</Provider> }.into_any())
    };
    Some(match screen {
        Screen::Unknown => return None,
        Screen::Home | Screen::Sample(_) | Screen::PlaceCommander => view! { <HomeScreen /> }.into_any(),
        Screen::KeepOrderLog => view! { <KeepOrderLog /> }.into_any(),
        Screen::Samples => view! { <Samples /> }.into_any(),
        Screen::NewGame => view! { <NewGame /> }.into_any(),
        Screen::Scenario(key) => view! { <ScenarioSheet key /> }.into_any(),
        Screen::Import => view! { <Import /> }.into_any(),
        Screen::Settings => view! { <Settings /> }.into_any(),
        Screen::Backup => view! { <Backup /> }.into_any(),
        Screen::Reference => view! { <Reference /> }.into_any(),
        Screen::Charts => view! { <AllCharts /> }.into_any(),
        Screen::Rules => of_the_rules(|| Some(view! { <AllRules /> }.into_any())),
        Screen::Rulings => of_the_rules(|| Some(view! { <Rulings /> }.into_any())),
        Screen::Calculator(name) => view! { <CalculatorSheet calculator=Calculator::named(name)? /> }.into_any(),
        Screen::Rule(id) => {
            of_the_rules(move || Some(view! { <RuleSheet article=Article::with_id(&id)? /> }.into_any()))
        }
        _ if game.is_none() => return None,
        Screen::Menu => view! { <Menu /> }.into_any(),
        Screen::History => view! { <History /> }.into_any(),
        Screen::Army => view! { <ArmyScreen /> }.into_any(),
        Screen::Turn => view! { <TurnScreen /> }.into_any(),
        Screen::Clock => view! { <Clock /> }.into_any(),
        Screen::Hq(army) => view! { <HqSheet army /> }.into_any(),
        Screen::MoveOrder(army) => view! { <MoveOrder army /> }.into_any(),
        Screen::Conference(army) => view! { <Conference army /> }.into_any(),
        Screen::Initiative(leader) => view! { <InitiativeSheet leader /> }.into_any(),
        Screen::Reminders => view! { <Reminders /> }.into_any(),
        Screen::Stopped => view! { <WhereWeStopped /> }.into_any(),
        Screen::Write(army) => view! { <WriteOrder army /> }.into_any(),
        Screen::Ways(army) => view! { <CompareWays army /> }.into_any(),
        Screen::Orders => view! { <OrderLog /> }.into_any(),
        Screen::Order(number) => view! { <OrderSheet number /> }.into_any(),
        Screen::RecordOrder => view! { <RecordOrder number=None /> }.into_any(),
        Screen::CorrectOrder(number) => view! { <RecordOrder number=Some(number) /> }.into_any(),
        Screen::Command(id) => view! { <CommandSheet id /> }.into_any(),
        Screen::AddCommand(under) => view! { <AddCommand under /> }.into_any(),
        Screen::CorrectCommand(id) => view! { <CorrectCommand id /> }.into_any(),
        Screen::LeaderLoss(id) => view! { <LeaderLoss id /> }.into_any(),
        Screen::Arrival(id) => view! { <ArrivalSheet id /> }.into_any(),
        Screen::Standing => view! { <StandingModifiers /> }.into_any(),
        Screen::HouseCharts => view! { <HouseCharts /> }.into_any(),
        Screen::Fire => view! { <FireScreen /> }.into_any(),
        Screen::CloseCombat => view! { <CloseCombatSheet /> }.into_any(),
        Screen::Check(kind) => view! { <CheckSheet kind /> }.into_any(),
        Screen::Losses => view! { <LossesScreen /> }.into_any(),
        Screen::ScenarioNotes => view! { <ScenarioNotes /> }.into_any(),
        Screen::SaveScenario => view! { <SaveScenario /> }.into_any(),
        Screen::Victory => view! { <VictorySheet /> }.into_any(),
        Screen::Chronicle => view! { <ChronicleSheet /> }.into_any(),
        Screen::Field => view! { <FieldScreen /> }.into_any(),
        Screen::FieldSettings => view! { <FieldSettings /> }.into_any(),
        Screen::Federations => view! { <Federations /> }.into_any(),
        Screen::Plan => view! { <PlanScreen /> }.into_any(),
        Screen::PlanRows => view! { <PlanRows /> }.into_any(),
        Screen::TurnSheet => view! { <TurnSheetScreen /> }.into_any(),
        Screen::Replay => view! { <ReplayScreen /> }.into_any(),
        Screen::Groups => view! { <Groups /> }.into_any(),
        Screen::Federation(piece) => view! { <FederationSheet piece /> }.into_any(),
        Screen::AddFederations => view! { <AddFederations /> }.into_any(),
        Screen::Commander => view! { <CommanderSheet /> }.into_any(),
        Screen::Morale(piece) => view! { <MoraleCheck piece /> }.into_any(),
        Screen::ShotAt(side) => view! { <ShotAt side /> }.into_any(),
        Screen::Checklist => view! { <Checklist /> }.into_any(),
        Screen::BattleEnd => view! { <BattleEnd /> }.into_any(),
        Screen::EditCommander(Some(place)) if !has_commander(place, game?) => return None,
        Screen::EditCommander(index) => view! { <EditCommander index /> }.into_any(),
        Screen::Roster(side) => for_owner(side, Rosters.into())?,
        Screen::AddBrigade(side) => for_owner(side, AddBrigade.into())?,
        Screen::Tally(side) => for_owner(side, TallySheet.into())?,
        Screen::Brigade(row) => for_owner(Some(row.side), (move || view! { <CorrectBrigade row /> }).into())?,
        Screen::Division(row) => for_owner(Some(row.side), (move || view! { <DivisionSheet row /> }).into())?,
    })
}
