/* One number of a date, unless its bits are too many, or aren't the digits that they should be. */
static bool dusk_hook_date_number(uint64_t bits, bool bcd, int32_t add, int32_t *number) {
    if (bits > 0xFFFF) return false;
    int32_t sum = bcd ? 0 : (int32_t)bits;

    for (int shift = 12; bcd && shift >= 0; shift -= 4) {
        const int32_t digit = (int32_t)bits >> shift & 0xF;
        if (digit > 9) return false;
        sum = sum * 10 + digit;
    }
    *number = sum + add;
    return true;
}

/* No clock shows a year before 1, so that is garbage. */
static bool dusk_hook_date_seconds(const int32_t date[6], int64_t *seconds) {
    return date[0] >= 1 && dusk_civil_seconds(date, seconds);
}
