/* The game in C, on SDL3. The rules are those of ../logic, and dusk_time.h is all of its time. */

#define DUSK_TIME_IMPLEMENTATION
#define DUSK_PLATFORM_SDL3
#include "dusk_time.h"

#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>

#define SAVE_FILE "game.save"
#define MILLISECOND 1000000u

enum { ZOOM = 2, CELL = 8, WIDTH = 30 * CELL, HEIGHT = 17 * CELL };
enum { FAR_SIDE = WIDTH - CELL, PAD = FAR_SIDE / 2, HOP = FAR_SIDE / 4, FLOOR = 8 * CELL };
enum { PIXELS_IN_A_STEP = 4, COOLDOWN_MILLIS = 2000, EASE_MILLIS = 500 };

typedef struct {
    dusk_loop loop;
    dusk_timer cooldown;
    uint8_t x, last_x; /* the ball, now and a step ago */
    uint8_t hits, tries;
    uint64_t eased_nanos; /* how far it has eased into slow motion */
    bool has_saved;
    dusk_date saved;
} Game;

/* ---- Saves ---------------------------------------------------------------------------------- */

typedef struct {
    uint8_t x, last_x, hits, tries;
    uint8_t loop[DUSK_LOOP_BYTES], cooldown[DUSK_TIMER_BYTES], date[DUSK_DATE_BYTES];
} Save;

static void save(Game *game) {
    Save out = {game->x, game->last_x, game->hits, game->tries, {0}, {0}, {0}};
    dusk_loop_save(&game->loop, out.loop, sizeof out.loop);
    dusk_timer_save(&game->cooldown, out.cooldown, sizeof out.cooldown);
    game->has_saved = dusk_date_read(&game->saved) == DUSK_OK;
    if (game->has_saved) dusk_date_save(&game->saved, out.date, sizeof out.date);
    if (!SDL_SaveFile(SAVE_FILE, &out, sizeof out)) SDL_Log("can't save: %s", SDL_GetError());
}

/* A save that is missing or damaged leaves the game as it is. */
static void load(Game *game) {
    Game loaded = *game;
    size_t size = 0;
    Save *in = SDL_LoadFile(SAVE_FILE, &size);
    if (in && size == sizeof *in && SDL_max(in->x, in->last_x) <= FAR_SIDE &&
        SDL_abs(in->x - in->last_x) == PIXELS_IN_A_STEP &&
        dusk_loop_load(&loaded.loop, in->loop, sizeof in->loop) == DUSK_OK &&
        dusk_timer_load(&loaded.cooldown, in->cooldown, sizeof in->cooldown) == DUSK_OK) {
        loaded.x = in->x;
        loaded.last_x = in->last_x;
        loaded.hits = in->hits;
        loaded.tries = in->tries;
        loaded.has_saved = dusk_date_load(&loaded.saved, in->date, sizeof in->date) == DUSK_OK;
        *game = loaded;
    }
    SDL_free(in);
}

/* ---- Rules ---------------------------------------------------------------------------------- */

static bool start(Game *game) {
    *game = (Game){.last_x = PIXELS_IN_A_STEP};
    dusk_timer_once(&game->cooldown, dusk_length_from_millis(COOLDOWN_MILLIS));
    dusk_timer_expire(&game->cooldown);
    return dusk_loop_init_paced(&game->loop, 60, 1) == DUSK_OK;
}

/* From 100, down to 25 in full slow motion. */
static uint32_t percent(const Game *game) {
    return 100 - 75 * (uint32_t)(game->eased_nanos / MILLISECOND) / EASE_MILLIS;
}

static void update(Game *game, bool slow) {
    dusk_step step;
    dusk_loop_frame(&game->loop);
    while (dusk_loop_next_step(&game->loop, &step)) {
        const int ahead = game->x + (game->x - game->last_x);
        const uint8_t next = ahead >= 0 && ahead <= FAR_SIDE ? (uint8_t)ahead : game->last_x;
        game->last_x = game->x;
        game->x = next;
        dusk_timer_advance(&game->cooldown, step.length);
    }
    /* The ease goes by real time, or it would slow itself down. */
    const uint64_t real = dusk_length_nanos(dusk_loop_real_delta(&game->loop));
    const uint64_t eased = game->eased_nanos, whole = (uint64_t)EASE_MILLIS * MILLISECOND;
    game->eased_nanos = slow ? SDL_min(eased + real, whole) : eased - SDL_min(eased, real);
    dusk_loop_set_scale(&game->loop, percent(game), 100);
}

