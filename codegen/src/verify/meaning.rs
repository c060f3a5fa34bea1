//! What the name of a member or a parameter plainly says that it holds.

use super::findings::Findings;
use crate::diagnostic::Place;
use crate::model::{Argument, DateField, DatePart, DurationPart, Fraction, Part};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Part(DatePart),
    /// A part of a second, of which there are this many.
    Fraction(u64),
    /// Something else about a date, such as the weekday.
    Other,
    Padding,
}

#[rustfmt::skip]
const WORDS: [(Meaning, &str); 11] = [
    (Meaning::Part(DatePart::Year), "year yr"),
    (Meaning::Part(DatePart::Month), "month mon"),
    (Meaning::Part(DatePart::Day), "day mday dom dayofmonth monthday"),
    (Meaning::Part(DatePart::Hour), "hour hr"),
    (Meaning::Part(DatePart::Minute), "minute min"),
    (Meaning::Part(DatePart::Second), "second sec"),
    (Meaning::Fraction(1000), "ms msec msecond milli millisec millisecond"),
    (Meaning::Fraction(1_000_000), "us usec usecond micro microsec microsecond"),
    (Meaning::Fraction(1_000_000_000), "ns nsec nsecond nano nanosec nanosecond"),
    (Meaning::Other, "week weekday wday dow dotw dayofweek yday yearday dayofyear \
        subsec subsecond isdst"),
    (Meaning::Padding, "pad padding reserved unused"),
];

/// The words of `wDayOfWeek` or `time.day_of_week`, in lower case.
pub fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for letter in name.rsplit('.').next().unwrap_or(name).chars() {
        if !letter.is_alphabetic() || letter.is_uppercase() && previous.is_lowercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().filter(|it| it.is_alphabetic()));
        previous = letter;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

impl Meaning {
    /// `None` unless the name has exactly one meaning. It is that of the last word, so
    /// `HourFormat` has none; nor have `day_month` and ST's `Date`.
    pub fn of(name: &str) -> Option<Self> {
        let words = words(name);
        let mut rest = match &words[..] {
            [only] if only == "s" => return Some(Self::Part(DatePart::Second)),
            all if all.iter().any(|it| it == "per") => return None,
            // That letter may be a unit's, as in `uSec`, or a type's, as in `nSeconds`.
            [first, unit] if ["m", "u", "n"].contains(&&first[..]) && unit.starts_with("sec") => {
                return None;
            }
            // As in `wDay` and `usYear`, where it stands for a type.
            [first, _, ..] if first.len() == 1 || first == "us" => &words[1..],
            all => all,
        };
        let (mut found, mut last) = (Vec::new(), None);
        while let Some(word) = rest.first().filter(|it| *it != "of") {
            // The longest phrase wins, so that `day_of_week` is no day.
            let phrase =
                |length: usize| Some((length, Self::of_word(&rest.get(..length)?.concat())?));
            let known = (2..=3).rev().find_map(phrase);
            if !["bcd", "num", "out", "ptr", "val", "value"].contains(&&word[..]) {
                last = known.map(|it| it.1).or(Self::of_word(word));
                found.extend(last);
            }
            rest = &rest[known.map_or(1, |it| it.0)..];
        }
        last.filter(|last| found.iter().all(|it| it == last))
    }

    /// Whether an entry has no use for it.
    pub fn is_ignored(self) -> bool {
        matches!(self, Self::Other | Self::Padding)
    }

    fn of_word(word: &str) -> Option<Self> {
        let is_it = |it: &str| it == word || word.strip_suffix('s') == Some(it);
        let known = WORDS.iter().find(|it| it.1.split_whitespace().any(is_it));
        known.map(|it| it.0)
    }

    /// Its length, if that is fixed.
    pub fn nanoseconds(self) -> Option<u64> {
        const SECOND: u64 = 1_000_000_000;
        match self {
            Self::Part(DatePart::Day) => Some(86_400 * SECOND),
            Self::Part(DatePart::Hour) => Some(3600 * SECOND),
            Self::Part(DatePart::Minute) => Some(60 * SECOND),
            Self::Part(DatePart::Second) => Some(SECOND),
            Self::Fraction(count) => Some(SECOND / count),
            _ => None,
        }
    }
}

/// What the C standard has a program add to this member of a `struct tm`.
pub fn offset_in_tm(member: &str) -> Option<i32> {
    match member {
        "tm_year" => Some(1900),
        "tm_mon" => Some(1),
        _ => None,
    }
}

/// What an entry takes a number for.
#[derive(Clone, Copy)]
pub enum Role {
    Date(DateField),
    Weight(i64),
    Duration(DurationPart),
    /// It is passed in, like a constant.
    Given,
    /// It is neither read nor written, so it only takes up room and may stand for anything.
    Unused,
}

impl Role {
    /// Of an argument that is no pointer, or a member of a `struct`.
    pub fn of_value(argument: &Argument) -> Self {
        match argument {
            Argument::Duration(part, _) => Self::Duration(*part),
            // A zero is the same in any type, and is how padding is written.
            Argument::Integer(_, 0) => Self::Unused,
            _ => Self::Given,
        }
    }
}

impl From<Part> for Role {
    fn from(part: Part) -> Self {
        match (part.date, part.weight) {
            (Some(field), _) => Self::Date(field),
            (None, 0) => Self::Unused,
            (None, weight) => Self::Weight(weight),
        }
    }
}

