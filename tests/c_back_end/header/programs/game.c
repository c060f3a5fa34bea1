/* The other end of game_loop.rs, events.rs and saves.rs. It has one of each part. */
#include "harness.h"

static dusk_loop loop;
static dusk_timer timer;
static dusk_queue queue;
static dusk_date date;

static uint32_t word(void) {
    return (uint32_t)number();
}

static void say(uint64_t value) {
    printf("%" PRIu64 "\n", value);
}

/* A kind of length, and two numbers. */
static dusk_length length(void) {
    const uint64_t kind = number(), first = number(), second = number();

    if (kind == 0) return dusk_length_from_nanos(first);
    if (kind == 1) return dusk_length_from_millis((uint32_t)first);
    if (kind == 2) return dusk_length_from_rate((uint32_t)first, (uint32_t)second);
    return kind == 3 ? dusk_loop_step(&loop) : dusk_loop_game_delta(&loop);
}

static void say_frame(void) {
    uint32_t scale[2], speed[2] = {0, 0};

    dusk_loop_scale(&loop, &scale[0], &scale[1]);
    dusk_loop_display_lock(&loop, &speed[0], &speed[1]);
    printf("%" PRIu32 " %" PRIu32, scale[0], scale[1]);
    printf(" %" PRIu32 " %" PRIu32, speed[0], speed[1]);
    printf(" %" PRIu32 " %" PRIu64 " %" PRIu64, dusk_loop_alpha_q16(&loop),
           dusk_length_nanos(dusk_loop_real_delta(&loop)),
           dusk_length_nanos(dusk_loop_game_delta(&loop)));
    printf(" %" PRIu64 " %" PRIu64 " %" PRIu64, dusk_loop_step_count(&loop),
           dusk_loop_elapsed_nanos(&loop), dusk_loop_dropped_nanos(&loop));
    printf(" %" PRIu32 " %d %d", dusk_loop_refresh_nanos(&loop), dusk_loop_is_paused(&loop),
           dusk_loop_clock_failed(&loop));
    printf(" %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", machine[COUNT], machine[SLEPT],
           machine[STARTS]);
}

static bool obey_loop(void) {
    dusk_step step;

    if (is("init") || is("paced") || is("scale") || is("rate") || is("cap")) {
        const uint32_t numerator = word(), denominator = word();
        say((is("init")    ? dusk_loop_init
             : is("paced") ? dusk_loop_init_paced
             : is("scale") ? dusk_loop_set_scale
             : is("rate")  ? dusk_loop_set_step_rate
                           : dusk_loop_set_frame_cap)(&loop, numerator, denominator) == DUSK_OK);
    } else if (is("frame")) {
        dusk_loop_frame(&loop);
        say_frame();
    } else if (is("given")) {
        dusk_loop_advance(&loop, length());
        say_frame();
    } else if (is("poll")) {
        if (dusk_loop_poll(&loop)) say_frame();
    } else if (is("take")) {
        say(dusk_loop_take_steps(&loop));
    } else if (is("step")) {
        if (!dusk_loop_next_step(&loop, &step)) return puts("none") >= 0;
        printf("%" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", step.number, step.time_nanos,
               step.real_time_nanos, dusk_length_nanos(step.length));
    } else if (is("stamp")) {
        say(dusk_loop_real_now_nanos(&loop));
    } else if (is("count")) {
        dusk_loop_set_step_count(&loop, number());
    } else if (is("most")) {
        dusk_loop_set_max_steps(&loop, word());
    } else if (is("pause")) {
        dusk_loop_set_paused(&loop, number() != 0);
    } else if (is("single")) {
        dusk_loop_single_step(&loop);
    } else if (is("resync")) {
        dusk_loop_resync(&loop);
    } else if (is("longest")) {
        dusk_loop_set_longest_frame(&loop, word());
    } else if (is("lock")) {
        dusk_loop_set_display_lock(&loop, number() != 0);
    } else if (is("await")) {
        say(dusk_loop_nanos_until_step(&loop));
    } else if (is("until")) {
        say(dusk_loop_nanos_until_frame(&loop));
    } else {
        return false;
    }
    return true;
}

