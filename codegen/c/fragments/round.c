/* The nearest integer, if it is well inside 64 bits. */
static bool dusk_hook_round(double number, int64_t *nearest) {
    if (!(number > -9e18 && number < 9e18)) return false;
    *nearest = (int64_t)(number + (number < 0 ? -0.5 : 0.5));
    return true;
}
