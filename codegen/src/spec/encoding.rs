//! The encodings that a spec may be saved in: UTF-8, and UTF-16 as Windows tools write it.

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// By the byte-order mark, or by the zero byte of a first character that is ASCII.
    pub fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xFF, 0xFE, ..] | [1..=127, 0, ..] => Self::Utf16Little,
            [0xFE, 0xFF, ..] | [0, 1..=127, ..] => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }

    pub fn decode(self, bytes: &[u8]) -> Option<String> {
        let unit = match self {
            Self::Utf8 => return String::from_utf8(bytes.to_vec()).ok(),
            Self::Utf16Little => u16::from_le_bytes,
            Self::Utf16Big => u16::from_be_bytes,
        };
        let (pairs, []) = bytes.as_chunks() else {
            return None;
        };
        String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()).ok()
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}