static bool obey_timer(void) {
    uint32_t result = 1;

    if (is("once")) {
        dusk_timer_once(&timer, length());
    } else if (is("repeating")) {
        result = dusk_timer_repeating(&timer, length()) == DUSK_OK;
    } else if (is("length")) {
        result = dusk_timer_set_length(&timer, length()) == DUSK_OK;
    } else if (is("advance")) {
        result = dusk_timer_advance(&timer, length());
    } else if (is("held") || is("released")) {
        result = dusk_timer_repeat_while(&timer, length(), is("held"));
    } else if (is("hold")) {
        dusk_timer_set_paused(&timer, number() != 0);
    } else if (is("expire")) {
        dusk_timer_expire(&timer);
    } else if (is("reset")) {
        dusk_timer_reset(&timer);
    } else {
        return false;
    }
    printf("%" PRIu32 " %d %" PRIu64 " %" PRIu64 " %" PRIu32 "\n", result,
           dusk_timer_is_finished(&timer), dusk_timer_elapsed_nanos(&timer),
           dusk_timer_remaining_nanos(&timer), dusk_timer_progress_q16(&timer));
    return true;
}

static bool obey_queue(void) {
    dusk_handle handle = 0;
    uint32_t event;

    if (is("queue")) {
        const uint32_t capacity = word();
        free(queue.places);
        dusk_queue_init(&queue, malloc(capacity * sizeof(dusk_place)), capacity, number());
    } else if (is("at") || is("in")) {
        const uint64_t time = number();
        (is("at") ? dusk_queue_post_at : dusk_queue_post_in)(&queue, time, word(), &handle);
        say(handle);
    } else if (is("cancel")) {
        say(dusk_queue_cancel(&queue, number()));
    } else if (is("fire")) {
        /* An even event posts another, with no delay or with some. */
        for (const uint64_t now = number(); dusk_queue_fire(&queue, now, &event);) {
            say(event);
            if (event % 2 == 0 && event != 0)
                dusk_queue_post_in(&queue, event % 3 * 1000, event / 2, NULL);
        }
        printf("%" PRIu32 " %" PRIu64 "\n", dusk_queue_length(&queue), dusk_queue_next_due(&queue));
    } else {
        return false;
    }
    return true;
}

/* The parts are numbered: the loop, the timer, the queue and the date. */
static void save(uint64_t part, size_t size) {
    unsigned char *const buffer = malloc(size);
    const dusk_status status = part == 0   ? dusk_loop_save(&loop, buffer, size)
                               : part == 1 ? dusk_timer_save(&timer, buffer, size)
                               : part == 2 ? dusk_queue_save(&queue, buffer, size)
                                           : dusk_date_save(&date, buffer, size);

    for (size_t at = 0; status == DUSK_OK && at < size; at++) printf("%02x", buffer[at]);
    puts(status == DUSK_NO_ROOM ? "no room" : "");
    free(buffer);
}

static void load(uint64_t part) {
    size_t size;
    char *const saved = bytes(&size);
    const dusk_status status = part == 0   ? dusk_loop_load(&loop, saved, size)
                               : part == 1 ? dusk_timer_load(&timer, saved, size)
                               : part == 2 ? dusk_queue_load(&queue, saved, size)
                                           : dusk_date_load(&date, saved, size);

    puts(status == DUSK_OK        ? "loaded"
         : status == DUSK_MISSING ? "blank"
         : status == DUSK_NEWER   ? "newer"
                                  : "refused");
    free(saved);
}

static bool obey(void) {
    if (is("save")) {
        const uint64_t part = number();
        save(part, (size_t)number());
    } else if (is("load")) {
        load(number());
    } else {
        return obey_loop() || obey_timer() || obey_queue();
    }
    return true;
}
