#pragma once
#include "real.c"

/* ---- The loop: the frame cap ---------------------------------------------------------------- */

/* Up to a grain too long for each tick, which saves a division. */
static dusk_length dusk_real_roughly(const dusk_real_clock *real, uint64_t ticks) {
    dusk_length length = dusk_as_elapsed(&real->tick.period);

    dusk_multiply(&length, ticks);
    return length;
}

/*
 * Learns how late sleeps are. One that is over 500 us or a quarter of the period late is coarse.
 * It acts on three of the last eight, and stops when there are fewer than three in the last 32.
 */
static void dusk_cap_note_sleep(dusk_cap *cap, uint32_t late) {
    const uint32_t period = dusk_short_nanos(cap->beat.period);
    int coarse_sleeps = 0;

    cap->coarse = cap->coarse << 1 | (late > UINT32_C(500000) || late > period >> 2);
    if (late > period) late = period;

    /* It takes a second sleep to more than double the worst, so that a rare one costs no spinning. */
    const uint32_t believed = late / 2 > cap->worst && late > cap->peak ? cap->peak : late;
    cap->worst -= cap->worst / 256;
    if (believed > cap->worst) cap->worst = believed;
    cap->peak -= cap->peak / 64;
    if (late > cap->peak) cap->peak = late;
    for (uint32_t recent = cap->is_acting ? cap->coarse : cap->coarse & 0xFF; recent;
         recent &= recent - 1) {
        coarse_sleeps++;
    }
    cap->is_acting = coarse_sleeps >= 3;
    if (coarse_sleeps == 0) {
        cap->coarse = cap->worst = cap->peak = 0;
        cap->sleepless_frames = cap->probes = 0;
    }
}

/* Sleeps may have become finer, so it tries a shorter margin now and then, ever more rarely. */
static void dusk_cap_note_sleepless_frame(dusk_cap *cap) {
    if (++cap->sleepless_frames != 64u << cap->probes) return;
    cap->sleepless_frames = 0;
    if (cap->probes < 8) cap->probes++;
    cap->worst >>= 1;
}

/* Starts a new beat, from when the clock's total was `start`. */
static void dusk_cap_restart(dusk_cap *cap, uint64_t start) {
    cap->seen = start;
    cap->deadline = cap->beat.period;
    dusk_set(&cap->now, 0, 0);
    dusk_set(&cap->oversleep_credit, 0, 0);
}

/* Moves on to the clock's latest reading, and returns how far that is. */
static dusk_length dusk_cap_catch_up(dusk_cap *cap, const dusk_real_clock *real) {
    const dusk_length passed = dusk_real_roughly(real, real->total - cap->seen);

    cap->seen = real->total;
    dusk_add(&cap->now, &passed);
    return passed;
}

static dusk_length dusk_cap_read(dusk_cap *cap, dusk_real_clock *real) {
    /* After about 85 years its times count from 0 again. One nonsense reading can get there. */
    const dusk_length latest = {0, UINT64_C(1) << 60};

    if (dusk_is_less(&latest, &cap->now)) {
        dusk_take(&cap->deadline, &cap->now);
        dusk_set(&cap->now, 0, 0);
    }
    dusk_real_read(real);
    return dusk_cap_catch_up(cap, real);
}

/* Gives the time to the deadline, and returns false if that has come. */
static bool dusk_cap_left(const dusk_cap *cap, dusk_length *left) {
    *left = cap->deadline;
    dusk_take(left, &cap->now);
    return left->high != 0 || left->low >= DUSK_TIME_UNIT;
}

/* Gives up the deadlines that have passed, unless its own late sleep is the cause. */
static void dusk_cap_miss(dusk_cap *cap, dusk_length late) {
    dusk_length credited = cap->oversleep_credit;

    dusk_add(&credited, &cap->beat.period);
    if (!dusk_is_zero(&cap->oversleep_credit) && !dusk_is_less(&credited, &late)) {
        cap->oversleep_credit = late;
        dusk_take(&cap->oversleep_credit, &cap->beat.period);
    } else {
        dusk_set(&cap->oversleep_credit, 0, 0);
        dusk_take_periods(&late, &cap->beat.period);
        cap->deadline = cap->now;
        dusk_take(&cap->deadline, &late);
    }
    dusk_add(&cap->deadline, &cap->beat.period);
}

/* Sleeps for up to a quarter of the counter's range, so as to see each wrap, and says how long. */
static dusk_length dusk_cap_sleep(const dusk_real_clock *real, dusk_length length) {
    const uint64_t quarter = dusk_counter_mask() >> 2;
    const dusk_length longest = dusk_real_roughly(real, quarter != 0 ? quarter : 1);

    if (dusk_is_less(&longest, &length)) length = longest;
    dusk_platform_sleep(dusk_length_nanos(length));
    return length;
}

