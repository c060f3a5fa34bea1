//! Clocks that stand for another.

#[cfg(feature = "std")]
use std::{boxed::Box, rc::Rc, sync::Arc};

use super::{Clock, TickSource};

/// Implements `Clock` by passing each call to an inner one. The lint keeps a new method, which
/// has a default, from being forgotten here.
macro_rules! forward_clock {
    (impl[$($generics:tt)*] for $Outer:ty, |$outer:ident| $inner:expr, $recording:expr) => {
        #[deny(clippy::missing_trait_methods)]
        impl<$($generics)*> $crate::clock::Clock for $Outer {
            forward_clock! { $outer, $inner;
                fn start() -> Option<$crate::units::Rate>;
                fn tick_rate() -> Option<$crate::units::Rate>;
                fn refresh_rate() -> Option<$crate::units::Rate>;
                fn bits() -> u32;
                fn ticks() -> Option<u64>;
                fn has_stopped() -> bool;
                fn constant_rate() -> Option<&'static $crate::units::Rate>;
                fn now() -> Result<$crate::date::Epoch, $crate::date::ClockError>;
                fn sleep(span: $crate::units::Span);
            }

            #[inline]
            fn recording(&self) -> $crate::clock::recording::Recording<'_> {
                $recording(self)
            }
        }
    };
    ($outer:ident, $inner:expr; $(fn $name:ident($($given:ident: $Given:ty),*) $(-> $Out:ty)?;)+) => {
        $(#[inline]
        fn $name(&self $(, $given: $Given)*) $(-> $Out)? {
            let $outer = self;
            $crate::clock::Clock::$name($inner $(, $given)*)
        })+
    };
}

macro_rules! forward_through {
    ($($Pointer:ty),+) => {
        $(forward_clock!(impl[C: Clock + ?Sized] for $Pointer, |pointer| &**pointer, C::recording);

        #[diagnostic::do_not_recommend]
        impl<C: TickSource + ?Sized> TickSource for $Pointer {})+
    };
}

forward_through!(&C);
#[cfg(feature = "std")]
forward_through!(Box<C>, Rc<C>, Arc<C>);
