#pragma once
#include "grains.h"

/* ---- The game loop -------------------------------------------------------------------------- */

/*
 * A game's whole loop of time. It reads the clock, cuts a stall short, applies the scale and the
 * pause, and counts the steps that are due. While the frames keep to the platform's display, each is
 * whole refreshes of it. It never calls your code, so it also works where the host owns the loop.
 * Its members, which are further down, are private.
 */
typedef struct dusk_loop dusk_loop;

/*
 * Sets up a loop of numerator / denominator steps a second, starts the clock and takes the first
 * reading. After a failure the loop is safe to use. With DUSK_OUT_OF_RANGE it gives no steps. With
 * any other the counter is missing or has failed, and only dusk_loop_advance gives steps, since
 * that needs no counter.
 */
DUSK_TIME_API dusk_status dusk_loop_init(dusk_loop *loop, uint32_t numerator, uint32_t denominator);

/*
 * The same with the pacer, for frames that keep to no display that the platform knows. It finds
 * their rate, turns the time between readings into the time between flips, and keeps the steps in
 * each frame even. Use this one, unless you can't spare its code.
 */
DUSK_TIME_API dusk_status dusk_loop_init_paced(dusk_loop *loop, uint32_t numerator,
                                               uint32_t denominator);

/* Starts a frame, whose steps you then take. With a frame cap, it first waits. */
DUSK_TIME_API void dusk_loop_frame(dusk_loop *loop);

/*
 * The same, if the frame cap lets a frame start now. It never waits. If it is called on a steady
 * beat, as from a display's callback, the cap keeps to that beat.
 */
DUSK_TIME_API bool dusk_loop_poll(dusk_loop *loop);

/*
 * The same, for a host that knows the frame's length. It needs no counter, and ignores the frame
 * cap. A dusk_loop_frame that follows counts from itself, so its frame has no length.
 */
DUSK_TIME_API void dusk_loop_advance(dusk_loop *loop, dusk_length length);

typedef struct {
    uint64_t number;          /* the first step of a game is 1 */
    uint64_t time_nanos;      /* the simulated time at its end, whatever the frames were */
    uint64_t real_time_nanos; /* when it fell due, on the scale of dusk_loop_real_now_nanos */
    dusk_length length;       /* advance timers by this */
} dusk_step;

/*
 * Takes the next of the frame's steps. Call it until it returns false, which it does as soon as the
 * game is paused. Later frames give any steps that you leave, up to the longest frame's worth.
 */
DUSK_TIME_API bool dusk_loop_next_step(dusk_loop *loop, dusk_step *step);

/* Takes all the steps that dusk_loop_next_step would give, and returns how many. It is quicker. */
DUSK_TIME_API uint32_t dusk_loop_take_steps(dusk_loop *loop);

/*
 * Reads the clock, to stamp an input, which belongs to the first step whose real time is not before
 * the stamp. After dusk_loop_advance, it is the sum of the lengths that were given.
 */
DUSK_TIME_API uint64_t dusk_loop_real_now_nanos(dusk_loop *loop);

/*
 * Numbers the steps as if so many had been taken, to begin play after a wait or to join a server's
 * game. Steps that were not taken are forgotten, and so is a wait of over two steps before the
 * call. The count is held at the steps of 292 years, and at 2^63.
 */
DUSK_TIME_API void dusk_loop_set_step_count(dusk_loop *loop, uint64_t count);

/* Sets the most steps that one frame may have. The time of further ones is dropped. */
DUSK_TIME_API void dusk_loop_set_max_steps(dusk_loop *loop, uint32_t max_steps);

/* How far the next step has come, from 0 to 65,535. Blend the last two states by this to draw. */
DUSK_TIME_API uint32_t dusk_loop_alpha_q16(const dusk_loop *loop);

#ifdef DUSK_TIME_FLOAT
static inline float dusk_loop_alpha(const dusk_loop *loop) {
    return (float)dusk_loop_alpha_q16(loop) / 65536.0f;
}
#endif

/* The length of a step. */
DUSK_TIME_API dusk_length dusk_loop_step(const dusk_loop *loop);

