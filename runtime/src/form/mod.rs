//! What the saved form of a part is made of. Each form stands beside its part.
//!
//! Every later release opens a form, so its names, their order and their types never change. A new
//! version of a form adds one optional field at its end.

mod error;
#[macro_use]
mod field;
#[cfg(feature = "serde")]
mod serde_length;

pub use error::Error;
pub(crate) use field::{Get, Length, Put, Sink};

use crate::units::Rate;

pub(crate) trait Part: Sized {
    type Form;

    fn form(&self) -> Self::Form;

    /// `None` if no part could have had this form.
    fn from_form(form: Self::Form) -> Option<Self>;
}

impl Part for Rate {
    type Form = [u64; 2];

    fn form(&self) -> [u64; 2] {
        [self.numerator(), self.denominator()]
    }

    fn from_form(terms: [u64; 2]) -> Option<Self> {
        let rate = Self::new(terms[0], terms[1]).ok()?;
        (rate.form() == terms).then_some(rate)
    }
}
