//! Where the player is, and the browser's history. In a game with a curtain the address names only the
//! game: each entry holds a token, whose link is forgotten when the curtain falls.

use super::route::{Place, Screen};
use crate::platform::{
    device,
    location::{self, Note},
    page,
    params::Params,
    prefs,
};
use adjutant::engine::game::GameId;
use leptos::prelude::*;
use std::collections::HashMap;

pub const HOME: &str = "#/";
const LAST_PLACE: &str = "place";

#[derive(Clone, Copy, Default)]
pub struct Router {
    place: RwSignal<Place>,
    inputs: RwSignal<Params>,
    concealment: StoredValue<Concealment>,
    /// How far each screen was scrolled as it was left, for Back.
    scrolled: StoredValue<HashMap<Place, i32>>,
}

#[derive(Default)]
struct Concealment {
    /// The games that are known to have a curtain.
    games: Vec<GameId>,
    entries: Vec<HiddenEntry>,
}

struct HiddenEntry {
    token: String,
    link: String,
    origin: String,
}

pub fn use_router() -> Router {
    expect_context()
}

/// The link to a screen, within the game that is open.
pub fn href(screen: impl Into<Screen>) -> String {
    use_router().href(screen.into())
}

pub fn href_with(screen: Screen, inputs: &Params) -> String {
    Place { game: use_router().game_id(), screen }.link(inputs)
}

impl Router {
    pub fn start(self) {
        let link = [location::hash(), prefs::get(LAST_PLACE)].into_iter().find(|link| !link.is_empty());
        self.go_instead(link.as_deref().unwrap_or(HOME));
        location::on_link(move |link| self.go(link));
        location::on_change(move || self.follow_browser());
    }

    pub fn place(self) -> ReadSignal<Place> {
        self.place.read_only()
    }

    pub fn inputs(self) -> ReadSignal<Params> {
        self.inputs.read_only()
    }

    pub fn game_id(self) -> Option<GameId> {
        self.place.read_untracked().game.clone()
    }

    pub fn href(self, screen: Screen) -> String {
        Place { game: self.game_id(), screen }.link(&Params::default())
    }

    /// Whether not even the page's title may tell where the player is.
    pub fn is_concealed(self) -> bool {
        self.concealed_game(&self.link()).is_some()
    }

    pub fn link(self) -> String {
        self.place.read_untracked().link(&self.inputs.read_untracked())
    }

    pub fn go(self, link: &str) {
        if link != self.link() {
            self.scrolled.write_value().insert(self.place.get_untracked(), page::scrolled());
            self.write(link, self.link(), None, location::push);
        }
    }

    /// Goes to `link` in place of this screen, so that the back button does not return here.
    pub fn go_instead(self, link: &str) {
        let token = location::note().and_then(|note| note.token);
        self.write(link, self.origin(), token, location::replace);
    }

    pub fn set_inputs(self, inputs: &Params) {
        let link = self.place.read_untracked().link(inputs);
        self.go_instead(&link);
    }

    /// Closes a sheet, just as the back button would.
    pub fn close(self) {
        let origin = self.origin();
        if origin.is_empty() {
            let parent = self.place.read_untracked().parent();
            return self.go_instead(&parent.link(&Params::default()));
        }
        // The browser steps back a moment later; the sheet must not take a second tap meanwhile.
        self.arrive(&origin);
        self.scroll_back();
        location::back();
    }

    /// From now on, keeps every link within `game` out of the address.
    pub fn conceal(self, game: &GameId) {
        if !self.concealment.read_value().games.contains(game) {
            self.concealment.write_value().games.push(game.clone());
            self.go_instead(&self.link());
        }
    }

    /// Leaves nothing for Back and Forward to show of the player who had the phone.
    pub fn forget_concealed(self) {
        self.concealment.write_value().entries.clear();
        self.scrolled.write_value().clear();
        if let Some(game) = self.concealed_game(&self.link()) {
            self.go_instead(&Place::of_game(&game).link(&Params::default()));
        }
    }

    /// Where the last holder of the phone was, if the link names no screen.
    pub fn resume(self) {
        let Some(game) = self.game_id().filter(|_| self.place.read_untracked().screen == Screen::Home) else { return };
        let last = prefs::get(&holders_place(&game));
        if !last.is_empty() {
            self.go_instead(&last);
        }
    }

    fn follow_browser(self) {
        let hash = location::hash();
        let Some(note) = location::note() else { return self.write(&hash, self.link(), None, location::replace) };
        let hidden = self.hidden(&note, |entry| entry.link.clone());
        let door = self.concealed_game(&hash).map(|game| Place::of_game(&game).link(&Params::default()));
        self.go_instead(&hidden.or(door).unwrap_or(hash));
        self.scroll_back();
    }

    fn scroll_back(self) {
        if let Some(top @ 1..) = self.scrolled.write_value().remove(&self.place.read_untracked()) {
            page::before_next_paint(move || page::scroll_to(top));
        }
    }

    fn origin(self) -> String {
        location::note()
            .map(|note| self.hidden(&note, |entry| entry.origin.clone()).unwrap_or(note.origin))
            .unwrap_or_default()
    }

    fn hidden(self, note: &Note, part: impl FnOnce(&HiddenEntry) -> String) -> Option<String> {
        self.concealment.read_value().entries.iter().find(|entry| Some(&entry.token) == note.token.as_ref()).map(part)
    }

    fn concealed_game(self, link: &str) -> Option<GameId> {
        Place::parse(link).0.game.filter(|game| self.concealment.read_value().games.contains(game))
    }

    fn address(self, link: &str) -> String {
        self.concealed_game(link).map_or(link.to_owned(), |game| Place::of_game(&game).link(&Params::default()))
    }

    fn write(self, link: &str, origin: String, token: Option<String>, file: fn(&str, Note)) {
        let (address, mut note) = (self.address(link), Note { origin: self.address(&origin), token: None });
        if let Some(game) = self.concealed_game(link) {
            let token = token.unwrap_or_else(|| device::random_bits().to_string());
            let mut concealment = self.concealment.write_value();
            concealment.entries.retain(|entry| entry.token != token);
            concealment.entries.push(HiddenEntry { token: token.clone(), link: link.to_owned(), origin });
            note.token = Some(token);
            if link != address {
                prefs::set(&holders_place(&game), link);
            }
        }
        file(&address, note);
        if !matches!(Place::parse(link).0.screen, Screen::Unknown | Screen::Sample(_) | Screen::PlaceCommander) {
            prefs::set(LAST_PLACE, &address);
        }
        self.arrive(link);
    }

    fn arrive(self, link: &str) {
        let (place, inputs) = Place::parse(link);
        if *self.inputs.read_untracked() != inputs {
            self.inputs.set(inputs);
        }
        if *self.place.read_untracked() != place {
            self.place.set(place);
        }
    }
}

/// Among the game's drafts, so that it goes with them.
fn holders_place(game: &GameId) -> String {
    format!("draft/{game}/place")
}
