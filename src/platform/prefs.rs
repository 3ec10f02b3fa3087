//! Small things to remember: drafts, settings and the last place. They go to `localStorage`, which
//! is written before the page can be dropped, or else stay in memory.

use super::window;
use std::{cell::RefCell, collections::BTreeMap};
use web_sys::Storage;

/// Other apps may share the origin.
const PREFIX: &str = "adjutant:";

thread_local! {
    static REFUSED: RefCell<BTreeMap<String, String>> = RefCell::default();
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// Empty if nothing is remembered.
pub fn get(key: &str) -> String {
    let in_memory = REFUSED.with_borrow(|refused| refused.get(key).cloned());
    in_memory.or_else(|| storage()?.get_item(&format!("{PREFIX}{key}")).ok()?).unwrap_or_default()
}

/// An empty `value` forgets the key.
pub fn set(key: &str, value: &str) {
    REFUSED.with_borrow_mut(|refused| refused.insert(key.to_owned(), value.to_owned()));
    try_again();
}

/// Offers storage all that it has refused so far.
pub fn try_again() {
    REFUSED.with_borrow_mut(|refused| refused.retain(|key, value| !store(key, value)));
}

/// Whether something under a key that starts with `start` is in memory alone.
pub fn has_refused(start: &str) -> bool {
    REFUSED.with_borrow(|refused| refused.iter().any(|(key, value)| key.starts_with(start) && !value.is_empty()))
}

/// Tells whether storage took it.
pub(super) fn store(key: &str, value: &str) -> bool {
    let name = format!("{PREFIX}{key}");
    let write =
        |storage: Storage| if value.is_empty() { storage.remove_item(&name) } else { storage.set_item(&name, value) };
    storage().is_some_and(|storage| write(storage).is_ok())
}

/// Every key that starts with `start`.
pub fn keys(start: &str) -> Vec<String> {
    let mut keys = REFUSED.with_borrow(|refused| refused.keys().cloned().collect::<Vec<_>>());
    if let Some(storage) = storage() {
        let names = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.extend(names.filter_map(|name| Some(name.strip_prefix(PREFIX)?.to_owned())));
    }
    keys.retain(|key| key.starts_with(start));
    keys
}

/// Forgets every key that starts with `start`.
pub fn forget(start: &str) {
    keys(start).iter().for_each(|key| set(key, ""));
}
