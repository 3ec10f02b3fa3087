//! The document around the app: focus, title, theme, size, visibility and printing.

use super::{device, listen, window};
use futures::{channel::oneshot, future::select};
use std::{pin::pin, time::Duration};
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Document, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// The id of each screen's heading.
pub const HEADING: &str = "heading";

fn document() -> Document {
    window().document().expect("a window has a document")
}

fn element(id: &str) -> Option<HtmlElement> {
    Some(document().get_element_by_id(id)?.unchecked_into())
}

/// The element that the app fills, emptied of what was painted while it loaded.
pub fn take_root() -> HtmlElement {
    let root = element("app").expect("index.html has the app's root");
    root.set_text_content(None);
    root
}

/// Tells assistive technology to wait, since the page is about to change.
pub fn set_busy(busy: bool) {
    _ = element("app").map(|root| root.set_attribute("aria-busy", if busy { "true" } else { "false" }));
}

pub fn is_busy() -> bool {
    element("app").and_then(|root| root.get_attribute("aria-busy")).is_some_and(|busy| busy == "true")
}

pub fn has(id: &str) -> bool {
    element(id).is_some()
}

/// Focuses the first control that has a message, once the next change of the page has been made.
pub fn focus_first_fault() {
    before_next_paint(|| {
        if let Ok(Some(control)) = document().query_selector("[aria-invalid], .chips[tabindex]") {
            _ = control.unchecked_ref::<HtmlElement>().focus();
            // With its scroll margin, which holds the message under it.
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            control.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

pub fn focus_heading() {
    _ = element(HEADING).map(|heading| heading.focus());
}

/// Gives the screen's heading the focus if whatever had it has left the page.
pub fn keep_focus() {
    before_next_paint(|| {
        if document().active_element().is_none_or(|active| active.tag_name() == "BODY") {
            focus_heading();
        }
    });
}

pub fn before_next_paint(task: impl FnOnce() + 'static) {
    _ = window().request_animation_frame(Closure::once_into_js(task).unchecked_ref());
}

pub fn after_next_paint(task: impl FnOnce() + 'static) {
    before_next_paint(move || before_next_paint(task));
}

/// Lets the browser show what has changed, before work that takes a while.
pub async fn painted() {
    let (done, painted) = oneshot::channel();
    after_next_paint(move || _ = done.send(()));
    // A hidden page is not painted.
    select(painted, pin!(device::sleep(Duration::from_millis(100)))).await;
}

/// The left, top, width and height of an element in the viewport.
pub fn bounds(id: &str) -> Option<[f64; 4]> {
    let rect = element(id)?.get_bounding_client_rect();
    Some([rect.left(), rect.top(), rect.width(), rect.height()])
}

/// Sends all of a pointer's events to an element until it is lifted.
pub fn capture_pointer(id: &str, pointer: i32) {
    _ = element(id).map(|element| element.set_pointer_capture(pointer));
}

pub fn set_title(title: &str) {
    // Each change is a message to another process.
    if document().title() != title {
        document().set_title(title);
    }
}

/// `light`, `dark`, or anything else for the system's.
pub fn set_theme(theme: &str) {
    _ = document().document_element().map(|root| root.set_attribute("data-theme", theme));
}

/// Calls `handler` with whether a media query holds, now and at each change.
pub fn watch_media(query: &str, handler: impl Fn(bool) + 'static) {
    if let Ok(Some(media)) = window().match_media(query) {
        handler(media.matches());
        let watched = media.clone();
        listen(&media, "change", move || handler(watched.matches()));
    }
}

/// Calls `handler` with the window's width, now and at each change of its size.
pub fn watch_width(handler: impl Fn(i32) + 'static) {
    let report =
        move || handler(window().inner_width().ok().and_then(|width| width.as_f64()).unwrap_or_default() as i32);
    report();
    listen(&window(), "resize", report);
}

pub fn on_tap(handler: impl Fn() + 'static) {
    listen(&window(), "click", handler);
}

pub fn on_return(handler: impl Fn() + 'static) {
    let when_visible = move || {
        if !document().hidden() {
            handler();
        }
    };
    listen(&document(), "visibilitychange", when_visible);
}

/// Calls `handler` with `true` before the page is printed, and with `false` after.
pub fn watch_printing(handler: impl Fn(bool) + Copy + 'static) {
    listen(&window(), "beforeprint", move || handler(true));
    listen(&window(), "afterprint", move || handler(false));
}

pub fn print() {
    _ = window().print();
}

/// Keeps the app above the on-screen keyboard on iOS, which covers the page instead of resizing it.
pub fn follow_keyboard() {
    let Some(viewport) = window().visual_viewport() else { return };
    listen(&viewport, "resize", fit_to_viewport);
    // After the phone wakes, WebKit's `resize` can be missing, or come before the new height.
    // Measuring forces a layout, so a tap does it only while the app is cut short.
    on_tap(|| {
        if document().body().is_some_and(|body| body.style().length() > 0) {
            fit_to_viewport();
        }
    });
    on_return(|| {
        fit_to_viewport();
        spawn_local(async {
            device::sleep(Duration::from_millis(500)).await;
            fit_to_viewport();
        });
    });
}

fn fit_to_viewport() {
    let (Some(viewport), Some(body)) = (window().visual_viewport(), document().body()) else { return };
    // A pinch shrinks the visual viewport too, and must not resize the app.
    let whole = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
    let is_covered = viewport.scale() < 1.01 && viewport.height() < whole - 1.0;
    let height = if is_covered { format!("{}px", viewport.height().floor()) } else { String::new() };
    _ = body.style().set_property("--visible-height", &height);
    if is_covered {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

fn scrolling_body() -> Option<web_sys::Element> {
    document().query_selector(".body").ok()?
}

/// How far the screen is scrolled, in pixels.
pub fn scrolled() -> i32 {
    scrolling_body().map_or(0, |body| body.scroll_top())
}

pub fn scroll_to(top: i32) {
    _ = scrolling_body().map(|body| body.set_scroll_top(top));
}

/// Whether a key sends the one-line box that it was pressed in. One that ends a composition, or is held down, does not.
pub fn is_enter_in_a_box(event: &web_sys::KeyboardEvent) -> bool {
    let is_in_box = event.target().is_some_and(|target| target.has_type::<web_sys::HtmlInputElement>());
    event.key() == "Enter" && is_in_box && !event.is_composing() && !event.repeat()
}
