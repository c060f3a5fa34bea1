/* The Switch: start-up, and libnx's clock functions over the system's calls and time service. */

#include <stddef.h>

#include "machine.h"
#include "switch.h"

#define HIDDEN __attribute__((visibility("hidden")))

/* The harness writes the file's header over the gap. */
__asm__(".pushsection .start, \"ax\"\n"
        ".global _start\n"
        "_start:\n"
        "  b boot\n"
        "  .space 0x7C\n"
        "exitProcess: svc 0x07\n"
        ".global svcSleepThread, svcGetSystemTick\n"
        "svcSleepThread: svc 0x0B\n ret\n"
        "svcGetSystemTick: svc 0x1E\n ret\n"
        "connectToPort: mov x1, x0\n svc 0x1F\n mov w0, w1\n ret\n"
        "sendRequest: svc 0x21\n ret\n"
        "printLine: svc 0x27\n ret\n"
        "threadBuffer: mrs x0, tpidrro_el0\n ret\n"
        ".popsection");

void exitProcess(void);
void svcSleepThread(int64_t nanos);
uint32_t connectToPort(const char *name);
Result sendRequest(uint32_t session);
void printLine(const char *text, size_t length);

/* A request to a service, which its reply then replaces. */
typedef struct {
  uint32_t kind, words, handleCounts, handle;
  uint32_t magic, version, commandOrResult, token;
  union {
    uint64_t number;
    struct {
      TimeCalendarTime date;
      TimeCalendarAdditionalInfo more;
    } calendar;
  } data;
} Message;

Message *threadBuffer(void);

static uint32_t userClock, zoneService;

static Result request(uint32_t session, uint32_t command, uint64_t argument) {
  const uint32_t requestKind = 4, sfci = 0x49434653;
  *threadBuffer() = (Message){requestKind, 10, 0, 0, sfci, 0, command, 0, {argument}};
  const Result sent = sendRequest(session);
  return sent ? sent : threadBuffer()->commandOrResult;
}

static uint32_t openSession(uint32_t session, uint32_t command, uint64_t argument) {
  return request(session, command, argument) ? 0 : threadBuffer()->handle;
}

Result timeGetCurrentTime(TimeType clock, uint64_t *now) {
  const Result result = clock != TimeType_UserSystemClock || request(userClock, 0, 0);
  *now = threadBuffer()->data.number;
  return result;
}

Result timeToCalendarTimeWithMyRule(uint64_t instant, TimeCalendarTime *date,
                                    TimeCalendarAdditionalInfo *more) {
  const Result result = request(zoneService, 101, instant);
  if (date) *date = threadBuffer()->data.calendar.date;
  if (more) *more = threadBuffer()->data.calendar.more;
  return result;
}

void reportPrint(const char *text) {
  static char line[256];
  static size_t length;
  for (; *text; text++) {
    if (*text == '\n' || length == sizeof line) {
      printLine(line, length);
      length = 0;
    }
    if (*text != '\n') line[length++] = *text;
  }
}

void machineWaitForFrame(void) { svcSleepThread(100000000); }

/* Nothing else applies the relocations of a program that is loaded at any address. */
static void relocate(void) {
  typedef struct {
    uint64_t offset, kind, addend;
  } Relocation;
  extern HIDDEN char _start[];
  extern HIDDEN const Relocation __relocations[], __relocations_end[];
  for (const Relocation *it = __relocations; it < __relocations_end; it++) {
    *(char *volatile *)(_start + it->offset) = _start + it->addend;
  }
}

void boot(void) {
  const uint64_t timeU = 0x753A656D6974; /* "time:u" */
  relocate();
  const uint32_t services = connectToPort("sm:");
  request(services, 0, 0);
  const uint32_t time = openSession(services, 1, timeU);
  userClock = openSession(time, 0, 0);
  zoneService = openSession(time, 3, 0);
  main();
  reportPrint("end-of-report\n");
  exitProcess();
}
