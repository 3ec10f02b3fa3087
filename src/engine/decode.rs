//! A file's bytes as text, in whichever encoding an editor or a spreadsheet has saved it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This file is not text, or is UTF-16 with no byte-order mark. Save it as UTF-8, or paste its text.")]
pub struct NotText;

/// With plain line ends, and without a byte-order mark or the padding of old editors.
pub(crate) fn text(bytes: &[u8]) -> Result<String, NotText> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Lines of ASCII say nothing of the encoding, and a backup has megabytes of them.
    for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()).take(1000) {
        detector.feed(line, false);
    }
    detector.feed(&[], true);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\x1a']);
    if text.contains('\0') { Err(NotText) } else { Ok(text.replace("\r\n", "\n").replace('\r', "\n")) }
}
