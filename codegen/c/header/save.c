#pragma once
#include "epoch.c"
#include "field.c"
#include "game_loop.c"
#include "queue.c"
#include "save.h"
#include "timer.c"

/* ---- Saved games ---------------------------------------------------------------------------- */

enum {
    DUSK_TIME_SAVED_TIMER = 6,
    DUSK_TIME_SAVED_QUEUE = 8,
    DUSK_TIME_SAVED_LOOP = 10,
    DUSK_TIME_SAVED_DATE = 12
};

enum { DUSK_TIME_MOST_TRUST = 64 };

/* Whether a fraction is in lowest terms, and its denominator isn't 0. */
static bool dusk_is_reduced(uint64_t numerator, uint64_t denominator) {
    return denominator != 0 && dusk_lowest_terms(numerator, denominator).denominator == denominator;
}

dusk_status dusk_loop_save(const dusk_loop *loop, void *buffer, size_t size) {
    const dusk_stepper *const stepper = &loop->stepper;
    dusk_length offset = dusk_loop_length_of(loop, loop->pending_steps);

    if (size < DUSK_LOOP_BYTES) return DUSK_NO_ROOM;
    if (!dusk_loop_is_set_up(loop) || loop->scale[1] == 0) return DUSK_OUT_OF_RANGE;
    dusk_add_wrapping(&offset, &loop->offset);

    const bool is_ahead = offset.high >> 63 != 0;
    const uint32_t shown = dusk_stepper_nearest(stepper, offset);
    offset = dusk_size_of(&offset);
    const dusk_rate scale = dusk_lowest_terms(loop->scale[0], loop->scale[1]);
    const dusk_rate rate =
        dusk_lowest_terms(stepper->step.rate.numerator, stepper->step.rate.denominator);
    dusk_writer out = dusk_write_start(buffer, DUSK_TIME_SAVED_LOOP);
    dusk_write_length(&out, &loop->elapsed);
    dusk_write_length(&out, &loop->single_steps);
    dusk_write(&out, scale.numerator, 4);
    dusk_write(&out, scale.denominator, 4);
    dusk_write(&out, loop->is_paused, 1);
    dusk_write(&out, rate.numerator, 8);
    dusk_write(&out, rate.denominator, 8);
    dusk_write_length(&out, &stepper->leftover);
    dusk_write(&out, stepper->count, 8);
    dusk_write(&out, stepper->earlier_count, 8);
    dusk_write_length(&out, &stepper->earlier);
    /* The cap on steps is a setting, so its place counts the pending steps that the offset hides. */
    dusk_write(&out, ~(loop->pending_steps > shown ? loop->pending_steps - shown : 0), 4);
    dusk_write_length(&out, &stepper->dropped);
    dusk_write_length(&out, &offset);
    dusk_write(&out, is_ahead, 1);
    dusk_write(&out, loop->trust, 1);
    return dusk_write_end(out, buffer);
}

static bool dusk_read_stepper(dusk_reader *in, dusk_stepper *stepper, uint32_t *unshown) {
    const uint64_t numerator = dusk_read(in, 8), denominator = dusk_read(in, 8);

    if (numerator == 0 || !dusk_is_reduced(numerator, denominator)) return false;
    dusk_beat_set(&stepper->step, numerator, denominator);
    stepper->leftover = dusk_read_length(in);
    stepper->count = dusk_read(in, 8);
    stepper->earlier_count = dusk_read(in, 8);
    stepper->earlier = dusk_read_length(in);
    *unshown = ~(uint32_t)dusk_read(in, 4);
    stepper->dropped = dusk_read_length(in);
    return dusk_is_less(&stepper->leftover, &stepper->step.period) &&
           stepper->earlier_count <= stepper->count;
}

