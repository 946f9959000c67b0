//! Numbers as text, without the formatting machinery, which is slow for a graph's many vertices.

pub(crate) fn push_decimal(text: &mut String, number: usize) {
    if number > 9 {
        push_decimal(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

pub(crate) fn decimal(number: usize) -> String {
    let mut text = String::with_capacity(8);
    push_decimal(&mut text, number);
    text
}
