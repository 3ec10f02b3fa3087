//! IndexedDB, as far as the store needs it. `web/loader.js` opens the database, ahead of the app, and
//! reads it for the crash screen.

use super::settled;
use js_sys::{Array, JSON, Promise};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{IdbObjectStore, IdbTransaction};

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
