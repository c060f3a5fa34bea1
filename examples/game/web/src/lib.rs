//! The game on the web. In a page it is played, and in a worker or node it prints its text.

mod headless;
mod page;

use wasm_bindgen::prelude::*;

dusk_time::dusk_platform!(auto, dynamic);

#[wasm_bindgen(start)]
fn start() -> Result<(), JsValue> {
    match web_sys::window() {
        Some(window) => page::run(window),
        None => {
            headless::run();
            Ok(())
        }
    }
}
