/* Makes an hour of 12-hour mode one from 0 to 23. Some clocks start each half at 12, others at 0. */
static bool dusk_hook_hour_of_day(bool is_pm, int32_t *hour) {
    if (*hour < 0 || *hour > 12) return false;
    *hour = (*hour == 12 ? 0 : *hour) + (is_pm ? 12 : 0);
    return true;
}
