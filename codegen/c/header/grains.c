#pragma once
#include "share.c"
#include "wide.c"

/* ---- Lengths of time ------------------------------------------------------------------------ */

/*
 * A length counts grains, of which a second has 2^56 * 3^6 * 5^9 * 7 * 11. The usual periods are
 * whole units, of 2^32 grains. Where a result isn't whole, time that has passed is rounded up and a
 * period is rounded down, so no step is late. That error is too small to be worth carrying.
 */
#define DUSK_TIME_ODD_PART UINT32_C(56133)
#define DUSK_TIME_UNITS_IN_NANO (DUSK_TIME_ODD_PART << 15)
#define DUSK_TIME_UNITS_IN_SECOND (DUSK_TIME_UNITS_IN_NANO * UINT64_C(1000000000))
#define DUSK_TIME_UNIT (UINT64_C(1) << 32)

/* The length of a constant number of nanoseconds, under 2^32. */
#define DUSK_TIME_NANOS(nanos) \
    {(uint64_t)(nanos) * DUSK_TIME_UNITS_IN_NANO << 32, \
     (uint64_t)(nanos) * DUSK_TIME_UNITS_IN_NANO >> 32}

/* Whether a length may have been rounded. */
static bool dusk_may_be_rounded(const dusk_length *length) {
    return (uint32_t)length->low != 0;
}

/* These two turn a period into a time that has passed, and back. */
DUSK_TIME_RARE
static dusk_length dusk_as_elapsed(const dusk_length *period) {
    dusk_length length = *period;

    if (dusk_may_be_rounded(&length)) dusk_add_few(&length, 1);
    return length;
}

static dusk_length dusk_as_period(dusk_length length) {
    if (dusk_may_be_rounded(&length) && (length.high != 0 || length.low > 1)) length.low--;
    return length;
}

/* The denominator isn't 0. */
static dusk_rate dusk_lowest_terms(uint64_t numerator, uint64_t denominator) {
    uint64_t common = denominator;

    for (uint64_t rest = numerator % common; rest != 0;) {
        const uint64_t next = common % rest;
        common = rest;
        rest = next;
    }
    const dusk_rate rate = {numerator / common, denominator / common};
    return rate;
}

/* Whether a beat has this rate, whose denominator isn't 0. One that was never set has none. */
static bool dusk_beat_is(const dusk_beat *beat, uint64_t numerator, uint64_t denominator) {
    if (beat->rate.denominator == 0) return false;

    const dusk_rate ours = dusk_lowest_terms(beat->rate.numerator, beat->rate.denominator);
    const dusk_rate theirs = dusk_lowest_terms(numerator, denominator);
    return ours.numerator == theirs.numerator && ours.denominator == theirs.denominator;
}

/* Neither term is 0. */
DUSK_TIME_RARE
static void dusk_beat_set(dusk_beat *beat, uint64_t numerator, uint64_t denominator) {
    const dusk_length divisor = {numerator, 0};
    dusk_length rest = {DUSK_TIME_UNITS_IN_SECOND, 0};

    beat->rate.numerator = numerator;
    beat->rate.denominator = denominator;
    dusk_multiply(&rest, denominator);
    beat->period = dusk_divide(&rest, &divisor);
    dusk_multiply(&beat->period, DUSK_TIME_UNIT);
    dusk_multiply(&rest, DUSK_TIME_UNIT);
    dusk_add_few(&beat->period, dusk_divide(&rest, &divisor).low);
}

/* What the period lacks, times the numerator. The products wrap, but their difference doesn't. */
static uint64_t dusk_beat_lack(const dusk_beat *beat) {
    if (!dusk_may_be_rounded(&beat->period)) return 0;
    return beat->rate.denominator * (DUSK_TIME_UNITS_IN_SECOND << 32) -
           beat->period.low * beat->rate.numerator;
}

