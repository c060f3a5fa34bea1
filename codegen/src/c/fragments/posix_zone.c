static bool dtm_read_zone(int64_t seconds, int64_t *zone) {
    const time_t instant = (time_t)seconds;
    struct tm fields;

    if ((int64_t)instant != seconds || localtime_r(&instant, &fields) == NULL) return false;
    *zone = fields.tm_gmtoff;
    return true;
}
