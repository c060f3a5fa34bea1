//! Integer helpers for fractions.

/// The fraction in lowest terms. If a term would pass `limit`, its last convergent that doesn't.
pub(crate) const fn fit(mut numerator: u128, mut denominator: u128, limit: u64) -> (u64, u64) {
    let (mut older, mut best) = ((0, 1), (1, 0));
    while denominator != 0 {
        let whole = numerator / denominator;
        let next = (
            whole.saturating_mul(best.0).saturating_add(older.0),
            whole.saturating_mul(best.1).saturating_add(older.1),
        );
        if next.0 > limit as u128 || next.1 > limit as u128 {
            break;
        }
        (older, best) = (best, next);
        (numerator, denominator) = (denominator, numerator % denominator);
    }
    match best {
        (_, 0) => (limit, 1),
        _ => (best.0 as u64, best.1 as u64),
    }
}

/// As [`fit`], but never 0.
pub(crate) const fn fit_positive(numerator: u128, denominator: u128, limit: u64) -> (u64, u64) {
    match fit(numerator, denominator, limit) {
        (0, _) => (1, limit),
        fitted => fitted,
    }
}

pub(crate) const fn greatest_common_divisor(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// Quotient and remainder, for a divisor above 0, by shifting and subtracting.
///
/// On a processor with no divider this is a fraction of the size of the compiler's routine.
#[inline(never)]
pub(crate) const fn divide(mut dividend: u64, divisor: u64) -> (u64, u64) {
    let (mut shifted, mut places) = (divisor, 1_u32);
    while shifted <= dividend >> 1 {
        shifted <<= 1;
        places += 1;
    }
    let mut quotient = 0;
    while places != 0 {
        quotient <<= 1;
        if dividend >= shifted {
            dividend -= shifted;
            quotient |= 1;
        }
        shifted >>= 1;
        places -= 1;
    }
    (quotient, dividend)
}

/// `part / whole` for a part that is less than the whole. Rounding never makes it 1.
pub(crate) const fn below_one(part: u64, whole: u64) -> f32 {
    ((part as f64 / whole as f64) as f32).min(1.0_f32.next_down())
}
