//! Model values as C.

use crate::model::{ByInt, Fraction, Scalar};

/// The text of a comment is wrapped at this many characters.
const COMMENT_WIDTH: usize = 96;

pub fn scalar(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::U8 => "uint8_t",
        Scalar::U16 => "uint16_t",
        Scalar::U32 => "uint32_t",
        Scalar::U64 => "uint64_t",
        Scalar::I8 => "int8_t",
        Scalar::I16 => "int16_t",
        Scalar::I32 => "int32_t",
        Scalar::I64 => "int64_t",
        Scalar::CInt => "int",
        Scalar::CUint => "unsigned int",
        Scalar::CLong => "long",
        Scalar::CUlong => "unsigned long",
        Scalar::TimeT => "time_t",
        Scalar::F32 => "float",
        Scalar::F64 => "double",
        Scalar::Bool => "bool",
    }
}

/// The type that holds any reading of this type, on every target.
pub fn widened(scalar: Scalar) -> Scalar {
    match (scalar.is_float(), scalar.is_signed()) {
        (true, _) => Scalar::F64,
        (false, true) => Scalar::I64,
        (false, false) => Scalar::U64,
    }
}

/// A constant of exactly this type, or of the `int` that it is promoted to.
pub fn constant(kind: Scalar, value: i128) -> String {
    match kind {
        Scalar::Bool => (value != 0).to_string(),
        Scalar::F32 | Scalar::F64 => typed_float(kind, value as f64),
        _ if value < 0 && !kind.is_signed() => format!("({}){value}", scalar(kind)),
        // The most negative number of a type is no literal: its digits alone don't fit.
        Scalar::I64 if value == i64::MIN.into() => "INT64_MIN".to_owned(),
        Scalar::I32 | Scalar::CInt if value == i32::MIN.into() => "INT32_MIN".to_owned(),
        Scalar::CLong if value == i32::MIN.into() => "(long)INT32_MIN".to_owned(),
        Scalar::I64 if value < 0 => format!("-INT64_C({})", -value),
        Scalar::I64 => format!("INT64_C({value})"),
        Scalar::U64 => format!("UINT64_C({value})"),
        Scalar::U32 | Scalar::CUint => format!("{value}u"),
        Scalar::CLong => format!("{value}L"),
        Scalar::CUlong => format!("{value}UL"),
        Scalar::TimeT => format!("(time_t){value}"),
        Scalar::U8 | Scalar::U16 | Scalar::I8 | Scalar::I16 | Scalar::I32 | Scalar::CInt => {
            value.to_string()
        }
    }
}

pub fn hexadecimal(value: u64) -> String {
    match u32::try_from(value) {
        Ok(_) => format!("{value:#X}u"),
        Err(_) => format!("UINT64_C({value:#X})"),
    }
}

pub fn by_int(number: ByInt, spell: fn(u64) -> String) -> String {
    let (short, usual) = (spell(number.short), spell(number.usual));
    if short == usual {
        return usual;
    }
    format!("(sizeof(int) < 4 ? {short} : {usual})")
}

/// The shortest digits that give the same double.
pub fn float(value: f64) -> String {
    format!("{value:?}")
}

pub fn typed_float(kind: Scalar, value: f64) -> String {
    if kind == Scalar::F32 {
        format!("{:?}f", value as f32)
    } else {
        float(value)
    }
}

/// The initialiser of a `dusktimerate_t`.
pub fn rate(hz: Fraction) -> String {
    format!("{{{}, {}}}", hz.numerator, hz.denominator)
}

/// `(to)value`, unless it has that type already.
pub fn cast(value: &str, from: Scalar, to: Scalar) -> String {
    if from == to {
        value.to_owned()
    } else {
        format!("({}){value}", scalar(to))
    }
}

/// The sum of values of these types and weights, as a reading of type `total`.
pub fn sum(terms: &[(String, Scalar, i64)], total: Scalar) -> String {
    if let [(only, kind, 1)] = terms {
        return if kind.is_float() {
            cast(only, *kind, total)
        } else {
            only.clone()
        };
    }
    // Unsigned, because only that may wrap.
    let mut sum = String::new();
    for (value, kind, weight) in terms {
        sum += match (sum.is_empty(), *weight < 0) {
            (true, false) => "",
            (true, true) => "0 - ",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        sum += &cast(value, *kind, Scalar::U64);
        match weight.unsigned_abs() {
            1 => {}
            weight if weight.is_power_of_two() => sum += &format!(" * {}", hexadecimal(weight)),
            weight => sum += &format!(" * {weight}u"),
        }
    }
    if total == Scalar::U64 {
        sum
    } else {
        format!("(int64_t)({sum})")
    }
}

/// A memory-mapped register, to read or to assign.
pub fn register(kind: Scalar, address: u64) -> String {
    let address = match u32::try_from(address) {
        Ok(_) => format!("{address:#010X}u"),
        Err(_) => hexadecimal(address),
    };
    format!("DUSK_TIME_REGISTER({}, {address})", scalar(kind))
}

/// Such as `DUSK_TIME_PORT_READ(8, 0x71u)`, with `WRITE` and `, value` for a write.
pub fn port(verb: &str, kind: Scalar, port: u16, value: &str) -> String {
    format!("DUSK_TIME_PORT_{verb}({}, {port:#X}u{value})", kind.bits())
}

/// A string literal.
pub fn string(text: &str) -> String {
    let mut literal = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => literal.extend(['\\', character]),
            '\n' => literal += "\\n",
            '\t' => literal += "\\t",
            // Two in a row could start a trigraph.
            '?' if literal.ends_with('?') => literal += "\\?",
            _ => literal.push(character),
        }
    }
    literal + "\""
}

/// A paragraph as lines that can stand in a block comment.
pub fn comment(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in defused(text).split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < COMMENT_WIDTH => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Puts a space into whatever would open or close a comment, or be a trigraph.
fn defused(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        let completes = match character {
            '/' if safe.ends_with('*') => true,
            '*' => safe.ends_with('/'),
            _ => safe.ends_with("??") && "=/'()!<>-".contains(character),
        };
        if completes {
            safe.push(' ');
        }
        safe.push(character);
    }
    safe
}
