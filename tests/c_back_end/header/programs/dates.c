/* The other end of dates.rs. It has one date, and one that was kept to compare it with. */
#include "harness.h"

static dusk_date date, kept;

static void show(dusk_status status) {
    dusk_fields it;

    if (dusk_date_fields(&date, &it) != DUSK_OK) exit(5);
    printf("%d %" PRId64 " %" PRIu32 " %" PRId32 " %d %d ", status == DUSK_OK, date.seconds,
           date.nanoseconds, date.zone, date.zone_known, date.local_clock);
    printf("%d %d %d %d %d %d %d %d ", it.year, it.month, it.day, it.hours, it.minutes, it.seconds,
           it.weekday, it.day_of_year);
    printf("%" PRId64 " %" PRId64 "\n", dusk_date_seconds_since(&date, &kept),
           dusk_date_days_since(&date, &kept));
}

static void format(const dusk_date *shown, bool translated) {
    const size_t size = (size_t)number();
    size_t length;
    char *const pattern = bytes(&length), *const buffer = malloc(size);
    dusk_date_names names = dusk_date_english;

    names.am_pm[0] = names.lower_am_pm[0] = "午前";
    names.am_pm[1] = names.lower_am_pm[1] = "午後";
    length = translated ? dusk_date_strftime_in(shown, pattern, &names, buffer, size)
                        : dusk_date_strftime(shown, pattern, buffer, size);
    printf("%zu [%s]\n", length, size > 0 ? buffer : "");
    free(pattern);
    free(buffer);
}

/* A date that was filled in by hand. */
static void garbage(void) {
    dusk_date it = {0, 0, 0, true, true};
    dusk_fields fields;

    it.seconds = (int64_t)number();
    it.nanoseconds = (uint32_t)number();
    it.zone = (int32_t)number();
    (void)dusk_date_seconds_since(&it, &kept);
    (void)dusk_date_days_since(&it, &kept);
    printf("%d %d %d ", dusk_date_fields(&it, &fields) == DUSK_OUT_OF_RANGE,
           dusk_date_add_seconds(&it, 1) == DUSK_OUT_OF_RANGE,
           dusk_date_set_zone(&it, 0) == DUSK_OUT_OF_RANGE);
    format(&it, false);
}

static bool obey(void) {
    if (is("unix")) {
        const int64_t seconds = (int64_t)number();
        show(dusk_date_from_unix(&date, seconds, (uint32_t)number()));
    } else if (is("fields")) {
        int it[6];
        for (int index = 0; index < 6; index++) it[index] = (int)number();
        show(dusk_date_from_fields(&date, it[0], it[1], it[2], it[3], it[4], it[5]));
    } else if (is("zone")) {
        show(dusk_date_set_zone(&date, (int32_t)number()));
    } else if (is("add")) {
        show(dusk_date_add_seconds(&date, (int64_t)number()));
    } else if (is("now")) {
        show(dusk_date_read(&date));
    } else if (is("keep")) {
        kept = date;
    } else if (is("format") || is("translate")) {
        format(&date, is("translate"));
    } else if (is("garbage")) {
        garbage();
    } else {
        return false;
    }
    return true;
}
