//! Checks that stop a build where an SDK's header contradicts the entry, so that time would be wrong.
//!
//! A harmless difference, such as another spelling or a wider result, goes on building.

use super::spell;
use crate::model::{Argument, Call, Scalar};
use crate::plan::{Local, Outcome, Routine, Value};

/// A compiler's error shows this name.
const MESSAGE: &str = "dusk_the_header_has_another_width_so_mend_or_extend_the_entry";

/// The bits that a routine needs of the one number that it reads, as C.
#[derive(Clone, Copy, Default)]
pub struct Needed<'a>(Option<(Local, &'a str)>);

impl<'a> Needed<'a> {
    /// Only a counter needs any. A narrower date, rate or zone keeps its value.
    pub fn by(routine: &Routine, counter_bits: Option<&'a str>) -> Self {
        let Outcome::Value(value) = &routine.outcome else {
            return Self(None);
        };
        let Some((local, kind)) = sole_number(value) else {
            return Self(None);
        };
        Self(
            counter_bits
                .filter(|_| !kind.is_float())
                .map(|bits| (local, bits)),
        )
    }

    fn of(self, local: Local) -> Option<&'a str> {
        self.0.filter(|it| it.0 == local).map(|it| it.1)
    }
}

/// The number whose low bits are those of a value, if there is only one.
fn sole_number(value: &Value) -> Option<(Local, Scalar)> {
    if let Value::Local(local, kind) = value {
        Some((*local, *kind))
    } else if let Value::Cast(inner, _) | Value::Masked(inner, _) = value {
        sole_number(inner)
    } else if let Value::Sum(terms, _) = value
        && let [(inner, 1)] = &terms[..]
    {
        sole_number(inner)
    } else {
        None
    }
}

fn refuse_if(condition: &str) -> String {
    format!(
        "{{\n    typedef char {MESSAGE}\n        [{condition} ? -1 : 1];\n    (void)sizeof({MESSAGE});\n}}"
    )
}

/// GCC and Clang can compare types in C. C++ refuses a wrong pointer by itself.
fn refuse_if_declared(name: &str, as_if: &str, is_wrong: &str) -> String {
    let check = refuse_if("DUSK_TIME_ANY_NUMBER(DUSK_TIME_IS_WRONG)");
    format!(
        "#if defined(__GNUC__) && !defined(__cplusplus) && !defined({name})\n\
         #define DUSK_TIME_IS_WRONG(sdk) \\\n    \
         (__builtin_types_compatible_p(__typeof__({name}), {as_if}) && \\\n     {is_wrong})\n\
         {check}\n#undef DUSK_TIME_IS_WRONG\n#endif"
    )
}

/// For a call of a function that a header declares. `expression` is the call, and `parameters` are
/// the types that the entry gives it.
pub fn of_call(
    call: &Call,
    name: &str,
    expression: &str,
    parameters: &[String],
    needed: Needed,
) -> Vec<String> {
    let of_result = needed
        .of(Local::Returned)
        .map(|bits| refuse_if(&format!("8 * sizeof({expression}) < {bits}")));
    let (mut checks, mut seen) = (Vec::from_iter(of_result), Vec::new());
    for (index, argument) in call.arguments.iter().enumerate() {
        let Argument::Out { part, c_type } = argument else {
            continue;
        };
        let bits = needed.of(Local::Argument(index)).unwrap_or("0");
        if let Some(sdk) = c_type.as_deref().filter(|it| *it != "void") {
            // The two are in a union, so a wider one overruns nothing.
            checks.extend((bits != "0").then(|| refuse_if(&format!("8 * sizeof({sdk}) < {bits}"))));
        } else if !seen.contains(&part.scalar) {
            seen.push(part.scalar);
            // Pointers that the entry has alike are likely to be wrong alike.
            let each = parameters.iter().map(|it| {
                if *it == parameters[index] {
                    "sdk *"
                } else {
                    it
                }
            });
            let as_if = format!(
                "__typeof__({expression})({})",
                Vec::from_iter(each).join(", ")
            );
            let ours = spell::scalar(part.scalar);
            let is_wrong = format!(
                "(sizeof(sdk) > sizeof({ours}) || DUSK_TIME_MISREADS(sdk, {ours}, {bits}))"
            );
            checks.push(refuse_if_declared(name, &as_if, &is_wrong));
        }
    }
    checks
}

/// For a variable that a header declares. All of it must be there to be read.
pub fn of_variable(name: &str, ours: Scalar) -> String {
    let ours = spell::scalar(ours);
    refuse_if_declared(
        name,
        "sdk",
        &format!("DUSK_TIME_MISREADS(sdk, {ours}, 8 * sizeof({ours}))"),
    )
}
