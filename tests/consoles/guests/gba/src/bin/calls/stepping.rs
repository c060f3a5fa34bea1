use core::hint::black_box;

use dusk_time::{Driver, Flow, Frame, Game, GameLoop, Schedule, Step, Stepper, Task, hz, substeps};

use crate::Scene;
use crate::clocks::Counter;

/// Quits after a number of frames.
struct Idle(u32);

impl<C> Game<C> for Idle {
    fn pump(&mut self, _: &mut GameLoop<C>) -> Flow {
        self.0 = self.0.wrapping_sub(1);
        match self.0 {
            u32::MAX => Flow::Quit,
            _ => Flow::Continue,
        }
    }

    fn step(&mut self, _: &mut GameLoop<C>, step: Step) {
        black_box(step);
    }

    fn render(&mut self, _: &mut GameLoop<C>, frame: &Frame) {
        black_box(frame);
    }
}

pub fn measure(s: &Scene) {
    let mut stepper = Stepper::new(s.step).with_max_steps(u32::MAX);
    stepper.advance(s.age);
    let mut capped = Stepper::new(s.step);
    let mut schedule = Schedule::new([
        Task::stepped(0, Stepper::new(hz!(120))),
        Task::stepped(1, Stepper::new(s.step)),
        Task::every_frame(2),
    ]);
    let mut driver = Driver::new(GameLoop::new(Counter::new(s), s.step));
    let stall = s.frame * 60;
    measure! { s;
        "Stepper::new": Stepper::new(s.step);
        "Stepper::with_max_steps": capped.clone().with_max_steps(black_box(4));
        "Stepper::with_phase": capped.clone().with_phase(s.frame);
        "Stepper::advance": stepper.advance(s.frame);
        "Stepper::advance(stall)": capped.advance(stall);
        "Stepper::rate": stepper.rate();
        "Stepper::step": stepper.step();
        "Stepper::step_count": stepper.step_count();
        "Stepper::alpha": stepper.alpha();
        "Stepper::alpha_q16": stepper.alpha_q16();
        "Stepper::time": stepper.time();
        "Stepper::leftover": stepper.leftover();
        "Stepper::dropped": capped.dropped();
        "Stepper::set_rate": stepper.set_rate(black_box(hz!(240)));
        "substeps": substeps(s.frame, black_box(hz!(200)));
        "Task::stepped": Task::stepped(0, capped.clone());
        "Task::every_frame": Task::every_frame(black_box(0));
        "Schedule::new": Schedule::new([Task::stepped(0, capped.clone()), Task::every_frame(1)]);
        "Schedule::advance": schedule.advance(s.frame, |task, step| _ = black_box((task, step)));
        "Schedule::stepper": schedule.stepper(black_box(1)).is_some();
        "Schedule::stepper_mut": schedule.stepper_mut(black_box(1)).is_some();
        "Driver::frame": driver.frame(&mut Idle(1), &mut []);
        "Driver::run": driver.run(&mut Idle(1), &mut []);
    }
}
