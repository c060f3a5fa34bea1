//! Every call of the loop in any order, with saves in between, and then a replay of it all.

use dusk_time::replay::{Player, Recorder};
use dusk_time::save::Save;
use dusk_time::{
    Frame, GameLoop, GameTime, ManualClock, Rate, Scale, Span, Step, TickSource, Ticks, hz,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{ms, nanosecond_clock, steps};

#[derive(Clone, Copy, Debug)]
enum Call {
    /// Lets time pass, and then starts a frame.
    Tick(Span),
    Poll(Span),
    Advance(Span),
    NextStep,
    TakeSteps,
    Stamp(Span),
    UntilNextFrame,
    UntilNextStep,
    SetVideoMode(Option<Rate>),
    SetDisplayLock(bool),
    Resync,
    SetScale(Scale),
    SetPaused(bool),
    SingleStep,
    SetStepRate(Rate),
    SetStepCount(u64),
    SetMaxSteps(u32),
    SetLongestFrame(Span),
    SetFrameCap(Option<Rate>),
    Save,
    Restore,
}

fn rates() -> impl Strategy<Value = Rate> {
    let rates = [
        hz!(1),
        hz!(20),
        hz!(60),
        hz!(60),
        hz!(240),
        hz!(60000 / 1001),
        hz!(13),
    ];
    select(rates.to_vec())
}

fn calls() -> impl Strategy<Value = Vec<Call>> {
    let length = || {
        let micros =
            prop_oneof![6 => 16_000..17_400_u64, 2 => 0..70_000_u64, 1 => 0..3_000_000_u64];
        micros.prop_map(Span::from_micros)
    };
    let scales = [(1, 1), (1, 1), (0, 1), (1, 2), (4, 1), (100, 1), (731, 997)];
    let setting = prop_oneof![
        select(scales.map(|it| Scale::new(it.0, it.1).unwrap()).to_vec()).prop_map(Call::SetScale),
        prop::bool::weighted(0.4).prop_map(Call::SetPaused),
        rates().prop_map(Call::SetStepRate),
        select(vec![0, 1000, u64::MAX]).prop_map(Call::SetStepCount),
        select(vec![1, 3, u32::MAX, u32::MAX]).prop_map(Call::SetMaxSteps),
        select(vec![ms(40), ms(900)]).prop_map(Call::SetLongestFrame),
        prop::option::of(select(vec![hz!(60), hz!(144)])).prop_map(Call::SetFrameCap),
        prop_oneof![
            length().prop_map(Call::Stamp),
            any::<bool>().prop_map(Call::SetDisplayLock),
            prop::option::of(select(vec![hz!(60000 / 1001), hz!(50)])).prop_map(Call::SetVideoMode),
        ],
        select(vec![
            Call::Resync,
            Call::UntilNextFrame,
            Call::UntilNextStep,
            Call::Save,
            Call::Restore
        ]),
    ];
    let call = prop_oneof![
        8 => length().prop_map(Call::Tick),
        1 => length().prop_map(Call::Poll),
        2 => length().prop_map(Call::Advance),
        7 => select(vec![Call::NextStep, Call::TakeSteps, Call::TakeSteps, Call::SingleStep]),
        6 => setting,
    ];
    prop::collection::vec(call, 1..150)
}

/// What a call gave, and the game's time after it.
#[derive(Debug, PartialEq)]
struct Outcome(Option<Frame>, Option<Step>, Span, GameTime);

/// What the calls so far promise, worked out apart from the loop.
#[derive(Default)]
struct Expected {
    step_count: u64,
    single_steps: u32,
    max_steps: Option<u32>,
    longest_frame: Option<Span>,
    real_time: Span,
    stamp: Span,
    step_stamp: Span,
    saved: Option<(GameTime, u32)>,
    /// Whether a stall may be cut to another length: after a wait, or in an overload.
    may_differ: bool,
}

struct Run<'a, C, const PACED: bool> {
    game: GameLoop<C, PACED>,
    clock: &'a ManualClock,
    expected: Expected,
}

