#pragma once
#include "grains.h"

/* ---- Timers --------------------------------------------------------------------------------- */

/* A one-shot or repeating timer, on whichever time you advance it by. Its members are private. */
typedef struct {
    dusk_length length, elapsed;
    bool is_overdue, is_finished, repeats, is_paused;
} dusk_timer;

/* Sets up a timer that fires once. With no length, it fires when it is first advanced. */
DUSK_TIME_API void dusk_timer_once(dusk_timer *timer, dusk_length length);

/* Sets up a timer that fires after each period, with no drift. The period must not be 0. */
DUSK_TIME_API dusk_status dusk_timer_repeating(dusk_timer *timer, dusk_length period);

/* Takes a step or a frame, and returns how often the timer fired in it, up to UINT32_MAX. */
DUSK_TIME_API uint32_t dusk_timer_advance(dusk_timer *timer, dusk_length frame);

/*
 * Advances the cooldown of a trigger that can be held, and returns how often it fired. While it is
 * held, the timer fires as soon as it is ready, starts again, and keeps the time that ran over.
 * Otherwise it runs down and waits. One that was waiting fires once, and counts from the end of this
 * frame. A paused timer never fires, and one of no length fires once in each call.
 */
DUSK_TIME_API uint32_t dusk_timer_repeat_while(dusk_timer *timer, dusk_length frame, bool is_held);

/* Makes it ready at once: a one-shot timer finishes, and a repeating one fires when next advanced. */
DUSK_TIME_API void dusk_timer_expire(dusk_timer *timer);

/* Starts over. A paused timer stays paused. */
DUSK_TIME_API void dusk_timer_reset(dusk_timer *timer);

/*
 * Changes the length, and keeps the time that has elapsed. If that is as long already, the timer
 * fires once when it is next advanced. A finished timer stays finished until it is reset.
 */
DUSK_TIME_API dusk_status dusk_timer_set_length(dusk_timer *timer, dusk_length length);

DUSK_TIME_API void dusk_timer_set_paused(dusk_timer *timer, bool paused);

/* Whether it is a one-shot timer that has fired. */
DUSK_TIME_API bool dusk_timer_is_finished(const dusk_timer *timer);

/* The time since it started or last repeated, and the time until it next fires. */
DUSK_TIME_API uint64_t dusk_timer_elapsed_nanos(const dusk_timer *timer);
DUSK_TIME_API uint64_t dusk_timer_remaining_nanos(const dusk_timer *timer);

/* How far it has come, from 0 to 65,536. It is 65,536 only when it has finished. */
DUSK_TIME_API uint32_t dusk_timer_progress_q16(const dusk_timer *timer);
