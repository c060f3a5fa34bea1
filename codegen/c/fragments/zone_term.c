/* Adds units * per_unit / hertz, to the nearest second, unless that is no part of a zone. */
static bool dusk_hook_add_to_zone(int64_t *zone, int64_t units, int64_t per_unit, int64_t hertz) {
    const int64_t half = hertz / 2;
    const int64_t scale = per_unit < 0 ? -per_unit : per_unit;
    const int64_t safe = (INT64_MAX - half) / scale;
    const int64_t most = safe < INT64_C(1) << 50 ? safe : INT64_C(1) << 50;
    if (units < -most || units > most) return false;

    const int64_t scaled = units * per_unit;
    const int64_t seconds = (scaled + (scaled < 0 ? -half : half)) / hertz;
    if (seconds < -(INT64_C(1) << 30) || seconds > INT64_C(1) << 30) return false;

    *zone += seconds;
    return true;
}
