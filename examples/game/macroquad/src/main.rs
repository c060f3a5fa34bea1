//! The game in a window. It also builds for the web: see index.html.

use std::fs;

use game::view::{Colour, HEIGHT, WIDTH};
use game::{Buttons, Game};
use macroquad::prelude::*;

dusk_time::dusk_platform!(auto, dynamic);

const ZOOM: i32 = 2;
const SAVE_FILE: &str = "game.save";

#[macroquad::main(window)]
async fn main() {
    let save = fs::read(SAVE_FILE).unwrap_or_default();
    let mut game = Game::load(Platform, &save).unwrap_or_else(|| Game::new(Platform));
    loop {
        // A tap may begin and end within one frame.
        let down = |key| is_key_down(key) || is_key_pressed(key);
        let save = game.update(Buttons {
            hit: down(KeyCode::Z),
            slow: down(KeyCode::X),
            pause: down(KeyCode::P),
            save: down(KeyCode::S),
        });
        if let Some(Err(error)) = save.map(|bytes| fs::write(SAVE_FILE, bytes)) {
            error!("can't write {}: {}", SAVE_FILE, error);
        }

        clear_background(paint(Colour::Background));
        let view = game.view("Z hit X slow P pause S save");
        view.draw(|x, y, side, colour| {
            let [x, y, side] = [x, y, side].map(|it| (it * ZOOM) as f32);
            draw_rectangle(x, y, side, side, paint(colour));
        });
        next_frame().await;
    }
}

fn paint(colour: Colour) -> Color {
    let [red, green, blue] = colour.rgb();
    Color::from_rgba(red, green, blue, 255)
}

fn window() -> Conf {
    Conf {
        window_title: "dusk-time".into(),
        window_width: WIDTH * ZOOM,
        window_height: HEIGHT * ZOOM,
        window_resizable: false,
        ..Conf::default()
    }
}
