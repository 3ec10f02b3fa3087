//! Which screen a link leads to.

use crate::ui::{
    parts::{combat::CheckKind, piece::Piece},
    route::{Place, Screen},
    screens::{
        army::*, battle::*, ending::*, field::FieldScreen, fighting::*, games::*, losses::*, orders::*, reference::*,
        turn::*,
    },
    state::Session,
};
use adjutant::engine::{Side, game::View};
use leptos::{context::Provider, prelude::*};

/// A link to a game alone leads to its first tab, and one to what the game does not have leads nowhere.
pub fn resolve(place: &Place, view: View) -> Screen {
    use Screen::*;
    let (cwb, battle, item) = (view.cwb(), view.battle(), place.item.as_str());
    let command = || cwb?.command(item.parse().ok()?);
    let exists = match place.screen {
        Home | Turn => return if cwb.is_some() { Turn } else { Field },
        Initiative if !item.is_empty() => command().is_some(),
        Clock | Initiative | Reminders | Stopped | Write | Ways | Orders | RecordOrder | AddCommand | Standing
        | HouseCharts => cwb.is_some(),
        Fire | CloseCombat | Losses | ScenarioNotes | SaveScenario | Victory => cwb.is_some(),
        Chronicle if cwb.is_some_and(|cwb| !cwb.is_over()) => return Victory,
        Chronicle => cwb.is_some(),
        Check => cwb.is_some() && CheckKind::named(item).is_some(),
        AddBrigade | Tally => cwb.is_some() && (item.is_empty() || item.parse::<Side>().is_ok()),
        Brigade | Division => RowId::parse(item).is_some_and(|row| view.as_side(row.side).and(row.of(view)).is_some()),
        Order | CorrectOrder => cwb.and_then(|cwb| cwb.order(item.parse().ok()?)).is_some(),
        Command | CorrectCommand | LeaderLoss | Arrival => command().is_some(),
        Hq => command().is_some_and(|command| command.is_army()),
        Field | FieldSettings | Federations | Groups | AddFederations | Commander | EditCommander | ShotAt
        | Checklist | BattleEnd => battle.is_some(),
        Federation | Morale => battle.and_then(|battle| Piece::parse(item)?.of(battle)).is_some(),
        _ => true,
    };
    if exists { place.screen } else { Unknown }
}

/// The second pane on a wide screen.
pub fn beside(screen: Screen, view: View) -> Screen {
    match screen {
        Screen::Turn if view.battle().is_some() => Screen::Field,
        Screen::Turn => Screen::Orders,
        Screen::Fire => Screen::Losses,
        Screen::Losses => Screen::Fire,
        _ if view.cwb().is_some() => Screen::Turn,
        Screen::Field => Screen::Federations,
        _ => Screen::Field,
    }
}

pub fn anywhere(screen: Screen, item: &str) -> AnyView {
    let found = match screen {
        Screen::Home | Screen::Sample | Screen::PlaceCommander => Some(view! { <HomeScreen /> }.into_any()),
        Screen::KeepOrderLog => Some(view! { <KeepOrderLog /> }.into_any()),
        Screen::Samples => Some(view! { <Samples /> }.into_any()),
        Screen::NewGame => Some(view! { <NewGame /> }.into_any()),
        Screen::Scenario => Some(view! { <ScenarioSheet key=item.to_owned() /> }.into_any()),
        Screen::Import => Some(view! { <Import /> }.into_any()),
        Screen::Settings => Some(view! { <Settings /> }.into_any()),
        Screen::Backup => Some(view! { <Backup /> }.into_any()),
        Screen::Reference => Some(view! { <Reference /> }.into_any()),
        Screen::Charts => Some(view! { <AllCharts /> }.into_any()),
        Screen::Rules => Some(view! { <AllRules /> }.into_any()),
        Screen::Rulings => Some(view! { <Rulings /> }.into_any()),
        Screen::Calculator => {
            Calculator::named(item).map(|calculator| view! { <CalculatorSheet calculator /> }.into_any())
        }
        Screen::Rule => Article::with_id(item).map(|article| view! { <RuleSheet article /> }.into_any()),
        _ => None,
    };
    found.unwrap_or_else(|| view! { <BrokenLink /> }.into_any())
}

