//! A display in Rust, and what a child inherits of one.

use std::cell::Cell;

use dusk_time::{Clock, Rate, dusk_platform, hz};

use super::sdk::COUNTER;

thread_local! {
    static STARTS: Cell<u32> = const { Cell::new(0) };
}

fn count_start() {
    STARTS.set(STARTS.get() + 1);
}

/// The rates of an entry of display.toml in the modes 0, 1 and 2.
macro_rules! rates {
    ($entry:ident) => {{
        dusk_platform!($entry, spec = "display.toml");
        [0, 1, 2].map(|mode| {
            COUNTER.set(mode);
            Platform.refresh_rate()
        })
    }};
}

const NTSC: Option<Rate> = Some(hz!(60000 / 1001));
const PAL: Option<Rate> = Some(hz!(50));

#[test]
fn a_display_needs_no_dynamic_and_an_unknown_mode_has_no_rate() {
    dusk_platform!(gba);
    assert_eq!(Platform.refresh_rate(), Some(hz!((1 << 24) / 228 / 1232)));
    assert_eq!(rates!(console), [NTSC, PAL, None]);
    assert_eq!(rates!(measured), [None, Some(hz!(1 / 4)), Some(hz!(1 / 2))]);
}

#[test]
fn a_child_inherits_it_unless_it_names_another_tick_reader() {
    let inherited = [
        rates!(faster),
        rates!(same_reader),
        rates!(fixed_steps),
        rates!(kept),
    ];
    assert_eq!(inherited, [[NTSC, PAL, None]; 4]);
    let dropped = [rates!(mocked), rates!(mocked_in_rust), rates!(removed)];
    assert_eq!(dropped, [[None; 3]; 3]);
}

#[test]
fn its_rate_merges_as_that_of_a_tick_source_does() {
    assert_eq!(rates!(with_a_default), [NTSC, PAL, Some(hz!(75))]);
    assert_eq!(rates!(only_pal), [PAL; 3]);
}

#[test]
fn the_rate_of_a_running_counter_is_read_without_its_start_steps() {
    dusk_platform!(console, dynamic, spec = "display.toml");
    COUNTER.set(0);
    assert_eq!(Platform.start(), Some(hz!(15_734)));
    COUNTER.set(1);
    assert_eq!((Platform.tick_rate(), STARTS.get()), (Some(hz!(15_625)), 1));
}
