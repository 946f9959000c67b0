//! Every problem, in the order of the menu. The rest of each is in its folder, `problems/ID/`.

use super::variant::*;
use super::{Answer, Budget, Form, Frontier, Marking, Maze, Rules, Tie};
use crate::spaces::Jump;

pub(crate) struct Definition {
    pub id: &'static str,
    /// The number by which people know it from a judge.
    pub number: &'static str,
    pub form: Form,
    pub rules: Rules,
    pub answer: Answer,
    pub variants: &'static [Variant],
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page asks"))]
    pub sample: &'static str,
}

pub(super) const BACK: Jump = Jump { times: 1, plus: -1, cost: 1 };
pub(super) const FORWARD: Jump = Jump { times: 1, plus: 1, cost: 1 };
const DOUBLE: Jump = Jump { times: 2, plus: 0, cost: 1 };
pub(super) const FREE_DOUBLE: Jump = Jump { cost: 0, ..DOUBLE };

const MAZE_VARIANTS: &[Variant] =
    &[VISITED_2D, STACK_FOR_QUEUE, GOAL_AFTER_MOVE, MARK_ON_DEQUEUE, FEWEST_BREAKS];

pub(super) static CATALOGUE: &[Definition] = &[
    Definition {
        id: "line-count",
        number: "12851",
        form: Form::Line,
        rules: Rules {
            jumps: &[BACK, FORWARD, DOUBLE],
            marking: Marking::Counting(Tie::AddsRoutes),
            ..Rules::PLAIN
        },
        answer: Answer::TimeAndCount,
        variants: &[NO_RECOUNT, COUNT_PLUS_ONE, NEVER_PAST_TARGET],
        sample: "5 17",
    },
    Definition {
        id: "line-zero-one",
        number: "13549",
        form: Form::Line,
        rules: Rules {
            jumps: &[FREE_DOUBLE, BACK, FORWARD],
            frontier: Frontier::Deque,
            marking: Marking::WhileShorter,
            ..Rules::PLAIN
        },
        answer: Answer::Number,
        variants: &[FIRST_VISIT_FINAL, NEVER_PAST_TARGET, WALK_FIRST, QUEUE_FOR_DEQUE],
        sample: "5 17",
    },
    Definition {
        id: "line-path",
        number: "13913",
        form: Form::Line,
        rules: Rules { jumps: &[BACK, FORWARD, DOUBLE], ..Rules::PLAIN },
        answer: Answer::TimeAndRoute,
        variants: &[NEVER_PAST_TARGET],
        sample: "5 17",
    },
    Definition {
        id: "stones",
        number: "12886",
        form: Form::Stones,
        rules: Rules { frontier: Frontier::Calls, ..Rules::PLAIN },
        answer: Answer::YesOrNo,
        variants: &[SEEN_PER_PILE, BREADTH_FIRST],
        sample: "10 15 35",
    },
    Definition {
        id: "wall-break",
        number: "2206",
        form: Form::Grid(Maze { budget: Budget::One, columns_first: false }),
        rules: Rules { first_distance: 1, ..Rules::PLAIN },
        answer: Answer::Number,
        variants: MAZE_VARIANTS,
        sample: "6 4\n0100\n1110\n1000\n0000\n0111\n0000\n",
    },
    Definition {
        id: "wall-break-k",
        number: "14442",
        form: Form::Grid(Maze { budget: Budget::Given, columns_first: false }),
        rules: Rules { first_distance: 1, ..Rules::PLAIN },
        answer: Answer::Number,
        variants: MAZE_VARIANTS,
        sample: "6 4 2\n0100\n1110\n1000\n0000\n0111\n0000\n",
    },
    Definition {
        id: "grid-zero-one",
        number: "1261",
        form: Form::Grid(Maze { budget: Budget::Unlimited, columns_first: true }),
        // A cell costs the same from every side, so its first arrival is never bettered.
        rules: Rules { frontier: Frontier::Deque, ..Rules::PLAIN },
        answer: Answer::Number,
        variants: &[],
        sample: "3 3\n011\n111\n110\n",
    },
];
