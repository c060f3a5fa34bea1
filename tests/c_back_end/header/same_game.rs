//! On any machine, the C reaches the world that the Rust does with no loop at all.

use dusk_time_fixtures::world;

use dusk_time::{Span, hz};

use self::world::{World, input};
use super::game_loop::set_counter;
use super::harness::Script;
use super::machine::Machine;
use crate::c_back_end::differential::Random;

#[test]
fn any_machine_plays_the_same_game() {
    let (machine, random) = (Machine::default(), &mut Random::seeded());
    let mut script = Script::new(&machine);
    for _ in 0..40 {
        let counters = [[1000, 1, 16], [33_513_982, 1, 32], [1_000_000_000, 1, 64]];
        set_counter(&mut script, random.pick(&counters));
        let (seed, mut world) = (random.below(u64::MAX), World::new());
        script.call("play", &[seed, 24 + random.below(142), random.below(2)]);
        for number in 1..=240 {
            let time = Span::from_nanos(number * 1_000_000_000 / 60);
            world.step(input(seed, number), hz!(60).period(), time);
            script.expect(world.digest);
        }
    }
    script.compare_with("same_game.c");
}
