//! The stated limits on a spec. Input past one is refused.

pub const FILE_BYTES: u64 = 4 << 20;
pub const ENTRIES: usize = 10_000;
/// Of tables, lists and dotted keys, and of `cfg` predicates.
pub const NESTING: usize = 16;
pub const EXTENDS_DEPTH: usize = 64;
pub const LIST_ITEMS: usize = 64;
pub const TEXT_BYTES: usize = 2_000;
pub const NAME_BYTES: usize = 128;

/// The size of all entries, each with what it inherits. A child costs as much as its parent again.
pub const INHERITED_BYTES: usize = 16 << 20;
/// What a value adds to that size, beside its text.
pub const VALUE_BYTES: usize = 8;
/// Of the entries that one piece of generated code chooses among, and of their size.
pub const CANDIDATES: usize = 2_000;
pub const CANDIDATE_BYTES: usize = 2 << 20;

/// These two keep the arithmetic on a reading within 64 bits in C.
pub const HZ_NUMERATOR: u64 = 10_000_000_000;
pub const HZ_DENOMINATOR: u64 = 1_000_000;
/// About 30,000 years.
pub const EPOCH_OFFSET: i64 = 1_000_000_000_000;
