//! A window that draws 30 frames a second, and lets winit do the waiting. It prints each frame, and
//! the step in which each key was pressed. Escape closes it.

use std::collections::VecDeque;

use dusk_time::{GameLoop, Span, dusk_platform, hz};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::NamedKey;
use winit::window::{Window, WindowId};

dusk_platform!(auto, dynamic);

struct App {
    game: GameLoop<Platform>,
    window: Option<Window>,
    is_hidden: bool,
    presses: VecDeque<Span>,
}

impl App {
    fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        self.game.resync();
        println!("hidden {is_hidden}");
    }

    fn frame(&mut self) {
        if self.game.poll().is_none() {
            return;
        }
        let before = self.game.step_count();
        while let Some(step) = self.game.next_step() {
            while self.presses.front().is_some_and(|&at| at <= step.real_time) {
                self.presses.pop_front();
                println!("press {}", step.number);
            }
        }
        println!("frame {}", self.game.step_count() - before);
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, host: &ActiveEventLoop) {
        self.window = host.create_window(Window::default_attributes()).ok();
        self.set_hidden(false);
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.set_hidden(true);
    }

    fn window_event(&mut self, host: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::KeyboardInput { event, .. } if event.logical_key == NamedKey::Escape => {
                host.exit()
            }
            WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => {
                self.presses.push_back(self.game.real_now());
            }
            WindowEvent::Occluded(is_hidden) => self.set_hidden(is_hidden),
            WindowEvent::CloseRequested => host.exit(),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, host: &ActiveEventLoop) {
        if self.is_hidden {
            return host.set_control_flow(ControlFlow::Wait);
        }
        self.frame();
        host.set_control_flow(ControlFlow::wait_duration(
            self.game.until_next_frame().into(),
        ));
    }
}

fn main() -> Result<(), winit::error::EventLoopError> {
    let mut game = GameLoop::new(Platform, hz!(60));
    game.set_frame_cap(Some(hz!(30)));
    // A desktop that sleeps tells nobody, so only the longest frame prevents a jump.
    game.set_longest_frame(Span::from_millis(70));
    let (window, presses) = (None, VecDeque::new());
    EventLoop::new()?.run_app(&mut App {
        game,
        window,
        is_hidden: true,
        presses,
    })
}
