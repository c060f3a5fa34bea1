//! With no screen, the game runs on a timer and prints its clocks.

use game::{Buttons, Game};
use wasm_bindgen::prelude::*;

use crate::Platform;

const FRAME_MILLIS: u32 = 20;
const FRAMES_IN_A_LINE: u32 = 10;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setInterval)]
    fn set_interval(callback: &JsValue, millis: u32);
}

pub fn run() {
    let (mut game, mut frames) = (Game::new(Platform), 0);
    let frame = Closure::<dyn FnMut()>::new(move || {
        game.update(Buttons::default());
        frames = (frames + 1) % FRAMES_IN_A_LINE;
        if frames == 0 {
            let line = game.view("").text[1..=3].concat();
            web_sys::console::log_1(&String::from_utf8_lossy(&line).trim().into());
        }
    });
    set_interval(&frame.into_js_value(), FRAME_MILLIS);
}
