#pragma once
#include "core.h"

/* ---- The event queue ------------------------------------------------------------------------ */

/* Names an event until it has fired or been cancelled. No event has the handle 0. */
typedef uint64_t dusk_handle;

/* Room for one event. Its members are private. */
typedef struct {
    uint64_t due;
    dusk_handle handle;
    uint32_t event;
    uint16_t index; /* where the event is whose slot is this place's number */
    bool is_waiting;
} dusk_place;

/*
 * Events that are posted into the future. They fire in the order of their times, and those of one
 * instant in the order posted. Times are nanoseconds of whichever time you give to dusk_queue_fire,
 * such as a step's time_nanos. Its members are private.
 */
typedef struct {
    dusk_place *places;
    uint32_t capacity, length;
    uint64_t now, postings, firing_until;
    bool is_firing;
} dusk_queue;

/* Sets up an empty queue in up to 65,536 places of yours, for a time that is at `now`. */
DUSK_TIME_API dusk_status dusk_queue_init(dusk_queue *queue, dusk_place *places, uint32_t capacity,
                                          uint64_t now);

/*
 * Copies a queue into another that has been set up with as many places or more, as for a rollback.
 * An assignment is no copy, because both queues would then use the same places.
 */
DUSK_TIME_API dusk_status dusk_queue_copy(dusk_queue *to, const dusk_queue *from);

/* Post an event for a time, or for a delay after the queue's time. The handle may be null. */
DUSK_TIME_API dusk_status dusk_queue_post_at(dusk_queue *queue, uint64_t due, uint32_t event,
                                             dusk_handle *handle);
DUSK_TIME_API dusk_status dusk_queue_post_in(dusk_queue *queue, uint64_t delay, uint32_t event,
                                             dusk_handle *handle);

/* Takes an event back, and returns whether it was still waiting. */
DUSK_TIME_API bool dusk_queue_cancel(dusk_queue *queue, dusk_handle handle);

/*
 * Gives the next event that is due by `now`. Call it until it returns false:
 *
 *     while (dusk_queue_fire(&queue, step.time_nanos, &event)) handle(event);
 *
 * Meanwhile you may post and cancel, and a delay counts from the event's own time, so that a repost
 * doesn't drift. An event that is posted for that time or earlier waits until the time next moves.
 */
DUSK_TIME_API bool dusk_queue_fire(dusk_queue *queue, uint64_t now, uint32_t *event);

/* How many events are waiting, and the time of the next one, or UINT64_MAX. */
DUSK_TIME_API uint32_t dusk_queue_length(const dusk_queue *queue);
DUSK_TIME_API uint64_t dusk_queue_next_due(const dusk_queue *queue);
