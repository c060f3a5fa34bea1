//! Finds a function in the tables that a header declares.

use super::comparison::WRAP;
use super::probe::Headers;
use super::types::{Function, Shape};
use crate::diagnostic::{Diagnostics, closest, one_of};

/// Where some members lead.
pub struct Destination {
    /// As `table` lists them.
    pub slots: Vec<u32>,
    /// The function, as a C expression.
    pub callee: String,
    pub function: Function,
}

/// The message and the help, where they lead to no function.
pub type DeadEnd = (String, String);

/// `path` is the type of the first table, and then `.` and a member for each slot.
pub fn follow(headers: &Headers, path: &str) -> Result<Result<Destination, DeadEnd>, Diagnostics> {
    let mut names = path.split('.');
    let first = names.next().unwrap_or(path);
    let (mut callee, mut slots) = (format!("(({first} *)0)"), Vec::new());
    let Some(mut kind) = headers.type_of(&callee)? else {
        let help = "name the first table's type as C does, with `struct` unless it is a typedef";
        return Ok(Err((
            format!("the header declares no `{first}`"),
            help.to_owned(),
        )));
    };
    let mut reached = first;
    for name in names {
        let Some(table) = kind.pointee().cloned() else {
            let message = format!(
                "`{reached}` is {}, and no pointer to a table",
                kind.describe()
            );
            let help = "each member but the last must point to a table; for a struct within a table, name that struct's own type first, and hand over its address";
            return Ok(Err((message, help.to_owned())));
        };
        let spelling = &table.spelling;
        let Shape::Record(members) = &table.shape else {
            let message = format!("the header doesn't say what is in `{spelling}`");
            let help = "name a struct and not a pointer to one, and add the header that defines it";
            return Ok(Err((message, help.to_owned())));
        };
        callee += &format!("->{name}");
        let is_it = |path: &str| path.split(['.', '[']).next() == Some(name);
        let member = members.iter().find(|it| is_it(&it.name));
        let (Some(member), Some(found)) = (member, headers.type_of(&callee)?) else {
            let pointers = members.iter().filter(|it| it.element.pointee().is_some());
            let pointers = pointers.map(|it| it.name.as_str());
            let help = format!(
                "did you mean {}?",
                match closest(name, pointers.clone()) {
                    Some(close) => one_of([close]),
                    None => one_of(pointers),
                }
            );
            return Ok(Err((format!("`{spelling}` has no member `{name}`"), help)));
        };
        let (offset, width) = (member.offset, kind.bytes);
        if !offset.is_multiple_of(width) {
            let message = format!(
                "`{name}` is at offset {offset} of `{spelling}`, which is no multiple of a pointer's {width} bytes"
            );
            return Ok(Err((message, WRAP.to_owned())));
        }
        slots.push((offset / width) as u32);
        (kind, reached) = (found, name);
    }
    Ok(match kind.function() {
        Some(function) => Ok(Destination {
            slots,
            callee,
            function: function.clone(),
        }),
        None => Err((
            format!(
                "`{reached}` is no pointer to a function: the SDK has {}",
                kind.describe()
            ),
            "end with the member that holds the function".to_owned(),
        )),
    })
}
