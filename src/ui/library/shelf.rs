//! The list of games.

use crate::platform::store::Summary;
use adjutant::engine::{
    Keyword,
    game::{Game, GameId, Headline, Proposal, Rules, Seating},
};
use std::cmp::Reverse;

#[derive(Clone, Default, PartialEq)]
pub struct Shelf {
    /// Latest first.
    games: Vec<Summary>,
    /// Storage has been asked.
    pub is_known: bool,
}

impl Shelf {
    pub fn kept(&self) -> impl Iterator<Item = &Summary> {
        self.games.iter().filter(|summary| !summary.deleted)
    }

    /// The games that use `rules`, alone or beside the others.
    pub fn playing(&self, rules: Rules) -> impl Iterator<Item = &Summary> {
        self.kept().filter(move |game| [rules, Rules::Both].iter().any(|it| game.caption.starts_with(caption(*it))))
    }

    pub fn deleted(&self) -> impl Iterator<Item = &Summary> {
        self.games.iter().filter(|summary| summary.deleted)
    }

    pub fn get(&self, id: &GameId) -> Option<&Summary> {
        self.games.iter().find(|summary| summary.id == *id)
    }

    /// Its name, with the end of its id if another game has that name too.
    pub fn title(&self, game: &Summary) -> String {
        let has_namesake = self
            .games
            .iter()
            .any(|other| other.name == game.name && other.deleted == game.deleted && other.id != game.id);
        let id = game.id.as_str();
        if has_namesake { format!("{} · {}", game.name, &id[id.len().saturating_sub(4)..]) } else { game.name.clone() }
    }

    pub fn is_deleted(&self, id: &GameId) -> bool {
        self.get(id).is_some_and(|summary| summary.deleted)
    }

    pub(super) fn of(mut games: Vec<Summary>) -> Self {
        games.sort_by_key(|summary| Reverse((summary.rank, summary.played)));
        Self { games, is_known: true }
    }

    pub(super) fn put(&mut self, summary: Summary) {
        self.remove(&summary.id);
        let place = self.games.partition_point(|other| (other.rank, other.played) > (summary.rank, summary.played));
        self.games.insert(place, summary);
    }

    /// Puts a game before all the others.
    pub(super) fn top_rank(&self, id: &GameId) -> u64 {
        self.games.iter().find(|other| other.id != *id).map_or(0, |other| other.rank).saturating_add(1)
    }

    pub(super) fn remove(&mut self, id: &GameId) {
        self.games.retain(|summary| summary.id != *id);
    }
}

/// The game's line in the list, as it will be once `next` is committed.
pub(super) fn summarize(game: &Game, next: Option<&Proposal>, (played, rank): (u64, u64)) -> Summary {
    let (Headline { name, turn, is_over }, setup) =
        (next.map_or_else(|| game.headline(), Proposal::headline), game.setup());
    let players = if setup.seating == Seating::OneSide { setup.side.label() } else { setup.seating.label() };
    let progress = turn.map(|turn| format!(" · {players} · {}{turn}", if is_over { "ended at " } else { "" }));
    let caption = caption(setup.rules).to_owned() + &progress.unwrap_or_default();
    Summary { id: game.id().clone(), name: name.to_string(), caption, played, rank, deleted: false }
}

fn caption(rules: Rules) -> &'static str {
    if rules == Rules::Both { "CWB and Austerlitz" } else { rules.label() }
}
