/*
 * Runs a program on simavr's ATmega328P until killed. It prints each byte that the program writes to
 * GPIOR1, and at a write to GPIOR2 the number of cycles so far.
 */

#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <simavr/sim_io.h>

#include <stdio.h>

enum { GPIOR1 = 0x4A, GPIOR2 = 0x4B };

static void onWrite(avr_t *avr, avr_io_addr_t address, uint8_t value, void *user) {
  (void)user;
  if (address == GPIOR1) {
    putchar(value);
  } else {
    printf("figure simavr mark_%d %llu\n", value, (unsigned long long)avr->cycle);
  }
  fflush(stdout);
}

int main(int argc, char **argv) {
  static elf_firmware_t firmware;
  if (argc != 2 || elf_read_firmware(argv[1], &firmware) != 0) {
    fputs("usage: simavr PROGRAM\n", stderr);
    return 2;
  }
  avr_t *avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  avr_load_firmware(avr, &firmware);
  avr_register_io_write(avr, GPIOR1, onWrite, NULL);
  avr_register_io_write(avr, GPIOR2, onWrite, NULL);
  for (int state = cpu_Running; state != cpu_Done && state != cpu_Crashed;) state = avr_run(avr);
  fputs("error: the processor stopped\n", stderr);
  return 1;
}
