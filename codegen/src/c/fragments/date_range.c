/* So many seconds are out of range from any epoch, yet safe to compute with. */
#define DUSK_TIME_BEYOND_ANY_DATE INT64_C(2000000000000)

/* Whether the year is from -9999 to 9999. */
static bool dtm_is_date(int64_t seconds) {
    return seconds >= -INT64_C(377705116800) && seconds <= INT64_C(253402300799);
}
