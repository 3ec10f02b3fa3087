//! The service worker: working offline, and taking a new version only when the player says so.

use super::{listen, navigator_has, settled, window};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{ServiceWorker, ServiceWorkerContainer, ServiceWorkerRegistration};

thread_local! {
    static REGISTRATION: RefCell<Option<ServiceWorkerRegistration>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Offline {
    #[default]
    NotYet,
    Ready,
    /// Ready, and a newer version is downloaded whole.
    UpdateWaiting,
}

fn workers() -> ServiceWorkerContainer {
    window().navigator().service_worker()
}

/// Registers the worker, and calls `report` whenever its state may have changed.
pub async fn start(report: fn(Offline)) {
    if !navigator_has("serviceWorker") {
        return;
    }
    let Ok(registration) = settled(workers().register("./sw.js")).await else { return };
    let registration: ServiceWorkerRegistration = registration.unchecked_into();
    let watch_installing = move || {
        report(state());
        if let Some(worker) = with_registration(ServiceWorkerRegistration::installing) {
            listen(&worker, "statechange", move || report(state()));
        }
    };
    listen(&registration, "updatefound", watch_installing);
    REGISTRATION.set(Some(registration));
    watch_installing();
}

/// Looks for a new version. Being offline is no error.
pub async fn check() {
    if let Some(Ok(promise)) =
        REGISTRATION.with_borrow(|registration| registration.as_ref().map(ServiceWorkerRegistration::update))
    {
        _ = settled(promise).await;
    }
}

/// Switches to the waiting version, and reloads.
pub fn apply() {
    let reload = || _ = window().location().reload();
    match with_registration(ServiceWorkerRegistration::waiting) {
        Some(waiting) => {
            listen(&workers(), "controllerchange", reload);
            _ = waiting.post_message(&"activate".into());
        }
        // Another tab has switched already.
        None => reload(),
    }
}

fn state() -> Offline {
    match (with_registration(ServiceWorkerRegistration::active), with_registration(ServiceWorkerRegistration::waiting))
    {
        (Some(_), Some(_)) => Offline::UpdateWaiting,
        (Some(_), None) => Offline::Ready,
        (None, _) => Offline::NotYet,
    }
}

fn with_registration(worker: fn(&ServiceWorkerRegistration) -> Option<ServiceWorker>) -> Option<ServiceWorker> {
    REGISTRATION.with_borrow(|registration| worker(registration.as_ref()?))
}
