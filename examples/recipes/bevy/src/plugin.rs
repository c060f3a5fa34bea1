use bevy_app::{App, First, Plugin};
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time, TimeSystems, TimeUpdateStrategy};
use dusk_time::{GameLoop, TickSource, hz};

pub struct SmoothTime<C>(pub C);

impl<C: TickSource + Clone + Send + Sync + 'static> Plugin for SmoothTime<C> {
    fn build(&self, app: &mut App) {
        app.insert_resource(Time::<Fixed>::from_hz(60.0)); // Bevy's default is 64 Hz.
        let mut game = GameLoop::new(self.0.clone(), hz!(60));
        let smooth = move |mut strategy: ResMut<TimeUpdateStrategy>| {
            *strategy = TimeUpdateStrategy::ManualDuration(game.tick().real.into());
        };
        app.add_systems(First, smooth.before(TimeSystems));
    }
}
