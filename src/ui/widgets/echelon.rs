use adjutant::engine::cwb::Level;
use leptos::prelude::*;

/// The map sign of a formation of this size.
#[component]
pub fn Echelon(level: Level) -> impl IntoView {
    let marks = match level {
        Level::Army => "XXXX",
        Level::Wing => "XXX+",
        Level::Corps => "XXX",
        Level::Division => "XX",
        Level::Unit => "X",
    };
    view! { <span class="echelon" data-marks=marks aria-hidden="true"></span> }
}
