//! Runs fixed and dynamic steps on this machine's clocks for two seconds, and prints the date.

use dusk_time::{Clock, ClockError, Epoch, Span, Time, dusk_platform};

dusk_platform!(auto, dynamic);

fn main() -> Result<(), ClockError> {
    println!("platform: {}", Platform::NAME);

    let mut fixed = Time::<Platform>::fixed();
    for _ in 0..125 {
        fixed.update();
    }
    println!(
        "fixed:    125 updates of {:?} are {:?}",
        fixed.delta(),
        fixed.time()
    );

    let mut time = Time::<Platform>::dynamic();
    let (mut steps, mut between) = (0, 0);
    while time.dynamic_time() < Span::from_secs(2) && !time.clock_failed() {
        Platform.sleep(Span::from_millis(4));
        time.update();
        if time.dynamic_update() {
            between += 1;
        } else {
            steps += 1;
        }
    }
    println!(
        "dynamic:  {steps} steps ({:?}) and {between} updates between them, in {:.3?}",
        time.time(),
        time.dynamic_time(),
    );

    let now = Epoch::now::<Platform>()?;
    println!("date:     {}", now.format("%F %T"));
    println!("zone:     {}", now.format("%z"));
    Ok(())
}
