//! The one list of an entry's sources. Each pass goes through it, and matches on its cases.

/// Makes the enum and its list from the same lines, so that neither can lack a source.
macro_rules! sources {
    ($($source:ident = $key:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Source {
            $($source,)*
        }

        impl Source {
            pub const ALL: [Self; [$($key),*].len()] = [$(Self::$source),*];

            /// Its key in an entry.
            pub const fn key(self) -> &'static str {
                match self {
                    $(Self::$source => $key,)*
                }
            }
        }
    };
}

sources! {
    Tick = "tick",
    Real = "real",
    Zone = "zone",
    Sleep = "sleep",
    Display = "display",
}

impl Source {
    /// Whether Rust has its hooks only with `dynamic`.
    pub fn needs_dynamic(self) -> bool {
        match self {
            Self::Tick | Self::Sleep => true,
            Self::Real | Self::Zone | Self::Display => false,
        }
    }
}
