//! Three games on `GameLoop`, which release 14ea0cd recorded. The console harness replays them too,
//! so this is `no_std`. Neither the games nor their recordings may ever change.

use dusk_time::{GameLoop, Scale, TickSource, hz};

pub const FRAMES: u32 = 900;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Paced,
    Unpaced,
    Capped,
}

/// Each game, its recording, and what `run` gave as it was recorded.
pub const RECORDED: [(Kind, &[u8], u64); 3] = [
    (
        Kind::Paced,
        include_bytes!("paced.rec"),
        0xCC02_D704_950C_9A8E,
    ),
    (
        Kind::Unpaced,
        include_bytes!("unpaced.rec"),
        0x6C38_3885_F39A_4CC6,
    ),
    (
        Kind::Capped,
        include_bytes!("capped.rec"),
        0x3D72_A273_3D02_EB92,
    ),
];

/// Returns a digest of each frame's steps, alpha and lengths. `work` passes for the rest of a frame.
pub fn run(kind: Kind, clock: impl TickSource, work: impl FnMut(u32)) -> u64 {
    match kind {
        Kind::Paced => play(GameLoop::new(clock, hz!(60)), false, work),
        Kind::Unpaced => play(GameLoop::unpaced(clock, hz!(60)), false, work),
        Kind::Capped => play(GameLoop::new(clock, hz!(128)), true, work),
    }
}

fn play<const PACED: bool>(
    mut game: GameLoop<impl TickSource, PACED>,
    capped: bool,
    mut work: impl FnMut(u32),
) -> u64 {
    let mut digest = 0xCBF2_9CE4_8422_2325_u64;
    let mut note = |number: u64| {
        digest = (digest ^ number)
            .wrapping_mul(0x100_0000_01B3)
            .rotate_left(5)
    };
    game.set_frame_cap(capped.then_some(hz!(128)));
    for number in 0..FRAMES {
        work(number);
        if number % 7 == 0 {
            note(game.until_next_frame().as_nanos());
        }
        match number {
            300 => game.set_scale(Scale::new(3, 2).unwrap()),
            340 | 620 => game.set_scale(Scale::ONE),
            420 | 500 => game.resync(),
            600 => game.set_scale(Scale::new(40, 1).unwrap()),
            650 | 660 => game.set_paused(number == 650),
            655 => game.single_step(),
            700 => game.set_step_rate(hz!(10)),
            798 => game.set_frame_cap(capped.then_some(hz!(60))),
            800 => game.set_step_rate(hz!(61)),
            _ => {}
        }
        let frame = game.tick();
        note(frame.steps.into());
        note(game.alpha_q16().into());
        note(frame.real.span().as_nanos());
        note(frame.game.span().as_nanos());
    }
    note(game.dropped().as_nanos());
    digest
}
