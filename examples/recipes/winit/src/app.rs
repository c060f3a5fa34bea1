//! The recipe. It prints each frame, and the step in which each key was pressed.

use std::collections::VecDeque;

use dusk_time::{GameLoop, Span, dusk_platform, hz};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::NamedKey;
use winit::window::{Window, WindowId};

dusk_platform!(auto, dynamic);

/// The reasons for which nobody can see the window. Several may hold at once.
enum Hidden {
    Suspended,
    Covered,
    Minimised,
}

pub struct App {
    game: GameLoop<Platform>,
    pub window: Option<Window>,
    hidden: [bool; 3],
    presses: VecDeque<Span>,
}

impl App {
    pub fn new() -> Self {
        let mut game = GameLoop::new(Platform, hz!(60));
        game.set_frame_cap(Some(hz!(30)));
        game.set_longest_frame(Span::from_millis(70));
        Self {
            game,
            window: None,
            hidden: [true, false, false],
            presses: VecDeque::new(),
        }
    }

    fn update(&mut self) {
        let mut steps = 0;
        while let Some(step) = self.game.next_step() {
            while self.presses.front().is_some_and(|&at| at <= step.real_time) {
                self.presses.pop_front();
                println!("press {}", step.number);
            }
            steps += 1;
        }
        println!("frame {steps}");
    }

    fn input(&mut self, host: &ActiveEventLoop, event: WindowEvent) {
        match event {
            WindowEvent::KeyboardInput { event, .. } if event.logical_key == NamedKey::Escape => {
                host.exit()
            }
            WindowEvent::KeyboardInput { event, .. }
                if event.state.is_pressed() && !event.repeat =>
            {
                self.presses.push_back(self.game.real_now());
            }
            WindowEvent::CloseRequested => host.exit(),
            _ => {}
        }
    }
}

// From here on, it is in docs/recipes.md.
impl App {
    fn set_hidden(&mut self, reason: Hidden, holds: bool) {
        if self.hidden.contains(&true) {
            self.game.resync(); // Forget the hidden time.
        }
        self.hidden[reason as usize] = holds;
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, host: &ActiveEventLoop) {
        let create = || host.create_window(Default::default()).expect("no window");
        self.window.get_or_insert_with(create);
        self.set_hidden(Hidden::Suspended, false);
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.set_hidden(Hidden::Suspended, true);
    }

    fn window_event(&mut self, host: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::Occluded(holds) => self.set_hidden(Hidden::Covered, holds),
            // Windows reports only this.
            WindowEvent::Resized(size) => self.set_hidden(Hidden::Minimised, size.width == 0),
            WindowEvent::RedrawRequested if !self.hidden.contains(&true) => {
                if self.game.poll().is_some() {
                    self.update(); // Take the steps.
                }
                // Draw before this, and present after it.
                self.window.iter().for_each(Window::pre_present_notify);
            }
            _ => self.input(host, event),
        }
    }

    fn about_to_wait(&mut self, host: &ActiveEventLoop) {
        host.set_control_flow(ControlFlow::Wait);
        match self.game.until_next_frame() {
            _ if self.hidden.contains(&true) => {}
            Span::ZERO => self.window.iter().for_each(Window::request_redraw),
            wait => host.set_control_flow(ControlFlow::wait_duration(wait.into())),
        }
    }
}
