//! What earlier releases recorded.

use dusk_time_fixtures::recorded::readings as loops;

use dusk_time::replay::Player;

#[test]
fn its_recorded_loops_replay_to_the_same_frames() {
    for (kind, recording, digest) in loops::RECORDED {
        let player = Player::open(recording).unwrap();
        assert_eq!(loops::run(kind, &player, |_| ()), digest, "{kind:?}");
        assert_eq!(player.finish(), Ok(()), "{kind:?}");
    }
}
