//! One folder for each group of screens. A screen is a function from a view to a [`Page`].

mod army;
mod battle;
mod field;
mod games;
mod modifiers;
mod orders;
mod reference;
mod turn;

use crate::ui::{
    library::Shelf,
    route::{Place, Screen},
    widgets::Node,
};
use adjutant::engine::game::View;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Chrome {
    Home,
    /// Has the bar of tabs under it.
    Tab,
    /// Has a back button.
    #[default]
    Sheet,
}

#[derive(Default)]
pub struct Page {
    pub chrome: Chrome,
    pub title: String,
    pub body: Node,
    /// Figures that stay in view above the main button.
    pub live: Node,
    pub footer: Node,
    /// The body takes the room that is left, and does not scroll.
    pub fills: bool,
    /// A sheet that stays open while its taps are played.
    pub has_undo: bool,
}

impl Page {
    fn sheet(title: &str, body: Node, footer: Node) -> Self {
        Self { title: title.to_owned(), body, footer, ..Self::default() }
    }

    fn tab(title: &str, body: Node, footer: Node) -> Self {
        Self { chrome: Chrome::Tab, ..Self::sheet(title, body, footer) }
    }

    fn with_live(self, live: Node) -> Self {
        Self { live, ..self }
    }

    fn with_undo(self) -> Self {
        Self { has_undo: true, ..self }
    }
}

/// A link to a game alone leads to its first tab.
pub fn resolve(screen: Screen, view: View) -> Screen {
    match screen {
        Screen::Home if view.cwb().is_some() => Screen::Turn,
        Screen::Home => Screen::Field,
        Screen::Turn if view.cwb().is_none() => Screen::Field,
        other => other,
    }
}

/// `view` is `None` outside a game, while it loads, and behind the curtain.
pub fn page(place: &Place, screen: Screen, games: &Shelf, view: Option<View>) -> Page {
    let page = match (&place.game, view) {
        (Some(id), None) if screen != Screen::Backup => Some(games::threshold(id, games)),
        (_, Some(view)) => in_game(screen, &place.item, view).or_else(|| anywhere(screen, place, games, Some(view))),
        _ => anywhere(screen, place, games, None),
    };
    page.unwrap_or_else(games::broken_link)
}

/// The second pane on a wide screen.
pub fn beside(screen: Screen, view: View) -> Option<Page> {
    let other = match screen {
        Screen::Turn if view.battle().is_some() => Screen::Field,
        Screen::Turn => Screen::Orders,
        _ if view.cwb().is_some() => Screen::Turn,
        Screen::Field => Screen::Federations,
        _ => Screen::Field,
    };
    in_game(other, "", view)
}

fn anywhere(screen: Screen, place: &Place, games: &Shelf, view: Option<View>) -> Option<Page> {
    Some(match screen {
        Screen::Home | Screen::Sample => games::home(games),
        Screen::NewGame => games::new_game(games),
        Screen::Import => games::import(),
        Screen::Settings => games::settings(),
        Screen::Backup => games::backup(place.game.as_ref(), games, view),
        Screen::Reference => reference::front_page(view),
        Screen::Calculator => reference::calculator(&place.item, view)?,
        Screen::Charts => reference::charts(view),
        Screen::Rules => reference::all_rules(),
        Screen::Rulings => reference::rulings(),
        Screen::Rule => reference::rule(&place.item)?,
        _ => return None,
    })
}

fn in_game(screen: Screen, item: &str, view: View) -> Option<Page> {
    let command = || view.cwb()?.command(item.parse().ok()?);
    let order = || view.cwb()?.order(item.parse().ok()?);
    Some(match screen {
        Screen::Menu => games::menu(view),
        Screen::History => games::history(view),
        Screen::Army => army::overview(view),
        Screen::Roster => army::roster(view),

        Screen::Turn => turn::turn(view, view.cwb()?),
        Screen::Clock => turn::clock(view, view.cwb()?),
        Screen::Hq => turn::hq(view, command().filter(|command| command.is_army())?),
        Screen::Initiative => turn::initiative(view.cwb()?),
        Screen::Write => orders::write(view.cwb()?, item),
        Screen::Ways => orders::ways(view.cwb()?, item),
        Screen::Orders => orders::log(view, view.cwb()?),
        Screen::Order => orders::story(view.cwb()?, order()?),
        Screen::RecordOrder => orders::record(view.cwb()?, None),
        Screen::CorrectOrder => orders::record(view.cwb()?, Some(order()?)),
        Screen::Command => army::command(view.cwb()?, command()?),
        Screen::AddCommand => army::edit_command(view.cwb()?, None),
        Screen::CorrectCommand => army::edit_command(view.cwb()?, Some(command()?)),
        Screen::LeaderLoss => army::leader_loss(view.cwb()?, command()?),
        Screen::Standing => modifiers::standing(view.cwb()?),
        Screen::HouseCharts => reference::house_charts(view.cwb()?),

        Screen::Field => field::field(view, view.battle()?),
        Screen::FieldSettings => battle::settings(view.battle()?),
        Screen::Federations => battle::federations(view, view.battle()?),
        Screen::Federation => battle::federation(view, battle::Picked::parse(view.battle()?, item)?),
        Screen::AddFederations => battle::add_federations(view, view.battle()?),
        Screen::Commander => battle::commander(view, view.battle()?),
        Screen::EditCommander => battle::edit_commander(view, view.battle()?, item)?,
        Screen::Morale => battle::morale(battle::Picked::parse(view.battle()?, item)?),
        Screen::ShotAt => battle::shot_at(view, view.battle()?, item.parse().ok()?),
        Screen::Checklist => battle::checklist(view, view.battle()?),
        Screen::BattleEnd => battle::ending(view.battle()?),
        _ => return None,
    })
}
