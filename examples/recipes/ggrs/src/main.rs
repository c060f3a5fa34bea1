//! Runs ggrs's sync test, and then two peers whose clocks differ by 0.1%, for 200 s of their time.

mod network;
mod world;

use std::rc::Rc;
use std::time::Duration;

use dusk_time::{GameLoop, ManualClock, Scale, Span, hz};
use ggrs::{
    DesyncDetection, GgrsError, GgrsEvent, P2PSession, PlayerType, SessionBuilder, SessionState,
};

use network::{Network, Socket};
use world::{Game, STEP_RATE, World};

/// The players stop in time for every bomb to go off.
fn is_pressed(player: usize, frame: i32) -> bool {
    frame < 11_000 && frame % (23 + 8 * player as i32) < 4
}

struct Peer {
    player: usize,
    game: GameLoop<ManualClock>,
    session: P2PSession<Game>,
    world: World,
    /// The steps that ggrs refused, because this peer was too far ahead.
    stalls: u32,
}

impl Peer {
    fn new(player: usize, network: &Rc<Network>) -> Result<Self, GgrsError> {
        let session = SessionBuilder::new()
            .with_desync_detection_mode(DesyncDetection::On { interval: 10 })
            .add_player(PlayerType::Local, player)?
            .add_player(PlayerType::Remote(1 - player), 1 - player)?
            .start_p2p_session(Socket(network.clone(), player))?;
        let game = GameLoop::new(ManualClock::new(hz!(1_000_000_000)), STEP_RATE);
        Ok(Self {
            player,
            game,
            session,
            world: World::new(),
            stalls: 0,
        })
    }

    fn frame(&mut self) -> Result<(), GgrsError> {
        let (game, session) = (&mut self.game, &mut self.session);
        session.poll_remote_clients();
        // A peer that is ahead slows down by 1% for each step, and one that is behind speeds up.
        let percent = 100 - session.frames_ahead().clamp(-5, 5);
        game.set_scale(Scale::new(percent as u32, 100).expect("its terms are small"));
        game.tick();
        while game.next_step().is_some() {
            let frame = session.current_frame();
            session.add_local_input(self.player, is_pressed(self.player, frame))?;
            self.world.obey(session.advance_frame()?);
            self.stalls += u32::from(session.current_frame() == frame);
        }
        for event in session.events() {
            assert!(
                !matches!(event, GgrsEvent::DesyncDetected { .. }),
                "a desync"
            );
        }
        Ok(())
    }
}

fn sync_test() -> Result<(), GgrsError> {
    let mut session = SessionBuilder::<Game>::new()
        .with_check_distance(7)
        .start_synctest_session()?;
    let mut world = World::new();
    for frame in 0..1000 {
        (0..2).try_for_each(|player| session.add_local_input(player, is_pressed(player, frame)))?;
        world.obey(session.advance_frame()?);
    }
    Ok(())
}

fn main() -> Result<(), GgrsError> {
    sync_test()?;
    let network = Rc::default();
    let mut peers = [Peer::new(0, &network)?, Peer::new(1, &network)?];
    while peers
        .iter()
        .any(|it| it.session.current_state() != SessionState::Running)
    {
        peers
            .iter_mut()
            .for_each(|it| it.session.poll_remote_clients());
    }
    let mut widest_gap = 0;
    for frame in 1..=12_000 {
        network.frame.set(frame);
        // ggrs tells a peer how far ahead it is by the wall clock, five times a second.
        std::thread::sleep(Duration::from_millis(1));
        for (peer, nanos) in peers.iter_mut().zip([16_666_667, 16_683_333]) {
            peer.game.clock().advance(Span::from_nanos(nanos));
            peer.frame()?;
        }
        let [ours, theirs] = peers.each_ref().map(|it| it.session.current_frame());
        widest_gap = widest_gap.max(ours.abs_diff(theirs));
    }
    println!("widest_gap {widest_gap}");
    println!("stalls {}", peers[0].stalls + peers[1].stalls);
    for peer in peers {
        println!("scores {:?}", peer.world.scores);
    }
    Ok(())
}
