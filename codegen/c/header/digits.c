#pragma once
#include "core.h"

/* ---- Writing text --------------------------------------------------------------------------- */

/* The length goes on counting what doesn't fit. */
/*
 * A string in a function. GCC for the AVR puts all of a file's literals in one section, and then
 * in RAM, so there each gets a section of its own, which the linker can drop.
 */
#if defined(__AVR__) && defined(__GNUC__)
#define DUSK_TEXT(words) __extension__({ static const char dusk_words[] = words; dusk_words; })
#else
#define DUSK_TEXT(words) words
#endif

typedef struct {
    char *buffer;
    size_t size, length;
} dusk_text;

static void dusk_put_char(dusk_text *text, char character) {
    if (text->length < text->size) text->buffer[text->length] = character;
    if (text->length < SIZE_MAX) text->length++;
}

static void dusk_put(dusk_text *text, const char *words) {
    while (*words != '\0') dusk_put_char(text, *words++);
}

/* Pads a number on the left to this width, towards which its sign counts. */
static void dusk_put_number(dusk_text *text, uint64_t magnitude, bool negative, int width,
                            char padding) {
    char digits[20];
    int count = 0;

    /* Most numbers fit in 32 bits, which a small processor divides far sooner. */
    for (; magnitude > UINT32_MAX; magnitude /= 10) digits[count++] = (char)('0' + magnitude % 10);
    uint32_t rest = (uint32_t)magnitude;
    do {
        digits[count++] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest != 0);

    if (negative && padding == '0') dusk_put_char(text, '-');
    for (width -= count + negative; width > 0; width--) dusk_put_char(text, padding);
    if (negative && padding != '0') dusk_put_char(text, '-');
    while (count > 0) dusk_put_char(text, digits[--count]);
}

/* The first digits of so many billionths. With a negative count, as many as it needs, or a 0. */
static void dusk_put_fraction(dusk_text *text, uint32_t billionths, int count) {
    for (uint32_t place = 100000000; place != 0 && count != 0; place /= 10, count--) {
        dusk_put_char(text, (char)('0' + billionths / place));
        billionths %= place;
        if (count < 0 && billionths == 0) break;
    }
}
