//! Numbers as text, without `core::fmt`, which is large in wasm.

/// The numbers with a space between each two.
#[inline(never)]
pub(crate) fn spaced(numbers: &[i64]) -> String {
    let mut text = String::new();
    for &number in numbers {
        text += if text.is_empty() { "" } else { " " };
        text += if number < 0 { "-" } else { "" };
        let number = number.unsigned_abs();
        for place in (0..=number.checked_ilog10().unwrap_or(0)).rev() {
            text.push(char::from(b'0' + (number / 10u64.pow(place) % 10) as u8));
        }
    }
    text
}
