//! What is stored of a game, and all that the app asks of storage.

use super::params::Params;
use adjutant::engine::game::GameId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// A record of that number is there already.
    Stale,
    /// The records before it are no longer there.
    Erased,
    Full,
    /// No answer came in time. The write may still be made.
    Silent,
    /// Refused or aborted. An aborted write may have been made all the same.
    Unavailable,
}

/// What the list of games shows, without opening any. It holds no secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    #[serde(rename = "id")]
    pub id: GameId,
    #[serde(rename = "name")]
    pub name: String,
    #[serde(rename = "caption")]
    pub caption: String,
    /// In milliseconds since 1970.
    #[serde(rename = "played")]
    pub played: u64,
    /// Higher for a game that was played later, whatever the device's clock said.
    #[serde(rename = "rank", default)]
    pub rank: u64,
    #[serde(rename = "deleted")]
    pub deleted: bool,
}

impl Summary {
    pub(super) fn encode(&self) -> String {
        let params =
            Params::default().with("name", &self.name).with("caption", &self.caption).with("played", self.played);
        params.with("rank", self.rank).with("deleted", u8::from(self.deleted)).encode()
    }

    /// A damaged summary must not hide its game.
    pub(super) fn decode(id: GameId, stored: &str) -> Self {
        let params = Params::decode(stored);
        Self {
            name: params.get("name").map_or_else(|| format!("Game {id}"), str::to_owned),
            caption: params.get("caption").unwrap_or_default().to_owned(),
            played: params.get("played").and_then(|played| played.parse().ok()).unwrap_or(0),
            rank: params.get("rank").and_then(|rank| rank.parse().ok()).unwrap_or(0),
            deleted: params.get("deleted") == Some("1"),
            id,
        }
    }
}

/// One write, which is made whole or not at all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    #[serde(rename = "summary")]
    pub summary: Summary,
    /// The sequence number of the first of `records`.
    #[serde(rename = "first")]
    pub first: usize,
    #[serde(rename = "records")]
    pub records: Vec<String>,
    /// Replaces record 0.
    #[serde(rename = "head")]
    pub raised_head: Option<String>,
}

impl Batch {
    pub fn id(&self) -> &GameId {
        &self.summary.id
    }

    /// The records, if they begin with the game's head.
    pub fn whole_game(&self) -> Option<Vec<String>> {
        let (head, log) = self.records.split_first().filter(|_| self.first == 0)?;
        Some([self.raised_head.as_ref().unwrap_or(head)].into_iter().chain(log).cloned().collect())
    }

    /// Drops the first `count` records, which are stored.
    pub fn advance(&mut self, count: usize) {
        self.records.drain(..count);
        self.first += count;
    }
}

/// All of a game's records. They leave the browser as one text, which is far quicker than thousands.
pub struct Log {
    pub joined: String,
    /// `None` if there is no such game.
    pub last_sequence: Option<usize>,
}

impl Log {
    /// No JSON holds it.
    pub const SEPARATOR: char = '\0';

    /// `None` if there is a gap among them.
    pub fn records(&self) -> Option<Vec<&str>> {
        let Some(last) = self.last_sequence else { return Some(Vec::new()) };
        Some(self.joined.split(Self::SEPARATOR).collect::<Vec<_>>()).filter(|records| records.len() == last + 1)
    }
}

/// Records are only ever added, so two tabs cannot overwrite each other.
pub trait Storage: Copy {
    async fn summaries(self) -> Result<Vec<Summary>, StoreError>;

    async fn log(self, id: &GameId) -> Result<Log, StoreError>;

    /// A game's records as they are, from sequence number `first` on.
    async fn records(self, id: &GameId, first: usize) -> Result<Vec<String>, StoreError>;

    async fn append(self, batch: &Batch) -> Result<(), StoreError>;

    /// Deletes a game for good.
    async fn purge(self, id: &GameId) -> Result<(), StoreError>;

    /// The writes that an earlier page could not make.
    fn spares(self) -> Vec<Batch>;

    /// Puts a game's unmade write in a second place, at once, so that it outlasts the page.
    fn set_spare(self, id: &GameId, batch: Option<&Batch>);

    /// Milliseconds since 1970.
    fn now(self) -> u64;
}
