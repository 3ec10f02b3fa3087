//! The `#/` links: `#/[game/<id>/]<screen>[/<item>][?<inputs>]`.

mod item;

pub use item::{CalculatorName, CheckKind, Piece, RowId};

use crate::platform::params::Params;
use adjutant::engine::{
    Keyword, Rule, Side,
    cwb::{CommandId, OrderNumber},
    game::{GameId, Sample},
};
use item::Item;

/// Each screen with what it is about, its name in a link, and the screen that it closes to if that is not the first.
macro_rules! screens {
    ($($screen:ident $(($item:ident: $type:ty))? $path:literal $(in $parent:expr)?,)+) => {
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
        pub enum Screen {
            #[default]
            Home,
            /// A link that leads nowhere.
            Unknown,
            $($screen $(($type))?,)+
        }

        impl Screen {
            fn read(path: &str, mut item: Option<&str>) -> Option<Self> {
                let screen = match path {
                    "" => Self::Home,
                    $($path => Self::$screen $((<$type>::read(item.take())?))?,)+
                    _ => return None,
                };
                item.is_none().then_some(screen)
            }

            fn path(&self) -> String {
                let parts: &[String] = match self {
                    Self::Home | Self::Unknown => &[],
                    $(Self::$screen $(($item))? => &[$path.to_owned(), $($item.written())?],)+
                };
                parts.join("/").trim_end_matches('/').to_owned()
            }

            fn parent(&self) -> Self {
                match self {
                    Self::Home | Self::Unknown => Self::Home,
                    $(Self::$screen { .. } => None$(.or(Some($parent)))?.unwrap_or_default(),)+
                }
            }
        }
    };
}

screens! {
    NewGame "new",
    KeepOrderLog "order-log",
    Samples "samples",
    Sample(sample: Option<Sample>) "sample",
    PlaceCommander "place-commander",
    Scenario(key: String) "scenario" in Screen::NewGame,
    Import "import",
    Settings "settings",
    Backup "backup",
    Reference "reference",
    Calculator(name: CalculatorName) "calc" in Screen::Reference,
    Charts "charts" in Screen::Reference,
    Rules "rules" in Screen::Reference,
    Rulings "rulings" in Screen::Reference,
    Rule(key: String) "rule" in Screen::Reference,
    Menu "menu",
    History "history",
    Army "army",
    Roster(side: Option<Side>) "roster",
    Turn "turn",
    Clock "clock",
    Hq(command: CommandId) "hq",
    MoveOrder(command: CommandId) "move-order",
    Conference(command: CommandId) "conference",
    Initiative(command: Option<CommandId>) "initiative",
    Write(command: Option<CommandId>) "write",
    Ways(command: Option<CommandId>) "ways" in Screen::Write(None),
    Orders "orders",
    Order(order: OrderNumber) "order",
    RecordOrder "record-order",
    CorrectOrder(order: OrderNumber) "correct-order",
    Command(command: CommandId) "command",
    AddCommand(command: Option<CommandId>) "add-command",
    CorrectCommand(command: CommandId) "correct-command",
    LeaderLoss(command: CommandId) "leader-loss",
    Arrival(command: CommandId) "arrival",
    Reminders "reminders",
    Stopped "stopped",
    Standing "modifiers",
    HouseCharts "house-charts",
    Fire "fire",
    CloseCombat "close-combat" in Screen::Fire,
    Check(kind: CheckKind) "check" in Screen::Fire,
    Losses "losses",
    AddBrigade(side: Option<Side>) "add-brigade" in Screen::Losses,
    Brigade(row: RowId) "brigade" in Screen::Losses,
    Division(row: RowId) "division" in Screen::Losses,
    Tally(side: Option<Side>) "tally" in Screen::Losses,
    ScenarioNotes "notes",
    SaveScenario "save-scenario",
    Victory "victory",
    Chronicle "chronicle",
    Field "field",
    FieldSettings "field-settings",
    Federations "federations",
    Groups "groups",
    Plan "plan",
    PlanRows "plan-rows" in Screen::Plan,
    TurnSheet "turn-sheet" in Screen::Plan,
    Replay "replay",
    Federation(piece: Piece) "federation",
    AddFederations "add-federations",
    Commander "commander",
    EditCommander(place: Option<usize>) "edit-commander",
    Morale(piece: Piece) "morale",
    ShotAt(side: Side) "shot-at",
    Checklist "checklist",
    BattleEnd "battle-end",
}

impl From<Rule> for Screen {
    fn from(rule: Rule) -> Self {
        Self::Rule(rule.key().to_owned())
    }
}

/// A link without its inputs. The default is Home.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub game: Option<GameId>,
    pub screen: Screen,
}

impl Place {
    /// A game's first screen.
    pub fn of_game(id: &GameId) -> Self {
        Self { game: Some(id.clone()), screen: Screen::Home }
    }

    /// Where a sheet closes to if it was opened by a link from outside.
    pub fn parent(&self) -> Self {
        Self { game: self.game.clone(), screen: self.screen.parent() }
    }

    pub fn parse(hash: &str) -> (Self, Params) {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let mut parts = path.trim_start_matches('#').split('/').filter(|part| !part.is_empty()).peekable();
        let game = parts.next_if_eq(&"game").map(|_| parts.next().unwrap_or_default().parse());
        let screen = Screen::read(parts.next().unwrap_or_default(), parts.next())
            .filter(|_| parts.next().is_none() && !matches!(game, Some(Err(_))));
        (Self { game: game.and_then(Result::ok), screen: screen.unwrap_or(Screen::Unknown) }, Params::decode(query))
    }

    pub fn link(&self, inputs: &Params) -> String {
        let game = self.game.as_ref().map(|game| format!("/game/{game}")).unwrap_or_default();
        let query = if inputs.is_empty() { String::new() } else { format!("?{}", inputs.encode()) };
        format!("#{game}/{}{query}", self.screen.path())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_with_each_kind_of_item_is_written_as_it_was_read() {
        let paths = "turn write write/3 order/12 tally/b brigade/a-7 morale/b-110 check/gun-loss calc/close-combat \
            rule/v5 sample/commander edit-commander/0";
        for path in paths.split_whitespace() {
            for link in [format!("#/{path}"), format!("#/game/7/{path}?q=a%2Fb%3Fc")] {
                let (place, inputs) = Place::parse(&link);
                assert_eq!(place.link(&inputs), link);
            }
        }
    }

    #[test]
    fn a_broken_link_leads_to_no_screen() {
        let broken =
            "#/nowhere #/game #/game/<b>/turn #/calc/acceptance/more #/calc/abacus #/order #/order/x #/turn/3 #%";
        for hash in broken.split(' ') {
            assert_eq!(Place::parse(hash).0.screen, Screen::Unknown, "{hash}");
        }
    }
}
