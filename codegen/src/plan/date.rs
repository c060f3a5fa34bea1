//! From the fields that a clock gives to the six numbers of its date.

use super::lower::bits_of;
use super::routine::{Date, DateNumber, Value};
use crate::model::DatePart::{self, Busy, Error, Hour, Hour12, Mode12, Mode24, Pm, Valid};
use crate::model::{DateField, Scalar};

struct Fields(Vec<(Value, DateField)>);

/// The date, and the values that say whether it is busy.
pub fn of_fields(fields: Vec<(Value, DateField)>) -> (Date, Vec<Value>) {
    let fields = Fields(fields);
    let number = |part| match part == Hour {
        true => fields.hour(),
        false => fields.number(part),
    };
    let date = Date {
        clear: fields.flags(Error),
        set: fields.flags(Valid),
        numbers: DatePart::NUMBERS.into_iter().filter_map(number).collect(),
    };
    (date, fields.flags(Busy))
}

impl Fields {
    fn each(&self, part: DatePart) -> impl Iterator<Item = (Value, DateField)> {
        let fields = self.0.iter().filter(move |(_, field)| field.is == part);
        fields.map(|(value, field)| (bits_of(value.clone(), field.shift, field.mask), *field))
    }

    fn flags(&self, part: DatePart) -> Vec<Value> {
        self.each(part).map(|(bits, _)| bits).collect()
    }

    fn number(&self, part: DatePart) -> Option<DateNumber> {
        let (mut bits, field) = self.each(part).next()?;
        if field.multiply_by > 1 {
            bits = Value::Sum(vec![(bits, field.multiply_by.into())], Scalar::U64);
        }
        let DateField { bcd, add, .. } = field;
        Some(DateNumber::Digits { bits, bcd, add })
    }

    fn hour(&self) -> Option<DateNumber> {
        let Some(hour) = self.number(Hour12) else {
            return self.number(Hour);
        };
        let (hour, pm) = (Box::new(hour), self.flags(Pm).pop()?);
        let of_12 = DateNumber::HalfDay { hour, pm };
        let Some(of_24) = self.number(Hour) else {
            return Some(of_12);
        };
        let (flag, if_set, if_clear) = match self.flags(Mode12).pop() {
            Some(flag) => (flag, of_12, of_24),
            None => (self.flags(Mode24).pop()?, of_24, of_12),
        };
        Some(DateNumber::ByFlag {
            flag,
            if_set: Box::new(if_set),
            if_clear: Box::new(if_clear),
        })
    }
}
