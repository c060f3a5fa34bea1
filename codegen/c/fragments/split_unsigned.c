/* Splits a count into seconds and nanoseconds. It divides first, so that nothing overflows. */
static bool dusk_hook_split_unsigned(uint64_t count, {{ names.rate }} rate, {{ names.date }} *date) {
    const uint64_t whole = count / rate.numerator;
    const uint64_t rest = count % rate.numerator * rate.denominator;

    if (whole > DUSK_TIME_BEYOND_ANY_DATE) return false;
    date->seconds = (int64_t)(whole * rate.denominator + rest / rate.numerator);
    date->nanoseconds = (uint32_t)(rest % rate.numerator * 1000000000 / rate.numerator);
    return true;
}
