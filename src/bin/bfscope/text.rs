//! A file's bytes as text.

/// UTF-16 by its byte-order mark, otherwise UTF-8. What is left of a heading in a legacy encoding
/// still reads as a heading, since no such encoding of Korean hides a digit in a syllable.
pub fn decode(bytes: &[u8]) -> String {
    let (unit, body): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, body @ ..] => (u16::from_le_bytes, body),
        [0xfe, 0xff, body @ ..] => (u16::from_be_bytes, body),
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    String::from_utf16_lossy(&body.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}
