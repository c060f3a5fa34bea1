//! Stands in for the systems that the test doesn't run on, as winit's source says that they behave.

use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use crate::app::App;

const STAGE: Duration = Duration::from_millis(300);
const STAGES: [&str; 8] = [
    "shown",
    "minimised-on-windows",
    "shown",
    "minimised-on-wayland",
    "shown",
    "suspended",
    "resumed",
    "done",
];

pub struct StandIn {
    app: App,
    stage: usize,
    stage_ends: Instant,
    /// Wayland keeps a redraw back until the window is shown again.
    kept_redraw: bool,
}

impl StandIn {
    pub fn new(app: App) -> Self {
        Self {
            app,
            stage: 0,
            stage_ends: Instant::now() + STAGE,
            kept_redraw: false,
        }
    }

    fn window(&self) -> WindowId {
        self.app.window.as_ref().expect("it has resumed").id()
    }

    fn next_stage(&mut self, host: &ActiveEventLoop) {
        (self.stage, self.stage_ends) = (self.stage + 1, Instant::now() + STAGE);
        println!("stage {}", STAGES[self.stage]);
        let (window, resized) = (self.window(), |side| {
            WindowEvent::Resized((side, side).into())
        });
        match STAGES[self.stage] {
            "minimised-on-windows" => self.app.window_event(host, window, resized(0_u32)),
            "shown" => self.app.window_event(host, window, resized(400)),
            "suspended" => {
                self.app.suspended(host);
                self.app.window_event(host, window, resized(500));
            }
            "resumed" => (0..2).for_each(|_| self.app.resumed(host)),
            "done" => host.exit(),
            _ => {}
        }
        println!("same_window {}", self.window() == window);
    }
}

impl ApplicationHandler for StandIn {
    fn resumed(&mut self, host: &ActiveEventLoop) {
        self.app.resumed(host);
    }

    fn window_event(&mut self, host: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        match (event, STAGES[self.stage]) {
            (WindowEvent::RedrawRequested, "minimised-on-wayland") => self.kept_redraw = true,
            (event, _) => self.app.window_event(host, window, event),
        }
    }

    fn about_to_wait(&mut self, host: &ActiveEventLoop) {
        if Instant::now() >= self.stage_ends && !host.exiting() {
            self.kept_redraw = false;
            self.next_stage(host);
        }
        if !self.kept_redraw {
            self.app.about_to_wait(host);
        }
        if host.control_flow() == ControlFlow::Wait {
            host.set_control_flow(ControlFlow::WaitUntil(self.stage_ends));
        }
    }
}
