ENTRY(_start)

MEMORY {
  rom (rx) : ORIGIN = 0x08000000, LENGTH = 32M
  iwram (rw) : ORIGIN = 0x03000000, LENGTH = 32K
}

SECTIONS {
  .boot : { KEEP(*(.boot)) } > rom
  .text : ALIGN(4) { *(.text .text.*) } > rom
  .rodata : ALIGN(4) { *(.rodata .rodata.*) . = ALIGN(4); } > rom
  .data : ALIGN(4) {
    __data_start = .;
    *(.data .data.* .bss .bss.*)
    . = ALIGN(4);
    __data_end = .;
  } > iwram AT > rom
  __data_in_rom = LOADADDR(.data);
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab .ARM.extab.*) }
}
