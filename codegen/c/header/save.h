#pragma once
#include "epoch.h"
#include "game_loop.h"
#include "queue.h"
#include "timer.h"

/* ---- Saved games ---------------------------------------------------------------------------- */

/*
 * Each part saves exactly, as so many bytes. They are the same on every platform, Rust reads and
 * writes them too, and every later release opens them. Keep a handle as the number that it is.
 */
#define DUSK_LOOP_BYTES 149
#define DUSK_TIMER_BYTES 42
#define DUSK_QUEUE_BYTES(capacity) (26 + 21 * (uint32_t)(capacity))
#define DUSK_DATE_BYTES 24

/*
 * These give DUSK_NO_ROOM if the buffer is too short, and DUSK_OUT_OF_RANGE for a part that was
 * never set up.
 */
DUSK_TIME_API dusk_status dusk_loop_save(const dusk_loop *loop, void *buffer, size_t size);
DUSK_TIME_API dusk_status dusk_timer_save(const dusk_timer *timer, void *buffer, size_t size);
DUSK_TIME_API dusk_status dusk_queue_save(const dusk_queue *queue, void *buffer, size_t size);
DUSK_TIME_API dusk_status dusk_date_save(const dusk_date *date, void *buffer, size_t size);

/*
 * These give DUSK_MISSING for memory that was never written, DUSK_NEWER for a later format, and
 * DUSK_DAMAGED for any other bad data.
 *
 * A loop or a queue must have been set up first. A loop takes the game's time, scale, pause and
 * steps, and keeps its own clock, pacer and frame cap. A queue may be larger than the one that was
 * saved. If it is smaller, the result is DUSK_NO_ROOM.
 */
DUSK_TIME_API dusk_status dusk_loop_load(dusk_loop *loop, const void *bytes, size_t size);
DUSK_TIME_API dusk_status dusk_timer_load(dusk_timer *timer, const void *bytes, size_t size);
DUSK_TIME_API dusk_status dusk_queue_load(dusk_queue *queue, const void *bytes, size_t size);
DUSK_TIME_API dusk_status dusk_date_load(dusk_date *date, const void *bytes, size_t size);
