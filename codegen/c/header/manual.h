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
 *         dusk_check check;
 *         dusk_loop loop;
 *         dusk_step step;
 *         int previous = 0, current = 0;
 *
 *         dusk_check_against_calendar(&check, 1);
 *         dusk_check_run(&check, print, NULL);
 *
 *         dusk_loop_init_paced(&loop, 60, 1);
 *         dusk_loop_set_frame_cap(&loop, 144, 1);
 *         while (current < 300) {
 *             dusk_loop_frame(&loop);
 *             while (dusk_loop_next_step(&loop, &step)) {
 *                 previous = current;
 *                 current += 100;
 *             }
 *             printf("draw at %d\n", previous + (int)(100 * dusk_loop_alpha_q16(&loop) >> 16));
 *         }
 *         return 0;
 *     }
 *
 * That program checks the machine's clocks, and then moves something by 60 fixed steps a second,
 * whatever the frame rate. With vsync, leave out the frame cap. On a machine that is new to you,
 * do run the self-check: it says whether the clocks keep time, and if not, what the likely cause is.
 *
 * WHAT IS HERE
 *
 *     dusk_loop    fixed steps, with alpha, pause, scale, single step, smoothing and a frame cap
 *     dusk_timer   cooldowns, and things that repeat
 *     dusk_queue   events that are posted into the future
 *     dusk_date    the date and zone, with arithmetic and strftime
 *     dusk_clock   the time since the start, for a port that has its own loop
 *     dusk_check   the self-check
 *
 * The first four save and load exactly, as a few bytes. Each function is described where it is
 * declared. Link with -ffunction-sections and --gc-sections, and you pay only for those you call.
 *
 * SETTINGS
 *
 * Define these before you include this file, in every source file alike.
 *
 *     DUSK_TIME_STATIC           every function is static, for a file with its own implementation
 *     DUSK_TIME_SHARED           the functions are exported from a shared library, or imported
 *     DUSK_TIME_API              what to put before each declaration, in place of either of those
 *     DUSK_TIME_FLOAT            adds two functions that return a float
 *     DUSK_TIME_INTEGERS_HEADER  an SDK's header to take bool, size_t and uint32_t from
 *
 * CHOOSING THE PLATFORM
 *
 * The file with the implementation needs to know the platform. Usually the compiler's own macros
 * tell. To choose for yourself, define one of the macros in the next comment. To write the hooks
 * by hand, as a test does that feeds in its own readings, define DUSK_TIME_CUSTOM_PLATFORM.
 * Such a port writes dusk_platform_refresh_rate only if it also defines DUSK_TIME_HAS_DISPLAY.
 *
 * Each platform's code starts with a comment that says what it requires, and what to link. For a
 * machine that is not listed, describe it in a spec and run `dusk-time header`.
 *
 * The licence is MIT or Apache-2.0, as you choose.
 */
