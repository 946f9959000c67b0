//! Every problem. The rest of each is in its folder, `problems/ID/`.

use super::variant::*;
use super::{Answer, Budget, Content, Form, Frontier, Header, Marking, Maze, Network, Rules};
use super::{Limits, Starts, Tie};
use crate::spaces::Jump;

pub(crate) struct Definition {
    pub id: &'static str,
    /// The number by which people know it from a judge, if its id is a name.
    pub number: Option<&'static str>,
    /// For a preset, the problem that it is a form of.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page asks"))]
    pub base: Option<&'static str>,
    pub form: Form,
    pub limits: Limits,
    pub rules: Rules,
    /// The default of the `moves` option, or a preset's own moves.
    pub moves: &'static str,
    pub answer: Answer,
    /// What is added to a distance for printing, and what is printed if there is none.
    pub plus: i32,
    pub unreached: &'static str,
    /// Those it has of the options that only some problems have.
    pub options: &'static [&'static str],
    pub variants: &'static [Variant],
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page asks"))]
    pub sample: &'static str,
}

/// What a problem is, unless it says otherwise.
const USUAL: Definition = Definition {
    id: "",
    number: None,
    base: None,
    form: Form::Line,
    limits: Limits::size(1, 1_000),
    rules: Rules::PLAIN,
    moves: "",
    answer: Answer::Number,
    plus: 0,
    unreached: "-1",
    options: &[],
    variants: &[],
    sample: "",
};

const POSITIONS: Limits = Limits::size(0, 100_000);

pub(super) const BACK: Jump = Jump::by(-1);
pub(super) const FORWARD: Jump = Jump::by(1);
const DOUBLE: Jump = Jump { times: 2, ..Jump::by(0) };
pub(super) const FREE_DOUBLE: Jump = Jump { cost: 0, ..DOUBLE };

const WALL_VARIANTS: &[Variant] =
    &[VISITED_2D, STACK_FOR_QUEUE, GOAL_AFTER_MOVE, MARK_ON_DEQUEUE, FEWEST_BREAKS];
const ROUTE_VARIANTS: &[Variant] = &[DEPTH_FIRST, STACK_FOR_QUEUE, MARK_ON_DEQUEUE];
pub(super) const REACH_VARIANTS: &[Variant] =
    &[DEPTH_FIRST.harmless(), STACK_FOR_QUEUE.harmless(), MARK_ON_DEQUEUE];

pub(super) static CATALOGUE: &[Definition] = &[
    LINE_COUNT,
    LINE_ZERO_ONE,
    LINE_PATH,
    STONES,
    WALL_BREAK,
    WALL_BREAK_K,
    GRID_ZERO_ONE,
    MAZE,
    SPREAD,
    ISLANDS,
    ESCAPE,
    LINE,
    GRAPH,
    COMPONENTS,
];

const LINE_COUNT: Definition = Definition {
    id: "line-count",
    limits: POSITIONS,
    number: Some("12851"),
    rules: Rules {
        jumps: &[BACK, FORWARD, DOUBLE],
        marking: Marking::Counting(Tie::AddsRoutes),
        ..Rules::PLAIN
    },
    answer: Answer::TimeAndCount,
    options: &["max"],
    variants: &[NO_RECOUNT, COUNT_PLUS_ONE, NEVER_PAST_TARGET],
    sample: "5 17",
    ..USUAL
};

const LINE_ZERO_ONE: Definition = Definition {
    id: "line-zero-one",
    limits: POSITIONS,
    number: Some("13549"),
    rules: Rules {
        jumps: &[FREE_DOUBLE, BACK, FORWARD],
        frontier: Frontier::Deque,
        marking: Marking::WhileShorter,
        ..Rules::PLAIN
    },
    options: &["max"],
    variants: &[FIRST_VISIT_FINAL, NEVER_PAST_TARGET, WALK_FIRST, QUEUE_FOR_DEQUE],
    sample: "5 17",
    ..USUAL
};

const LINE_PATH: Definition = Definition {
    id: "line-path",
    limits: POSITIONS,
    number: Some("13913"),
    rules: Rules { jumps: &[BACK, FORWARD, DOUBLE], ..Rules::PLAIN },
    answer: Answer::TimeAndRoute,
    options: &["max"],
    variants: &[NEVER_PAST_TARGET],
    sample: "5 17",
    ..USUAL
};

const STONES: Definition = Definition {
    id: "stones",
    limits: Limits::size(1, 500),
    number: Some("12886"),
    form: Form::Stones,
    rules: Rules { frontier: Frontier::Calls, ..Rules::PLAIN },
    answer: Answer::YesOrNo,
    unreached: "0",
    variants: &[SEEN_PER_PILE, BREADTH_FIRST],
    sample: "10 15 35",
    ..USUAL
};

