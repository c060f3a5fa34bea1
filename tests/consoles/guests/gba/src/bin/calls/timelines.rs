use core::hint::black_box;

use dusk_time::{AudioClock, LocalTimeline, Scale, Span, Timeline, hz};

use crate::Scene;

pub fn measure(s: &Scene) {
    let (mut game, other) = (Timeline::starting_at(s.age), Timeline::new());
    let mut clip = LocalTimeline::looping(s.length).expect("it isn't 0");
    let mut audio = AudioClock::new(hz!(18_157), 304);
    let (third, float) = black_box((s.length / 3, s.floats.0 as f32));
    let samples = s.age.as_secs() * 18_157;
    audio.advance(s.frame, samples);
    measure! { s;
        "Scale::new": Scale::new(s.scale.numerator(), s.scale.denominator());
        "Scale::try_from(f32)": Scale::try_from(float);
        "Scale::try_from(f64)": Scale::try_from(s.floats.0);
        "Scale::numerator": s.scale.numerator();
        "Scale::denominator": s.scale.denominator();
        "Scale::as_f64": s.scale.as_f64();
        "Timeline::new": Timeline::new();
        "Timeline::starting_at": Timeline::starting_at(s.age);
        "Timeline::set_scale": game.set_scale(s.scale);
        "Timeline::advance": game.advance(s.frame);
        "Timeline::set_paused": game.set_paused(black_box(true));
        "Timeline::single_step": game.single_step();
        "Timeline::single_step_by": game.single_step_by(s.frame);
        "Timeline::scale": game.scale();
        "Timeline::is_paused": game.is_paused();
        "Timeline::elapsed": game.elapsed();
        "Timeline::elapsed_wrapped": game.elapsed_wrapped(third);
        "Timeline::difference": game.difference(&other);
        "LocalTimeline::once": LocalTimeline::once(s.length);
        "LocalTimeline::looping": LocalTimeline::looping(s.length);
        "LocalTimeline::seek": clip.seek(third);
        "LocalTimeline::set_reversed": clip.set_reversed(black_box(true));
        "LocalTimeline::set_scale": clip.set_scale(s.scale);
        "LocalTimeline::set_paused": clip.set_paused(black_box(false));
        "LocalTimeline::advance": clip.advance(s.frame);
        "LocalTimeline::position": clip.position();
        "LocalTimeline::progress": clip.progress();
        "LocalTimeline::progress_q16": clip.progress_q16();
        "LocalTimeline::is_finished": clip.is_finished();
        "AudioClock::new": AudioClock::new(s.counter, black_box(304));
        "AudioClock::advance": audio.advance(s.frame, samples + 304);
        "AudioClock::with_overrun": audio.clone().with_overrun(third);
        "AudioClock::set_latency": audio.set_latency(black_box(Span::from_millis(40)));
        "AudioClock::seek": audio.seek(s.length * 5, samples);
        "AudioClock::set_loop": audio.set_loop(Some(third..s.length));
        "AudioClock::elapsed": audio.elapsed();
    }
}