/* Sleeps, and spins for the last part. It returns false if the counter has stood for too long. */
static bool dusk_cap_wait_from(dusk_cap *cap, dusk_real_clock *real) {
    const dusk_length least_spin = DUSK_TIME_NANOS(125000);
    const uint64_t margin = cap->is_acting ? (uint64_t)cap->worst + (cap->worst >> 3) : 0;
    dusk_length left, spin = dusk_length_from_nanos(margin > UINT32_MAX ? UINT32_MAX : margin);
    const dusk_length coarse = DUSK_TIME_NANOS(1500000), *const tick = &real->tick.period;
    uint32_t equal_readings = 0, most_readings = DUSK_TIME_EQUAL_READINGS;

    dusk_add(&spin, &least_spin);

    /* A long tick is not worth spinning through. With no sleep hook, a counter that is alive can
     * then stand for a reading a nanosecond. */
    const bool is_coarse = dusk_is_less(&spin, tick) && dusk_is_less(&coarse, tick);
    if (is_coarse && real->total != cap->stalled_at) most_readings = dusk_short_nanos(*tick);
    if (most_readings >> 26 != 0) most_readings = UINT32_C(1) << 26;
    dusk_cap_left(cap, &left);
    if (dusk_is_less(&least_spin, &left) && !dusk_is_less(&spin, &left))
        dusk_cap_note_sleepless_frame(cap);

    while (dusk_cap_left(cap, &left)) {
        const uint64_t before = real->total;
        /* A sleep that the counter didn't show is not repeated, or giving up would take hours. */
        const bool sleeps = equal_readings == 0 && dusk_is_less(&spin, &left);

        if (sleeps) {
            dusk_take(&left, &spin);
            left = dusk_cap_sleep(real, left);
        } else if (is_coarse && equal_readings < 12) {
            /* Short sleeps find the tick closely. Where they are no sleep at all, a longer one does. */
            dusk_length length = dusk_shifted_down(tick, 3);

            if (equal_readings > 8) dusk_add(&length, tick);
            dusk_cap_sleep(real, length);
        } else if (equal_readings >= most_readings - 64) {
            /* A counter can stand for that many quick readings. */
            dusk_platform_sleep(UINT32_C(1000000));
        }
        dusk_real_read(real);
        equal_readings = real->total == before ? equal_readings + 1 : 0;
        if (equal_readings == most_readings) {
            cap->stalled_at = real->total;
            return false;
        }
        if (equal_readings != 0) continue;

        dusk_length passed = dusk_cap_catch_up(cap, real);
        if (sleeps) {
            dusk_take(&passed, &left);
            dusk_take(&passed, tick);
            dusk_cap_note_sleep(cap, dusk_short_nanos(passed));
        }
    }
    return true;
}

static void dusk_cap_wait(dusk_cap *cap, dusk_real_clock *real) {
    const dusk_length most_credit = DUSK_TIME_NANOS(100000000);

    dusk_cap_read(cap, real);
    dusk_length late = cap->now;
    dusk_take(&late, &cap->deadline);
    if (late.high != 0 || late.low >= DUSK_TIME_UNIT / 2) {
        dusk_cap_miss(cap, late);
    } else if (dusk_cap_wait_from(cap, real)) {
        cap->oversleep_credit = cap->now;
        dusk_take(&cap->oversleep_credit, &cap->deadline);
        if (dusk_is_less(&most_credit, &cap->oversleep_credit)) dusk_set(&cap->oversleep_credit, 0, 0);
        dusk_add(&cap->deadline, &cap->beat.period);
    }
}

/* Takes the time between two polls, and returns whether the host has a beat that is worth keeping. */
static bool dusk_cap_note_poll(dusk_cap *cap, dusk_length interval) {
    const dusk_length tolerance = dusk_shifted_down(&cap->host_interval, 2);
    const dusk_length finest = dusk_shifted_down(&cap->beat.period, 3);
    const bool is_longer = dusk_is_less(&cap->host_interval, &interval);
    dusk_length gap = is_longer ? interval : cap->host_interval;

    dusk_take(&gap, is_longer ? &cap->host_interval : &interval);
    /* With the most evidence, a beat outlasts a callback that is missed. */
    if (!dusk_is_less(&gap, &tolerance)) {
        cap->host_evidence = (uint8_t)(cap->host_evidence > 2 ? cap->host_evidence - 2 : 0);
    } else if (cap->host_evidence < 8) {
        cap->host_evidence++;
    }
    if (cap->host_evidence == 0) cap->host_interval = interval;
    return cap->host_evidence != 0 && !dusk_is_less(&cap->host_interval, &finest);
}

/* Whether the deadline has come. If so, it moves on to the next. */
static bool dusk_cap_poll(dusk_cap *cap, dusk_real_clock *real) {
    const dusk_length *const period = &cap->beat.period;
    const bool has_beat = dusk_cap_note_poll(cap, dusk_cap_read(cap, real));
    const dusk_length half =
        dusk_shifted_down(dusk_is_less(period, &cap->host_interval) ? period : &cap->host_interval, 1);
    dusk_length early, late = cap->now;

    /* On a beat, the poll that is nearest to the deadline takes it. */
    if (dusk_cap_left(cap, &early) && (!has_beat || dusk_is_less(&half, &early))) return false;
    dusk_take(&late, &cap->deadline);
    /* A host always wakes a little late, and that is no miss. */
    if (!dusk_is_less(&late, period)) {
        dusk_cap_miss(cap, late);
        return true;
    }
    if (has_beat) {
        /* The deadlines move towards the beat by 0.2% at most, which is twice what NTSC's needs. */
        const dusk_length most = dusk_shifted_down(period, 9);

        dusk_add(&cap->deadline, dusk_is_less(&most, &late) ? &most : &late);
        dusk_take(&cap->deadline, dusk_is_less(&most, &early) ? &most : &early);
    }
    dusk_add(&cap->deadline, period);
    return true;
}
