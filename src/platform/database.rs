//! IndexedDB, as far as the store needs it. `web/loader.js` opens the database, ahead of the app, and
//! reads it for the crash screen.

use super::{device, property, settled, store::StoreError};
use futures::future::{Either, select};
use js_sys::{Array, JSON, Promise};
use std::{cell::RefCell, pin::pin, time::Duration};
use wasm_bindgen::prelude::*;
use web_sys::{IdbObjectStore, IdbRequest, IdbTransaction};

/// A game's records, at `[game id, sequence number]`.
const RECORDS: &str = "records";
/// A game's summary, at its id.
const GAMES: &str = "games";

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    /// web-sys keeps the durability option behind a compiler flag.
    type Connection;

    #[wasm_bindgen(js_namespace = adjutant)]
    fn connect() -> Promise;

    #[wasm_bindgen(js_namespace = adjutant, js_name = takeReadAhead)]
    pub fn take_read_ahead(id: &str) -> Promise;

    #[wasm_bindgen(method, catch)]
    fn transaction(this: &Connection, stores: &Array, mode: &str, options: &JsValue)
    -> Result<IdbTransaction, JsValue>;

    #[wasm_bindgen(method)]
    fn close(this: &Connection);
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

/// Gives up on `work` after `patience`. A connection that has failed is not used again.
pub async fn within<T>(patience: Duration, work: impl Future<Output = Result<T, StoreError>>) -> Result<T, StoreError> {
    let answer = match select(pin!(work), pin!(device::sleep(patience))).await {
        Either::Left((answer, _)) => answer,
        Either::Right(_) => Err(StoreError::Silent),
    };
    if let Some(connection) =
        matches!(answer, Err(StoreError::Silent | StoreError::Unavailable)).then(|| CONNECTION.take()).flatten()
    {
        connection.close();
    }
    answer
}

/// A record that a transaction depends on.
pub struct Required(IdbRequest);

impl Required {
    pub fn is_missing(&self) -> bool {
        self.0.result().is_ok_and(|count| count.as_f64() == Some(0.0))
    }
}

pub struct Transaction {
    inner: IdbTransaction,
    pub records: IdbObjectStore,
    pub games: IdbObjectStore,
}

impl Transaction {
    pub async fn begin(writes: bool) -> Result<Self, JsValue> {
        // A browser may close a connection behind the page's back, so a failure earns one new try.
        if let Some(Ok(transaction)) = CONNECTION.with_borrow(|open| open.as_ref().map(|open| Self::on(open, writes))) {
            return Ok(transaction);
        }
        let connection = settled(connect()).await?.unchecked_into();
        let transaction = Self::on(&connection, writes);
        CONNECTION.set(Some(connection));
        transaction
    }

    fn on(connection: &Connection, writes: bool) -> Result<Self, JsValue> {
        let stores = Array::of2(&RECORDS.into(), &GAMES.into());
        // Strict: it is on the disk when it completes, so a flat battery loses nothing.
        let options = JSON::parse(r#"{"durability":"strict"}"#)?;
        let inner = connection.transaction(&stores, if writes { "readwrite" } else { "readonly" }, &options)?;
        Ok(Self { records: inner.object_store(RECORDS)?, games: inner.object_store(GAMES)?, inner })
    }

    /// Aborts the transaction unless the record at `key` is there.
    pub fn require(&self, key: &JsValue) -> Result<Required, JsValue> {
        let request = self.records.count_with_key(key)?;
        let (required, transaction) = (Required(request.clone()), self.inner.clone());
        let check = Closure::once_into_js(move || _ = required.is_missing().then(|| transaction.abort()));
        request.set_onsuccess(Some(check.unchecked_ref()));
        Ok(Required(request))
    }

    /// Waits until all of it is done, or none. `requested` tells whether every request could be made.
    pub async fn finish<T>(&self, requested: Result<T, JsValue>) -> Result<T, JsValue> {
        let requests = requested.inspect_err(|_| _ = self.inner.abort())?;
        self.completed().await?;
        Ok(requests)
    }

    async fn completed(&self) -> Result<JsValue, JsValue> {
        let done = Promise::new(&mut |resolve, reject| {
            self.inner.set_oncomplete(Some(&resolve));
            self.inner.set_onabort(Some(&reject));
        });
        settled(done).await.map_err(|_| self.inner.error().into())
    }
}
