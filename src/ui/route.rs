//! The `#/` links: `#/[game/<id>/]<screen>[/<item>][?<inputs>]`.

use crate::platform::params::Params;
use adjutant::engine::game::GameId;

macro_rules! screens {
    ($($screen:ident $path:literal,)+) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum Screen {
            #[default]
            Home,
            /// A link that leads nowhere.
            Unknown,
            $($screen,)+
        }

        const PATHS: &[(Screen, &str)] = &[(Screen::Home, ""), $((Screen::$screen, $path),)+];
    };
}

screens! {
    NewGame "new",
    KeepOrderLog "order-log",
    Samples "samples",
    Sample "sample",
    PlaceCommander "place-commander",
    Scenario "scenario",
    Import "import",
    Settings "settings",
    Backup "backup",

    Reference "reference",
    Calculator "calc",
    Charts "charts",
    Rules "rules",
    Rulings "rulings",
    Rule "rule",

    Menu "menu",
    History "history",
    Army "army",
    Roster "roster",

    Turn "turn",
    Clock "clock",
    Hq "hq",
    Initiative "initiative",
    Write "write",
    Ways "ways",
    Orders "orders",
    Order "order",
    RecordOrder "record-order",
    CorrectOrder "correct-order",
    Command "command",
    AddCommand "add-command",
    CorrectCommand "correct-command",
    LeaderLoss "leader-loss",
    Arrival "arrival",
    Reminders "reminders",
    Stopped "stopped",
    Standing "modifiers",
    HouseCharts "house-charts",

    Fire "fire",
    CloseCombat "close-combat",
    Check "check",
    Losses "losses",
    AddBrigade "add-brigade",
    Brigade "brigade",
    Division "division",
    Tally "tally",
    ScenarioNotes "notes",
    SaveScenario "save-scenario",
    Victory "victory",
    Chronicle "chronicle",

    Field "field",
    FieldSettings "field-settings",
    Federations "federations",
    Groups "groups",
    Federation "federation",
    AddFederations "add-federations",
    Commander "commander",
    EditCommander "edit-commander",
    Morale "morale",
    ShotAt "shot-at",
    Checklist "checklist",
    BattleEnd "battle-end",
}

/// A link without its inputs. The default is Home.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub game: Option<GameId>,
    pub screen: Screen,
    /// Which order, command, rule or calculator.
    pub item: String,
}

impl Place {
    /// A game's first screen.
    pub fn of_game(id: &GameId) -> Self {
        Self { game: Some(id.clone()), ..Self::default() }
    }

    /// Where a sheet closes to if it was opened by a link from outside.
    pub fn parent(&self) -> Self {
        let screen = match self.screen {
            Screen::Calculator | Screen::Charts | Screen::Rules | Screen::Rulings | Screen::Rule => Screen::Reference,
            Screen::Ways => Screen::Write,
            Screen::Scenario => Screen::NewGame,
            Screen::CloseCombat | Screen::Check => Screen::Fire,
            Screen::AddBrigade | Screen::Brigade | Screen::Division | Screen::Tally => Screen::Losses,
            _ => Screen::Home,
        };
        Self { game: self.game.clone(), screen, item: String::new() }
    }

    pub fn parse(hash: &str) -> (Self, Params) {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let mut parts = path.trim_start_matches('#').split('/').filter(|part| !part.is_empty()).peekable();
        let game = parts.next_if_eq(&"game").map(|_| parts.next().unwrap_or_default().parse());
        let name = parts.next().unwrap_or_default();
        let item = parts.next().unwrap_or_default().to_owned();
        let screen = PATHS
            .iter()
            .find(|(_, path)| *path == name)
            .filter(|_| parts.next().is_none() && !matches!(game, Some(Err(_))));
        let place = Self {
            game: game.and_then(Result::ok),
            screen: screen.map_or(Screen::Unknown, |(screen, _)| *screen),
            item,
        };
        (place, Params::decode(query))
    }

    pub fn link(&self, inputs: &Params) -> String {
        let mut link = "#".to_owned();
        if let Some(game) = &self.game {
            link += &format!("/game/{game}");
        }
        link += "/";
        link += PATHS.iter().find(|(screen, _)| *screen == self.screen).map_or("", |(_, path)| path);
        if !self.item.is_empty() {
            link += &format!("/{}", self.item);
        }
        if !inputs.is_empty() {
            link += &format!("?{}", inputs.encode());
        }
        link
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_screen_is_reached_by_its_own_link() {
        for (screen, _) in &PATHS[1..] {
            for game in [None, Some(GameId::from(7))] {
                let place = Place { game, screen: *screen, item: "3".to_owned() };
                let inputs = Params::default().with("q", "a/b?c");
                assert_eq!(Place::parse(&place.link(&inputs)), (place, inputs));
            }
        }
    }

    #[test]
    fn a_broken_link_leads_to_no_screen() {
        for hash in ["#/nowhere", "#/game", "#/game/<b>/turn", "#/calc/acceptance/more", "#%"] {
            assert_eq!(Place::parse(hash).0.screen, Screen::Unknown, "{hash}");
        }
    }
}