static void press(Game *game, SDL_Keycode key) {
    const bool paused = dusk_loop_is_paused(&game->loop);
    if (key == SDLK_P) dusk_loop_set_paused(&game->loop, !paused);
    if (key == SDLK_S) save(game);
    if (key == SDLK_Z && !paused && dusk_timer_is_finished(&game->cooldown)) {
        if (game->hits < UINT8_MAX && SDL_abs(game->x - PAD) < 2 * CELL) game->hits++;
        if (game->tries < UINT8_MAX) game->tries++;
        dusk_timer_reset(&game->cooldown);
    }
}

/* ---- Drawing -------------------------------------------------------------------------------- */

#define PRINT(screen, row, column, ...) \
    SDL_RenderDebugTextFormat(screen, (column) * CELL, (row) * CELL, __VA_ARGS__)

static void draw_text(SDL_Renderer *screen, const Game *game) {
    const uint64_t played = dusk_loop_elapsed_nanos(&game->loop) / MILLISECOND;
    const int speed = dusk_loop_is_paused(&game->loop) ? 0 : (int)percent(game);
    char date[32] = "no calendar clock";
    dusk_date now;
    const bool has_date = dusk_date_read(&now) == DUSK_OK;
    if (has_date) dusk_date_strftime(&now, "%F %T%.1f %z", date, sizeof date);

    SDL_SetRenderDrawColor(screen, 248, 248, 248, 255);
    PRINT(screen, 1, 1, "%s", date);
    PRINT(screen, 3, 1, "play %d:%02d.%03d", (int)(played / 60000), (int)(played / 1000 % 60),
          (int)(played % 1000));
    PRINT(screen, 3, 19, "speed %3d%%", speed);
    PRINT(screen, 11, 1, "hits %d of %d", game->hits, game->tries);
    if (game->has_saved && has_date) {
        PRINT(screen, 13, 1, "saved %" SDL_PRIs64 " s ago", dusk_date_seconds_since(&now, &game->saved));
    } else {
        PRINT(screen, 13, 1, "not saved");
    }
    PRINT(screen, 15, 1, "Z hit X slow P pause S save");
}

static void draw_blocks(SDL_Renderer *screen, int x, int y, int count, SDL_Color colour) {
    const SDL_FRect blocks = {(float)x, (float)y, (float)(count * CELL), CELL};
    SDL_SetRenderDrawColor(screen, colour.r, colour.g, colour.b, 255);
    if (count > 0) SDL_RenderFillRect(screen, &blocks);
}

static void draw(SDL_Renderer *screen, const Game *game) {
    const int alpha = (int)dusk_loop_alpha_q16(&game->loop);
    const int x = game->last_x + (game->x - game->last_x) * alpha / 65536;
    const int cooling = (int)(dusk_timer_remaining_nanos(&game->cooldown) / MILLISECOND);

    SDL_SetRenderDrawColor(screen, 24, 24, 56, 255);
    SDL_RenderClear(screen);
    draw_text(screen, game);
    draw_blocks(screen, PAD - CELL, FLOOR + CELL, 3, (SDL_Color){64, 208, 120, 255});
    draw_blocks(screen, 21 * CELL, 11 * CELL, (cooling + 249) / 250, (SDL_Color){72, 112, 224, 255});
    draw_blocks(screen, x, FLOOR - (x % HOP) * (HOP - x % HOP) / 32, 1, (SDL_Color){248, 168, 32, 255});
    SDL_RenderPresent(screen);
}

int main(int argc, char **argv) {
    SDL_Window *window;
    SDL_Renderer *screen;
    Game game;
    (void)argc;
    (void)argv;

    if (!SDL_Init(SDL_INIT_VIDEO) ||
        !SDL_CreateWindowAndRenderer("dusk-time", WIDTH * ZOOM, HEIGHT * ZOOM, 0, &window, &screen)) {
        SDL_Log("can't open a window: %s", SDL_GetError());
        return 1;
    }
    if (!start(&game)) {
        SDL_Log("the clock doesn't run");
        return 1;
    }
    load(&game);
    SDL_SetRenderScale(screen, ZOOM, ZOOM);
    if (!SDL_SetRenderVSync(screen, 1)) dusk_loop_set_frame_cap(&game.loop, 60, 1);

    for (bool running = true; running;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_EVENT_QUIT) running = false;
            if (event.type == SDL_EVENT_KEY_DOWN && !event.key.repeat) press(&game, event.key.key);
        }
        update(&game, SDL_GetKeyboardState(NULL)[SDL_GetScancodeFromKey(SDLK_X, NULL)]);
        draw(screen, &game);
    }
    SDL_Quit();
    return 0;
}
