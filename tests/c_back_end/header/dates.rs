//! The header's dates and `strftime`, against the Rust.

use dusk_time::{Clock, DateNames, Epoch};

use super::harness::Script;
use super::machine::{Machine, Setting};
use crate::c_back_end::differential::Random;

const FIRST_SECOND: i64 = -377_705_116_800;
const LAST_SECOND: i64 = 253_402_300_799;
const LETTERS: &[u8] = b"YymBbhdejAauwFDzHkIlpPMSfNTRnt%Qc ";

fn signed(random: &mut Random, limit: u64) -> i64 {
    random.below(2 * limit + 1) as i64 - limit as i64
}

fn any_second(random: &mut Random) -> i64 {
    let within = FIRST_SECOND + random.below((LAST_SECOND - FIRST_SECOND) as u64) as i64;
    let edge =
        random.pick(&[FIRST_SECOND, LAST_SECOND, 0, -62_167_219_200]) + signed(random, 100_000);
    let any = random.any_size() as i64;
    random.pick(&[within, within, edge, any])
}

fn any_nanos(random: &mut Random) -> u32 {
    let unit = 10_u64.pow(random.below(10) as u32);
    (random.below(1_050_000_000) / unit * unit) as u32
}

fn any_pattern(random: &mut Random) -> String {
    let piece = |random: &mut Random| {
        let flag = random.pick(&["", "", "", "-", "_", "0"]);
        let width = random.pick(&["", "", "", "", "0", "1", "3", "12", "99999999999"]);
        let mark = random.pick(&["", "", "", "", "", "", ":", ".", ".0", ".4"]);
        let letter = char::from(random.pick(LETTERS));
        let whole = format!("%{flag}{width}{mark}{letter}");
        random
            .pick(&[
                &*whole, &whole, &whole, &whole, "%:z", "%.f", "%", "é ", "%Y-%m-%d",
            ])
            .to_owned()
    };
    String::from_iter((0..random.below(5)).map(|_| piece(random)))
}

/// Makes one call that changes the date, and returns the Rust's result.
fn change(script: &mut Script, date: Epoch, random: &mut Random) -> Option<Epoch> {
    match random.below(6) {
        0 => {
            let (seconds, nanos) = (any_second(random), any_nanos(random));
            script.call("unix", &[seconds as u64, nanos.into()]);
            Epoch::from_unix(seconds, nanos).ok()
        }
        1 => {
            let years = [
                signed(random, 10_100),
                signed(random, 25) * 400,
                signed(random, 100) * 100,
            ];
            let year = random.pick(&years);
            let rest = [14, 33, 25, 61, 61].map(|limit| random.below(limit));
            script.call("fields", &[&[year as u64], &rest[..]].concat());
            let [month, day, hours, minutes, seconds] = rest.map(|it| it as u8);
            Epoch::from_fields(year as i32, month, day, hours, minutes, seconds).ok()
        }
        2 | 3 => {
            let zones = [
                signed(random, 100_000),
                signed(random, 105) * 900,
                i32::MIN.into(),
            ];
            let zone = random.pick(&zones);
            script.call("zone", &[zone as u64]);
            date.with_zone(zone as i32).ok()
        }
        4 => {
            let seconds = random.any_size();
            script.call("add", &[seconds]);
            date.add_seconds(seconds as i64).ok()
        }
        _ => {
            script.set(Setting::DateStatus, random.pick(&[0, 0, 0, 1, 2, 3]));
            script.set(Setting::Seconds, any_second(random) as u64);
            script.set(Setting::Elapsed, any_nanos(random).into());
            script.call("now", &[]).machine.now().ok()
        }
    }
}

fn describe(succeeded: bool, date: Epoch, kept: Epoch) -> String {
    let numbers: [i64; 16] = [
        succeeded.into(),
        date.unix_seconds(),
        date.subsec_nanos().into(),
        date.zone_seconds().unwrap_or(0).into(),
        date.zone_seconds().is_some().into(),
        date.is_local_clock().into(),
        date.year().into(),
        date.month().into(),
        date.day().into(),
        date.hours().into(),
        date.minutes().into(),
        date.seconds().into(),
        date.weekday() as i64,
        date.day_of_year().into(),
        date.seconds_since(kept),
        date.days_since(kept),
    ];
    numbers.map(|it| it.to_string()).join(" ")
}

fn format(script: &mut Script, date: Epoch, random: &mut Random) {
    const NAMES: DateNames = DateNames::ENGLISH.with_am_pm(["午前", "午後"]);
    let pattern = any_pattern(random);
    let (command, text) = match random.below(8) {
        0 => ("translate", date.strftime_in(&pattern, &NAMES).to_string()),
        _ => ("format", date.strftime(&pattern).to_string()),
    };
    let size = random.pick(&[200, 200, 200, text.len() + 1, text.len(), 1, 0]);
    let text = if text.len() < size { &text } else { "" };
    script
        .call(command, &[size as u64])
        .bytes(pattern.as_bytes());
    script.expect(format!("{} [{text}]", text.len()));
}

#[test]
fn the_same_calls_give_the_same_dates_and_text() {
    let (machine, mut random) = (Machine::default(), Random::seeded());
    let mut script = Script::new(&machine);
    let [mut date, mut kept] = [Epoch::from_unix(0, 0).unwrap(); 2];
    for _ in 0..20_000 {
        let changed = change(&mut script, date, &mut random);
        date = changed.unwrap_or(date);
        script.expect(describe(changed.is_some(), date, kept));
        format(&mut script, date, &mut random);
        if random.below(4) == 0 {
            kept = date;
            script.call("keep", &[]);
        }
    }

    script.call("unix", &[1_700_000_000, 0]);
    script.expect(describe(
        true,
        Epoch::from_unix(1_700_000_000, 0).unwrap(),
        kept,
    ));
    script
        .call("format", &[32])
        .bytes(b"%b %d %I:%M:%S %p")
        .expect("18 [Nov 14 10:13:20 PM]");
    for [seconds, nanos, zone] in [
        [i64::MAX, 0, 1],
        [i64::MIN, 0, -1],
        [LAST_SECOND, 0, 1],
        [0, 1_000_000_000, 0],
        [0, 0, i32::MIN.into()],
    ] {
        script.call("garbage", &[seconds as u64, nanos as u64, zone as u64, 32]);
        script.bytes(b"%F").expect("1 1 1 0 []");
    }
    script.compare_with("dates.c");
}
