//! The game on the Game Boy Advance. agb keeps all four timers, so time is a count of frames.

#![no_std]
#![no_main]

extern crate alloc;

mod screen;

use alloc::vec::Vec;

use agb::external::portable_atomic::{AtomicU32, Ordering};
use agb::fixnum::Num;
use agb::input::{Button, ButtonState};
use agb::interrupt::{Interrupt, add_interrupt_handler};
use agb::sound::mixer::{Frequency, SoundChannel, SoundData};
use agb::timer::Divider;
use game::{Buttons, Game};
use screen::Screen;

dusk_time::dusk_platform!(gba_vblank, dynamic);

#[unsafe(export_name = "dusk_vblank_count")]
static VBLANKS: AtomicU32 = AtomicU32::new(0);

static BEAT: SoundData = agb::include_wav!("beat.wav");
const SAVE_MARK: [u8; 32] = *b"the example game of dusk-time   ";
/// The 280,896 cycles of a frame, as a timer counts them at one tick in 64.
const TIMER_TICKS_IN_A_FRAME: u32 = 4389;

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    // SAFETY: the handler doesn't allocate.
    let _counter =
        unsafe { add_interrupt_handler(Interrupt::VBlank, |_| VBLANKS.add(1, Ordering::Relaxed)) };

    let mut screen = Screen::new(gba.graphics.get());
    let mut mixer = gba.mixer.mixer(Frequency::Hz10512);
    let mut beat = SoundChannel::new(BEAT);
    beat.should_loop();
    let beat = mixer.play_sound(beat).expect("a channel is free");
    let mut stopwatch = gba.timers.timers().timer2;
    stopwatch.set_divider(Divider::Divider64).set_enabled(true);

    let mut slots = gba
        .save
        .init_sram::<()>(1, SAVE_MARK)
        .expect("the cartridge has SRAM");
    let save: Vec<u8> = slots.read(0).unwrap_or_default();
    let mut game = Game::load(Platform, &save).unwrap_or_else(|| Game::new(Platform));

    let mut busy_percent = 0;
    loop {
        let started = stopwatch.value();
        let pad = ButtonState::current();
        let save = game.update(Buttons {
            hit: pad.is_pressed(Button::A),
            slow: pad.is_pressed(Button::B),
            pause: pad.is_pressed(Button::L),
            save: pad.is_pressed(Button::R),
        });
        if let Some(save) = save {
            slots
                .write(0, &save.as_slice(), &())
                .expect("the save is written");
        }

        let mut view = game.view("A hit B slow L pause R save");
        view.print(1, 22, format_args!("cpu {busy_percent:2}%"));
        if let Some(channel) = mixer.channel(&beat) {
            channel.playback(Num::new(view.speed) / 100);
        }
        mixer.frame();
        let frame = screen.draw(&view);
        let busy = stopwatch.value().wrapping_sub(started);
        busy_percent = u32::from(busy) * 100 / TIMER_TICKS_IN_A_FRAME;
        frame.commit();
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    agb::println!("{info}");
    loop {
        agb::halt();
    }
}