impl<C: TickSource + Clone, const PACED: bool> Run<'_, C, PACED> {
    fn call(&mut self, call: Call) -> Outcome {
        let (game, expected) = (&mut self.game, &mut self.expected);
        let (mut frame, mut step, mut length) = (None, None, Span::ZERO);
        let (before, time) = (game.elapsed(), game.game_time().stepper().time());
        if let Call::Tick(it) | Call::Poll(it) | Call::Advance(it) | Call::Stamp(it) = call {
            self.clock.advance(it);
            // A frame cap may wait as well.
            expected.real_time += it + ms(17);
        }
        match call {
            Call::Tick(_) => frame = Some(game.tick()),
            Call::Poll(_) => frame = game.poll(),
            Call::Advance(length) => frame = Some(game.advance(length)),
            Call::NextStep => step = game.next_step(),
            Call::TakeSteps => {
                let one_by_one = steps(&mut game.clone()).len() as u32;
                assert_eq!(game.take_steps(), one_by_one);
                expected.step_count += u64::from(one_by_one);
            }
            Call::Stamp(_) => {
                length = game.real_now();
                assert!((expected.stamp..=expected.real_time).contains(&length));
                expected.stamp = length;
            }
            Call::UntilNextFrame => assert!(game.until_next_frame() <= ms(34)),
            Call::UntilNextStep => {
                length = game.until_next_step().unwrap_or(Span::MAX);
                expected.may_differ = true;
            }
            Call::SetVideoMode(rate) => self.clock.set_refresh_rate(rate),
            Call::SetDisplayLock(is_on) => game.set_display_lock(is_on),
            Call::Resync => game.resync(),
            Call::SetScale(scale) => {
                game.set_scale(scale);
                expected.may_differ |= scale.as_f64() > 1.0;
            }
            Call::SetPaused(paused) => game.set_paused(paused),
            Call::SingleStep => {
                game.single_step();
                expected.single_steps += u32::from(game.is_paused());
            }
            Call::SetStepRate(rate) => game.set_step_rate(rate),
            Call::SetStepCount(count) => {
                game.set_step_count(count);
                let most = Ticks::from(Span::from_nanos(1 << 63)) / game.step();
                (expected.step_count, expected.may_differ) = (count.min(most), true);
                assert_eq!(game.next_step(), None);
            }
            Call::SetMaxSteps(most) => {
                game.set_max_steps(most);
                expected.max_steps = Some(most);
            }
            Call::SetLongestFrame(longest) => {
                game.set_longest_frame(longest);
                expected.longest_frame = Some(longest);
            }
            Call::SetFrameCap(rate) => game.set_frame_cap(rate),
            Call::Save => {
                expected.saved = Some((reloaded(game.game_time()), expected.single_steps))
            }
            Call::Restore => {
                if let Some((saved, single_steps)) = expected.saved.clone() {
                    expected.step_count = saved.stepper().step_count();
                    expected.single_steps = single_steps;
                    game.restore(saved);
                }
            }
        }
        if let Some(step) = step {
            expected.step_count += 1;
            assert_eq!(step.number, expected.step_count);
            assert!(
                (step.time - time)
                    .signed_sub(step.length.span())
                    .abs()
                    .as_nanos()
                    <= 1
            );
            assert!((expected.step_stamp..=expected.real_time).contains(&step.real_time));
            expected.step_stamp = step.real_time;
        }
        assert_eq!(game.step_count(), expected.step_count);
        assert_eq!(&reloaded(game.game_time()), game.game_time());
        if let Some(frame) = frame {
            self.check(frame, before);
        }
        Outcome(frame, step, length, self.game.game_time().clone())
    }

    fn check(&mut self, frame: Frame, before: Span) {
        let (game, expected) = (&self.game, &mut self.expected);
        let (steps, most) = (
            game.clone().take_steps(),
            expected.max_steps.unwrap_or(u32::MAX),
        );
        let single_steps = std::mem::take(&mut expected.single_steps);
        assert!(steps <= most && (0.0..1.0).contains(&frame.alpha));
        if game.is_paused() {
            assert_eq!(steps, single_steps.min(most));
        } else if single_steps == 0
            && most == u32::MAX
            && !expected.may_differ
            && game.display_lock().is_none()
        {
            let default = Ticks::from(ms(250)).max(game.step() * 2);
            let longest = expected.longest_frame.map_or(default, Ticks::from);
            let scale = game.scale();
            let scaled =
                frame.real.min(longest) * scale.numerator().into() / u64::from(scale.denominator());
            assert_eq!(frame.game, scaled);
            assert!(
                (game.elapsed() - before)
                    .signed_sub(scaled.span())
                    .abs()
                    .as_nanos()
                    <= 1
            );
        }
    }
}

fn reloaded(game: &GameTime) -> GameTime {
    let mut bytes = [0; GameTime::BYTES];
    game.save(&mut bytes).unwrap();
    GameTime::load(&bytes).unwrap()
}

fn run<const PACED: bool>(
    game: GameLoop<impl TickSource + Clone, PACED>,
    clock: &ManualClock,
    calls: impl IntoIterator<Item = Call>,
) -> Vec<Outcome> {
    let expected = Expected::default();
    let mut run = Run {
        game,
        clock,
        expected,
    };
    calls.into_iter().map(|it| run.call(it)).collect()
}

fn play(
    source: impl TickSource + Clone,
    clock: &ManualClock,
    (rate, paced): (Rate, bool),
    calls: impl IntoIterator<Item = Call>,
) -> Vec<Outcome> {
    match paced {
        true => run(GameLoop::new(source, rate), clock, calls),
        false => run(GameLoop::unpaced(source, rate), clock, calls),
    }
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded_with(400))]

    #[test]
    fn each_call_keeps_its_promise_live_and_in_a_replay(
        kind in (rates(), any::<bool>()), calls in calls(), scale in 0..3_u32, has_display: bool,
    ) {
        let clock = nanosecond_clock().with_read_cost(Span::from_micros(9));
        clock.set_refresh_rate(has_display.then_some(hz!(60000 / 1001)));
        let mut buffer = [0; 8192];
        let recorder = Recorder::new(&clock, &mut buffer);
        let live = play(&recorder, &clock, kind, calls.clone());
        let recording = recorder.finish().unwrap();

        // A poll that started no frame asked the recording for nothing.
        let (calls, live): (Vec<_>, Vec<_>) = calls
            .into_iter()
            .zip(live)
            .filter(|(call, outcome)| !matches!(call, Call::Poll(_)) || outcome.0.is_some())
            .unzip();
        let player = Player::open(recording).unwrap();
        prop_assert_eq!(play(&player, &clock, kind, calls.clone()), live);
        prop_assert_eq!(player.finish(), Ok(()));

        // The same promises hold when the viewer has the controls.
        let scale = Scale::new(scale, 2).unwrap();
        let as_viewed = calls.into_iter().map(|call| match call {
            Call::SetPaused(paused) => Call::SetPaused(!paused),
            Call::SetScale(_) => Call::SetScale(scale),
            call => call,
        });
        let player = Player::open(recording).unwrap();
        // A recorded cut may be that of an overload, so the first call says that cuts may be longer.
        play(&player, &clock, kind, [Call::SetScale(Scale::new(2, 1).unwrap())].into_iter().chain(as_viewed));
        prop_assert_eq!(player.finish(), Ok(()));
    }
}
