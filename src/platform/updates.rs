//! The service worker: working offline, and taking a new version only when the player says so.

use super::{listen, navigator_has, settled, window};
use std::cell::{Cell, RefCell};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, ServiceWorker, ServiceWorkerContainer, ServiceWorkerRegistration};

thread_local! {
    static REGISTRATION: RefCell<Option<ServiceWorkerRegistration>> = const { RefCell::new(None) };
    /// The worker's word that it holds every file. Another app of the origin may delete them.
    static IS_CACHED: Cell<bool> = const { Cell::new(false) };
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
pub async fn start(report: impl Fn(Offline) + Copy + 'static) {
    if !navigator_has("serviceWorker") {
        return;
    }
    let Ok(registration) = settled(workers().register("./sw.js")).await else { return };
    let registration: ServiceWorkerRegistration = registration.unchecked_into();
    let answered = Closure::<dyn Fn(MessageEvent)>::new(move |answer: MessageEvent| {
        IS_CACHED.set(answer.data().is_truthy());
        report(state());
    });
    workers().set_onmessage(Some(answered.into_js_value().unchecked_ref()));
    let changed = move || {
        ask_if_cached();
        report(state());
    };
    let watch_installing = move || {
        changed();
        if let Some(worker) = with_registration(ServiceWorkerRegistration::installing) {
            listen(&worker, "statechange", changed);
        }
    };
    listen(&registration, "updatefound", watch_installing);
    REGISTRATION.set(Some(registration));
    watch_installing();
}

/// False after a first install that failed, which only [`start`] tries again.
pub fn has_worker() -> bool {
    use ServiceWorkerRegistration as Registration;
    [Registration::active, Registration::waiting, Registration::installing]
        .into_iter()
        .any(|stage| with_registration(stage).is_some())
}

/// Has the worker refill its cache if it must, and looks for a new version. Being offline is no error.
pub async fn check() {
    ask_if_cached();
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

fn ask_if_cached() {
    _ = with_registration(ServiceWorkerRegistration::active).map(|worker| worker.post_message(&"refill".into()));
}

fn state() -> Offline {
    match (with_registration(ServiceWorkerRegistration::active), with_registration(ServiceWorkerRegistration::waiting))
    {
        (Some(_), Some(_)) => Offline::UpdateWaiting,
        (Some(_), None) if IS_CACHED.get() => Offline::Ready,
        _ => Offline::NotYet,
    }
}

fn with_registration(worker: fn(&ServiceWorkerRegistration) -> Option<ServiceWorker>) -> Option<ServiceWorker> {
    REGISTRATION.with_borrow(|registration| worker(registration.as_ref()?))
}
