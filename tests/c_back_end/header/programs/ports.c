/* What a port asks of the header. It prints the line of the first failure. */
#include "dusk_time.h"

#include <stdio.h>

#define EXPECT(condition) if (!(condition)) return printf("line %d\n", __LINE__), 1

/* A counter of 16 bits at 60000/1001 Hz, which moves only in a sleep. */
static uint64_t slept, ticks;
static uint32_t speed = 1;
static bool is_dead;

const char *dusk_platform_name(void) { return "test"; }
bool dusk_platform_start(void) { return true; }
unsigned dusk_platform_bits(void) { return 16; }
bool dusk_platform_can_stop(void) { return false; }
dusk_status dusk_platform_date(dusk_date *date) { return date ? DUSK_MISSING : DUSK_FAILED; }

bool dusk_platform_rate(dusk_rate *rate) {
    rate->numerator = 60000 * speed;
    rate->denominator = 1001;
    return speed != 0;
}

bool dusk_platform_read(uint64_t *count) {
    *count = (ticks + 0xFF00) & 0xFFFF;
    return true;
}

void dusk_platform_sleep(uint64_t nanoseconds) {
    if (!is_dead) slept += nanoseconds;
    ticks = slept * 6 / 100100000;
}

static int a_clock_tells_the_time_through_wraps(void) {
    dusk_clock watch;
    uint64_t laps = 0;

    EXPECT(dusk_clock_init(&watch) == DUSK_OK && dusk_clock_nanos(&watch) == 0);
    for (int lap = 0; lap < 100; lap++) {
        dusk_platform_sleep(UINT64_C(77000000000));
        EXPECT(dusk_clock_millis(&watch) == ticks * 1001 / 60);
        laps += dusk_clock_lap_nanos(&watch);
        EXPECT(laps == ticks * 100100000 / 6);
    }
    /* That is over three wraps away. */
    const uint64_t until = laps + UINT64_C(3600000000000);
    EXPECT(dusk_clock_sleep_until(&watch, until));
    EXPECT(dusk_clock_nanos(&watch) - until < 34000000 && slept - until < 34000000);
    is_dead = true;
    EXPECT(dusk_clock_sleep_until(&watch, 0) && !dusk_clock_sleep_until(&watch, 2 * until));
    return 0;
}

static int a_clock_takes_up_a_new_rate(void) {
    dusk_clock watch;

    EXPECT(dusk_clock_init(&watch) == DUSK_OK);
    ticks += 60;
    speed = 2;
    EXPECT(dusk_clock_resync(&watch) == DUSK_OK);
    ticks += 120;
    EXPECT(dusk_clock_lap_nanos(&watch) == 2002000000);
    speed = 0;
    EXPECT(dusk_clock_resync(&watch) == DUSK_FAILED);
    ticks += 120;
    EXPECT(dusk_clock_millis(&watch) == 3003);
    speed = 1;
    return 0;
}

static int parts_that_were_never_set_up_are_safe(void) {
    static dusk_loop loop;
    static dusk_timer timer;
    static dusk_clock watch;
    unsigned char saved[DUSK_LOOP_BYTES];
    dusk_step step;

    dusk_loop_frame(&loop);
    EXPECT(dusk_loop_take_steps(&loop) == 0 && dusk_loop_clock_failed(&loop));
    dusk_loop_advance(&loop, dusk_length_from_millis(50));
    dusk_loop_set_step_count(&loop, 5);
    EXPECT(dusk_loop_set_step_rate(&loop, 60, 1) == DUSK_OUT_OF_RANGE);
    EXPECT(!dusk_loop_next_step(&loop, &step) && dusk_loop_alpha_q16(&loop) == 0);
    EXPECT(dusk_loop_save(&loop, saved, sizeof saved) == DUSK_OUT_OF_RANGE);
    EXPECT(dusk_timer_save(&timer, saved, sizeof saved) == DUSK_OUT_OF_RANGE);
    EXPECT(dusk_clock_millis(&watch) == 0);
    return 0;
}

static int a_queue_gives_only_what_was_posted(void) {
    dusk_place places[2], more_places[3];
    dusk_queue queue, copy;
    uint32_t event;

    dusk_queue_init(&queue, places, 2, 0);
    dusk_queue_init(&copy, more_places, 3, 0);
    dusk_queue_post_at(&queue, 1, 111, NULL);
    dusk_queue_post_at(&queue, 2, 222, NULL);
    EXPECT(dusk_queue_copy(&copy, &queue) == DUSK_OK);
    EXPECT(dusk_queue_copy(&queue, &copy) == DUSK_NO_ROOM);

    const dusk_queue assigned = queue;
    EXPECT(dusk_queue_fire(&queue, 1, &event) && event == 111);
    queue = assigned;
    EXPECT(dusk_queue_length(&queue) == 1);
    EXPECT(dusk_queue_fire(&queue, 9, &event) && event == 222 && !dusk_queue_fire(&queue, 9, &event));
    EXPECT(dusk_queue_fire(&copy, 9, &event) && event == 111);
    EXPECT(dusk_queue_fire(&copy, 9, &event) && event == 222 && !dusk_queue_fire(&copy, 9, &event));
    return 0;
}

int main(void) {
    printf("%s %d.%d.%d %s\n", DUSK_TIME_VERSION, DUSK_TIME_VERSION_MAJOR, DUSK_TIME_VERSION_MINOR,
           DUSK_TIME_VERSION_PATCH, dusk_date_english.short_weekdays[6]);
    return a_clock_tells_the_time_through_wraps() || a_clock_takes_up_a_new_rate() ||
           parts_that_were_never_set_up_are_safe() || a_queue_gives_only_what_was_posted();
}