const WALL_BREAK: Definition = Definition {
    id: "wall-break",
    number: Some("2206"),
    form: Form::Grid(Maze { budget: Budget::One, ..Maze::PLAIN }),
    rules: Rules { first_distance: 1, ..Rules::PLAIN },
    options: &["legend"],
    variants: WALL_VARIANTS,
    sample: "6 4\n0100\n1110\n1000\n0000\n0111\n0000\n",
    ..USUAL
};

pub(super) const WALL_BREAK_K: Definition = Definition {
    id: "wall-break-k",
    number: Some("14442"),
    form: Form::Grid(Maze { budget: Budget::Given, ..Maze::PLAIN }),
    options: &["breaks", "legend"],
    sample: "6 4 2\n0100\n1110\n1000\n0000\n0111\n0000\n",
    ..WALL_BREAK
};

const GRID_ZERO_ONE: Definition = Definition {
    id: "grid-zero-one",
    limits: Limits::size(1, 100),
    number: Some("1261"),
    form: Form::Grid(Maze {
        budget: Budget::Unlimited,
        header: Header::ColumnsFirst,
        ..Maze::PLAIN
    }),
    // A cell costs the same from every side, so its first arrival is never bettered.
    rules: Rules { frontier: Frontier::Deque, ..Rules::PLAIN },
    options: &["legend"],
    sample: "3 3\n011\n111\n110\n",
    ..USUAL
};

pub(super) const MAZE: Definition = Definition {
    id: "maze",
    form: Form::Grid(Maze::PLAIN),
    moves: "4",
    options: &["moves", "start", "goal", "legend"],
    variants: ROUTE_VARIANTS,
    sample: "S..#....\n.#.#.##.\n.#....#.\n.####.#.\n......#E\n",
    ..USUAL
};

pub(super) const SPREAD: Definition = Definition {
    id: "spread",
    form: Form::Grid(Maze { content: Content::Sources, ..Maze::PLAIN }),
    moves: "4",
    answer: Answer::Farthest,
    options: &["moves", "legend"],
    variants: &[ONE_SOURCE_AT_A_TIME, STACK_FOR_QUEUE, MARK_ON_DEQUEUE],
    sample: "S...#...\n..#.#...\n..#....S\n..####..\n....S...\n",
    ..USUAL
};

pub(super) const ISLANDS: Definition = Definition {
    id: "islands",
    form: Form::Grid(Maze { content: Content::Land, ..Maze::PLAIN }),
    rules: Rules { starts: Starts::InTurn, ..Rules::PLAIN },
    moves: "4",
    answer: Answer::CountAndSizes,
    options: &["moves", "legend"],
    variants: REACH_VARIANTS,
    sample: "##...##.\n#..#.###\n..##....\n...#..#.\n##......\n",
    ..USUAL
};

pub(super) const ESCAPE: Definition = Definition {
    id: "escape",
    form: Form::Grid(Maze {
        content: Content::RunnerAndFires,
        legend: "J=start F=fire",
        ..Maze::PLAIN
    }),
    rules: Rules { starts: Starts::FirstLast, seeks_way_out: true, ..Rules::PLAIN },
    moves: "4",
    // The last move is the one off the grid.
    plus: 1,
    options: &["moves", "legend"],
    variants: &[RUNNER_FIRST],
    sample: "########\n#.....F.\n#.#S##.#\n#.#....#\n#...##.#\n#.######\n",
    ..USUAL
};

pub(super) const LINE: Definition = Definition {
    id: "line",
    limits: POSITIONS,
    moves: "-1 +1 *2",
    options: &["moves", "max"],
    variants: ROUTE_VARIANTS,
    sample: "3 10",
    ..USUAL
};

pub(super) const GRAPH: Definition = Definition {
    id: "graph",
    form: Form::Graph(Network::Any),
    answer: Answer::Table,
    options: &["start", "goal", "directed", "order", "format"],
    variants: ROUTE_VARIANTS,
    sample: "a b\na c\nb d\nc d\nc e\nd f\ne f\ne g\nf h\ng h\n",
    ..USUAL
};

pub(super) const COMPONENTS: Definition = Definition {
    id: "components",
    form: Form::Graph(Network::Any),
    rules: Rules { starts: Starts::InTurn, ..Rules::PLAIN },
    answer: Answer::CountAndSizes,
    options: &["order", "format"],
    variants: REACH_VARIANTS,
    sample: "10 8\n1 2\n1 5\n2 5\n5 8\n3 4\n4 6\n6 9\n9 10\n",
    ..USUAL
};
