//! Rates as people write them.

use crate::limits::{HZ_DENOMINATOR, HZ_NUMERATOR};
use crate::model::Fraction;
use crate::spec::Value;
use crate::text::{grouped, shortened};

const FORMS: &str =
    "write whole hertz, like `hz = 32_768`, or a fraction, like `hz = \"60000/1001\"`";

/// The rate, or a message and a hint.
pub fn parse(value: &Value) -> Result<Fraction, (String, String)> {
    let (numerator, denominator) = match value {
        Value::Integer(hertz) => (*hertz, 1),
        Value::Text(text) => fraction(text).ok_or_else(|| {
            let message = format!("{:?} is not a rate that a spec can hold", shortened(text));
            (message, rewritten(text))
        })?,
        Value::Float(hertz) if *hertz > 0.0 => {
            let message = "a rate with a decimal point may not be exact";
            return Err((message.into(), rewritten(&hertz.to_string())));
        }
        _ => (0, 1),
    };
    if numerator <= 0 || denominator <= 0 {
        let message = match (numerator, denominator) {
            (_, 0) => "this rate divides by zero",
            _ => "a rate must be more than zero",
        };
        return Err((message.into(), FORMS.into()));
    }
    reduced(numerator, denominator).ok_or_else(|| {
        let help = format!(
            "in lowest terms, the numerator can be up to {} and the denominator up to {}",
            grouped(HZ_NUMERATOR.into(), '_'),
            grouped(HZ_DENOMINATOR.into(), '_'),
        );
        ("this rate is out of range".into(), help)
    })
}

fn fraction(text: &str) -> Option<(i128, i128)> {
    let term = |digits: &str| digits.trim_matches(' ').replace('_', "").parse().ok();
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    Some((term(numerator)?, term(denominator)?))
}

fn reduced(numerator: i128, denominator: i128) -> Option<Fraction> {
    let (mut divisor, mut rest) = (numerator, denominator);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    let within = |term: i128, limit| u64::try_from(term / divisor).ok().filter(|it| *it <= limit);
    Some(Fraction {
        numerator: within(numerator, HZ_NUMERATOR)?,
        denominator: within(denominator, HZ_DENOMINATOR)?,
    })
}

/// The fix for something like `40.5 MHz`.
fn rewritten(text: &str) -> String {
    match with_unit(text) {
        Some(hz) if hz.denominator == 1 => {
            format!("write `hz = {}`", grouped(hz.numerator.into(), '_'))
        }
        Some(hz) => {
            // Rates of video, such as 59.94, are mostly 1000/1001 of a whole number.
            let whole = (hz.as_f64() * 1.001).round();
            let is_video =
                (20.0..=240.0).contains(&whole) && (whole / 1.001 - hz.as_f64()).abs() < 0.001;
            match is_video {
                true => format!("write `hz = \"{whole}000/1001\"`, or whichever fraction is exact"),
                false => {
                    format!("write `hz = \"{hz}\"`, or the exact fraction if this one is rounded")
                }
            }
        }
        None => FORMS.into(),
    }
}

fn with_unit(text: &str) -> Option<Fraction> {
    // A comma may be a decimal point, unless it comes before three digits.
    let thousands = |group: &str| group.bytes().take_while(u8::is_ascii_digit).count() == 3;
    if !text.split(',').skip(1).all(thousands) {
        return None;
    }
    let text = text.to_lowercase().replace([' ', '_', ','], "");
    let text = text.trim_end_matches("hz");
    let (digits, unit) = [('k', 1_000), ('m', 1_000_000), ('g', 1_000_000_000)]
        .into_iter()
        .find_map(|(prefix, unit)| Some((text.strip_suffix(prefix)?, unit)))
        .unwrap_or((text, 1));
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let number: u64 = format!("{whole}{decimals}")
        .parse()
        .ok()
        .filter(|it| *it > 0)?;
    let scale = 10_i128.checked_pow(decimals.len().try_into().ok()?)?;
    reduced(i128::from(number) * unit, scale)
}
