#pragma once
#include "core.c"
#include "queue.h"

/* ---- The event queue ------------------------------------------------------------------------ */

/*
 * The first places are a binary heap, and the rest are free. A handle is the number of its posting
 * times 65,536, plus a slot. A free place keeps only its slot.
 */

static bool dusk_place_is_before(const dusk_place *a, const dusk_place *b) {
    return a->due != b->due ? a->due < b->due : a->handle < b->handle;
}

static void dusk_queue_put(dusk_queue *queue, uint32_t index, const dusk_place *from) {
    dusk_place *const place = &queue->places[index];

    place->due = from->due;
    place->handle = from->handle;
    place->event = from->event;
    place->is_waiting = from->is_waiting;
    queue->places[(uint16_t)place->handle].index = (uint16_t)index;
}

static void dusk_queue_free(dusk_queue *queue, uint32_t index, uint16_t slot) {
    const dusk_place empty = {0, slot, 0, 0, false};
    dusk_queue_put(queue, index, &empty);
}

static void dusk_queue_rise(dusk_queue *queue, uint32_t hole, const dusk_place *place) {
    for (; hole > 0 && !dusk_place_is_before(&queue->places[(hole - 1) / 2], place);
         hole = (hole - 1) / 2) {
        dusk_queue_put(queue, hole, &queue->places[(hole - 1) / 2]);
    }
    dusk_queue_put(queue, hole, place);
}

/* Moves the hole down to a leaf, and lets the last event rise from there. */
static void dusk_queue_remove(dusk_queue *queue, uint32_t hole) {
    const uint32_t last = queue->length = dusk_queue_length(queue) - 1;
    const dusk_place filler = queue->places[last];

    dusk_queue_free(queue, last, (uint16_t)queue->places[hole].handle);
    if (hole == last) return;
    for (uint32_t child = 2 * hole + 1; child < last; hole = child, child = 2 * child + 1) {
        if (child + 1 < last &&
            dusk_place_is_before(&queue->places[child + 1], &queue->places[child]))
            child++;
        dusk_queue_put(queue, hole, &queue->places[child]);
    }
    dusk_queue_rise(queue, hole, &filler);
}

dusk_status dusk_queue_init(dusk_queue *queue, dusk_place *places, uint32_t capacity,
                            uint64_t now) {
    const dusk_queue empty = {places, capacity, 0, now, 0, 0, false};

    if (capacity > UINT32_C(0x10000)) return DUSK_OUT_OF_RANGE;
    *queue = empty;
    for (uint32_t slot = 0; slot < capacity; slot++) dusk_queue_free(queue, slot, (uint16_t)slot);
    return DUSK_OK;
}

dusk_status dusk_queue_copy(dusk_queue *to, const dusk_queue *from) {
    if (to->capacity < from->capacity) return DUSK_NO_ROOM;
    for (uint32_t index = 0; index < to->capacity; index++) {
        if (index < from->capacity) {
            dusk_queue_put(to, index, &from->places[index]);
        } else {
            dusk_queue_free(to, index, (uint16_t)index);
        }
    }
    to->length = from->length;
    to->now = from->now;
    to->postings = from->postings;
    to->is_firing = false;
    return DUSK_OK;
}

dusk_status dusk_queue_post_at(dusk_queue *queue, uint64_t due, uint32_t event,
                               dusk_handle *handle) {
    queue->length = dusk_queue_length(queue);
    if (queue->length == queue->capacity) return DUSK_NO_ROOM;
    if (queue->is_firing && due <= queue->now) due = queue->firing_until + 1;
    queue->postings += UINT32_C(0x10000);

    const dusk_place place = {due, queue->postings | queue->places[queue->length].handle, event, 0, true};
    dusk_queue_rise(queue, queue->length++, &place);
    if (handle) *handle = place.handle;
    return DUSK_OK;
}

dusk_status dusk_queue_post_in(dusk_queue *queue, uint64_t delay, uint32_t event,
                               dusk_handle *handle) {
    return dusk_queue_post_at(queue, dusk_add_or_max(queue->now, delay), event, handle);
}

bool dusk_queue_cancel(dusk_queue *queue, dusk_handle handle) {
    if ((uint16_t)handle >= queue->capacity) return false;

    const uint32_t index = queue->places[(uint16_t)handle].index;
    if (!queue->places[index].is_waiting || queue->places[index].handle != handle) return false;
    dusk_queue_remove(queue, index);
    return true;
}

bool dusk_queue_fire(dusk_queue *queue, uint64_t now, uint32_t *event) {
    /* An event for the last instant never fires. */
    queue->firing_until = now < UINT64_MAX ? now : UINT64_MAX - 1;
    queue->is_firing = dusk_queue_next_due(queue) <= queue->firing_until;
    if (!queue->is_firing) {
        queue->now = now;
        return false;
    }
    queue->now = queue->places[0].due;
    *event = queue->places[0].event;
    dusk_queue_remove(queue, 0);
    return true;
}

uint32_t dusk_queue_length(const dusk_queue *queue) {
    uint32_t length = queue->length;

    /* The places are the truth, in case the queue was assigned from an earlier self. */
    while (length != 0 && !queue->places[length - 1].is_waiting) length--;
    while (length != queue->capacity && queue->places[length].is_waiting) length++;
    return length;
}

uint64_t dusk_queue_next_due(const dusk_queue *queue) {
    return queue->capacity != 0 && queue->places[0].is_waiting ? queue->places[0].due : UINT64_MAX;
}
