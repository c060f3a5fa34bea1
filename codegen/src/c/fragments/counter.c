static struct {
    uint64_t last;    /* the reading to count from */
    uint64_t elapsed; /* ticks between the two latest samples */
    bool started;
    bool running;  /* starting succeeded */
    bool anchored; /* last is a real reading */
    bool failed;
} dtm_counter;

static bool dtm_is_running(void) {
    if (!dtm_counter.started) {
        dtm_counter.started = true;
        dtm_counter.running = dtm_begin();
    }
    return dtm_counter.running;
}

/* Moves on to a reading, and returns the ticks that passed. */
static uint64_t dtm_advance(uint64_t reading) {
    uint64_t ahead = (reading - dtm_counter.last) & dtm_mask;

    /* A reading that is over half of the range ahead is also a shorter way behind. */
    if (ahead > dtm_mask >> 1) {
        const uint64_t behind = (dtm_counter.last - reading) & dtm_mask;
        const uint64_t hertz = dtm_rate.numerator / dtm_rate.denominator;

        /* Slightly behind is jitter: wait for the counter to catch up. */
        if (behind <= dtm_mask >> 8 && (behind <= hertz / 4 || behind <= 16)) return 0;
        /* A wrap that would mean a gap of over 1024 seconds is a counter that was set back. */
        if (ahead / 1024 > hertz) ahead = 0;
    }
    dtm_counter.last = reading;
    return ahead;
}

/* A failed reading gives 0, and the next good one makes up for it. */
static void dtm_sample(void) {
    uint64_t reading = 0;

    dtm_counter.elapsed = 0;
    dtm_counter.failed = !dtm_is_running() || !dusk_hook_count(&reading);
    if (dtm_counter.failed) return;

    if (dtm_counter.anchored) {
        dtm_counter.elapsed = dtm_advance(reading);
    } else {
        dtm_counter.last = reading;
        dtm_counter.anchored = true;
    }
}