/* The length of so many periods, rounded up. */
DUSK_TIME_RARE
static void dusk_beat_times(const dusk_beat *beat, uint64_t count, dusk_length *length) {
    const dusk_length divisor = {beat->rate.numerator, 0};
    dusk_length lack = {dusk_beat_lack(beat), 0};

    *length = beat->period;
    dusk_multiply(length, count);
    dusk_multiply(&lack, count);
    const uint64_t more = dusk_divide(&lack, &divisor).low;
    dusk_add_few(length, more + !dusk_is_zero(&lack));
}

/* Takes whole periods off a length, and returns how many, up to UINT64_MAX. */
DUSK_TIME_RARE
static uint64_t dusk_take_periods(dusk_length *length, const dusk_length *period) {
    const dusk_length periods = dusk_divide(length, period);
    return periods.high != 0 ? UINT64_MAX : periods.low;
}

/* Divides by the odd part of a nanosecond, 16 bits at a time, from a slightly low estimate. */
static uint32_t dusk_nanos_digits(uint32_t *rest, uint32_t word) {
    uint32_t digits = 0, left = *rest;

    for (int half = 0; half < 2; half++, word <<= 16) {
        uint32_t digit = (left * (UINT32_MAX / DUSK_TIME_ODD_PART) + (word >> 16)) >> 16;

        left = (left << 16 | word >> 16) - digit * DUSK_TIME_ODD_PART;
        for (; left >= DUSK_TIME_ODD_PART; left -= DUSK_TIME_ODD_PART) digit++;
        digits = digits << 16 | digit;
    }
    *rest = left;
    return digits;
}

uint64_t dusk_length_nanos(dusk_length length) {
    const dusk_length coarse = dusk_shifted_down(&length, 47);
    uint32_t rest = (uint32_t)coarse.high;

    if (rest >= DUSK_TIME_ODD_PART) return UINT64_MAX;
    const uint64_t high = dusk_nanos_digits(&rest, (uint32_t)(coarse.low >> 32));
    return high << 32 | dusk_nanos_digits(&rest, (uint32_t)coarse.low);
}

static uint32_t dusk_short_nanos(dusk_length length) {
    const uint64_t nanos = dusk_length_nanos(length);
    return nanos > UINT32_MAX ? UINT32_MAX : (uint32_t)nanos;
}

dusk_length dusk_length_from_nanos(uint64_t nanoseconds) {
    dusk_length length;

    dusk_set_product(&length, DUSK_TIME_UNITS_IN_NANO, (uint32_t)(nanoseconds >> 32),
                     (uint32_t)nanoseconds);
    return length;
}

DUSK_TIME_RARE
dusk_length dusk_length_from_millis(uint32_t milliseconds) {
    dusk_length length = DUSK_TIME_NANOS(1000000);

    dusk_multiply(&length, milliseconds);
    return length;
}

dusk_length dusk_length_from_rate(uint32_t numerator, uint32_t denominator) {
    dusk_length length = {0, 0};
    dusk_beat beat;

    if (numerator != 0 && denominator != 0) {
        dusk_beat_set(&beat, numerator, denominator);
        dusk_beat_times(&beat, 1, &length);
    }
    return length;
}

/* The nanoseconds rounded up, so that a wait of this length is long enough. */
static uint64_t dusk_nanos_to_cover(dusk_length length) {
    dusk_add_few(&length, (DUSK_TIME_UNITS_IN_NANO - 1) * DUSK_TIME_UNIT);
    return dusk_length_nanos(length);
}

/* How far a part has come through a whole, in 65,536ths. */
static uint32_t dusk_length_share(const dusk_length *part, const dusk_length *whole) {
    if (whole->high >> 32) return dusk_share(part->high, whole->high);
    if (whole->high == 0) return dusk_share(part->low, whole->low);
    return dusk_share(dusk_shifted_down(part, 32).low, dusk_shifted_down(whole, 32).low);
}
