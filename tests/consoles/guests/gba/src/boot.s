@ The cartridge header and start-up. The BIOS has already set the stack.
.section .boot, "ax"
.arm
.global _start
_start:
    b 1f
    @ Emulators want only this fixed byte. Hardware also wants the logo and checksum.
    .org 0xB2
    .byte 0x96
    .org 0xE0
1:  ldr r0, =__data_in_rom
    ldr r1, =__data_start
    ldr r2, =__data_end
2:  cmp r1, r2
    ldrlo r3, [r0], #4
    strlo r3, [r1], #4
    blo 2b
    ldr r0, =main
    bx r0
    .pool
.thumb
