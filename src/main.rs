//! The browser app. Imports run one way: `ui`, then `platform`, then the engine.

mod platform;
mod ui;

/// Quicker than the standard library's, which counts when a long game opens.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    ui::start();
}