/* The latest frame: in real time, for menus, and in game time, for whatever isn't stepped. */
DUSK_TIME_API dusk_length dusk_loop_real_delta(const dusk_loop *loop);
DUSK_TIME_API dusk_length dusk_loop_game_delta(const dusk_loop *loop);

/* The steps taken and the game time so far, and the real time that the game has missed. */
DUSK_TIME_API uint64_t dusk_loop_step_count(const dusk_loop *loop);
DUSK_TIME_API uint64_t dusk_loop_elapsed_nanos(const dusk_loop *loop);
DUSK_TIME_API uint64_t dusk_loop_dropped_nanos(const dusk_loop *loop);

/*
 * Sets the game's speed, as often as you like. The terms go up to 1,000,000. If the machine can't
 * reach that speed, the loop slows the game after three overlong frames.
 */
DUSK_TIME_API dusk_status dusk_loop_set_scale(dusk_loop *loop, uint32_t numerator,
                                              uint32_t denominator);

/* The game's speed, in lowest terms. */
DUSK_TIME_API void dusk_loop_scale(const dusk_loop *loop, uint32_t *numerator,
                                   uint32_t *denominator);

DUSK_TIME_API void dusk_loop_set_paused(dusk_loop *loop, bool paused);
DUSK_TIME_API bool dusk_loop_is_paused(const dusk_loop *loop);

/* While paused, gives the next frame exactly one step. */
DUSK_TIME_API void dusk_loop_single_step(dusk_loop *loop);

/* Changes the rate of steps. The time so far stays, and no burst of steps follows. */
DUSK_TIME_API dusk_status dusk_loop_set_step_rate(dusk_loop *loop, uint32_t numerator,
                                                  uint32_t denominator);

/*
 * Forgets the real time since the last frame. Call it after loading, on waking, or after changing
 * the speed of a counter whose rate is read at run time.
 */
DUSK_TIME_API void dusk_loop_resync(dusk_loop *loop);

/*
 * Sets the most real time that one frame may add to the game, in place of 250 ms or two steps,
 * whichever is longer. It is never less than two periods of the frame cap, or two ticks of the clock.
 */
DUSK_TIME_API void dusk_loop_set_longest_frame(dusk_loop *loop, uint32_t milliseconds);

/*
 * Holds frames to so many a second, where there is no vsync. A numerator of 0 removes the cap. It
 * sleeps if the platform can, learns how late sleeps are, and spins for the rest.
 */
DUSK_TIME_API dusk_status dusk_loop_set_frame_cap(dusk_loop *loop, uint32_t numerator,
                                                  uint32_t denominator);

/* How long the next frame would now wait for the cap, for a host that does the waiting itself. */
DUSK_TIME_API uint64_t dusk_loop_nanos_until_frame(dusk_loop *loop);

/*
 * How long it is until a frame would have a step, or UINT64_MAX while game time stands still. If the
 * game does wait that long, and doesn't keep to the display, its next frame is taken as it is read.
 */
DUSK_TIME_API uint64_t dusk_loop_nanos_until_step(dusk_loop *loop);

/*
 * The time between the display's flips: the platform's while the frames keep to it, or else the
 * pacer's estimate, or else 0.
 */
DUSK_TIME_API uint32_t dusk_loop_refresh_nanos(const dusk_loop *loop);

/*
 * Runs the game at the display's speed, so that one which doesn't blend never has a step too many
 * or too few in a frame. It acts while the display's rate is within 1% of 1 to 8 times the rate of
 * steps, or of that rate divided by up to 8. The scale applies on top of it. It isn't saved.
 */
DUSK_TIME_API void dusk_loop_set_display_lock(dusk_loop *loop, bool is_on);

/* Whether the lock acts now. If so, it gives the speed that it imposes, to resample sound by. */
DUSK_TIME_API bool dusk_loop_display_lock(const dusk_loop *loop, uint32_t *numerator,
                                          uint32_t *denominator);

/* Whether the counter failed to start, its latest reading failed, or other code has stopped it. */
DUSK_TIME_API bool dusk_loop_clock_failed(const dusk_loop *loop);

