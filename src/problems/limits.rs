//! The inputs that a program for a problem must handle. The parser's own limits are wider.

/// What a problem's statement promises of its input. Only the tests of `check` keep to it.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// The least and the most that a position, a pile, a side or the number of vertices may be.
    pub size: [u32; 2],
    /// The same for K, where the input gives it.
    pub breaks: [u32; 2],
    /// The same for the number of edges. No edge is a loop.
    pub edges: [u32; 2],
    pub repeats_edges: bool,
    /// Whether the goal can always be reached.
    pub has_route: bool,
}

impl Limits {
    pub const fn size(least: u32, most: u32) -> Self {
        Limits {
            size: [least, most],
            breaks: [1, 10],
            edges: [0, 499_500],
            repeats_edges: false,
            has_route: false,
        }
    }
}
