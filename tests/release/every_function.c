/* A program of release 14ea0cd, which uses every function of its header. It prints a failing line. */
#include "dusk_time.h"

#include <stdio.h>
#include <string.h>

#define EXPECT(condition) if (!(condition)) return printf("line %d\n", __LINE__), 1
#define OK(call) EXPECT((call) == DUSK_OK)

static uint64_t millis;

const char *dusk_platform_name(void) { return "manual"; }
bool dusk_platform_start(void) { return true; }
unsigned dusk_platform_bits(void) { return 32; }
bool dusk_platform_can_stop(void) { return false; }
void dusk_platform_sleep(uint64_t nanoseconds) { millis += nanoseconds / 1000000 + 1; }

bool dusk_platform_rate(dusk_rate *rate) {
    rate->numerator = 1000;
    rate->denominator = 1;
    return true;
}

bool dusk_platform_read(uint64_t *count) {
    *count = millis;
    return true;
}

dusk_status dusk_platform_date(dusk_date *date) {
    return dusk_date_from_unix(date, 1700000000 + (int64_t)(millis / 1000), 0);
}

static int loops(void) {
    unsigned char saved[DUSK_LOOP_BYTES];
    dusk_loop loop;

    OK(dusk_loop_init_paced(&loop, 60, 1));
    EXPECT(dusk_loop_refresh_nanos(&loop) == 0 && !dusk_loop_clock_failed(&loop));
    OK(dusk_loop_init(&loop, 60, 1));
    OK(dusk_loop_set_step_rate(&loop, 100, 1));
    OK(dusk_loop_set_scale(&loop, 1, 2));
    dusk_loop_set_longest_frame(&loop, 50);
    millis += 80;
    dusk_loop_frame(&loop);
    EXPECT(dusk_loop_take_steps(&loop) == 2 && dusk_loop_step_count(&loop) == 2);
    EXPECT(dusk_loop_alpha_q16(&loop) == 0x8000 && dusk_loop_alpha(&loop) == 0.5f);
    EXPECT(dusk_length_nanos(dusk_loop_real_delta(&loop)) == 80000000);
    EXPECT(dusk_length_nanos(dusk_loop_game_delta(&loop)) == 25000000);
    EXPECT(dusk_length_seconds(dusk_loop_step(&loop)) == 0.01f);
    EXPECT(dusk_loop_dropped_nanos(&loop) == 30000000);
    OK(dusk_loop_save(&loop, saved, sizeof saved));

    dusk_loop_set_paused(&loop, true);
    dusk_loop_single_step(&loop);
    dusk_loop_frame(&loop);
    EXPECT(dusk_loop_is_paused(&loop) && dusk_loop_take_steps(&loop) == 1);
    OK(dusk_loop_load(&loop, saved, sizeof saved));
    EXPECT(dusk_loop_elapsed_nanos(&loop) == 25000000);
    OK(dusk_loop_set_frame_cap(&loop, 50, 1));
    dusk_loop_resync(&loop);
    EXPECT(dusk_loop_nanos_until_frame(&loop) == 20000000);
    return 0;
}

static int timers(void) {
    unsigned char saved[DUSK_TIMER_BYTES];
    dusk_timer timer;

    OK(dusk_timer_repeating(&timer, dusk_length_from_rate(10, 1)));
    EXPECT(dusk_timer_advance(&timer, dusk_length_from_millis(350)) == 3);
    OK(dusk_timer_set_length(&timer, dusk_length_from_nanos(200000000)));
    OK(dusk_timer_save(&timer, saved, sizeof saved));
    dusk_timer_once(&timer, dusk_length_from_millis(1));
    dusk_timer_set_paused(&timer, false);
    EXPECT(dusk_timer_advance(&timer, dusk_length_from_millis(1)) && dusk_timer_is_finished(&timer));
    dusk_timer_reset(&timer);
    OK(dusk_timer_load(&timer, saved, sizeof saved));
    EXPECT(dusk_timer_elapsed_nanos(&timer) == 50000000);
    EXPECT(dusk_timer_remaining_nanos(&timer) == 150000000);
    EXPECT(dusk_timer_progress_q16(&timer) == 0x4000);
    return 0;
}

static int queues(void) {
    unsigned char saved[DUSK_QUEUE_BYTES(2)];
    dusk_place places[2];
    dusk_queue queue;
    dusk_handle handle;
    uint32_t event;

    OK(dusk_queue_init(&queue, places, 2, 10));
    OK(dusk_queue_post_in(&queue, 5, 1, &handle));
    OK(dusk_queue_post_at(&queue, 20, 2, NULL));
    EXPECT(dusk_queue_post_at(&queue, 20, 3, NULL) == DUSK_NO_ROOM);
    OK(dusk_queue_save(&queue, saved, sizeof saved));
    EXPECT(dusk_queue_cancel(&queue, handle) && dusk_queue_next_due(&queue) == 20);
    OK(dusk_queue_load(&queue, saved, sizeof saved));
    EXPECT(dusk_queue_fire(&queue, 15, &event) && event == 1 && dusk_queue_length(&queue) == 1);
    return 0;
}

static int dates(void) {
    unsigned char saved[DUSK_DATE_BYTES] = {0};
    dusk_date_names names = dusk_date_english;
    dusk_date date, later;
    dusk_fields fields;
    char text[32];

    OK(dusk_date_read(&date));
    EXPECT(date.seconds == 1700000000 && !date.nanoseconds && !date.zone_known && !date.local_clock);
    EXPECT(dusk_date_from_fields(&date, 2001, 2, 29, 0, 0, 0) == DUSK_OUT_OF_RANGE);
    OK(dusk_date_from_fields(&date, 2000, 2, 29, 23, 30, 0));
    OK(dusk_date_set_zone(&date, 3600));
    EXPECT(dusk_date_load(&later, saved, sizeof saved) == DUSK_MISSING);
    OK(dusk_date_save(&date, saved, sizeof saved));
    OK(dusk_date_load(&later, saved, sizeof saved));
    OK(dusk_date_add_seconds(&later, 1801));
    EXPECT(dusk_date_seconds_since(&later, &date) == 1801 && dusk_date_days_since(&later, &date) == 1);
    OK(dusk_date_fields(&later, &fields));
    EXPECT(fields.year == 2000 && fields.month == 3 && fields.day == 1 && later.zone == 3600);
    EXPECT(!fields.hours && !fields.minutes && fields.seconds == 1);
    EXPECT(fields.weekday == 3 && fields.day_of_year == 61);
    EXPECT(dusk_date_strftime(&date, "%F", text, sizeof text) && !strcmp(text, "2000-02-29"));
    names.months[2] = "mars";
    EXPECT(dusk_date_strftime_in(&later, "%B", &names, text, sizeof text) && !strcmp(text, "mars"));
    return 0;
}

static void wait_for_frame(void *user) {
    (void)user;
    millis += 20;
}

static int checks(void) {
    dusk_check check;

    dusk_check_against_calendar(&check, 1);
    dusk_check_against_frames(&check, 100, 1, 200, wait_for_frame);
    check.tolerance_ppm = 5000;
    check.has_expected_date = true;
    check.expected_date = 1700000000;
    EXPECT(!dusk_check_run(&check, NULL, NULL));
    EXPECT(DUSK_FAILED == 2 && DUSK_DAMAGED == 5 && DUSK_NEWER == 6);
    /* A custom platform has no table, so this only names the function. */
    return sizeof(&dusk_platform_set_table) == 0;
}

int main(void) {
    return loops() || timers() || queues() || dates() || checks();
}