pub fn in_game(screen: Screen, item: &str, game: Session) -> Option<AnyView> {
    let (command, order, piece) = (item.parse().ok(), item.parse().ok(), Piece::parse(item));
    let row = RowId::parse(item);
    // A solo player keeps the other side's sheets without turning round.
    let owner = row.map(|row| row.side).or(item.parse().ok()).and_then(|side| game.as_side(side)).unwrap_or(game);
    Some(match screen {
        Screen::Menu => view! { <Menu /> }.into_any(),
        Screen::History => view! { <History /> }.into_any(),
        Screen::Army => view! { <ArmyScreen /> }.into_any(),
        Screen::Roster => view! {
            <Provider value=owner>
                <Rosters />
            </Provider>
        }
        .into_any(),

        Screen::Turn => view! { <TurnScreen /> }.into_any(),
        Screen::Clock => view! { <Clock /> }.into_any(),
        Screen::Hq => view! { <HqSheet army=command? /> }.into_any(),
        Screen::Initiative => view! { <InitiativeSheet leader=command /> }.into_any(),
        Screen::Reminders => view! { <Reminders /> }.into_any(),
        Screen::Stopped => view! { <WhereWeStopped /> }.into_any(),
        Screen::Write => view! { <WriteOrder army=command /> }.into_any(),
        Screen::Ways => view! { <CompareWays army=command /> }.into_any(),
        Screen::Orders => view! { <OrderLog /> }.into_any(),
        Screen::Order => view! { <OrderSheet number=order? /> }.into_any(),
        Screen::RecordOrder => view! { <RecordOrder number=None /> }.into_any(),
        Screen::CorrectOrder => view! { <RecordOrder number=order /> }.into_any(),
        Screen::Command => view! { <CommandSheet id=command? /> }.into_any(),
        Screen::AddCommand => view! { <AddCommand under=command /> }.into_any(),
        Screen::CorrectCommand => view! { <CorrectCommand id=command? /> }.into_any(),
        Screen::LeaderLoss => view! { <LeaderLoss id=command? /> }.into_any(),
        Screen::Arrival => view! { <ArrivalSheet id=command? /> }.into_any(),
        Screen::Standing => view! { <StandingModifiers /> }.into_any(),
        Screen::HouseCharts => view! { <HouseCharts /> }.into_any(),

        Screen::Fire => view! { <FireScreen /> }.into_any(),
        Screen::CloseCombat => view! { <CloseCombatSheet /> }.into_any(),
        Screen::Check => view! { <CheckSheet kind=CheckKind::named(item)? /> }.into_any(),
        Screen::Losses => view! { <LossesScreen /> }.into_any(),
        Screen::AddBrigade => view! {
            <Provider value=owner>
                <AddBrigade />
            </Provider>
        }
        .into_any(),
        Screen::Brigade => row
            .map(|row| {
                view! {
                    <Provider value=owner>
                        <CorrectBrigade row />
                    </Provider>
                }
            })?
            .into_any(),
        Screen::Division => row
            .map(|row| {
                view! {
                    <Provider value=owner>
                        <DivisionSheet row />
                    </Provider>
                }
            })?
            .into_any(),
        Screen::Tally => view! {
            <Provider value=owner>
                <TallySheet />
            </Provider>
        }
        .into_any(),
        Screen::ScenarioNotes => view! { <ScenarioNotes /> }.into_any(),
        Screen::SaveScenario => view! { <SaveScenario /> }.into_any(),
        Screen::Victory => view! { <VictorySheet /> }.into_any(),
        Screen::Chronicle => view! { <ChronicleSheet /> }.into_any(),
        Screen::Field => view! { <FieldScreen /> }.into_any(),
        Screen::FieldSettings => view! { <FieldSettings /> }.into_any(),
        Screen::Federations => view! { <Federations /> }.into_any(),
        Screen::Groups => view! { <Groups /> }.into_any(),
        Screen::Federation => view! { <FederationSheet piece=piece? /> }.into_any(),
        Screen::AddFederations => view! { <AddFederations /> }.into_any(),
        Screen::Commander => view! { <CommanderSheet /> }.into_any(),
        Screen::EditCommander if item.is_empty() => view! { <EditCommander index=None /> }.into_any(),
        Screen::EditCommander => view! { <EditCommander index=Some(commander_at(item, game)?) /> }.into_any(),
        Screen::Morale => view! { <MoraleCheck piece=piece? /> }.into_any(),
        Screen::ShotAt => view! { <ShotAt side=item.parse().ok()? /> }.into_any(),
        Screen::Checklist => view! { <Checklist /> }.into_any(),
        Screen::BattleEnd => view! { <BattleEnd /> }.into_any(),
        _ => return None,
    })
}
