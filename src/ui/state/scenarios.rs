//! The scenarios on this device, and the ratings that the player has read from each box's counters.

use super::games::{Games, new_id};
use crate::{
    platform::{bundle, params::Params, prefs},
    ui::route::{Place, Screen},
};
use adjutant::engine::{
    Keyword, Side,
    cwb::{self, Profile},
    game::Seating,
    save::Keepsakes,
    scenarios::{Mistake, Players, Scenario},
};

const KEPT: &str = "scenario/";
const RATINGS: &str = "ratings/";
const MOST_MISTAKES_TOLD: usize = 5;

/// The player's own, by key.
pub fn kept() -> Vec<(String, String)> {
    let keys = prefs::keys(KEPT).into_iter();
    keys.map(|key| (key[KEPT.len()..].to_owned(), prefs::get(&key))).filter(|(_, text)| !text.is_empty()).collect()
}

pub fn is_kept(key: &str) -> bool {
    !prefs::get(&format!("{KEPT}{key}")).is_empty()
}

pub fn forget(key: &str) {
    prefs::set(&format!("{KEPT}{key}"), "");
}

pub async fn find(key: &str) -> Option<Scenario> {
    let all = if is_kept(key) { kept() } else { bundle::scenarios().await? };
    Scenario::read(all.iter().find(|(known, _)| known == key)?.1.as_bytes()).ok()
}

/// With the ratings that are remembered for the scenario's box.
pub fn players(scenario: &Scenario, seating: Seating, side: Side) -> Players {
    let known = Params::decode(&prefs::get(&ratings_key(&scenario.briefing().boxed_game)));
    let rating = |key: &str| {
        let (side, name) = key.split_once(' ')?;
        Some((side.parse().ok()?, name.parse().ok()?, known.get(key)?.parse().ok()?))
    };
    let mut players = Players::new(seating, side);
    players.ratings = known.keys().filter_map(rating).collect();
    players
}

pub(super) fn remember_rating(view: cwb::View, profile: &Profile) {
    let boxed_game = &view.briefing().boxed_game;
    if let Some((leader, rating)) = profile.leader.as_ref().zip(profile.rating()).filter(|_| !boxed_game.is_empty()) {
        let key = ratings_key(boxed_game);
        let known = Params::decode(&prefs::get(&key)).with(&format!("{} {}", view.side().key(), leader.name), rating);
        prefs::set(&key, &known.encode());
    }
}

fn ratings_key(boxed_game: &str) -> String {
    format!("{RATINGS}{boxed_game}")
}

/// The player's own scenarios and remembered ratings, for a backup.
pub fn keepsakes() -> Keepsakes {
    let keys = [KEPT, RATINGS].into_iter().flat_map(prefs::keys);
    keys.map(|key| (prefs::get(&key), key))
        .filter(|(text, _)| !text.is_empty())
        .map(|(text, key)| (key, text))
        .collect()
}

/// Takes a backup's in beside those that are here. Gives how many scenarios it held, unless any is lost.
pub(super) fn restore(kept: Keepsakes) -> Option<usize> {
    let (mut scenarios, mut is_whole) = (0, true);
    for (key, text) in kept {
        if key.starts_with(RATINGS) {
            let (theirs, own) = (Params::decode(&text), Params::decode(&prefs::get(&key)));
            let all = own.keys().fold(theirs, |all, leader| all.with(leader, own.get(leader).unwrap_or_default()));
            prefs::set(&key, &all.encode());
        } else if let Ok(scenario) = Scenario::read(text.as_bytes()) {
            keep(&scenario, Namesake::Stays);
            scenarios += 1;
        } else {
            is_whole = false;
        }
    }
    (is_whole && !prefs::has_refused(KEPT) && !prefs::has_refused(RATINGS)).then_some(scenarios)
}

/// What becomes of another scenario of the same name. One of the two is called the earlier.
#[derive(PartialEq)]
enum Namesake {
    Stays,
    GivesWay,
}

/// Gives its key. The same scenario twice is one.
fn keep(scenario: &Scenario, namesake: Namesake) -> String {
    let read = |(key, text): (String, String)| Some((key, Scenario::read(text.as_bytes()).ok()?));
    let all: Vec<_> = kept().into_iter().filter_map(read).collect();
    if let Some((key, _)) = all.iter().find(|(_, known)| known == scenario) {
        return key.clone();
    }
    let store = |key: &str, scenario: &Scenario| prefs::set(&format!("{KEPT}{key}"), &scenario.to_json());
    let key = new_id().to_string();
    store(&key, scenario);
    if let Some((other_key, other)) = all.iter().find(|(_, known)| known.name() == scenario.name()) {
        let stem: String = scenario.name().chars().take(80).collect();
        let mut names = (1..).map(|count| format!("{stem} (earlier {count})"));
        let free = names.find(|name| all.iter().all(|(_, known)| **known.name() != *name)).unwrap_or_default();
        let (key, earlier) = if namesake == Namesake::GivesWay { (other_key, other) } else { (&key, scenario) };
        store(key, &earlier.clone().renamed(&free));
    }
    key
}

impl Games {
    /// Keeps a scenario that sets up whole, and shows it. Tells whether it is stored.
    pub fn keep_scenario(&self, scenario: Result<Scenario, Mistake>) -> bool {
        let checked = scenario
            .map_err(|mistake| vec![mistake])
            .and_then(|scenario| scenario.start(new_id(), &Players::new(Seating::Solo, Side::A)).map(|_| scenario));
        let key = match checked {
            Ok(scenario) => keep(&scenario, Namesake::GivesWay),
            Err(mistakes) => {
                self.refuse_scenario(&mistakes);
                return false;
            }
        };
        self.router.go_instead(&Place { game: None, screen: Screen::Scenario(key) }.link(&Params::default()));
        let is_stored = !prefs::has_refused(KEPT);
        match is_stored {
            true => self.notices.tell("Kept on this phone, under New game."),
            false => {
                self.notices.warn("Storage is full or refused, so this scenario lasts only while the page is open.")
            }
        }
        is_stored
    }

    pub fn refuse_scenario(&self, mistakes: &[Mistake]) {
        let told: Vec<_> = mistakes.iter().take(MOST_MISTAKES_TOLD).map(Mistake::to_string).collect();
        let more = match mistakes.len() - told.len() {
            0 => String::new(),
            more => format!("\nAnd {more} more."),
        };
        self.notices.warn(&format!("The scenario was not taken.\n{}{more}", told.join("\n")));
    }
}
