//! The macro and the examples, used as a user would: through cargo, from outside the checkout.

mod choosing;
mod examples;
mod expansion;
mod locating;
mod pacing;
mod zone;
