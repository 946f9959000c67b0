//! Rows of `0` and `1`, or of `.` and `#`. They are most of a large input, so they are handled
//! eight bytes at a time. In both, the last bit of a symbol says whether it is a wall.

pub const ONES: u64 = u64::from_ne_bytes([1; 8]);

/// How many bytes there are at the start that are `open` or `wall`.
#[inline(never)]
fn run(bytes: &[u8], open: u8, wall: u8) -> usize {
    let (opens, change) = (ONES * u64::from(open), u64::from(open ^ wall));
    let mut run = 0;
    while let Some(word) = bytes[run..].first_chunk().map(|&word| u64::from_le_bytes(word)) {
        let others = word ^ opens ^ ((word & ONES) * change);
        if others != 0 {
            return run + others.trailing_zeros() as usize / 8;
        }
        run += 8;
    }
    run + bytes[run..].iter().take_while(|&&byte| byte == open || byte == wall).count()
}

pub fn is_binary(bytes: &[u8]) -> bool {
    run(bytes, b'0', b'1') == bytes.len()
}

/// Where a row has anything but `.` and `#`.
pub fn other_symbols(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let at = next + run(&bytes[next..], b'.', b'#');
        next = at + 1;
        (at < bytes.len()).then_some(at)
    })
}

/// Whether a text is a long row of `.` and `#`, with perhaps some marks such as `S`.
pub fn is_packed_drawing(bytes: &[u8]) -> bool {
    bytes.len() > 32
        && other_symbols(bytes).all(|at| matches!(bytes[at], b'S' | b'E' | b'F' | b'J'))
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

/// The cells of a long row of 0, 1, 2 and -1 with one space, or one comma, between each two.
#[inline(never)]
pub fn evenly_spaced(bytes: &[u8]) -> Option<usize> {
    let between = *bytes.get(64..)?.iter().take(3).find(|byte| matches!(byte, b' ' | b','))?;
    let (mut at, mut cells) = (0, 1);
    loop {
        let is_signed = *bytes.get(at)? == b'-';
        at += usize::from(is_signed);
        let digit = bytes.get(at)?.wrapping_sub(b'0');
        ((digit == 1) | !is_signed & (digit < 3)).then_some(())?;
        match bytes.get(at + 1) {
            None => return Some(cells),
            Some(&next) => (next == between).then_some(())?,
        }
        (at, cells) = (at + 2, cells + 1);
    }
}

/// The first byte that is `wanted`, which 0 and 1 never are.
pub fn position(bytes: &[u8], wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let mut at = 0;
    while !wanted(*bytes.get(at)?) {
        at += if bytes[at] | 1 == b'1' { run(&bytes[at..], b'0', b'1') } else { 1 };
    }
    Some(at)
}

/// How many bytes come before the first line break.
#[inline(never)]
pub fn line_len(bytes: &[u8]) -> usize {
    let mut len = 0;
    while let Some(&word) = bytes[len..].first_chunk() {
        let others = u64::from_le_bytes(word) ^ (ONES * u64::from(b'\n'));
        if others.wrapping_sub(ONES) & !others & (ONES << 7) != 0 {
            break;
        }
        len += 8;
    }
    len + bytes[len..].iter().take_while(|&&byte| byte != b'\n').count()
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
