/* The three page-aligned parts of an NRO file. */

ENTRY(_start)

SECTIONS {
  .text 0 : { KEEP(*(.start)) *(.text .text.*) }
  .rodata : ALIGN(0x1000) { BYTE(0) *(.rodata .rodata.*) }
  .rela.dyn : { __relocations = .; *(.rela.dyn) __relocations_end = .; }
  .dynsym : { *(.dynsym) }
  .dynstr : { *(.dynstr) }
  .hash : { *(.hash) }
  .gnu.hash : { *(.gnu.hash) }
  .data : ALIGN(0x1000) { BYTE(0) *(.data .data.* .got .bss .bss.* COMMON) }
  .dynamic : { *(.dynamic) }
  /DISCARD/ : { *(.eh_frame .eh_frame_hdr) }
}