/// A number that the entry uses, with the SDK's name for it.
pub struct Named {
    pub name: String,
    pub role: Role,
    pub place: Place,
    /// Whether it is a member of the C library's `struct tm`.
    pub is_in_tm: bool,
}

impl Named {
    pub fn new(name: &str, role: Role, place: Place) -> Self {
        Self {
            name: name.to_owned(),
            role,
            place,
            is_in_tm: false,
        }
    }
}

/// Compares the numbers of one call with their names. `hz` is its source's rate, if that is fixed.
pub fn compare(numbers: &[Named], hz: Option<Fraction>, findings: &mut Findings) {
    let mut weighted = Vec::new();
    for number in numbers {
        let Some(meaning) = Meaning::of(&number.name) else {
            continue;
        };
        match number.role {
            Role::Date(field) => date_field(number, field, meaning, findings),
            Role::Duration(part) => duration(number, part, meaning, hz, findings),
            Role::Weight(_) if meaning == Meaning::Padding => {
                let message = format!("the entry reads a number from the SDK's `{}`", number.name);
                findings.warning(
                    number.place,
                    message,
                    "check the order of the fields, and give padding `weight = 0`",
                );
            }
            Role::Weight(weight) => {
                weighted.extend(
                    meaning
                        .nanoseconds()
                        .map(|it| (it, weight.unsigned_abs(), number)),
                );
            }
            Role::Given | Role::Unused => {}
        }
    }
    weights(weighted, findings);
}

fn date_field(number: &Named, field: DateField, meaning: Meaning, findings: &mut Findings) {
    let (name, is) = (&number.name, field.is.name());
    let part = if field.is == DatePart::Hour12 {
        DatePart::Hour
    } else {
        field.is
    };
    // A flag, or what a shift finds, shares its member with the part that names it.
    if !DatePart::NUMBERS.contains(&part) || field.shift != 0 {
        return;
    }
    if meaning != Meaning::Part(part) {
        let help = match meaning {
            Meaning::Part(part) => format!("write `is = \"{}\"`", part.name()),
            _ => "write `weight = 0` in place of `is`".to_owned(),
        };
        let message = format!("the entry reads the {is} from the SDK's `{name}`");
        return findings.error(
            number.place,
            message,
            help + ", and keep to the SDK's order",
        );
    }
    if let Some(add) = offset_in_tm(name).filter(|it| number.is_in_tm && *it != field.add) {
        let message = format!("`{name}` of a `struct tm` is the {is} less {add}");
        findings.error(number.place, message, format!("write `add = {add}`"));
    }
}

fn duration(
    number: &Named,
    part: DurationPart,
    meaning: Meaning,
    hz: Option<Fraction>,
    findings: &mut Findings,
) {
    let (name, place) = (&number.name, number.place);
    match (part, meaning) {
        (DurationPart::Seconds, Meaning::Fraction(_))
        | (DurationPart::Fraction, Meaning::Part(DatePart::Second)) => {
            let message = format!("the entry passes the {} as the SDK's `{name}`", part.key());
            findings.error(place, message, "exchange `seconds` and `fraction`");
        }
        (DurationPart::Fraction, Meaning::Fraction(count))
            if hz != Some(Fraction::whole(count)) =>
        {
            let message = format!("by its name, `{name}` is not in units of the entry's `hz`");
            findings.warning(place, message, format!("write `hz = {count}`"));
        }
        _ => {}
    }
}

/// Each is a unit in nanoseconds, and a weight. It only warns, since an SDK may misname a unit.
fn weights(mut all: Vec<(u64, u64, &Named)>, findings: &mut Findings) {
    all.sort_by_key(|it| it.0);
    // Two of one unit are the halves of a number.
    if all.windows(2).any(|it| it[0].0 == it[1].0) {
        return;
    }
    for pair in all.windows(2) {
        let [(unit, weight, small), (large_unit, large_weight, large)] = [pair[0], pair[1]];
        let times = large_unit / unit;
        if weight.checked_mul(times) != Some(large_weight) {
            let (name, small) = (&large.name, &small.name);
            let message = format!("by their names, one of `{name}` is {times} of `{small}`");
            let help =
                format!("give `{name}` {times} times the `weight` of `{small}`, and check `hz`");
            findings.warning(large.place, message, help);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The names are those of real SDKs.
    #[test]
    fn a_name_has_its_plain_meaning_or_none() {
        let part = |name| DatePart::named(name).map(Meaning::Part);
        for (names, meaning) in [
            (
                "tm_year wYear usYear da_year RTC_Year u16Year",
                part("year"),
            ),
            ("tm_mon Month date.month month_of_year", part("month")),
            ("tm_mday wDay DayOfMonth RTC_GetDay", part("day")),
            ("Hours hour_of_day hour_bcd hour24", part("hour")),
            ("tm_min wMinute", part("minute")),
            ("tv_sec Seconds s", part("second")),
            (
                "wMilliseconds milliSecond ms",
                Some(Meaning::Fraction(1000)),
            ),
            ("tv_usec us", Some(Meaning::Fraction(1_000_000))),
            (
                "wDayOfWeek WeekDay tm_wday tm_yday day_of_year SubSeconds",
                Some(Meaning::Other),
            ),
            (
                "Date day_month uSec m_seconds HourFormat DayLightSaving daylight ticks_per_second GetTimeOfDay [0]",
                None,
            ),
        ] {
            for name in names.split(' ') {
                assert_eq!(Meaning::of(name), meaning, "{name}");
            }
        }
    }
}
