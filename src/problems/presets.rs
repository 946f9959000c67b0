//! Well-known exercises. Each is a problem with the exact input and output of its statement.

use super::catalogue::*;
use super::{Answer, Budget, Content, Form, Header, Limits, Maze, Network, Rows};

/// A preset has its problem's search, and none of its options.
const fn preset(problem: Definition) -> Definition {
    Definition { number: None, base: Some(problem.id), options: &[], ..problem }
}

const fn grid(content: Content, rows: Rows, legend: &'static str) -> Maze {
    Maze { content, rows, legend, ..Maze::PLAIN }
}

pub(super) static PRESETS: &[Definition] = &[
    Definition {
        id: "2178",
        limits: Limits { has_route: true, ..Limits::size(2, 100) },
        form: Form::Grid(grid(Content::Ends, Rows::Joined, "1=open 0=wall")),
        plus: 1,
        sample: "4 7\n1110111\n1011101\n1010001\n1110111\n",
        ..preset(MAZE)
    },
    Definition {
        id: "7562",
        limits: Limits::size(4, 300),
        form: Form::Boards,
        moves: "knight",
        sample: "1\n6\n0 0\n5 5\n",
        ..preset(MAZE)
    },
    Definition {
        id: "7576",
        limits: Limits::size(2, 1_000),
        form: Form::Grid(Maze {
            header: Header::ColumnsFirst,
            ..grid(Content::Sources, Rows::Spaced, "1=start 0=open -=wall")
        }),
        sample: "6 4\n1 0 0 -1 0 0\n0 -1 0 -1 0 0\n0 -1 0 0 0 0\n0 0 0 0 -1 1\n",
        ..preset(SPREAD)
    },
    Definition {
        id: "1926",
        limits: Limits::size(1, 500),
        form: Form::Grid(grid(Content::Land, Rows::Spaced, "")),
        answer: Answer::CountAndLargest,
        sample: "4 6\n1 1 0 0 1 1\n1 0 0 1 1 0\n0 0 0 0 1 0\n0 1 1 0 0 1\n",
        ..preset(ISLANDS)
    },
    Definition {
        id: "2667",
        limits: Limits::size(5, 25),
        form: Form::Grid(Maze { header: Header::Side, ..grid(Content::Land, Rows::Joined, "") }),
        answer: Answer::CountAndSizeLines,
        sample: "6\n110010\n100111\n000010\n011000\n011001\n000011\n",
        ..preset(ISLANDS)
    },
    Definition {
        id: "4179",
        form: Form::Grid(grid(
            Content::RunnerAndFires,
            Rows::Joined,
            "J=start F=fire #=wall .=open",
        )),
        unreached: "IMPOSSIBLE",
        sample: "5 6\n######\n#..F.#\n#J##.#\n#....#\n##.###\n",
        ..preset(ESCAPE)
    },
    Definition { id: "1697", sample: "5 17", ..preset(LINE) },
    Definition {
        id: "5014",
        limits: Limits::size(1, 1_000_000),
        form: Form::Lift,
        moves: "",
        unreached: "use the stairs",
        sample: "12 2 9 3 2",
        ..preset(LINE)
    },
    Definition {
        id: "1260",
        limits: Limits { edges: [1, 10_000], repeats_edges: true, ..Limits::size(1, 1_000) },
        form: Form::Graph(Network::CountedWithStart),
        answer: Answer::BothOrders,
        sample: "6 7 1\n1 3\n1 2\n2 4\n3 5\n4 5\n4 6\n2 3\n",
        ..preset(GRAPH)
    },
    Definition {
        id: "2606",
        limits: Limits::size(1, 100),
        form: Form::Graph(Network::CountedInTwoLines),
        answer: Answer::OthersReached,
        variants: REACH_VARIANTS,
        sample: "8\n7\n1 2\n1 4\n2 4\n4 6\n6 8\n3 5\n5 7\n",
        ..preset(GRAPH)
    },
    Definition {
        id: "11724",
        form: Form::Graph(Network::Counted),
        answer: Answer::Count,
        sample: "8 6\n1 3\n3 6\n6 1\n2 4\n4 7\n7 8\n",
        ..preset(COMPONENTS)
    },
    Definition {
        id: "leetcode-200",
        form: Form::Grid(grid(Content::Land, Rows::ArrayOfStrings, "")),
        answer: Answer::Count,
        sample: "grid = [[\"1\",\"1\",\"0\",\"1\"],\n[\"1\",\"0\",\"0\",\"1\"],\n[\"0\",\"0\",\"1\",\"0\"]]\n",
        ..preset(ISLANDS)
    },
    Definition {
        id: "leetcode-994",
        form: Form::Grid(grid(Content::Sources, Rows::Array, "2=start 1=open 0=wall")),
        sample: "grid = [[2,1,1,0,1],\n[1,0,1,1,1],\n[1,1,0,1,2]]\n",
        ..preset(SPREAD)
    },
    Definition {
        id: "leetcode-1091",
        form: Form::Grid(Maze {
            header: Header::Side,
            ..grid(Content::EndsOrWalls, Rows::Array, "0=open 1=wall")
        }),
        moves: "8",
        plus: 1,
        sample: "grid = [[0,0,1,0],\n[1,1,0,1],\n[0,1,1,0],\n[0,0,1,0]]\n",
        ..preset(MAZE)
    },
    Definition {
        id: "leetcode-1293",
        form: Form::Grid(Maze { budget: Budget::Given, ..grid(Content::Ends, Rows::Array, "") }),
        plus: -1,
        options: &["breaks"],
        sample: "grid = [[0,1,0,0],\n[0,1,1,0],\n[1,1,0,0],\n[0,0,1,0]], k = 2\n",
        ..preset(WALL_BREAK_K)
    },
    Definition {
        id: "programmers-1844",
        form: Form::Grid(grid(Content::EndsOrWalls, Rows::Array, "1=open 0=wall")),
        plus: 1,
        sample: "[[1,1,0,1,1],\n[0,1,1,1,0],\n[1,1,0,1,1],\n[1,0,1,0,1]]\n",
        ..preset(MAZE)
    },
];
