//! The game on the PlayStation Portable.

#![no_std]
#![no_main]

use core::ffi::CStr;

use game::view::{Colour, View};
use game::{Buttons, Game, SaveBytes};
use psp::sys::{self, CtrlButtons, DisplayPixelFormat, IoOpenFlags, SceCtrlData};
use psp::{BUF_WIDTH, SCREEN_HEIGHT, SCREEN_WIDTH};

psp::module!("dusk-time", 1, 0);

dusk_time::dusk_platform!(auto, dynamic);

const ZOOM: usize = 2;
const SAVE_FILE: &CStr = c"ms0:/dusk-time-game.save";
const UNCACHED: usize = 0x4000_0000;

type Pixels = [[u32; BUF_WIDTH as usize]; SCREEN_HEIGHT as usize];

fn psp_main() {
    psp::enable_home_button();
    // SAFETY: nothing else uses the video memory, which has room for two screens.
    let screens = unsafe {
        sys::sceDisplaySetMode(sys::DisplayMode::Lcd, SCREEN_WIDTH as _, SCREEN_HEIGHT as _);
        &mut *((sys::sceGeEdramGetAddr() as usize | UNCACHED) as *mut [Pixels; 2])
    };
    let mut game = Game::load(Platform, &read_save()).unwrap_or_else(|| Game::new(Platform));
    for hidden in [0, 1].into_iter().cycle() {
        if let Some(save) = game.update(buttons()) {
            write_save(&save);
        }
        draw(
            &game.view("X hit O slow L pause R save"),
            &mut screens[hidden],
        );
        show(&screens[hidden]);
    }
}

fn buttons() -> Buttons {
    let mut pad = SceCtrlData::default();
    // SAFETY: there is room for one reading.
    unsafe { sys::sceCtrlPeekBufferPositive(&mut pad, 1) };
    Buttons {
        hit: pad.buttons.contains(CtrlButtons::CROSS),
        slow: pad.buttons.contains(CtrlButtons::CIRCLE),
        pause: pad.buttons.contains(CtrlButtons::LTRIGGER),
        save: pad.buttons.contains(CtrlButtons::RTRIGGER),
    }
}

fn draw(view: &View, screen: &mut Pixels) {
    screen.as_flattened_mut().fill(paint(Colour::Background));
    view.draw(|x, y, side, colour| {
        let [x, y, side] = [x, y, side].map(|it| it as usize * ZOOM);
        for row in &mut screen[y..y + side] {
            row[x..x + side].fill(paint(colour));
        }
    });
}

fn paint(colour: Colour) -> u32 {
    let [red, green, blue] = colour.rgb();
    u32::from_le_bytes([red, green, blue, 255])
}

fn show(screen: &Pixels) {
    let (format, when) = (
        DisplayPixelFormat::Psm8888,
        sys::DisplaySetBufSync::NextFrame,
    );
    // SAFETY: the screen is in video memory, and has this width and format.
    unsafe {
        sys::sceDisplaySetFrameBuf(screen.as_ptr().cast(), BUF_WIDTH as _, format, when);
        sys::sceDisplayWaitVblankStart();
    }
}

/// With no file it gives zeros, which are no save.
fn read_save() -> SaveBytes {
    let mut save = [0; size_of::<SaveBytes>()];
    // SAFETY: the path is a C string, and the pointer and length are those of `save`.
    unsafe {
        let file = sys::sceIoOpen(SAVE_FILE.as_ptr().cast(), IoOpenFlags::RD_ONLY, 0);
        sys::sceIoRead(file, save.as_mut_ptr().cast(), save.len() as u32);
        sys::sceIoClose(file);
    }
    save
}

fn write_save(save: &SaveBytes) {
    let flags = IoOpenFlags::WR_ONLY | IoOpenFlags::CREAT;
    // SAFETY: as in `read_save`.
    unsafe {
        let file = sys::sceIoOpen(SAVE_FILE.as_ptr().cast(), flags, 0o644);
        sys::sceIoWrite(file, save.as_ptr().cast(), save.len());
        sys::sceIoClose(file);
    }
}
