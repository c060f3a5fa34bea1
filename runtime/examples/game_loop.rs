//! A bouncing ball on the real clock, with several rates, slow motion, a pause, timers and a frame
//! limiter. It ends by itself, replays its own recording, and compares the two runs.

use std::error::Error;
use std::io::{IsTerminal, Write, stdout};

use dusk_time::replay::{Player, Recorder};
use dusk_time::{
    EventQueue, FrameStats, Limiter, RealClock, Scale, Schedule, Span, SpikeGuard, Stepper, Task,
    TickSource, Timeline, Timer, dusk_platform, hz,
};

dusk_platform!(auto, dynamic);

const COURT_WIDTH: f32 = 40.0;

#[derive(Clone, Copy, PartialEq)]
enum System {
    Physics,
    Ai,
    Animation,
}

/// These run on real time, since game time stops for the pause.
#[derive(Clone, Copy, Debug)]
enum Cue {
    SlowMotion,
    Pause,
    Resume,
    End,
}

#[derive(Debug, Default, PartialEq)]
struct World {
    position: f32,
    previous_position: f32,
    speed: f32,
    physics_steps: u32,
    decisions: u32,
    frames: u32,
    coins: u64,
}

impl World {
    fn run(&mut self, system: System, seconds: f32) {
        match system {
            System::Physics => {
                self.physics_steps += 1;
                self.previous_position = self.position;
                self.position = (self.position + self.speed * seconds).clamp(0.0, COURT_WIDTH);
                if self.position == 0.0 || self.position == COURT_WIDTH {
                    self.speed = -self.speed;
                }
            }
            System::Ai => {
                self.decisions += 1;
                self.speed *= 1.1;
            }
            System::Animation => self.frames += 1,
        }
    }
}

/// `present` is given the ball's position between its last two steps, and the game's timeline.
fn play(
    clock: impl TickSource,
    mut present: impl FnMut(f32, &Timeline),
) -> Result<(World, FrameStats<240>), Box<dyn Error>> {
    let mut cues = EventQueue::<Cue, 4>::new();
    cues.post_at(Span::from_millis(1000), Cue::SlowMotion)?;
    cues.post_at(Span::from_millis(1800), Cue::Pause)?;
    cues.post_at(Span::from_millis(2300), Cue::Resume)?;
    cues.post_at(Span::from_millis(3300), Cue::End)?;
    let mut systems = Schedule::new([
        Task::stepped(System::Physics, Stepper::new(hz!(120))),
        Task::stepped(System::Ai, Stepper::new(hz!(2))),
        Task::every_frame(System::Animation),
    ]);
    let mut coins = Timer::repeating(Span::from_millis(250))?;
    let slow_motion = Scale::new(1, 4)?;

    let mut world = World {
        speed: 45.0,
        ..World::default()
    };
    let (mut guard, mut game) = (SpikeGuard::breakpoint(), Timeline::new());
    let (mut real, mut stats) = (RealClock::new(clock), FrameStats::new());
    while !cues.is_empty() {
        let frame = real.tick();
        if real.failed() {
            return Err("the clock failed".into());
        }
        stats.record(frame);
        while let Some(cue) = cues.pop_due(real.elapsed()) {
            match cue {
                Cue::SlowMotion => game.set_scale(slow_motion),
                Cue::Pause => game.set_paused(true),
                Cue::Resume => {
                    game.set_paused(false);
                    game.set_scale(Scale::ONE);
                }
                Cue::End => {}
            }
        }

        let frame = game.advance(guard.apply(frame));
        systems.advance(frame, |system, delta| {
            world.run(system, delta.as_secs_f32())
        });
        world.coins += coins.advance(frame);

        let alpha = systems.stepper(System::Physics).map_or(0.0, Stepper::alpha);
        present(
            world.previous_position * (1.0 - alpha) + world.position * alpha,
            &game,
        );
    }
    Ok((world, stats))
}

fn court(position: f32, game: &Timeline) -> String {
    let (left, right) = (position as usize, COURT_WIDTH as usize - position as usize);
    let speed = if game.is_paused() {
        0.0
    } else {
        game.scale().as_f64()
    };
    let seconds = game.elapsed().as_secs_f32();
    format!(
        "|{:left$}o{:right$}| game time {seconds:.2} s, speed {speed:.2}",
        "", ""
    )
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut limiter = Limiter::new(Platform, hz!(60));
    let (animate, mut frames) = (stdout().is_terminal(), 0);
    let draw = |position, game: &Timeline| {
        if animate {
            print!("\r{}", court(position, game));
            let _ = stdout().flush();
        } else if frames % 15 == 0 {
            println!("{}", court(position, game));
        }
        frames += 1;
        limiter.wait();
    };

    let mut buffer = [0; 4096];
    let recorder = Recorder::new(Platform, &mut buffer);
    let (live, stats) = play(&recorder, draw)?;
    let recording = recorder.finish().map_err(|full| full.to_string())?;
    println!(
        "\n{} frames, {} physics steps, {} AI decisions, {} coins",
        live.frames, live.physics_steps, live.decisions, live.coins
    );
    println!(
        "{:.1} frames a second; mean {:.2?}, 99th percentile {:.2?}, worst {:.2?}",
        stats.frame_rate(),
        stats.mean(),
        stats.percentile_99(),
        stats.worst()
    );

    let player = Player::open(recording)?;
    let (replayed, _) = play(&player, |_, _| {})?;
    player.finish()?;
    if replayed != live {
        return Err(format!("the replay differs: {replayed:?}, not {live:?}").into());
    }
    println!("the replay of {} bytes is identical", recording.len());
    Ok(())
}
