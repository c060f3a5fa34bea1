#include "report.h"

void reportText(const char *key, const char *text) {
  reportPrint("figure " ENTRY " ");
  reportPrint(key);
  reportPrint(" ");
  reportPrint(text);
  reportPrint("\n");
}

void reportNumber(const char *key, int64_t value) {
  char buffer[24];
  char *text = buffer + sizeof buffer;
  uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
  *--text = '\0';
  do {
    *--text = (char)('0' + rest % 10);
    rest /= 10;
  } while (rest != 0);
  if (value < 0) *--text = '-';
  reportText(key, text);
}

void reportSeconds(const char *nanosKey, double seconds) {
  reportNumber(nanosKey, (int64_t)(seconds * 1e9));
}
