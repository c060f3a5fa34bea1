#pragma once
#include "pacer_line.c"
#include "coarse_filter.c"
#include "jitter_filter.c"
#include "grains.c"

/* ---- The pacer: from readings to whole refreshes -------------------------------------------- */

/* A lock that lasted this many frames was a true one. */
enum { DUSK_TIME_PROVEN = 256 };

DUSK_TIME_RARE
static void dusk_pacer_start_again(dusk_pacer *pacer, int32_t frame) {
    if (pacer->locked_for == DUSK_TIME_PROVEN) {
        pacer->doubt = 0;
    } else if (pacer->locked_for != 0) {
        pacer->doubt = (uint8_t)dusk_least(pacer->doubt + 2, 4);
    } else if (pacer->doubt == 0 && dusk_line_wanders(&pacer->line)) {
        pacer->doubt = 1;
    }
    pacer->locked_for = 0;
    dusk_line_start(&pacer->line, frame);
}

/* The correction that is nearest to the ideal one, and keeps game time close to the readings. */
static inline int32_t dusk_pacer_towards(const dusk_pacer *pacer, int32_t ideal) {
    const int32_t period = pacer->line.period >> 4, slack = period >> 4;
    /* A steady offset from the line can't be seen and repaying it can, so a small one stays. */
    const int32_t offset = pacer->debt - ideal - pacer->line.late;
    const int32_t eased = ideal + ((offset - dusk_most(dusk_least(offset, slack), -slack)) >> 6);
    /* So little is the clock's rounding, and a frame that is already even is left alone. */
    const int32_t correction = eased > -256 && eased < 256 ? 0 : eased;
    const int32_t most_debt = dusk_least(period - (period >> 3), INT32_C(12000000));

    return dusk_least(dusk_most(correction, pacer->debt - most_debt),
                      pacer->debt + (most_debt >> 1));
}

/* Takes a frame from 0 to 2^30 ns, and returns what to add to it. */
static inline int32_t dusk_pacer_correct(dusk_pacer *pacer, int32_t frame, bool *vouched) {
    const int32_t verdict = dusk_line_follow(&pacer->line, frame);
    int32_t wanted = pacer->debt;

    if (verdict == DUSK_TIME_LOST) {
        dusk_pacer_start_again(pacer, frame);
    } else if (pacer->locked_for == 0 ? dusk_line_convinces(&pacer->line, pacer->doubt)
                                : pacer->locked_for < DUSK_TIME_PROVEN) {
        pacer->locked_for++;
    }
    *vouched = pacer->locked_for != 0 && verdict >= 0;
    if (*vouched) wanted = dusk_pacer_towards(pacer, verdict - frame);
    if (pacer->locked_for != 0 && verdict == DUSK_TIME_STALL) wanted = 0;
    wanted = dusk_most(wanted, -frame);
    pacer->debt -= wanted;
    return wanted;
}

/* The frame changes by whole nanoseconds, so what the three owe is the whole of the difference. */
static inline void dusk_pace(dusk_pacer *pacer, dusk_filter *filter, dusk_coarse_filter *coarse_filter,
                             dusk_length *frame) {
    uint32_t nanos = UINT32_C(1) << 30;
    bool vouched;

    /* That is, under 2^30 ns. */
    if (frame->high < DUSK_TIME_UNITS_IN_NANO / 4) {
        const uint64_t coarse = dusk_shifted_down(frame, 47).low;
        uint32_t rest = (uint32_t)(coarse >> 32);

        nanos = dusk_nanos_digits(&rest, (uint32_t)coarse);
    }
    int32_t correction = dusk_pacer_correct(pacer, (int32_t)nanos, &vouched);
    if ((nanos != 0 && !coarse_filter->is_watching) ||
        !dusk_coarse_filter_correct(coarse_filter, (int32_t)nanos, &correction)) {
        correction += dusk_filter_correct(filter, (int32_t)nanos, correction, pacer->debt, vouched);
    }
    if (correction == 0) return;

    const uint32_t size = (uint32_t)(correction < 0 ? -correction : correction);
    const uint64_t units = dusk_product(size, DUSK_TIME_UNITS_IN_NANO);
    const dusk_length change = {units << 32, units >> 32};

    if (correction < 0) {
        dusk_take_wrapping(frame, &change);
    } else {
        dusk_add_quickly(frame, &change);
    }
}
