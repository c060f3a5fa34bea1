/* The twin of the runtime's tests/steps/world.rs, on a machine that the script describes. */
#include "harness.h"

enum { STEPS = 240, PLACES = 8, ROLLBACK = 7 };

typedef struct {
    dusk_timer fuse, blink;
    unsigned char events[DUSK_QUEUE_BYTES(PLACES)];
    uint64_t digest;
} World;

static uint64_t input_of(uint64_t seed, const dusk_step *step) {
    return (seed ^ step->number) * UINT64_C(0x9E3779B97F4A7C15) >> 40;
}

static World stepped(World world, uint64_t input, const dusk_step *step) {
    dusk_place places[PLACES];
    dusk_queue events;
    uint32_t event;

    dusk_queue_init(&events, places, PLACES, 0);
    dusk_queue_load(&events, world.events, sizeof world.events);
    while (dusk_queue_fire(&events, step->time_nanos, &event)) {
        world.digest = world.digest * 31 + event;
        if (event % 2 == 0) dusk_queue_post_in(&events, event * UINT64_C(1000000), event / 2, NULL);
    }
    if (input % 41 == 0) dusk_timer_reset(&world.fuse);
    if (input % 7 == 0) dusk_queue_post_in(&events, input % 500 * 1000000, (uint32_t)(1 + input % 96), NULL);
    world.digest = world.digest * 31 + 2 * dusk_timer_advance(&world.fuse, step->length) +
                   dusk_timer_advance(&world.blink, step->length);
    dusk_queue_save(&events, world.events, sizeof world.events);
    return world;
}

/* Prints the digest at each step. */
static bool obey(void) {
    static World worlds[STEPS + 1];
    static dusk_step steps[STEPS + 1];
    const uint64_t seed = number(), display = number();
    uint64_t random = seed;
    size_t taken = 0;
    dusk_loop loop;

    (number() ? dusk_loop_init_paced : dusk_loop_init)(&loop, 60, 1);
    dusk_timer_once(&worlds[0].fuse, dusk_length_from_millis(500));
    dusk_timer_repeating(&worlds[0].blink, dusk_length_from_millis(70));
    if (dusk_loop_next_step(&loop, steps)) return false;
    while (taken < STEPS) {
        random = random * UINT64_C(6364136223846793005) + 1;
        const uint64_t kind = (random >> 33) % 40, late = (random >> 45) % 4000;
        const uint64_t micros = 1000000 / display + late + (kind == 0 ? 900000 : 0);

        machine[COUNT] += micros * machine[NUMERATOR] / 1000000;
        if (kind % 3 == 0) dusk_loop_set_paused(&loop, false);
        if (kind == 1) dusk_loop_single_step(&loop);
        if (kind == 2 || kind == 3) dusk_loop_set_scale(&loop, kind == 2 ? (uint32_t)late + 1 : 1999, 1999);
        if (kind == 5 && taken >= ROLLBACK) {
            for (size_t at = taken - ROLLBACK + 1; at <= taken; at++)
                worlds[at] = stepped(worlds[at - 1], input_of(seed, &steps[at]), &steps[at]);
        }
        dusk_loop_frame(&loop);
        /* In some frames, it waits for the network. */
        while (kind < 35 && taken < STEPS && dusk_loop_next_step(&loop, &steps[taken + 1])) {
            const uint64_t input = input_of(seed, &steps[++taken]);

            worlds[taken] = stepped(worlds[taken - 1], input, &steps[taken]);
            if (input % 29 == 0) dusk_loop_set_paused(&loop, true);
        }
    }
    for (size_t at = 1; at <= STEPS; at++) printf("%" PRIu64 "\n", worlds[at].digest);
    return is("play");
}
