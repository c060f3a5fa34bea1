//! Given the same input by step number, any machine reaches the same world at every step.

use dusk_time::{GameLoop, ManualClock, Rate, Scale, Span, Step, TickSource, Ticks, hz};
use proptest::prelude::*;

use dusk_time_fixtures::world::{World, input};

const STEPS: u64 = 240;

/// The world at each step, with no loop and no clock.
fn reference(seed: u64) -> Vec<World> {
    let mut world = World::new();
    let worlds = (1..=STEPS).map(|number| {
        let time = Span::from_nanos(number * 1_000_000_000 / 60);
        world.step(input(seed, number), hz!(60).period(), time);
        world.clone()
    });
    worlds.collect()
}

/// What happens in a frame, beside the display's beat.
#[derive(Clone, Copy, Debug)]
struct Trouble {
    late_micros: u64,
    kind: u8,
}

#[derive(Clone, Debug)]
struct Machine {
    counter: (u64, u32),
    display: u64,
    troubles: Vec<Trouble>,
}

fn machines() -> impl Strategy<Value = Machine> {
    let counters = vec![
        (1000, 16),
        (1 << 24, 32),
        (33_513_982, 32),
        (1_000_000_000, 64),
    ];
    let trouble =
        (0..4000_u64, 0..40_u8).prop_map(|(late_micros, kind)| Trouble { late_micros, kind });
    (
        prop::sample::select(counters),
        24..=165_u64,
        prop::collection::vec(trouble, 97),
    )
        .prop_map(|(counter, display, troubles)| Machine {
            counter,
            display,
            troubles,
        })
}

impl Machine {
    fn clock(&self) -> ManualClock {
        ManualClock::new(Rate::new(self.counter.0, 1).unwrap()).with_bits(self.counter.1)
    }

    /// Lets each frame pass as it is asked for.
    fn frames<'a>(&'a self, clock: &'a ManualClock) -> impl Iterator<Item = Trouble> + 'a {
        self.troubles.iter().copied().cycle().inspect(|trouble| {
            let stall = if trouble.kind == 0 { 900_000 } else { 0 };
            let period = Ticks::new(1, Rate::new(self.display, 1).unwrap());
            clock.advance(period + Span::from_micros(trouble.late_micros + stall).into());
        })
    }
}

fn play<const PACED: bool>(
    mut game: GameLoop<impl TickSource, PACED>,
    frames: impl Iterator<Item = Trouble>,
    seed: u64,
) -> Vec<World> {
    let (mut world, mut history) = (World::new(), Vec::<(Step, World)>::new());
    assert_eq!(game.next_step(), None);
    for trouble in frames.take(20_000) {
        game.set_paused(game.is_paused() && trouble.kind % 3 != 0);
        match trouble.kind {
            1 => game.single_step(),
            2 => game.set_scale(Scale::new(1 + trouble.late_micros as u32, 1999).unwrap()),
            3 | 4 => game.set_scale(Scale::ONE),
            5 | 6 if history.len() > 8 => {
                let first = history.len() - 7;
                world = history[first - 1].1.clone();
                for (step, snapshot) in &mut history[first..] {
                    world.step(input(seed, step.number), step.length, step.time);
                    *snapshot = world.clone();
                }
            }
            _ => {}
        }
        game.tick();
        // In some frames, it waits for the network.
        while trouble.kind < 35
            && let Some(step) = game.next_step()
        {
            let input = input(seed, step.number);
            world.step(input, step.length, step.time);
            history.push((step, world.clone()));
            game.set_paused(game.is_paused() || input.is_multiple_of(29));
        }
        if history.len() >= STEPS as usize {
            break;
        }
    }
    history
        .into_iter()
        .take(STEPS as usize)
        .map(|it| it.1)
        .collect()
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn any_machine_plays_the_same_game(seed: u64, machine in machines(), paced: bool) {
        let clock = machine.clock();
        let worlds = match paced {
            true => play(GameLoop::new(&clock, hz!(60)), machine.frames(&clock), seed),
            false => play(GameLoop::unpaced(&clock, hz!(60)), machine.frames(&clock), seed),
        };
        prop_assert!(worlds == reference(seed));
    }

    #[test]
    fn firing_events_by_elapsed_time_does_not(seed: u64, machine in machines()) {
        let (clock, mut world, mut digests) = (machine.clock(), World::new(), Vec::new());
        let mut game = GameLoop::new(&clock, hz!(60));
        for _ in machine.frames(&clock).take(1000) {
            for _ in 0..crate::tick(&mut game) {
                world.step(input(seed, digests.len() as u64 + 1), game.step(), game.elapsed());
                digests.push(world.digest);
            }
        }
        prop_assert_ne!(digests[STEPS as usize - 1], reference(seed).pop().unwrap().digest);
    }

    #[test]
    fn a_stamped_input_falls_in_exactly_one_step(machine in machines()) {
        let clock = machine.clock();
        let mut game = GameLoop::new(&clock, hz!(60));
        let (mut stamps, mut times) = (Vec::new(), vec![Span::ZERO]);
        for trouble in machine.frames(&clock).take(300) {
            game.set_scale(Scale::new(1 + u32::from(trouble.kind) / 8, 2).unwrap());
            stamps.push(game.real_now());
            game.tick();
            let reading = game.real_now();
            prop_assert_eq!(Some(&reading), stamps.last());
            for step in crate::steps(&mut game) {
                prop_assert!((*times.last().unwrap()..=reading).contains(&step.real_time));
                times.push(step.real_time);
            }
        }
        for stamp in &stamps[..250] {
            let owners = times.windows(2).filter(|it| it[0] < *stamp && *stamp <= it[1]);
            prop_assert_eq!(owners.count(), 1);
        }
    }
}
