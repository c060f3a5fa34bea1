//! A 59.7275 Hz core, on a made-up display whose rate is the argument, and a made-up sound device that
//! runs 200 ppm fast. It plays for 20 minutes, and fast-forwards in the last one.

use dusk_time::{GameLoop, ManualClock, Rate, Scale, TickSource, hz};

const CORE: Rate = hz!((1 << 24) / 280_896);
const SAMPLE_RATE: f64 = 48_000.0;
/// The sound buffer holds 100 ms, and is kept half full.
const BUFFER: f64 = 4800.0;

/// Runs the core's frames. It returns their number, and adds their sound to `buffered`.
fn frame(game: &mut GameLoop<impl TickSource>, buffered: &mut f64, fast_forward: f64) -> u32 {
    // A display within 1% of the core sets its speed, so that each refresh has one frame.
    let ratio = game
        .refresh_rate()
        .map(|it| it.as_hz_f64() / CORE.as_hz_f64());
    let speed = fast_forward * ratio.filter(|it| (it - 1.0).abs() < 0.01).unwrap_or(1.0);
    game.set_scale(Scale::try_from(speed).expect("it is in range"));
    let before = game.step_count();
    game.tick();
    while let Some(step) = game.next_step() {
        // Resample by up to 0.5%, which can't be heard, to follow the sound device's crystal.
        let stretch = 1.0 + 0.005 * (1.0 - 2.0 * *buffered / BUFFER);
        *buffered += step.length.as_secs_f64() / speed * SAMPLE_RATE * stretch;
    }
    (game.step_count() - before) as u32
}

fn main() {
    let display: u64 = std::env::args()
        .nth(1)
        .map_or(60, |it| it.parse().expect("a rate"));
    let clock = ManualClock::new(hz!(1_000_000));
    let mut game = GameLoop::new(&clock, CORE);
    let (mut buffered, mut underruns, mut uneven, mut fast_frames) = (BUFFER / 2.0, 0, 0, 0);
    for refresh in 1..=1200 * display {
        clock.set_ticks(refresh * 1_000_000 / display + refresh * refresh * 7919 % 1009);
        if refresh <= 1140 * display {
            let frames = frame(&mut game, &mut buffered, 1.0);
            uneven += u32::from(refresh > display && (frames > 1 || frames == 0 && display == 60));
        } else {
            fast_frames += frame(&mut game, &mut buffered, 4.0);
        }
        buffered = buffered.min(BUFFER) - SAMPLE_RATE * 1.0002 / display as f64;
        underruns += u32::from(buffered < 0.0);
        buffered = buffered.max(0.0);
    }
    println!("underruns {underruns}\nuneven {uneven}\nfast_frames {fast_frames}");
}
