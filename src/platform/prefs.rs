//! Small things to remember: drafts, settings and the last place. They go to `localStorage`, which
//! is written before the page can be dropped, or else stay in memory.

use super::{params::Params, window};
use std::cell::RefCell;
use web_sys::Storage;

/// Other apps may share the origin.
const PREFIX: &str = "adjutant:";

thread_local! {
    static REFUSED: RefCell<Params> = RefCell::default();
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// Empty if nothing is remembered.
pub fn get(key: &str) -> String {
    let in_memory = REFUSED.with_borrow(|refused| refused.get(key).map(str::to_owned));
    in_memory.or_else(|| storage()?.get_item(&format!("{PREFIX}{key}")).ok()?).unwrap_or_default()
}

pub fn set(key: &str, value: &str) {
    let name = format!("{PREFIX}{key}");
    let write =
        |storage: Storage| if value.is_empty() { storage.remove_item(&name) } else { storage.set_item(&name, value) };
    let stored = storage().is_some_and(|storage| write(storage).is_ok());
    REFUSED.with_borrow_mut(|refused| {
        if !stored || refused.get(key).is_some() {
            refused.set(key, value);
        }
    });
}

/// Forgets every key that starts with `start`.
pub fn forget(start: &str) {
    let Some(storage) = storage() else { return };
    let names: Vec<_> = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect();
    for name in names.iter().filter(|name| name.starts_with(&format!("{PREFIX}{start}"))) {
        _ = storage.remove_item(name);
    }
}
