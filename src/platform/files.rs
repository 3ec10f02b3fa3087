//! Ways in and out for a file: picking, download, the share sheet and the clipboard.

use super::{device, navigator_has, property, settled, window};
use js_sys::{Array, Object, Promise, Uint8Array};
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::future_to_promise;
use web_sys::{ClipboardItem, Event, File, FilePropertyBag, HtmlAnchorElement, HtmlInputElement, ShareData, Url};

thread_local! {
    /// Freed at the next download, since nothing tells when a browser has done with it.
    static LAST_DOWNLOAD: RefCell<String> = RefCell::default();
}

/// A file that the player has picked.
pub struct Picked(File);

impl Picked {
    /// Empties the input, so that the same file can be picked again once it is mended.
    pub fn from_event(event: &Event) -> Option<Self> {
        let input: HtmlInputElement = event.target()?.unchecked_into();
        let file = input.files()?.get(0);
        input.set_value("");
        file.map(Self)
    }

    pub fn size(&self) -> usize {
        self.0.size() as usize
    }

    pub async fn bytes(&self) -> Option<Vec<u8>> {
        Some(Uint8Array::new(&settled(self.0.array_buffer()).await.ok()?).to_vec())
    }
}

fn file(name: &str, media_type: &str, text: &str) -> Result<File, JsValue> {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &options)
}

/// In an app on an iPhone's Home Screen, a download may save nothing, or trap the player in a preview.
pub fn can_download() -> bool {
    !(device::is_ios_app() && can_share())
}

/// Each of these tells whether the text went out.
pub fn download(name: &str, media_type: &str, text: &str) -> bool {
    let start = || {
        let url = Url::create_object_url_with_blob(file(name, media_type, text).ok()?.as_ref()).ok()?;
        let link: HtmlAnchorElement = window().document()?.create_element("a").ok()?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        Url::revoke_object_url(&LAST_DOWNLOAD.replace(url)).ok()
    };
    start().is_some()
}

pub fn can_share() -> bool {
    navigator_has("share") && navigator_has("canShare")
}

pub async fn share(name: &str, media_type: &str, text: &str) -> bool {
    let Ok(file) = file(name, media_type, text) else { return false };
    let data = ShareData::new();
    data.set_files(&Array::of1(&file));
    let navigator = window().navigator();
    navigator.can_share_with_data(&data) && settled(navigator.share_with_data(&data)).await.is_ok()
}

pub async fn share_link(title: &str, url: &str) -> bool {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(url);
    settled(window().navigator().share_with_data(&data)).await.is_ok()
}

/// The byte-order mark makes spreadsheets read accents rightly.
pub async fn save_csv(name: &str, csv: &str) -> bool {
    let (name, text) = (format!("{name}.csv"), format!("\u{feff}{csv}"));
    if can_download() { download(&name, "text/csv", &text) } else { share(&name, "text/csv", &text).await }
}

pub fn can_copy() -> bool {
    navigator_has("clipboard")
}

/// Call it in the tap's own handler. WebKit allows the clipboard only then, so it gets a promise of the text.
pub fn copy(text: impl Future<Output = Option<String>> + 'static) -> impl Future<Output = bool> {
    let clipboard = window().navigator().clipboard();
    let written = if property(&window(), "ClipboardItem").is_some() {
        let blob =
            future_to_promise(async { file("", "text/plain", &text.await.ok_or(JsValue::NULL)?).map(Into::into) });
        let parts = Object::from_entries(&Array::of1(&Array::of2(&"text/plain".into(), &blob)));
        let item = parts.and_then(|parts| ClipboardItem::new_with_record_from_str_to_blob_promise(&parts));
        item.map_or_else(|error| Promise::reject(&error), |item| clipboard.write(&Array::of1(&item)))
    } else {
        future_to_promise(async move { settled(clipboard.write_text(&text.await.ok_or(JsValue::NULL)?)).await })
    };
    async { settled(written).await.is_ok() }
}
