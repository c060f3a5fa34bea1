use dusk_time::save::Save;
use dusk_time::stepping::{Schedule, Task};
use dusk_time::{EventQueue, Span};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

type Queue = EventQueue<u32, 2>;

/// Its event is 0, so that its bytes are those that the check covers.
fn queue() -> Queue {
    let mut queue = Queue::starting_at(Span::from_secs(1));
    queue.post_in(Span::from_secs(2), 0).unwrap();
    queue
}

#[track_caller]
fn assert_refused<P: DeserializeOwned>(text: &impl ToString, cause: &str) {
    let error = serde_json::from_str::<P>(&text.to_string()).err().unwrap();
    assert!(error.to_string().starts_with(cause), "{error}");
}

#[test]
fn fields_may_come_in_any_order_and_among_others() {
    let saved = json!(queue());
    let object = |of: &Value, names: [&str; 3], turn: usize| {
        let mut fields = names.map(|name| format!(r#""{name}": {}"#, of[name]));
        fields.rotate_left(turn % 3);
        fields.swap(0, turn / 3);
        format!(r#"{{ "note": [1], {} }}"#, fields.join(","))
    };
    for (outer, inner) in (0..36).map(|it| (it / 6, it % 6)) {
        let state = object(&saved["state"], ["now_nanos", "postings", "places"], inner);
        let text = object(&saved, ["version", "state", "check"], outer);
        let text = text.replace(&saved["state"].to_string(), &state);
        assert_eq!(serde_json::from_str::<Queue>(&text).unwrap(), queue());
    }
}

#[test]
fn each_field_must_come_once() {
    for (parent, name) in [
        ("", "version"),
        ("", "state"),
        ("", "check"),
        ("/state", "now_nanos"),
        ("/state", "postings"),
        ("/state", "places"),
    ] {
        let mut saved = json!(queue());
        let whole = saved.to_string();
        let fields = saved.pointer_mut(parent).unwrap().as_object_mut().unwrap();
        let field = format!(r#""{name}":{}"#, fields.remove(name).unwrap());
        assert_refused::<Queue>(&saved, &format!("missing field `{name}`"));
        let twice = whole.replace(&field, &format!("{field},{field}"));
        assert_refused::<Queue>(&twice, &format!("duplicate field `{name}`"));
    }
    assert_refused::<Queue>(&"[1]", "invalid length 1");
    assert_refused::<Queue>(&json!({ "version": 2 }), "the save has format 2");
}

#[test]
fn an_impossible_state_is_damage_unless_its_check_is_right() {
    const FIRST_SLOT: usize = 2 + 8 + 8 + 4;
    let (mut saved, mut bytes) = (json!(queue()), [0; Queue::BYTES]);
    queue().save(&mut bytes).unwrap();
    saved["state"]["places"][0]["handle"] = json!(65_536 + 9);
    assert_refused::<Queue>(&saved, "the save is damaged");

    bytes[FIRST_SLOT] = 9;
    saved["check"] = json!(crc32fast::hash(&bytes[..Queue::BYTES - 4]));
    assert_refused::<Queue>(&saved, "the save holds a state");
}

#[test]
fn a_schedule_loads_only_with_its_own_number_of_tasks() {
    let cause = dusk_time::save::Error::OtherSize.to_string();
    let one = json!(Schedule::new([Task::every_frame(1_u8)]));
    assert_refused::<Schedule<u8, 0>>(&one, &cause);
    assert_refused::<Schedule<u8, 2>>(&one, &cause);
    let none = Schedule::<u8, 0>::new([]);
    assert_eq!(serde_json::from_value(json!(none)).ok(), Some(none));
}
