#include "../header/follow.c"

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

/* A failed reading gives 0, and the next good one makes up for it. */
static void dtm_sample(void) {
    uint64_t reading = 0;

    dtm_counter.elapsed = 0;
    dtm_counter.failed = !dtm_is_running() || !dusk_hook_count(&reading);
    if (dtm_counter.failed) return;

    if (dtm_counter.anchored) {
        const uint64_t hertz = dtm_rate.numerator / dtm_rate.denominator;
        dtm_counter.elapsed = dusk_follow(&dtm_counter.last, reading, dtm_mask, hertz);
    } else {
        dtm_counter.last = reading;
        dtm_counter.anchored = true;
    }
}
