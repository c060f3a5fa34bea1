/* Splits a count into seconds and nanoseconds. It divides first, so that nothing overflows. */
static bool dusk_hook_split_signed(int64_t count, {{ names.rate }} rate, {{ names.date }} *date) {
    const int64_t hertz = (int64_t)rate.numerator;
    const int64_t borrow = count % hertz < 0;
    const int64_t whole = count / hertz - borrow;
    const uint64_t rest = (uint64_t)(count % hertz + borrow * hertz) * rate.denominator;

    if (whole < -DUSK_TIME_BEYOND_ANY_DATE || whole > DUSK_TIME_BEYOND_ANY_DATE) return false;
    date->seconds = whole * (int64_t)rate.denominator + (int64_t)(rest / rate.numerator);
    date->nanoseconds = (uint32_t)(rest % rate.numerator * 1000000000 / rate.numerator);
    return true;
}
