use dusk_time::save::{Error, Save};
use dusk_time::{EventQueue, GameLoop, GameTime, ManualClock, Schedule, Span, Task, hz};
use proptest::prelude::*;

use super::world::{World, turns};

#[test]
fn the_sample_of_format_1_opens() {
    let sample = include_bytes!("format1/world.bin");
    assert_eq!(World::from_bytes(sample), Ok(World::sample()));
    // Only the song has a later version.
    let (saved, song) = (World::sample().to_bytes(), World::SIZES[..3].iter().sum());
    assert_eq!(saved[..song], sample[..song]);
    assert_eq!(saved[song + World::SIZES[3]..], sample[song + 91..]);
}

#[test]
fn an_event_fires_on_the_same_step_wherever_the_game_was_saved() {
    for saved_at in 1..1000 {
        let clock = ManualClock::new(hz!(60_000));
        let (mut game, mut events) = (GameLoop::new(&clock, hz!(60)), EventQueue::<u32, 1>::new());
        let due = Span::from_secs(saved_at / 60 + 1);
        events.post_at(due, 0).unwrap();
        while !events.is_empty() {
            clock.advance(game.step());
            crate::tick(&mut game);
            while events.pop_due(game.elapsed()).is_some() {}
            if game.step_count() == saved_at {
                let mut memory = [0; GameTime::BYTES + EventQueue::<u32, 1>::BYTES];
                events
                    .save(game.game_time().save(&mut memory).unwrap())
                    .unwrap();
                let memory = &mut &memory[..];
                game = GameLoop::new(&clock, hz!(1));
                game.restore(Save::load_next(memory).unwrap());
                events = Save::load_next(memory).unwrap();
            }
        }
        assert_eq!(game.step_count(), due.as_secs() * 60, "saved at {saved_at}");
    }
}

#[test]
fn a_queue_opens_in_a_larger_one_with_its_handles() {
    let (world, mut memory) = (World::sample(), [0; 256]);
    world.events.save(&mut memory).unwrap();
    assert_eq!(EventQueue::<u32, 5>::load(&memory), Err(Error::OtherSize));

    let mut larger = EventQueue::<u32, 9>::load(&memory).unwrap();
    assert!(world.events.len() > 1 && larger.iter().eq(world.events.iter()));
    while larger.post_in(Span::ZERO, 0).is_ok() {}
    assert_eq!(larger.len(), 9);
    for (handle, _, &event) in world.events.iter() {
        assert_eq!(larger.cancel(handle), Some(event));
    }
}

#[test]
fn a_save_that_does_not_fit_the_game_says_so() {
    let mut memory = [0; 256];
    Schedule::new([Task::every_frame(300_u16)])
        .save(&mut memory)
        .unwrap();
    assert_eq!(
        Schedule::<u8, 1>::load(&memory),
        Err(Error::UnknownName(300))
    );
    assert_eq!(Schedule::<u16, 2>::load(&memory), Err(Error::OtherSize));
    assert_eq!(Span::load(&memory), Err(Error::OtherPart));
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn a_restored_game_is_equal_and_stays_so_on_another_counter(before in turns(60), after in turns(60)) {
        let mut unsaved = World::new();
        unsaved.play(hz!(1000), &before);
        let mut restored = World::from_bytes(&unsaved.to_bytes()).unwrap();
        prop_assert_eq!(&restored, &unsaved);
        prop_assert_eq!(restored.play(hz!(40_500_000), &after), unsaved.play(hz!(1000), &after));
        prop_assert_eq!(restored, unsaved);
    }

    #[test]
    fn a_queue_lists_its_events_as_they_will_fire(turns in turns(60)) {
        let mut world = World::new();
        world.play(hz!(1000), &turns);
        let listed: Vec<_> = world.events.iter().map(|(_, due, &event)| (due, event)).collect();
        let mut fired = Vec::new();
        while let Some(event) = world.events.pop_due(Span::MAX) {
            fired.push((world.events.now(), event));
        }
        prop_assert_eq!(listed, fired);
    }
}

/// Release 78c91c5 saved a loop that had taken one of four steps, and a stepper of 1,000 Hz.
#[test]
fn pending_steps_and_a_steppers_cap_open_as_they_were_saved() {
    let mut bytes = &include_bytes!("format1/pending_steps.bin")[..];
    let mut game = GameLoop::new(ManualClock::new(hz!(1000)), hz!(60));
    game.restore(GameTime::load_next(&mut bytes).unwrap());
    assert_eq!(crate::numbers(&mut game), [2, 3, 4]);
    let mut stepper = dusk_time::Stepper::load(bytes).unwrap();
    assert_eq!(stepper.advance(Span::from_secs(1)), 8);
}
