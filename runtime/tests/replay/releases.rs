//! What earlier releases recorded.

use dusk_time_fixtures::recorded::{frames, readings as loops};

use dusk_time::replay::Player;

#[test]
fn loops_that_were_recorded_as_readings_replay_to_the_same_frames() {
    for (kind, recording, digest) in loops::RECORDED {
        let player = Player::open(recording).unwrap();
        assert_eq!(loops::run(kind, &player, |_| ()), digest, "{kind:?}");
        assert_eq!(player.finish(), Ok(()), "{kind:?}");
    }
}

#[test]
fn a_loop_that_was_recorded_with_every_flag_replays_to_the_same_steps() {
    let player = Player::open(frames::RECORDING).unwrap();
    assert_eq!(frames::run(&player, |_| ()), frames::DIGEST);
    assert_eq!(player.finish(), Ok(()));
}
