//! The rules, on a clock that the test moves.

use dusk_time::{ManualClock, Span, hz};
use game::view::{HEIGHT, WIDTH};
use game::{Buttons, Game, SaveBytes};

const NONE: Buttons = Buttons {
    hit: false,
    slow: false,
    pause: false,
    save: false,
};
const HIT: Buttons = Buttons { hit: true, ..NONE };
const SAVE: Buttons = Buttons { save: true, ..NONE };

type TestGame<'a> = Game<&'a ManualClock>;

/// Plays frames of 50 ms, which are three steps each.
fn play(
    clock: &ManualClock,
    game: &mut TestGame,
    frames: u32,
    buttons: Buttons,
) -> Option<SaveBytes> {
    let frame = |_| {
        clock.advance(Span::from_millis(50));
        game.update(buttons)
    };
    (0..frames).filter_map(frame).last()
}

fn line(game: &TestGame, row: usize) -> String {
    String::from_utf8_lossy(&game.view("").text[row])
        .trim()
        .to_owned()
}

#[test]
fn a_hit_needs_the_ball_on_the_pad_and_no_cooldown() {
    let clock = &ManualClock::new(hz!(1000));
    let game = &mut Game::new(clock);
    // The ball is on the pad after 29 steps, and then after each 58.
    for (frames, score) in [(9, "hits 1 of 1"), (18, "hits 1 of 1"), (28, "hits 1 of 2")] {
        play(clock, game, frames, NONE);
        play(clock, game, 1, HIT);
        assert_eq!(line(game, 11), score);
    }
}

#[test]
fn a_loaded_game_goes_on_as_the_saved_one_does() {
    let [clock, later] = &[hz!(1000), hz!(1_000_000)].map(ManualClock::new);
    let game = &mut Game::new(clock);
    play(clock, game, 7, HIT);
    let save = play(clock, game, 1, SAVE).unwrap();
    let loaded = &mut Game::load(later, &save).unwrap();
    for _ in 0..60 {
        play(clock, game, 1, NONE);
        play(later, loaded, 1, NONE);
        assert!(game.view("").blocks().eq(loaded.view("").blocks()));
        assert_eq!(
            [3, 11].map(|it| line(game, it)),
            [3, 11].map(|it| line(loaded, it))
        );
    }
}

#[test]
fn no_damaged_save_draws_outside_the_screen() {
    let clock = &ManualClock::new(hz!(1000));
    let save = play(
        clock,
        &mut Game::new(clock),
        19,
        Buttons { hit: true, ..SAVE },
    )
    .unwrap();
    assert!(Game::load(clock, &save[..8]).is_none());
    for bit in 0..save.len() * 8 {
        let mut damaged = save;
        damaged[bit / 8] ^= 1 << (bit % 8);
        if let Some(mut game) = Game::load(clock, &damaged) {
            play(clock, &mut game, 1, NONE);
            game.view("").draw(|x, y, side, _| {
                assert!(x >= 0 && y >= 0 && x + side <= WIDTH && y + side <= HEIGHT);
            });
        }
    }
}
