ENTRY(_start)

SECTIONS {
  /* Below this are the exception vectors and the loader's globals. */
  . = 0x80004000;
  .text : { KEEP(*(.text.start)) *(.text .text.*) }
  .rodata : ALIGN(32) { *(.rodata .rodata.* .sdata2 .sdata2.*) }
  .data : ALIGN(32) { *(.data .data.* .sdata .sdata.*) }
  /* Dolphin starts with zeroed memory. */
  .bss : ALIGN(32) { *(.sbss .sbss.* .bss .bss.* COMMON) }
  /DISCARD/ : { *(.eh_frame .eh_frame_hdr) }
}

__stack_top = 0x81700000;
