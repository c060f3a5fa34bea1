use bevy_app::{App, First, Plugin};
use bevy_ecs::prelude::*;
use bevy_time::{TimeSystems, TimeUpdateStrategy};
use dusk_time::{GameLoop, TickSource, hz};

/// Gives Bevy smoothed frames. In a game, the clock is the `Platform` of `dusk_platform!`.
pub struct SmoothTime<C>(pub C);

impl<C: TickSource + Clone + Send + Sync + 'static> Plugin for SmoothTime<C> {
    fn build(&self, app: &mut App) {
        let mut game = GameLoop::new(self.0.clone(), hz!(60));
        let smooth = move |mut strategy: ResMut<TimeUpdateStrategy>| {
            *strategy = TimeUpdateStrategy::ManualDuration(game.tick().real.into());
        };
        app.add_systems(First, smooth.before(TimeSystems));
    }
}
