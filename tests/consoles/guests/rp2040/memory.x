/* A board also needs its flash chip's boot loader, in the first 256 bytes. */
MEMORY {
  FLASH : ORIGIN = 0x10000100, LENGTH = 2048K - 0x100
  RAM : ORIGIN = 0x20000000, LENGTH = 256K
}
