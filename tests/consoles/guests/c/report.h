/* The lines that a C guest prints for the harness. The build defines ENTRY. */

#ifndef REPORT_H
#define REPORT_H

#include <stdint.h>

/* Each machine supplies this. */
void reportPrint(const char *text);

void reportText(const char *key, const char *text);
void reportNumber(const char *key, int64_t value);
void reportSeconds(const char *nanosKey, double seconds);

/* In date.c. The engine's interface can't say that a zone is unknown, and gives 0. */
void reportDate(void);

#endif
