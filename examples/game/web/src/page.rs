//! The game on a canvas, with the keyboard and local storage.

use std::cell::Cell;
use std::rc::Rc;

use dusk_time::Span;
use game::view::{Colour, View, WIDTH};
use game::{Buttons, Game};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, KeyboardEvent, Storage, Window};

use crate::Platform;

const SAVE_KEY: &str = "game.save";

struct Page {
    window: Window,
    canvas: CanvasRenderingContext2d,
    storage: Storage,
    buttons: Rc<Cell<Buttons>>,
    game: Game<Platform>,
    /// When the browser began the latest frame.
    latest: Option<Span>,
}

pub fn run(window: Window) -> Result<(), JsValue> {
    let canvas = window
        .document()
        .and_then(|it| it.get_element_by_id("game"));
    let canvas: HtmlCanvasElement = canvas.ok_or("the page has no canvas")?.dyn_into()?;
    let zoom = f64::from(canvas.width()) / f64::from(WIDTH);
    let canvas: CanvasRenderingContext2d = canvas
        .get_context("2d")?
        .ok_or("no 2D context")?
        .dyn_into()?;
    canvas.scale(zoom, zoom)?;

    // Storage holds text, so each byte is kept as one character.
    let storage = window.local_storage()?.ok_or("no local storage")?;
    let save = storage.get_item(SAVE_KEY)?.unwrap_or_default();
    let save: Vec<u8> = save.chars().map(|it| it as u8).collect();
    let game = Game::load(Platform, &save).unwrap_or_else(|| Game::new(Platform));

    let buttons = listen(&window)?;
    Page {
        window,
        canvas,
        storage,
        buttons,
        game,
        latest: None,
    }
    .request_frame()
}

impl Page {
    /// The browser's own time of the frame is far steadier than a reading of its clock.
    fn frame(mut self, millis: f64) -> Result<(), JsValue> {
        let now = Span::from_micros((millis * 1000.0).round() as u64);
        let length = now - self.latest.replace(now).unwrap_or(now);
        if let Some(save) = self.game.advance(length, self.buttons.get()) {
            let text: String = save.into_iter().map(char::from).collect();
            self.storage.set_item(SAVE_KEY, &text)?;
        }
        self.draw(&self.game.view("Z hit X slow P pause S save"));
        self.request_frame()
    }

    /// A hidden tab gets no frames. The game takes the gap for one long frame, and cuts it short.
    fn request_frame(self) -> Result<(), JsValue> {
        let window = self.window.clone();
        let frame = Closure::once_into_js(move |millis: f64| self.frame(millis));
        window.request_animation_frame(frame.unchecked_ref())?;
        Ok(())
    }

    fn draw(&self, view: &View) {
        let mut current = None;
        let mut square = |x: i32, y: i32, side: i32, colour: Colour| {
            if current.replace(colour) != Some(colour) {
                let [red, green, blue] = colour.rgb();
                self.canvas
                    .set_fill_style_str(&format!("rgb({red} {green} {blue})"));
            }
            self.canvas
                .fill_rect(x.into(), y.into(), side.into(), side.into());
        };
        square(0, 0, WIDTH, Colour::Background);
        view.draw(square);
    }
}

fn listen(window: &Window) -> Result<Rc<Cell<Buttons>>, JsValue> {
    let shared = Rc::<Cell<Buttons>>::default();
    let buttons = shared.clone();
    let listener = Closure::<dyn Fn(KeyboardEvent)>::new(move |event: KeyboardEvent| {
        let (mut now, down) = (buttons.get(), event.type_() == "keydown");
        match event.key().to_lowercase().as_str() {
            "z" => now.hit = down,
            "x" => now.slow = down,
            "p" => now.pause = down,
            "s" => now.save = down,
            _ => {}
        }
        buttons.set(now);
    });
    let listener = listener.into_js_value();
    for kind in ["keydown", "keyup"] {
        window.add_event_listener_with_callback(kind, listener.unchecked_ref())?;
    }
    Ok(shared)
}
