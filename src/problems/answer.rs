//! What a problem prints. `trace/output.rs` prints it.

/// The shape of a problem's output.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Answer {
    /// The goal's distance.
    Number,
    YesOrNo,
    TimeAndCount,
    /// Any shortest route is right.
    TimeAndRoute,
    /// The largest distance, if every open cell was reached.
    Farthest,
    /// The number of regions that a sweep found.
    Count,
    CountAndLargest,
    /// The sizes are in ascending order, on one line.
    CountAndSizes,
    /// The same, with a line for each size.
    CountAndSizeLines,
    /// A line for each vertex: its name, distance and parent. Given a goal, its distance and route.
    Table,
    /// The vertices in the order of a depth-first search, and then of a breadth-first one.
    BothOrders,
    /// How many states were reached, besides the start.
    OthersReached,
}

impl Answer {
    pub fn is_one_number(self) -> bool {
        use Answer::*;
        matches!(self, Number | YesOrNo | Farthest | Count | OthersReached)
    }
}
