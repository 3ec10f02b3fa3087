//! Games in IndexedDB, with `localStorage` for what that will not take.

use super::{
    database::{Transaction, take_read_ahead, within},
    device, prefs, property, settled,
    store::{Batch, Log, Storage, StoreError, Summary},
    tabs,
};
use adjutant::engine::game::GameId;
use js_sys::{Array, JSON, JsString, Uint8Array};
use std::time::Duration;
use wasm_bindgen::prelude::*;
use web_sys::{IdbCursorDirection, IdbKeyRange, IdbRequest};

/// How long a player is kept waiting for a tap to be stored.
const MOMENT: Duration = Duration::from_secs(2);
const FOR_EACH_RECORD: Duration = Duration::from_millis(2);
/// For a whole game, which may be 30 MB on a slow phone.
const WHILE: Duration = Duration::from_secs(8);
const SPARES: &str = "unsaved/";

#[derive(Clone, Copy)]
pub struct Browser;

#[wasm_bindgen]
extern "C" {
    /// `String::from` copies a letter at a time, and web-sys's encoder takes only a text that is in Rust already.
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Uint8Array;
}

impl Storage for Browser {
    async fn summaries(self) -> Result<Vec<Summary>, StoreError> {
        within(MOMENT, async {
            let transaction = Transaction::begin(false).await?;
            let requests = transaction.games.get_all_keys().and_then(|ids| Ok((ids, transaction.games.get_all()?)));
            let (ids, summaries) = transaction.finish(requests).await?;
            let stored = texts(&ids)?.into_iter().zip(texts(&summaries)?);
            Ok(stored.filter_map(|(id, summary)| Some(Summary::decode(id.parse().ok()?, &summary))).collect())
        })
        .await
    }

    /// The first one of a page may be a moment old: `web/reader.js` has read it while the page started.
    async fn log(self, id: &GameId) -> Result<Log, StoreError> {
        within(WHILE, async {
            let ahead = settled(take_read_ahead(id.as_str())).await?;
            if let Some(joined) = property(&ahead, "joined") {
                return Ok(log(joined.unchecked_ref(), &ahead));
            }
            let transaction = Transaction::begin(false).await?;
            let (store, range) = (&transaction.records, range(id, 0)?);
            let last = store.open_key_cursor_with_range_and_direction(&range, IdbCursorDirection::Prev);
            let (last, all) =
                transaction.finish(last.and_then(|last| Ok((last, store.get_all_with_key(&range)?)))).await?;
            let joined = all.result()?.unchecked_into::<Array>().join(&Log::SEPARATOR.to_string());
            Ok(log(&TextEncoder::new().encode(&joined), &last.result()?))
        })
        .await
    }

    async fn records(self, id: &GameId, first: usize) -> Result<Vec<String>, StoreError> {
        within(if first == 0 { WHILE } else { MOMENT }, async {
            let transaction = Transaction::begin(false).await?;
            let request = transaction.records.get_all_with_key(&range(id, first)?);
            Ok(texts(&transaction.finish(request).await?)?)
        })
        .await
    }

    async fn append(self, batch: &Batch) -> Result<(), StoreError> {
        let id = batch.id();
        within(MOMENT + FOR_EACH_RECORD * batch.records.len() as u32, async {
            let transaction = Transaction::begin(true).await?;
            let before = batch.first.checked_sub(1).map(|before| transaction.require(&key(id, before))).transpose()?;
            let requests = || {
                for (sequence, record) in (batch.first..).zip(&batch.records) {
                    transaction.records.add_with_key(&record.into(), &key(id, sequence))?;
                }
                if let Some(head) = &batch.raised_head {
                    transaction.records.put_with_key(&head.into(), &key(id, 0))?;
                }
                transaction.games.put_with_key(&batch.summary.encode().into(), &id.as_str().into())
            };
            match transaction.finish(requests()).await {
                Err(_) if before.is_some_and(|before| before.is_missing()) => Err(StoreError::Erased),
                written => Ok(written.map(|_| tabs::announce_change())?),
            }
        })
        .await
    }

    async fn purge(self, id: &GameId) -> Result<(), StoreError> {
        within(WHILE, async {
            let transaction = Transaction::begin(true).await?;
            let requests =
                transaction.records.delete(&range(id, 0)?).and_then(|_| transaction.games.delete(&id.as_str().into()));
            Ok(transaction.finish(requests).await.map(|_| tabs::announce_change())?)
        })
        .await
    }

    fn spares(self) -> Vec<Batch> {
        prefs::keys(SPARES).iter().filter_map(|key| serde_json::from_str(&prefs::get(key)).ok()).collect()
    }

    fn set_spare(self, id: &GameId, batch: Option<&Batch>) {
        let text = batch.and_then(|batch| serde_json::to_string(batch).ok()).unwrap_or_default();
        // If this is refused too, the warning that play is not being saved is up already.
        prefs::store(&format!("{SPARES}{id}"), &text);
    }

    fn now(self) -> u64 {
        device::now()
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

/// `last` has the `key` of the last record.
fn log(joined: &Uint8Array, last: &JsValue) -> Log {
    let sequence = property(last, "key").and_then(|key| property(&key, "1")?.as_f64());
    Log {
        joined: String::from_utf8(joined.to_vec()).unwrap_or_default(),
        last_sequence: sequence.map(|last| last as usize),
    }
}