/* Private: the parts of a loop. Those of each frame come first, where Thumb code reaches them. */
typedef struct {
    uint8_t state;
    bool needs_long_multiply; /* a tick is not whole units, or is 5 s or more */
    uint64_t last, total;
    dusk_beat tick;
    uint64_t hertz;
} dusk_real_clock;

typedef struct {
    dusk_length leftover;
    uint64_t count;
    dusk_beat step;
    uint64_t earlier_count; /* the steps at other rates, and their length */
    dusk_length earlier, dropped;
} dusk_stepper;

typedef struct {
    int32_t period, late; /* the last reading was this far behind the line */
    int32_t spread;       /* the mean square of readings from the line */
    int32_t jitter;       /* and of frames from whole periods */
    uint32_t gain;
    uint8_t age, settling, trouble, strays, shifts, halves, periods, run;
} dusk_line;

typedef struct {
    dusk_line line;
    int32_t debt;
    uint16_t locked_for; /* in frames */
    uint8_t doubt;
} dusk_pacer;

typedef struct {
    int32_t owed;
    int32_t mean, last;       /* of the frames */
    int32_t recent, variance; /* of their deviations from the mean */
    int32_t balance;          /* below 0 while deviations tend to undo the recent ones */
    int32_t jump, regularity; /* the usual large change of length, and how well frames keep to it */
    int32_t age;
} dusk_filter;

typedef struct {
    bool is_watching, has_repeated;
    uint8_t evidence, age;
    int32_t tick, mean, length, owed;
} dusk_coarse_filter;

typedef struct {
    uint16_t fitted, patience; /* the frames that have fitted in a row, and how many must */
    bool is_out_of_phase;      /* the next frame starts at any point of a refresh */
    bool is_settling;          /* the next misfit is free: a loop may tick before it first waits */
    int32_t debt;              /* the nanoseconds of error that have yet to be given back */
    dusk_length refresh, error;
    dusk_rate rate;
} dusk_display;

typedef struct {
    dusk_length harmless; /* a frame up to this long needs no closer look */
    dusk_length setting;
    dusk_length waited; /* the part of the next frame that passed before the game began */
    uint8_t overlong_frames, halvings;
    bool is_set;
} dusk_frame_limit;

typedef struct {
    dusk_beat beat;
    uint64_t seen, stalled_at; /* the clock's total when it last looked, and last gave up */
    dusk_length now, deadline;
    dusk_length oversleep_credit; /* how much of the lateness is the fault of its own sleep */
    dusk_length host_interval;
    uint32_t coarse, worst, peak;
    uint16_t sleepless_frames, probes;
    uint8_t host_evidence;
    bool is_acting;
} dusk_cap;

struct dusk_loop {
    bool is_hosted; /* the latest frame was given, and not read */
    bool is_paused, was_paused, is_on_display, awaits_step;
    uint8_t trust; /* a field of the save format, which is only kept */
    /* Each is null until it is needed, so that a game links only what it uses. */
    void (*wait)(dusk_cap *cap, dusk_real_clock *real);
    void (*leave_host)(dusk_loop *loop);
    void (*run_paced)(dusk_loop *loop);
    bool (*lock)(dusk_loop *loop);
    void (*apply_scale)(dusk_loop *loop);
    void (*undo_scale)(dusk_length *length, const uint32_t scale[2]);
    uint32_t pending_steps, allowed_steps, max_steps;
    uint64_t counted; /* the clock's total at the last frame */
    dusk_length real, game, elapsed, real_time;
    dusk_frame_limit limit;
    dusk_real_clock clock_state;
    dusk_stepper stepper;
    dusk_display display;
    dusk_length next_mode_check;

    dusk_length offset; /* of game time from the steps that have fallen due; it is signed */
    dusk_length single_steps, dropped, latest_stamp, awaited;
    uint64_t latest_step_nanos;
    uint32_t scale[2], frame_scale[2];
    dusk_pacer pacer;
    dusk_filter filter;
    dusk_coarse_filter coarse_filter;
    dusk_cap cap;
};
