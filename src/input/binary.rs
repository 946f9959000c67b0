//! Rows of 0 and 1. They are most of a large input, so they are handled eight bytes at a time.

pub const ONES: u64 = u64::from_ne_bytes([1; 8]);

/// How many bytes of 0 and 1 there are at the start.
#[inline(never)]
pub fn binary_run(bytes: &[u8]) -> usize {
    let mut run = 0;
    while let Some(&word) = bytes[run..].first_chunk()
        && u64::from_ne_bytes(word) | ONES == ONES * u64::from(b'1')
    {
        run += 8;
    }
    run + bytes[run..].iter().take(8).take_while(|&byte| byte | 1 == b'1').count()
}

pub fn is_binary(bytes: &[u8]) -> bool {
    binary_run(bytes) == bytes.len()
}

/// Whether a text is 0 and 1 with spaces or commas between them.
pub fn is_spaced_binary(text: &str) -> bool {
    let is_bit = |byte: u8| byte | 1 == b'1';
    text.len() % 2 == 1
        && text
            .as_bytes()
            .chunks(2)
            .all(|pair| is_bit(pair[0]) && matches!(pair, [_] | [_, b' ' | b',']))
}

/// The first byte that is `wanted`, which 0 and 1 never are.
pub fn position(bytes: &[u8], wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let mut at = 0;
    while !wanted(*bytes.get(at)?) {
        at += if bytes[at] | 1 == b'1' { binary_run(&bytes[at..]) } else { 1 };
    }
    Some(at)
}

/// Appends bytes, each turned by the same operation on eight at once.
#[inline(never)]
pub fn extend_by_words(list: &mut Vec<u8>, bytes: &[u8], turn: impl Fn(u64) -> u64) {
    let from = list.len();
    list.extend_from_slice(bytes);
    let (words, rest) = list[from..].as_chunks_mut();
    for word in words {
        *word = turn(u64::from_le_bytes(*word)).to_le_bytes();
    }
    for byte in rest {
        *byte = turn(u64::from(*byte)) as u8;
    }
}
