/* One image in RAM, with its zeroed data. The build defines __origin and __stack_top. */

ENTRY(_start)

SECTIONS {
  . = __origin;
  .text : { KEEP(*(.start)) *(.text .text.*) }
  .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }
  .data : { *(.data .data.* .got .sdata .sdata.* .sbss .sbss.* .bss .bss.* COMMON) }
  __image_end = ALIGN(4);
  /DISCARD/ : { *(.eh_frame .note.* .ARM.exidx* .MIPS.abiflags .reginfo) }
}
