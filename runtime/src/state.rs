//! Comparing the state of parts that also hold a clock.

/// Implements `PartialEq`, `Eq` and `Hash` over the named fields, whatever the type of the clock.
///
/// A clock is where readings come from, and is no part of the state. The pattern names every
/// field, so that a new one can't be forgotten.
macro_rules! compare_state {
    ($Part:ident $(<$FLAG:ident>)? { $($field:ident),+ $(; $clock:ident)? }) => {
        impl<C $(, const $FLAG: bool)?> PartialEq for $Part<C $(, $FLAG)?> {
            fn eq(&self, other: &Self) -> bool {
                let Self { $($field,)+ $($clock: _)? } = self;
                $(*$field == other.$field)&&+
            }
        }

        impl<C $(, const $FLAG: bool)?> Eq for $Part<C $(, $FLAG)?> {}

        impl<C $(, const $FLAG: bool)?> core::hash::Hash for $Part<C $(, $FLAG)?> {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                $(core::hash::Hash::hash(&self.$field, state);)+
            }
        }
    };
}
