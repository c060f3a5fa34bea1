/* One number of a date, unless its bits are too many, or aren't the digits that they should be. */
static bool dtm_date_number(uint64_t bits, bool bcd, int32_t add, int32_t *number) {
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

/* The seconds from 1970 to a date, if there is such a date. */
static bool dtm_date_seconds(const int32_t date[6], int64_t *seconds) {
    static const uint8_t lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const int32_t day = date[2], hour = date[3], minute = date[4], second = date[5];
    int32_t year = date[0], month = date[1];
    const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);

    if (year < 1 || year > 9999 || month < 1 || month > 12) return false;
    if (day < 1 || day > lengths[month - 1] + (leap && month == 2)) return false;
    if (hour < 0 || hour > 23 || minute < 0 || minute > 59) return false;
    if (second < 0 || second > 59) return false;

    /* A year that starts in March has its leap day last. */
    year -= month < 3;
    month += month < 3 ? 9 : -3;
    const int32_t leapDays = year / 4 - year / 100 + year / 400;
    const int32_t days = 365 * year + leapDays + (153 * month + 2) / 5 + day - 719469;
    *seconds = (int64_t)days * 86400 + (hour * 60 + minute) * 60 + second;
    return true;
}
