//! A window that draws 30 frames a second, and lets winit do the waiting. Escape closes it.
//!
//! With the argument `other-systems`, the recipe is also sent the events that X11 never sends.

mod app;
mod other_systems;

use winit::event_loop::EventLoop;

fn main() -> Result<(), winit::error::EventLoopError> {
    let (host, mut app) = (EventLoop::new()?, app::App::new());
    match std::env::args().nth(1).as_deref() {
        Some("other-systems") => host.run_app(&mut other_systems::StandIn::new(app)),
        _ => host.run_app(&mut app),
    }
}
