//! Runs Bevy on a made-up 60 Hz display, with the plugin and without. For each, it prints how many
//! times `FixedUpdate` ran in each frame.

mod plugin;

use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy_app::{App, FixedUpdate};
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time, TimePlugin, TimeUpdateStrategy};
use dusk_time::interop::SharedClock;
use dusk_time::{ManualClock, dusk_platform, hz};

dusk_platform!(auto, dynamic);

#[derive(Resource, Default)]
struct Steps(u32);

fn run(is_smoothed: bool) -> String {
    let clock = Arc::new(SharedClock::new(ManualClock::new(hz!(1_000_000))));
    let (mut app, start) = (App::new(), Instant::now());
    app.add_plugins(TimePlugin)
        .init_resource::<Steps>()
        .add_systems(FixedUpdate, |mut steps: ResMut<Steps>| steps.0 += 1);
    if is_smoothed {
        app.add_plugins(plugin::SmoothTime(clock.clone()));
    } else {
        app.insert_resource(Time::<Fixed>::from_hz(60.0));
    }
    let frames = (0..3600_u64).map(|frame| {
        // Each reading is up to a millisecond after its flip.
        let micros = frame * 1_000_000 / 60 + (frame * frame * 7919 + 500) % 1009;
        clock.set_ticks(micros);
        app.insert_resource(TimeUpdateStrategy::ManualInstant(
            start + Duration::from_micros(micros),
        ));
        app.update();
        std::mem::take(&mut app.world_mut().resource_mut::<Steps>().0).to_string()
    });
    frames.collect()
}

/// Whether the plugin moves Bevy's time by the platform's own clock, as in a game.
fn follows_the_platform() -> bool {
    let mut app = App::new();
    app.add_plugins((TimePlugin, plugin::SmoothTime(Platform)));
    app.update();
    std::thread::sleep(Duration::from_millis(50));
    app.update();
    app.world().resource::<Time>().delta() >= Duration::from_millis(40)
}

fn main() {
    println!("platform {}", follows_the_platform());
    println!("plain {}", run(false));
    println!("smoothed {}", run(true));
}
