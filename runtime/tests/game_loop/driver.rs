use std::cell::RefCell;

use dusk_time::{Driver, Flow, Frame, Game, GameLoop, Listener, ManualClock, Scale, Step, hz};

use crate::ms;

struct Log<'a>(&'a RefCell<Vec<String>>, Vec<Flow>);

impl Log<'_> {
    fn note(&self, text: impl ToString) {
        self.0.borrow_mut().push(text.to_string());
    }
}

impl Game<ManualClock> for Log<'_> {
    fn pump(&mut self, time: &mut GameLoop<ManualClock>) -> Flow {
        self.note("pump");
        time.set_scale(Scale::new(1, 2).unwrap());
        time.clock().advance(ms(50));
        self.1.remove(0)
    }

    fn step(&mut self, time: &mut GameLoop<ManualClock>, step: Step) {
        time.set_paused(step.number == 3);
        self.note(format!("step {:?}", step.length.span()));
    }

    fn render(&mut self, _: &mut GameLoop<ManualClock>, frame: &Frame) {
        self.note(format!("render {}", frame.alpha));
    }

    fn present(&mut self) {
        self.note("present");
    }
}

impl Listener for Log<'_> {
    fn frame_started(&mut self, frame: &Frame) {
        self.note(format!(
            "started {} after {:?}",
            frame.number,
            frame.real.span()
        ));
    }

    fn frame_ended(&mut self, _: &Frame) {
        self.note("ended");
    }
}

#[test]
fn the_driver_runs_a_frame_in_order_and_lends_the_game_its_loop() {
    let (log, clock) = (RefCell::default(), ManualClock::new(hz!(1000)));
    let mut game = Log(
        &log,
        vec![Flow::Continue, Flow::Resync, Flow::Continue, Flow::Quit],
    );
    let mut listener = Log(&log, Vec::new());
    Driver::new(GameLoop::new(clock, hz!(100))).run(&mut game, &mut [&mut listener]);
    assert_eq!(
        log.into_inner().join(", "),
        "pump, started 0 after 50ms, step 10ms, step 10ms, render 0.5, ended, present, \
         pump, started 1 after 0ns, render 0.5, ended, present, \
         pump, started 2 after 50ms, step 10ms, render 0, ended, present, pump"
    );
}
