ENTRY(_start)

SECTIONS {
  .text 0 : { KEEP(*(.start)) *(.text .text.* .rodata .rodata.*) . = ALIGN(4); }
  __data_in_rom = .;
  .data 0xFF0000 : AT(__data_in_rom) {
    __data_start = .;
    LONG(0) /* so that the ROM holds the zeroed data, even if there is no other */
    *(.data .data.* .bss .bss.* COMMON)
    __data_end = .;
  }
  /DISCARD/ : { *(.eh_frame .note.*) }
}
