//! Games in IndexedDB. Records are only ever added, so two tabs cannot overwrite each other.

use super::{
    database::{Transaction, take_read_ahead},
    params::Params,
    property, settled,
};
use adjutant::engine::game::GameId;
use js_sys::{Array, JSON, JsString, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{IdbCursorDirection, IdbKeyRange, IdbRequest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// Another tab has written that record already.
    Stale,
    /// The records before it are no longer there.
    Erased,
    Full,
    Unavailable,
}

impl From<JsValue> for StoreError {
    fn from(error: JsValue) -> Self {
        match property(&error, "name").and_then(|name| name.as_string()).as_deref() {
            Some("ConstraintError") => Self::Stale,
            Some("QuotaExceededError") => Self::Full,
            _ => Self::Unavailable,
        }
    }
}

/// What the list of games shows, without opening any. It holds no secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub name: String,
    pub caption: String,
    /// In milliseconds since 1970.
    pub played: u64,
    pub deleted: bool,
}

impl Summary {
    fn encode(&self) -> JsValue {
        let params =
            Params::default().with("name", &self.name).with("caption", &self.caption).with("played", self.played);
        params.with("deleted", u8::from(self.deleted)).encode().into()
    }

    /// A damaged summary must not hide its game.
    fn decode(id: GameId, stored: &str) -> Self {
        let params = Params::decode(stored);
        Self {
            name: params.get("name").map_or_else(|| format!("Game {id}"), str::to_owned),
            caption: params.get("caption").unwrap_or_default().to_owned(),
            played: params.get("played").and_then(|played| played.parse().ok()).unwrap_or(0),
            deleted: params.get("deleted") == Some("1"),
            id,
        }
    }
}

fn key(id: &GameId, sequence: usize) -> JsValue {
    Array::of2(&id.as_str().into(), &(sequence as u32).into()).into()
}

fn range(id: &GameId, first: usize) -> Result<JsValue, JsValue> {
    Ok(IdbKeyRange::bound(&key(id, first), &key(id, usize::MAX))?.into())
}

/// Anything that is not text is damage, and is passed on as JSON so that it can be exported.
fn texts(request: &IdbRequest) -> Result<Vec<String>, JsValue> {
    let as_text =
        |value: JsValue| value.as_string().or_else(|| JSON::stringify(&value).ok()?.as_string()).unwrap_or_default();
    Ok(request.result()?.unchecked_into::<Array>().iter().map(as_text).collect())
}

pub async fn summaries() -> Result<Vec<Summary>, StoreError> {
    let transaction = Transaction::begin(false).await?;
    let requests = transaction.games.get_all_keys().and_then(|ids| Ok((ids, transaction.games.get_all()?)));
    let (ids, summaries) = transaction.finish(requests).await?;
    let stored = texts(&ids)?.into_iter().zip(texts(&summaries)?);
    Ok(stored.filter_map(|(id, summary)| Some(Summary::decode(id.parse().ok()?, &summary))).collect())
}

/// A game's records, from sequence number `first` on.
pub async fn records(id: &GameId, first: usize) -> Result<Vec<String>, StoreError> {
    let transaction = Transaction::begin(false).await?;
    let request = transaction.records.get_all_with_key(&range(id, first)?);
    Ok(texts(&transaction.finish(request).await?)?)
}

/// All of a game's records. They leave the browser as one text, which is far quicker than thousands.
pub struct Log {
    joined: String,
    last_sequence: Option<usize>,
}

#[wasm_bindgen]
extern "C" {
    /// `String::from` copies a letter at a time, and web-sys's encoder takes only a text that is in Rust already.
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Uint8Array;
}

/// No JSON holds it.
const BETWEEN_RECORDS: char = '\0';

impl Log {
    /// The first one of a page may be a moment old: `web/reader.js` has read it while the page started.
    pub async fn read(id: &GameId) -> Result<Self, StoreError> {
        let ahead = settled(take_read_ahead(id.as_str())).await?;
        if let Some(joined) = property(&ahead, "joined") {
            return Ok(Self::of(joined.unchecked_ref(), &ahead));
        }
        let transaction = Transaction::begin(false).await?;
        let (store, range) = (&transaction.records, range(id, 0)?);
        let last = store.open_key_cursor_with_range_and_direction(&range, IdbCursorDirection::Prev);
        let (last, all) = transaction.finish(last.and_then(|last| Ok((last, store.get_all_with_key(&range)?)))).await?;
        let joined = all.result()?.unchecked_into::<Array>().join(&BETWEEN_RECORDS.to_string());
        Ok(Self::of(&TextEncoder::new().encode(&joined), &last.result()?))
    }

    /// `last` has the `key` of the last record.
    fn of(joined: &Uint8Array, last: &JsValue) -> Self {
        let sequence = property(last, "key").and_then(|key| property(&key, "1")?.as_f64());
        Self {
            joined: String::from_utf8(joined.to_vec()).unwrap_or_default(),
            last_sequence: sequence.map(|last| last as usize),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.last_sequence.is_none()
    }

    /// `None` if there is a gap among them.
    pub fn records(&self) -> Option<Vec<&str>> {
        let records: Vec<_> = self.joined.split(BETWEEN_RECORDS).collect();
        (Some(records.len() - 1) == self.last_sequence).then_some(records)
    }
}

/// Adds `records` from sequence number `first` on and replaces the summary: all of it, or none.
/// With [`StoreError::Erased`] they were added, and the caller must add those before them.
pub async fn append(summary: &Summary, first: usize, records: &[String]) -> Result<(), StoreError> {
    let transaction = Transaction::begin(true).await?;
    let request = || {
        for (sequence, record) in (first..).zip(records) {
            transaction.records.add_with_key(&record.into(), &key(&summary.id, sequence))?;
        }
        transaction.games.put_with_key(&summary.encode(), &summary.id.as_str().into())?;
        transaction.records.count_with_key(&key(&summary.id, 0))
    };
    let heads = transaction.finish(request()).await?.result()?;
    if first > 0 && heads.as_f64() == Some(0.0) { Err(StoreError::Erased) } else { Ok(()) }
}

/// Deletes a game for good.
pub async fn purge(id: &GameId) -> Result<(), StoreError> {
    let transaction = Transaction::begin(true).await?;
    let requests =
        transaction.records.delete(&range(id, 0)?).and_then(|_| transaction.games.delete(&id.as_str().into()));
    transaction.finish(requests).await?;
    Ok(())
}
