//! The stated limits on a spec. Input past one is refused.

pub const FILE_BYTES: u64 = 4 << 20;
pub const ENTRIES: usize = 10_000;
/// Of tables, lists and dotted keys, and of `cfg` predicates.
pub const NESTING: usize = 16;
pub const EXTENDS_DEPTH: usize = 64;
pub const LIST_ITEMS: usize = 64;
pub const TEXT_BYTES: usize = 2_000;
pub const NAME_BYTES: usize = 128;

/// These two keep the arithmetic on a reading within 64 bits in C.
pub const HZ_NUMERATOR: u64 = 10_000_000_000;
pub const HZ_DENOMINATOR: u64 = 1_000_000;
/// About 30,000 years.
pub const EPOCH_OFFSET: i64 = 1_000_000_000_000;
