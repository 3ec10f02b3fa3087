//! IndexedDB, as far as the store needs it. The crash screen in `web/loader.js` reads the same
//! database.

use super::{settled, window};
use js_sys::{Array, JSON, Promise};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbObjectStore, IdbTransaction};

const NAME: &str = "adjutant";
/// A game's records, at `[game id, sequence number]`.
const RECORDS: &str = "records";
/// A game's summary, at its id.
const GAMES: &str = "games";

thread_local! {
    static CONNECTION: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    /// web-sys keeps the durability option behind a compiler flag.
    type Connection;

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
        let connection = connect().await?;
        let transaction = Self::on(&connection, writes);
        CONNECTION.set(Some(connection));
        transaction
    }

    fn on(connection: &IdbDatabase, writes: bool) -> Result<Self, JsValue> {
        let stores = Array::of2(&RECORDS.into(), &GAMES.into());
        // Strict: it is on the disk when it completes, so a flat battery loses nothing.
        let options = JSON::parse(r#"{"durability":"strict"}"#)?;
        let inner = connection.unchecked_ref::<Connection>().transaction(
            &stores,
            if writes { "readwrite" } else { "readonly" },
            &options,
        )?;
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

async fn connect() -> Result<IdbDatabase, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, 1)?;
    let upgrading = request.clone();
    let create_stores = Closure::<dyn Fn()>::new(move || {
        if let Ok(database) = upgrading.result().map(IdbDatabase::unchecked_from_js) {
            _ = database.create_object_store(RECORDS);
            _ = database.create_object_store(GAMES);
        }
    });
    request.set_onupgradeneeded(Some(create_stores.as_ref().unchecked_ref()));
    let opened = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    settled(opened).await?;
    let connection: IdbDatabase = request.result()?.unchecked_into();
    // Do not stand in the way of a later release that upgrades the database.
    let closing = connection.clone();
    super::listen(&connection, "versionchange", Box::new(move || closing.close()));
    Ok(connection)
}