dusk_status dusk_loop_load(dusk_loop *loop, const void *bytes, size_t size) {
    dusk_reader in = {NULL, false};
    dusk_stepper stepper;
    uint32_t unshown;
    const dusk_status status =
        dusk_read_start(&in, bytes, size, DUSK_TIME_SAVED_LOOP, DUSK_LOOP_BYTES);

    if (status != DUSK_OK) return status;
    const dusk_length elapsed = dusk_read_length(&in), single_steps = dusk_read_length(&in);
    const uint32_t numerator = (uint32_t)dusk_read(&in, 4),
                   denominator = (uint32_t)dusk_read(&in, 4);
    const bool is_paused = dusk_read_flag(&in);
    if (!dusk_read_stepper(&in, &stepper, &unshown)) return DUSK_DAMAGED;
    const dusk_length offset = dusk_read_length(&in);
    const bool is_ahead = dusk_read_flag(&in);
    const uint8_t trust = (uint8_t)dusk_read(&in, 1);
    const dusk_length signed_offset = is_ahead ? dusk_negated(&offset) : offset;
    const uint32_t shown = dusk_stepper_nearest(&stepper, signed_offset);
    dusk_length unshown_time = stepper.step.period;

    dusk_multiply(&unshown_time, unshown);
    if (in.is_bad || dusk_is_less(&elapsed, &single_steps) || shown > ~unshown ||
        unshown_time.high >> 61 != 0 ||
        !dusk_is_reduced(numerator, denominator) || offset.high >> 62 != 0 ||
        (is_ahead && dusk_is_zero(&offset)) || trust > DUSK_TIME_MOST_TRUST ||
        dusk_loop_set_scale(loop, numerator, denominator) != DUSK_OK) {
        return DUSK_DAMAGED;
    }
    loop->elapsed = elapsed;
    loop->single_steps = single_steps;
    loop->is_paused = is_paused;
    loop->stepper = stepper;
    loop->offset = signed_offset;
    dusk_loop_set_pending(loop, shown + unshown);
    dusk_loop_note_scale(loop);
    loop->allowed_steps = is_paused ? 0 : loop->max_steps;
    loop->trust = trust;
    return DUSK_OK;
}

dusk_status dusk_timer_save(const dusk_timer *timer, void *buffer, size_t size) {
    if (size < DUSK_TIMER_BYTES) return DUSK_NO_ROOM;
    if (dusk_is_zero(&timer->length)) return DUSK_OUT_OF_RANGE;

    dusk_writer out = dusk_write_start(buffer, DUSK_TIME_SAVED_TIMER);
    dusk_write_length(&out, &timer->length);
    dusk_write_length(&out, &timer->elapsed);
    dusk_write(&out, timer->is_overdue, 1);
    dusk_write(&out, timer->is_finished, 1);
    dusk_write(&out, timer->repeats, 1);
    dusk_write(&out, timer->is_paused, 1);
    return dusk_write_end(out, buffer);
}

dusk_status dusk_timer_load(dusk_timer *timer, const void *bytes, size_t size) {
    dusk_reader in = {NULL, false};
    dusk_timer read;
    const dusk_status status =
        dusk_read_start(&in, bytes, size, DUSK_TIME_SAVED_TIMER, DUSK_TIMER_BYTES);

    if (status != DUSK_OK) return status;
    read.length = dusk_read_length(&in);
    read.elapsed = dusk_read_length(&in);
    read.is_overdue = dusk_read_flag(&in);
    read.is_finished = dusk_read_flag(&in);
    read.repeats = dusk_read_flag(&in);
    read.is_paused = dusk_read_flag(&in);

    const bool has_ended = read.is_overdue || read.is_finished;
    if (in.is_bad || !dusk_is_less(&read.elapsed, &read.length) ||
        (has_ended && !dusk_is_zero(&read.elapsed)) ||
        (read.is_finished && (read.is_overdue || read.repeats)) ||
        (dusk_is_no_length(&read.length) && (read.repeats || !has_ended))) {
        return DUSK_DAMAGED;
    }
    *timer = read;
    return DUSK_OK;
}

dusk_status dusk_queue_save(const dusk_queue *queue, void *buffer, size_t size) {
    if (size < DUSK_QUEUE_BYTES(queue->capacity)) return DUSK_NO_ROOM;

    dusk_writer out = dusk_write_start(buffer, DUSK_TIME_SAVED_QUEUE);
    dusk_write(&out, queue->now, 8);
    dusk_write(&out, queue->postings >> 16, 8);
    dusk_write(&out, queue->capacity, 4);
    for (uint32_t index = 0; index < queue->capacity; index++) {
        dusk_write(&out, queue->places[index].handle, 8);
        dusk_write(&out, queue->places[index].due, 8);
        dusk_write(&out, queue->places[index].is_waiting, 1);
        dusk_write(&out, queue->places[index].event, 4);
    }
    return dusk_write_end(out, buffer);
}

/* Reads the saved place with this index, and returns whether its event is waiting. */
static bool dusk_read_place(dusk_reader *places, uint32_t index, dusk_place *place) {
    dusk_reader in = {places->next + 21 * index, false};

    place->handle = dusk_read(&in, 8);
    place->due = dusk_read(&in, 8);
    const bool is_waiting = place->is_waiting = dusk_read_flag(&in);
    place->event = (uint32_t)dusk_read(&in, 4);
    if (in.is_bad || (!is_waiting && (place->handle >> 16 | place->due | place->event) != 0)) {
        places->is_bad = true;
    }
    return is_waiting;
}

