use dusk_time::{Rate, Scale, Span, hz};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use dusk_time::save::text;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Config {
    #[serde(with = "dusk_time::save::text")]
    length: Span,
    #[serde(with = "dusk_time::save::text")]
    rate: Rate,
    #[serde(with = "dusk_time::save::text")]
    scale: Scale,
}

fn config(nanos: u64, rate: Rate, scale: (u32, u32)) -> Config {
    let (length, scale) = (
        Span::from_nanos(nanos),
        Scale::new(scale.0, scale.1).unwrap(),
    );
    Config {
        length,
        rate,
        scale,
    }
}

/// These values are spelt alike in both languages.
fn json_and_toml([length, rate, scale]: [&str; 3]) -> (String, String) {
    (
        format!(r#"{{"length":{length},"rate":{rate},"scale":{scale}}}"#),
        format!("length = {length}\nrate = {rate}\nscale = {scale}\n"),
    )
}

#[test]
fn what_people_write_is_read_exactly() {
    for (values, expected) in [
        (
            [r#""1.5s""#, r#""60000/1001""#, "0.25"],
            config(1_500_000_000, hz!(60000 / 1001), (1, 4)),
        ),
        (
            [r#""250ms""#, "60", r#""1/3""#],
            config(250_000_000, hz!(60), (1, 3)),
        ),
        (
            [r#"" 2 min ""#, "59.94", "2"],
            config(120_000_000_000, hz!(5994 / 100), (2, 1)),
        ),
        (
            [r#"".5h""#, r#""59.940""#, "0"],
            config(1_800_000_000_000, hz!(5994 / 100), (0, 1)),
        ),
        (
            [r#""1.001µs""#, r#""1 / 3""#, r#""0.1""#],
            config(1001, hz!(1 / 3), (1, 10)),
        ),
        (
            [r#""0.0s""#, "60.0", r#""0.0""#],
            config(0, hz!(60), (0, 1)),
        ),
    ] {
        let (json, toml) = json_and_toml(values);
        assert_eq!(serde_json::from_str::<Config>(&json).unwrap(), expected);
        assert_eq!(toml::from_str::<Config>(&toml).unwrap(), expected);
    }
}

#[test]
fn values_are_written_as_people_would() {
    for (config, values) in [
        (
            config(1_500_000_000, hz!(60000 / 1001), (1, 4)),
            [r#""1.5s""#, r#""60000/1001""#, r#""1/4""#],
        ),
        (
            config(250_000_000, hz!(60), (2, 1)),
            [r#""250ms""#, "60", "2"],
        ),
        (
            config(1_050, hz!(5_000_000_000), (0, 1)),
            [r#""1.05us""#, r#""5000000000""#, "0"],
        ),
        (config(0, hz!(1), (1, 1)), [r#""0s""#, "1", "1"]),
    ] {
        let written = (
            serde_json::to_string(&config).unwrap(),
            toml::to_string(&config).unwrap(),
        );
        assert_eq!(written, json_and_toml(values));
    }
}

#[test]
fn an_error_shows_the_value_and_what_would_do() {
    fn check<T>(read: fn(Value) -> serde_json::Result<T>, hint: &str, values: Value) {
        for value in values.as_array().unwrap() {
            let error = read(value.clone())
                .err()
                .unwrap_or_else(|| panic!("{value} was read"))
                .to_string();
            assert!(
                error.contains(hint) && error.contains(&value.to_string()),
                "{error}"
            );
        }
    }
    let (huge, tiny) = (
        format!("{}s", "9".repeat(50)),
        format!("0.{}1s", "0".repeat(50)),
    );
    let lengths = json!([
        1.5,
        2,
        "2",
        "",
        "s",
        ".s",
        "-1s",
        "1.2.3s",
        "1m",
        "1s 2ms",
        "0.5ns",
        "18446744073.709551616s",
        huge,
        tiny,
        true
    ]);
    check::<Span>(text::deserialize, "with a unit", lengths);
    let rates = json!([
        0,
        -60,
        -0.5,
        "0",
        "1/0",
        "0/1",
        "60Hz",
        "1.5/2",
        "1/2/3",
        "",
        "18446744073709551616"
    ]);
    check::<Rate>(text::deserialize, "hertz above 0", rates);
    let scales = json!([
        -1,
        -0.5,
        1e-9,
        9.99e-7,
        1_000_001,
        4_294_967_297_u64,
        "1/1000001",
        "0/0",
        "half",
        "."
    ]);
    check::<Scale>(text::deserialize, "terms up to 1,000,000", scales);
}

fn any_size() -> impl Strategy<Value = u64> {
    prop_oneof![
        (any::<u64>(), 0..64).prop_map(|(bits, shift)| bits >> shift),
        Just(u64::MAX),
        Just(1)
    ]
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn any_value_comes_back_equal(
        nanos in any_size(),
        rate in (any_size(), any_size()),
        scale in (0..=1_000_000_u32, prop_oneof![Just(1), 1..=1_000_000_u32]),
    ) {
        let config = config(nanos, Rate::new(rate.0.max(1), rate.1.max(1)).unwrap(), scale);
        let (json, toml) = (serde_json::to_string(&config)?, toml::to_string(&config)?);
        prop_assert_eq!(&serde_json::from_str::<Config>(&json)?, &config);
        prop_assert_eq!(&toml::from_str::<Config>(&toml)?, &config);
        let mut buffer = [0; 128];
        let bytes = postcard::to_slice(&config, &mut buffer).unwrap();
        prop_assert_eq!(postcard::from_bytes::<Config>(bytes).unwrap(), config);
    }
}
