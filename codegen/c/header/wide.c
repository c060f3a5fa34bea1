#pragma once
#include "grains.h"

/* ---- Arithmetic on lengths ------------------------------------------------------------------ */

/* Marks a function that few frames call, so that it is built small, and only once. */
#if defined(__clang__)
#define DUSK_TIME_RARE __attribute__((cold, noinline, minsize))
#elif defined(__GNUC__)
#define DUSK_TIME_RARE __attribute__((cold, noinline))
#else
#define DUSK_TIME_RARE
#endif

/* A length is under 2^127, so its top bit is free to show an overflow. Each result is in `a`. */

static inline void dusk_set(dusk_length *a, uint64_t high, uint64_t low) {
    a->high = high;
    a->low = low;
}

/* On a small processor, an assignment would call memcpy. */
static inline void dusk_copy(dusk_length *a, const dusk_length *b) {
    dusk_set(a, b->high, b->low);
}

static bool dusk_is_zero(const dusk_length *a) {
    return (a->high | a->low) == 0;
}

/* A function that ends in `_quickly` is the one for each frame, and is built into its caller. */
static inline bool dusk_is_less_quickly(const dusk_length *a, const dusk_length *b) {
    return a->high != b->high ? a->high < b->high : a->low < b->low;
}

DUSK_TIME_RARE
static bool dusk_is_less(const dusk_length *a, const dusk_length *b) {
    return dusk_is_less_quickly(a, b);
}

static inline void dusk_add_wrapping(dusk_length *a, const dusk_length *b) {
    const uint64_t low = a->low + b->low;
    uint64_t high = a->high + b->high;

    if (low < a->low) high++;
    dusk_set(a, high, low);
}

static inline void dusk_take_wrapping(dusk_length *a, const dusk_length *b) {
    uint64_t high = a->high - b->high;

    if (a->low < b->low) high--;
    dusk_set(a, high, a->low - b->low);
}

/* These stop at the longest length, and at 0. */
static inline void dusk_add_quickly(dusk_length *a, const dusk_length *b) {
    dusk_add_wrapping(a, b);
    if (a->high >> 63) dusk_set(a, INT64_MAX, UINT64_MAX);
}

DUSK_TIME_RARE
static void dusk_add(dusk_length *a, const dusk_length *b) {
    dusk_add_quickly(a, b);
}

DUSK_TIME_RARE
static void dusk_add_few(dusk_length *a, uint64_t few) {
    const dusk_length b = {few, 0};
    dusk_add(a, &b);
}

DUSK_TIME_RARE
static void dusk_take(dusk_length *a, const dusk_length *b) {
    if (dusk_is_less(a, b)) b = a;
    dusk_take_wrapping(a, b);
}

/* These two take a length as signed. */
static dusk_length dusk_negated(const dusk_length *a) {
    dusk_length negated = {0, 0};

    dusk_take_wrapping(&negated, a);
    return negated;
}

static dusk_length dusk_size_of(const dusk_length *a) {
    return a->high >> 63 ? dusk_negated(a) : *a;
}

/* By 1 to 63 bits. */
static inline dusk_length dusk_shifted_down(const dusk_length *a, unsigned bits) {
    const dusk_length shifted = {a->high << (64 - bits) | a->low >> bits, a->high >> bits};
    return shifted;
}

/* By halves, which is far quicker than a library's routine where a multiply gives 32 bits. */
static uint64_t dusk_product(uint32_t a, uint32_t b) {
    const uint32_t a_low = a & 0xFFFF, b_low = b & 0xFFFF, a_high = a >> 16, b_high = b >> 16;
    const uint32_t low = a_low * b_low;
    const uint32_t first = a_high * b_low + (low >> 16);
    const uint32_t second = a_low * b_high + (first & 0xFFFF);
    const uint32_t high = a_high * b_high + (first >> 16) + (second >> 16);

    return (uint64_t)high << 32 | (uint32_t)(second << 16 | (low & 0xFFFF));
}

/* Sets a length to count * each * 2^32, which must fit. */
static inline void dusk_set_product(dusk_length *a, uint32_t count, uint32_t high, uint32_t low) {
    const uint64_t lower = dusk_product(count, low);

    a->low = lower << 32;
    a->high = dusk_product(count, high) + (lower >> 32);
}

DUSK_TIME_RARE
static void dusk_multiply(dusk_length *a, uint64_t times) {
    const uint32_t words[4] = {(uint32_t)a->low, (uint32_t)(a->low >> 32), (uint32_t)a->high,
                               (uint32_t)(a->high >> 32)};
    uint32_t sum[6] = {0, 0, 0, 0, 0, 0};

    for (uint32_t *row = sum; times != 0; row++, times >>= 32) {
        for (int place = 0; place < 4; place++) {
            /* The word above the row holds the carry. */
            const uint64_t total =
                dusk_product(words[place], (uint32_t)times) + row[place] + row[4];
            row[place] = (uint32_t)total;
            row[4] = (uint32_t)(total >> 32);
        }
    }
    dusk_set(a, (uint64_t)sum[3] << 32 | sum[2], (uint64_t)sum[1] << 32 | sum[0]);
    if (sum[5] | sum[4] | sum[3] >> 31) dusk_set(a, INT64_MAX, UINT64_MAX);
}

DUSK_TIME_RARE
static void dusk_double(dusk_length *a) {
    dusk_set(a, a->high << 1 | a->low >> 63, a->low << 1);
}

DUSK_TIME_RARE
static void dusk_halve(dusk_length *a) {
    dusk_set(a, a->high >> 1, a->high << 63 | a->low >> 1);
}

/* Leaves the remainder. It takes a moment for each bit of the quotient. The divisor isn't 0. */
DUSK_TIME_RARE
static dusk_length dusk_divide(dusk_length *a, const dusk_length *divisor) {
    dusk_length shifted = *divisor, quotient = {0, 0};
    int places = 0;

    for (; dusk_is_less(&shifted, a) && shifted.high >> 63 == 0; places++) dusk_double(&shifted);
    for (; places >= 0; places--) {
        dusk_double(&quotient);
        if (!dusk_is_less(a, &shifted)) {
            dusk_take(a, &shifted);
            quotient.low |= 1;
        }
        dusk_halve(&shifted);
    }
    return quotient;
}

/* Divides the remainder so far and one more word, by as many bits at a time as fit. */
static uint32_t dusk_divide_word(uint32_t *rest, uint32_t word, uint32_t divisor) {
    const int bits = divisor >> 16 ? 8 : 16;

    for (int done = 0; done < 32; done += bits) {
        const uint32_t part = *rest << bits | word >> (32 - bits);
        const uint32_t digit = part < divisor ? 0 : part / divisor;

        *rest = part - digit * divisor;
        word = word << bits | digit;
    }
    return word;
}

/* Leaves the quotient, and returns the remainder. The divisor is from 1 to 2^24. */
static uint32_t dusk_divide_small(dusk_length *a, uint32_t divisor) {
    uint32_t rest = 0;

    for (uint64_t *half = &a->high;; half = &a->low) {
        const uint64_t upper = dusk_divide_word(&rest, (uint32_t)(*half >> 32), divisor);

        *half = upper << 32 | dusk_divide_word(&rest, (uint32_t)*half, divisor);
        if (half == &a->low) return rest;
    }
}
