use dusk_time::{EventQueue, Span, Stopwatch, hz};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::json;

use super::world::{World, turns};

const JSON: &str = include_str!("format1/world.json");
const POSTCARD: &[u8] = include_bytes!("format1/world.postcard");

#[test]
fn the_samples_of_format_1_open() {
    assert_eq!(
        serde_json::from_str::<World>(JSON).unwrap(),
        World::sample()
    );
    assert_eq!(
        postcard::from_bytes::<World>(POSTCARD).unwrap(),
        World::sample()
    );
}

#[test]
fn the_form_is_as_described() {
    let mut lap = Stopwatch::new();
    lap.advance(Span::from_millis(1500));
    let mut bytes = [0; 23];
    dusk_time::save::Save::save(&lap, &mut bytes).unwrap();
    let expected = json!({
        "version": 1,
        "state": { "elapsed": { "seconds": 1, "nanos": 500_000_000, "grains": [0, 0] }, "paused": false },
        "check": crc32fast::hash(&bytes[..19]),
    });
    assert_eq!(serde_json::to_value(&lap).unwrap(), expected);
}

#[test]
fn an_error_names_its_cause() {
    let error = |text: &str| serde_json::from_str::<World>(text).unwrap_err().to_string();
    let later = r#"{ "game": { "version": 2, "state": "anything" } }"#;
    assert!(error(later).starts_with("the save has format 2"));
    assert!(error(&JSON.replacen("false", "true", 1)).starts_with("the save is damaged at line"));

    let events = serde_json::to_string(&World::sample().events).unwrap();
    let error = serde_json::from_str::<EventQueue<u32, 2>>(&events).unwrap_err();
    assert!(error.to_string().starts_with("the save has more events"));
}

#[test]
fn events_may_be_of_any_type() {
    let mut events = EventQueue::<Option<String>, 3>::new();
    for event in [None, Some("dusk".to_owned())] {
        events.post_in(Span::from_secs(1), event).unwrap();
    }
    let text = serde_json::to_string(&events).unwrap();
    assert_eq!(serde_json::from_str(&text).ok(), Some(events));
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn any_game_comes_back_equal(turns in turns(80)) {
        let mut world = World::new();
        world.play(hz!(1000), &turns);
        let text = serde_json::to_string(&world).unwrap();
        prop_assert_eq!(&serde_json::from_str::<World>(&text).unwrap(), &world);
        let mut buffer = [0; 2048];
        let bytes = postcard::to_slice(&world, &mut buffer).unwrap();
        prop_assert_eq!(postcard::from_bytes::<World>(bytes).unwrap(), world);
    }
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded_with(2000))]

    /// The check doesn't cover the game's own values, so those may change unseen.
    #[test]
    fn damage_to_the_time_is_an_error(at: Index, byte: u8) {
        static SAMPLE: std::sync::LazyLock<World> = std::sync::LazyLock::new(World::sample);
        let (mut text, mut bytes) = (JSON.as_bytes().to_vec(), POSTCARD.to_vec());
        prop_assert!(postcard::from_bytes::<World>(&bytes[..at.index(bytes.len())]).is_err());
        (*at.get_mut(&mut text), *at.get_mut(&mut bytes)) = (b'0' + byte % 10, byte);
        let loaded = [serde_json::from_slice::<World>(&text).ok(), postcard::from_bytes(&bytes).ok()];
        for world in loaded.into_iter().flatten() {
            let times = |it: &World| it.events.iter().map(|it| (it.0, it.1)).collect::<Vec<_>>();
            prop_assert_eq!(times(&world), times(&SAMPLE));
            let (events, schedule) = (SAMPLE.events.clone(), SAMPLE.schedule.clone());
            prop_assert_eq!(&World { events, schedule, ..world }, &*SAMPLE);
        }
    }
}
