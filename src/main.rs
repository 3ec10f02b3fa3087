//! The browser app. Imports run one way: `ui`, then `platform`, then the engine.

mod platform;
mod ui;

/// Smaller and quicker than the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    ui::start();
}
