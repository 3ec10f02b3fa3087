//! Ways in and out for a file: picking, download, the share sheet and the clipboard.

use super::{navigator_has, settled, window};
use js_sys::{Array, Uint8Array};
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, File, FilePropertyBag, HtmlAnchorElement, HtmlInputElement, ShareData, Url};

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

/// Shares it as `.txt`, since share sheets do not take `.json` everywhere.
pub async fn share(name: &str, text: &str) -> bool {
    let Ok(file) = file(&format!("{name}.txt"), "text/plain", text) else { return false };
    let data = ShareData::new();
    data.set_files(&Array::of1(&file));
    let navigator = window().navigator();
    navigator.can_share_with_data(&data) && settled(navigator.share_with_data(&data)).await.is_ok()
}

pub fn can_copy() -> bool {
    navigator_has("clipboard")
}

pub async fn copy(text: &str) -> bool {
    settled(window().navigator().clipboard().write_text(text)).await.is_ok()
}
