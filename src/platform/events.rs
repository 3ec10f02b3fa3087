//! What web-sys does not give of an event.

use super::property;
use web_sys::MouseEvent;

/// Where in the viewport it happened. web-sys would cut off the fractions of a pixel.
pub fn point(event: &MouseEvent) -> [f64; 2] {
    ["clientX", "clientY"].map(|name| property(event, name).and_then(|value| value.as_f64()).unwrap_or_default())
}
