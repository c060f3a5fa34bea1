//! CRC-32, as in zlib, for recordings and saves.

/// For four bits at a time. The usual table for eight would take a kilobyte.
const TABLE: [u32; 16] = {
    let (mut table, mut index) = ([0; 16], 0);
    while index < 16 {
        let (mut remainder, mut bit) = (index as u32, 0);
        while bit < 4 {
            remainder = (remainder >> 1) ^ (0xEDB8_8320 * (remainder & 1));
            bit += 1;
        }
        table[index] = remainder;
        index += 1;
    }
    table
};

/// The checksum of some bytes, given that of the bytes before them, or 0.
pub(crate) fn extend(checksum: u32, bytes: &[u8]) -> u32 {
    let nibble = |remainder: u32| remainder >> 4 ^ TABLE[remainder as usize & 15];
    let next = |remainder, &byte| nibble(nibble(remainder ^ u32::from(byte)));
    !bytes.iter().fold(!checksum, next)
}

/// As it is stored.
pub(crate) fn checksum(bytes: &[u8]) -> [u8; 4] {
    extend(0, bytes).to_le_bytes()
}
