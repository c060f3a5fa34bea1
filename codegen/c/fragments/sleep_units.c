/* The whole units in so many nanoseconds, up to `most`. */
static uint64_t dusk_hook_units(uint64_t nanoseconds, dusk_rate rate, uint64_t most) {
    const uint64_t seconds = nanoseconds / DUSK_TIME_SECOND;
    const uint64_t part = nanoseconds % DUSK_TIME_SECOND * rate.numerator / DUSK_TIME_SECOND;
    const uint64_t periods = seconds / rate.denominator;
    const uint64_t rest = (seconds % rate.denominator * rate.numerator + part) / rate.denominator;

    if (rest > most || periods > (most - rest) / rate.numerator) return most;
    return periods * rate.numerator + rest;
}
