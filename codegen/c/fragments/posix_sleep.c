static void dusk_hook_sleep(uint64_t nanoseconds) {
    const uint64_t seconds = nanoseconds / DUSK_TIME_SECOND;
    dusk_hook_timespec request = DUSK_TIME_ZEROED;

    request.tv_sec = (dusk_hook_time)(seconds < INT32_MAX ? seconds : INT32_MAX);
    request.tv_nsec = (long)(nanoseconds % DUSK_TIME_SECOND);
    dusk_hook_nanosleep(&request, NULL);
}
