#pragma once
#include "pacer_line.c"

/* ---- Evening out the frames that the pacer doesn't vouch for -------------------------------- */

/*
 * Where a long frame tends to be followed by a short one, the readings wobble more than the screen
 * does, and a running mean is nearer the truth. Any other frames pass through. So do frames that
 * take two lengths, because such a game skips refreshes and its readings are right. Times are
 * nanoseconds, and deviations are in units of 2,048 of them.
 */
#define DUSK_TIME_MOST_OWED INT32_C(49000000)
#define DUSK_TIME_MOST_DEVIATION INT32_C(32000000)
#define DUSK_TIME_LEAST_REFRESH INT32_C(2000000)

enum { DUSK_TIME_LEAST_REPAID = 8000, DUSK_TIME_ROUNDING = 2000, DUSK_TIME_LEAST_EVIDENCE = 256 };
enum { DUSK_TIME_AGE_TO_ACT = 32, DUSK_TIME_FULL_AGE = 64 };
enum { DUSK_TIME_REGULAR = 24, DUSK_TIME_MOST_REGULAR = 128 };

static inline int32_t dusk_within(int32_t value, int32_t most) {
    return dusk_most(dusk_least(value, most), -most);
}

static inline int32_t dusk_nanos_apart(int32_t a, int32_t b) {
    return a > b ? a - b : b - a;
}

static void dusk_filter_start(dusk_filter *filter, int32_t frame, int32_t owed) {
    const dusk_filter fresh = {owed, frame, frame, 0, 0, 0, 0, 0, 0};
    *filter = fresh;
}

/* Whether the frames so far deviated by over about a sixth of the mean. */
static bool dusk_filter_is_rough(const dusk_filter *filter) {
    const int32_t quarter = dusk_least(filter->mean, DUSK_TIME_MOST_DEVIATION) >> 13;
    return filter->variance > (quarter * quarter) >> 1;
}

static void dusk_filter_weigh(dusk_filter *filter, int32_t frame) {
    const int32_t most = dusk_least(filter->mean, DUSK_TIME_MOST_DEVIATION);
    const int32_t deviation = dusk_within(frame - filter->mean, most) >> 11;
    const int32_t square = deviation * deviation;
    /* It takes a correlation under -1/8 to outweigh the square. */
    const int32_t weight = deviation * filter->recent + (square >> 3);

    /* The two limits keep one hitch from hiding the pattern for hundreds of frames. */
    filter->balance += (dusk_least(weight, filter->variance * 8) - filter->balance) >> 8;
    filter->variance += (square - filter->variance) >> 5;
    filter->balance = dusk_least(filter->balance, filter->variance >> 4);
    filter->recent = deviation + (filter->recent >> 2);
    if (filter->age < DUSK_TIME_FULL_AGE) filter->age++;
}

/* A refresh is the same size each time, and no longer than a frame. Late readings blur both. */
static void dusk_filter_note_jump(dusk_filter *filter, int32_t jump, int32_t shorter) {
    int32_t change = jump < DUSK_TIME_ROUNDING ? 1 : -1;

    if (jump >= DUSK_TIME_LEAST_REFRESH) {
        const bool fits = dusk_nanos_apart(jump, filter->jump) <= filter->jump >> 2 &&
                          jump <= shorter + (shorter >> 1);

        change = fits ? 4 : -16;
        filter->jump += (jump - filter->jump) >> 1;
    }
    filter->regularity = dusk_most(dusk_least(filter->regularity + change, DUSK_TIME_MOST_REGULAR), 0);
}

static bool dusk_filter_is_jitter(const dusk_filter *filter, int32_t shorter, int32_t longer) {
    const int32_t mean = filter->mean;
    const int32_t more = filter->age < DUSK_TIME_FULL_AGE ? filter->variance >> 6 : 0;

    /* Two frames that are both far off on one side mean that the rate is changing. */
    return shorter - mean <= mean >> 1 && mean - longer <= mean >> 1 &&
           filter->age >= DUSK_TIME_AGE_TO_ACT && filter->balance < -DUSK_TIME_LEAST_EVIDENCE - more &&
           filter->regularity < DUSK_TIME_REGULAR;
}

/* Takes a frame, and the pacer's correction and debt. It returns what more to add. */
static inline int32_t dusk_filter_correct(dusk_filter *filter, int32_t frame, int32_t paced,
                                          int32_t debt, bool vouched) {
    const int32_t length = frame + paced, last = filter->last;
    int32_t wanted = 0;

    filter->last = frame;
    if (vouched && filter->owed == 0 && dusk_nanos_apart(frame, filter->mean) < filter->mean >> 4) {
        filter->mean = length;
        filter->recent = -paced >> 11;
        if (dusk_nanos_apart(frame, last) < DUSK_TIME_ROUNDING && filter->regularity < DUSK_TIME_MOST_REGULAR)
            filter->regularity++;
        return 0;
    }
    const int32_t shorter = dusk_least(frame, last), longer = dusk_most(frame, last);
    /* A frame of over 4 times the mean is a stall. Two in a row that are so far off are a new rate. */
    if (shorter >> 2 > filter->mean || longer < filter->mean >> 2)
        dusk_filter_start(filter, frame, filter->owed);
    if (frame >> 2 <= filter->mean) {
        /* A lock that begins in a rough stretch can take long frames for missed refreshes. */
        const bool trusts_pacer = vouched && (filter->owed == 0 || !dusk_filter_is_rough(filter));
        /* A long frame and the short one after it cancel in the pair's mean. */
        const int32_t target = trusts_pacer ? length : shorter + ((longer - shorter) >> 1);
        const int32_t least = dusk_within(filter->owed, DUSK_TIME_LEAST_REPAID);

        dusk_filter_weigh(filter, frame);
        dusk_filter_note_jump(filter, longer - shorter, shorter);
        filter->mean += dusk_within(target - filter->mean, filter->mean >> 3) >> 3;
        if (!trusts_pacer && dusk_filter_is_jitter(filter, shorter, longer)) wanted = filter->mean - length;
        wanted += least + ((filter->owed - least) >> 7);
    }
    const int32_t total = filter->owed + debt;
    wanted = dusk_most(total - dusk_within(total - wanted, DUSK_TIME_MOST_OWED), -length);
    filter->owed -= wanted;
    return wanted;
}
