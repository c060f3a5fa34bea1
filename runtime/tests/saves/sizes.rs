use dusk_time::save::{Error, Save};
use dusk_time::{EventQueue, Span};

type Small = EventQueue<u32, 32>;

fn large(events: u32) -> EventQueue<u32, 64> {
    let mut queue = EventQueue::new();
    for event in 0..events {
        queue.post_in(Span::from_secs(1), event).unwrap();
    }
    queue
}

#[test]
fn one_event_in_a_larger_queue_is_refused_for_the_places() {
    let mut memory = [0; 2048];
    large(1).save(&mut memory).unwrap();
    let error = Small::load(&memory).unwrap_err();
    assert_eq!(error, Error::OtherSize);
    assert!(
        error
            .to_string()
            .starts_with("the save is of a queue with more places")
    );
}

#[test]
#[cfg(feature = "serde")]
fn serde_blames_the_events_only_if_they_would_not_fit() {
    let error = |events| {
        let saved = serde_json::json!(large(events));
        serde_json::from_value::<Small>(saved)
            .unwrap_err()
            .to_string()
    };
    for events in [1, 32] {
        assert_eq!(
            error(events),
            "the save is of a queue with more places than this one has (32)"
        );
    }
    assert_eq!(
        error(33),
        "the save has more events than this queue has places (32)"
    );
}
