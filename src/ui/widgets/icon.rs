use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Glyph {
    Back,
    Forward,
    Down,
    Close,
    Home,
    Menu,
    Undo,
    Redo,
    Turn,
    Orders,
    Fire,
    Losses,
    Field,
    Army,
    Reference,
    Dice,
    Plus,
    Minus,
    Fit,
    Curtain,
    Key,
    Ahead,
    Swap,
}

/// Strokes on a grid of 24 × 24.
#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    let strokes = match glyph {
        Glyph::Back => "M15 5l-7 7 7 7",
        Glyph::Forward => "M9 5l7 7-7 7",
        Glyph::Down => "M6 9l6 6 6-6",
        Glyph::Close => "M6 6l12 12M18 6L6 18",
        Glyph::Home => "M3 12l9-8 9 8M6 10v10h12V10",
        Glyph::Menu => "M4 7h16M4 12h16M4 17h16",
        Glyph::Undo => "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-3",
        Glyph::Redo => "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h3",
        Glyph::Turn => "M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 7v5l3 2",
        Glyph::Orders => "M3 6h18v13H3zM3 7l9 7 9-7",
        Glyph::Fire => "M4 17a4 4 0 108 0 4 4 0 10-8 0M3 13l16-8 2 4-9 5M8 17l8 4",
        Glyph::Losses => "M3 7h18v10H3zM12 7v10M3 7l9 10M3 17l9-10M12 17l9-10",
        Glyph::Field => "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
        Glyph::Army => "M6 21V3M6 4h13l-3 4.5 3 4.5H6",
        Glyph::Reference => "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
        Glyph::Dice => "M4 4h16v16H4zM8 8h.5M12 12h.5M16 16h.5",
        Glyph::Plus => "M12 5v14M5 12h14",
        Glyph::Minus => "M5 12h14",
        Glyph::Fit => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
        Glyph::Key => "M8 9a4 4 0 117 2.6c-1.5 1.4-3 1.9-3 3.9M12 19.5h0",
        Glyph::Ahead => "M12 20V5M6 11l6-6 6 6",
        Glyph::Swap => "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
        Glyph::Curtain => "M6 11h12v9H6zM8 11V8a4 4 0 018 0v3",
    };
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=strokes />
        </svg>
    }
}