/* Returns how many saved places are waiting. It overwrites the indices of the queue's own. */
static uint32_t dusk_check_places(dusk_reader *in, uint32_t count, uint64_t postings,
                                  dusk_place *own) {
    uint32_t length = 0;

    for (uint32_t slot = 0; slot < count; slot++) own[slot].index = 0;
    for (uint32_t index = 0; index < count && !in->is_bad; index++) {
        dusk_place place, parent;

        if (dusk_read_place(in, index, &place)) {
            dusk_read_place(in, index > 0 ? (index - 1) / 2 : 0, &parent);
            if (index != length++ || (place.handle >> 16) - 1 >= postings) in->is_bad = true;
            if (index > 0 && !dusk_place_is_before(&parent, &place)) in->is_bad = true;
        }
        /* Each slot must be used once. */
        if ((uint16_t)place.handle >= count || own[(uint16_t)place.handle].index++ != 0)
            in->is_bad = true;
    }
    return length;
}

dusk_status dusk_queue_load(dusk_queue *queue, const void *bytes, size_t size) {
    dusk_reader in = {(const volatile unsigned char *)bytes, false};
    uint32_t count = 0;

    if (size >= DUSK_QUEUE_BYTES(0)) {
        in.next += 18;
        count = (uint32_t)dusk_read(&in, 4);
    }
    const uint32_t length = count <= UINT32_C(0x10000) ? DUSK_QUEUE_BYTES(count) : UINT32_MAX;
    const dusk_status status = dusk_read_start(&in, bytes, size, DUSK_TIME_SAVED_QUEUE, length);
    if (status != DUSK_OK) return status;
    if (count > queue->capacity) return DUSK_NO_ROOM;

    const uint64_t now = dusk_read(&in, 8), postings = dusk_read(&in, 8);
    in.next += 4;
    in.is_bad = postings >> 48 != 0;
    const uint32_t waiting = dusk_check_places(&in, count, postings, queue->places);
    if (!in.is_bad) {
        dusk_queue_init(queue, queue->places, queue->capacity, now);
        queue->length = waiting;
        queue->postings = postings << 16;
        for (uint32_t index = 0; index < count; index++)
            dusk_read_place(&in, index, &queue->places[index]);
    }
    for (uint32_t index = 0; index < queue->capacity; index++) {
        queue->places[(uint16_t)queue->places[index].handle].index = (uint16_t)index;
    }
    return in.is_bad ? DUSK_DAMAGED : DUSK_OK;
}

dusk_status dusk_date_save(const dusk_date *date, void *buffer, size_t size) {
    if (!dusk_date_is_valid(date) || (!date->zone_known && date->zone != 0))
        return DUSK_OUT_OF_RANGE;
    if (size < DUSK_DATE_BYTES) return DUSK_NO_ROOM;

    dusk_writer out = dusk_write_start(buffer, DUSK_TIME_SAVED_DATE);
    dusk_write(&out, (uint64_t)(date->seconds + date->zone), 8);
    dusk_write(&out, date->nanoseconds, 4);
    dusk_write(&out, date->zone_known, 1);
    dusk_write(&out, (uint32_t)date->zone, 4);
    dusk_write(&out, date->local_clock, 1);
    return dusk_write_end(out, buffer);
}

dusk_status dusk_date_load(dusk_date *date, const void *bytes, size_t size) {
    dusk_reader in = {NULL, false};
    dusk_date read;
    const dusk_status status =
        dusk_read_start(&in, bytes, size, DUSK_TIME_SAVED_DATE, DUSK_DATE_BYTES);

    if (status != DUSK_OK) return status;
    const uint64_t local = dusk_read(&in, 8);
    read.nanoseconds = (uint32_t)dusk_read(&in, 4);
    read.zone_known = dusk_read_flag(&in);
    read.zone = (int32_t)(uint32_t)dusk_read(&in, 4);
    read.local_clock = dusk_read_flag(&in);
    read.seconds = (int64_t)(local - (uint64_t)read.zone);
    if (in.is_bad || (!read.zone_known && read.zone != 0)) return DUSK_DAMAGED;
    return dusk_date_store(date, &read) == DUSK_OK ? DUSK_OK : DUSK_DAMAGED;
}
