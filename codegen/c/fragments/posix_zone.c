/* Compares local time with UTC within the week, since not every tm has the zone itself. */
static bool dusk_hook_posix_zone(int64_t seconds, int64_t *zone) {
    const int64_t week = INT64_C(7) * 86400;
    const {{ names.time }} instant = ({{ names.time }})seconds;
    {{ names.tm }} fields;

#ifndef __wasi__
    {{ names.library }}tzset(); /* unlike localtime, localtime_r need not look at TZ again */
#endif
    if ((int64_t)instant != seconds || {{ names.library }}localtime_r(&instant, &fields) == NULL) return false;

    const int64_t hours = (fields.tm_wday - 4) * 24 + fields.tm_hour; /* 1970 began on day 4 */
    const int64_t local = (hours * 60 + fields.tm_min) * 60 + fields.tm_sec;
    *zone = (local - seconds % week + 2 * week + week / 2) % week - week / 2;
    return true;
}
