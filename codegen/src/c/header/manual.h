/*
 * dusk_time.h: exact game time for PCs, handhelds and old consoles.
 *
 * It is C99, and compiles as C++ too. It needs no heap and no libm, and has no floating point
 * unless a platform's own clock does. You own all of the state, and errors are return values.
 *
 * INSTALLING
 *
 * Copy this file into your project, and include it wherever you need it. In one source file,
 * define DUSK_TIME_IMPLEMENTATION first:
 *
 *     #define DUSK_TIME_IMPLEMENTATION
 *     #include "dusk_time.h"
 *
 *     #include <stdio.h>
 *
 *     static void print(const char *line, void *user) {
 *         (void)user;
 *         puts(line);
 *     }
 *
 *     int main(void) {
 *         dusk_date now;
 *         dusk_check check;
 *         char text[40];
 *
 *         if (dusk_date_read(&now) == DUSK_OK) {
 *             dusk_date_strftime(&now, "%a %e %b %Y, %I:%M %p", text, sizeof text);
 *             puts(text);
 *         }
 *         dusk_check_against_calendar(&check, 1);
 *         dusk_check_run(&check, print, NULL);
 *         return 0;
 *     }
 *
 * On a machine that is new to you, run that self-check first. It says whether the clocks keep
 * time, and if not, what the likely cause is. Each function is described where it is declared.
 *
 * CHOOSING THE PLATFORM
 *
 * The file with the implementation needs to know the platform. Usually the compiler's own macros
 * tell. To choose for yourself, define one of the macros in the next comment. To write the hooks
 * by hand, as a test does that feeds in its own readings, define DUSK_TIME_CUSTOM_PLATFORM.
 *
 * Each platform's code starts with a comment that says what it requires, and what to link. For a
 * machine that is not listed, describe it in a spec and run `dusk-time header`.
 *
 * The licence is MIT or Apache-2.0, as you choose.
 */
