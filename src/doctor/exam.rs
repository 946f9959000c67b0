//! The inputs that a program may be given: in its problem's exact form, and within its limits.

use super::cuts::cuts;
use super::small::{self, Inputs};
use super::suspect::Suspect;
use crate::problems::{Content, Form, Limits, Maze, Network};
use crate::spaces::{Case, Graph, Lists, Space};
use crate::{Error, Options, Problem, Trace, Until, input, solvers};

/// A problem, as programs are tested on it.
#[derive(Clone)]
pub(super) struct Exam {
    pub problem: Problem,
    /// The options that hold for any input.
    pub rules: Options,
}

/// A text, and the cases in it that an output answers.
#[derive(Clone)]
pub(super) struct Input {
    pub problem: Problem,
    pub text: String,
    pub cases: Vec<Case>,
}

fn within(number: u32, [least, most]: [u32; 2]) -> bool {
    (least..=most).contains(&number)
}

fn has_fair_edges(graph: &Graph, limits: Limits) -> bool {
    let pairs = graph.written.pairs.as_chunks().0.iter();
    let edges = pairs.filter(|[_, to]| *to != Lists::NOBODY);
    let mut edges: Vec<_> = edges.map(|&[from, to]| [from.min(to), from.max(to)]).collect();
    edges.sort_unstable();
    within(edges.len() as u32, limits.edges)
        && edges.iter().all(|[from, to]| from != to)
        && (limits.repeats_edges || edges.windows(2).all(|pair| pair[0] != pair[1]))
}

impl Exam {
    pub fn new(problem: Problem, options: &Options) -> Self {
        let Options { max, moves, directed, order, .. } = options.clone();
        Exam { problem, rules: Options { max, moves, directed, order, ..Options::default() } }
    }

    /// A bad option would otherwise have every input refused, and no reason given.
    pub fn checked(problem: Problem, options: &Options) -> Result<Self, Error> {
        let exam = Exam::new(problem, options);
        let reads = |text: &String| input::read_quietly(problem, text, &Options::default()).is_ok();
        if let Some(smallest) = small::inputs(problem, false).find(reads) {
            input::read_quietly(problem, &smallest, &exam.rules)?;
        }
        Ok(exam)
    }

    /// Whether the ends may be anywhere, and so are always marked.
    pub fn marks_ends(&self) -> bool {
        self.problem.form() == Form::Grid(Maze::PLAIN)
    }

    /// The problem whose form is used. A graph has many, so it takes that of the exercises.
    fn written_as(&self) -> Problem {
        let is_any_graph = self.problem.form() == Form::Graph(Network::Any);
        let is_counted = |other: &Problem| other.form() == Form::Graph(Network::Counted);
        Problem::all().find(|other| is_any_graph && is_counted(other)).unwrap_or(self.problem)
    }

    pub fn write(&self, cases: &[Case]) -> String {
        let write = |case| input::write(self.written_as(), case, &Options::default());
        let mut text = match (&cases[0].space, self.problem.form()) {
            (_, Form::Boards) => counted(cases.iter().map(write).collect()),
            (Space::Grid(grid), _) if self.marks_ends() => {
                let mut cells: Vec<_> = grid.walls.iter().map(|&at| b".#"[at as usize]).collect();
                cells[cases[0].goal.unwrap_or(0) as usize] = b'E';
                cells[cases[0].start() as usize] = b'S';
                let rows: Vec<_> = cells.chunks(grid.columns as usize).collect();
                String::from_utf8(rows.join(&b'\n')).unwrap_or_default()
            }
            _ => write(&cases[0]),
        };
        text.extend((!text.ends_with('\n')).then_some('\n'));
        text
    }

    fn allows(&self, case: &Case) -> bool {
        let limits = self.problem.limits();
        let fits = |size: u32| within(size, limits.size);
        let (start, goal) = (case.start(), case.goal.unwrap_or(0));
        match (&case.space, self.problem.form()) {
            (Space::Line(line), Form::Lift) => fits(line.max),
            (Space::Line(_), _) => fits(start) && fits(goal),
            (Space::Piles(piles), _) => piles.sizes(start).iter().all(|&size| fits(size as u32)),
            (Space::Graph(graph), _) => fits(graph.vertices().end) && has_fair_edges(graph, limits),
            (Space::Grid(grid), Form::Grid(maze)) => {
                fits(grid.rows)
                    && fits(grid.columns)
                    && (grid.layers() == 1 || within(grid.breaks, limits.breaks))
                    && (maze.content == Content::Land || grid.walls.contains(&0))
                    && !(self.marks_ends() && start == goal)
            }
            (Space::Grid(board), _) => fits(board.rows),
        }
    }

    /// `None` if the text is no fair test. Its spacing need not be exact.
    pub fn read(&self, text: &str) -> Option<Input> {
        let found = input::read_quietly(self.problem, text, &self.rules).ok()?;
        let cases: Vec<_> = found.into_iter().map(|found| found.case).collect();
        let is_allowed = cases.iter().all(|case| self.allows(case));
        let input =
            is_allowed.then(|| Input { problem: self.problem, text: self.write(&cases), cases })?;
        // A tiny graph's counts can pass for an edge, or for a row of a matrix.
        let is_misread = self.written_as() != self.problem && input.text != text;
        let lacks_route = self.problem.limits().has_route && self.is_unreached(&input.output(None));
        (!is_misread && !lacks_route).then_some(input)
    }

    pub fn is_unreached(&self, output: &str) -> bool {
        output.trim_end() == self.problem.definition().unreached
    }

    /// The texts that are smaller than an input, boldest first. Not all are fair tests.
    pub fn cuts(&self, input: &Input) -> Inputs {
        let (problem, count) = (self.written_as(), input.cases.len());
        if count == 1 {
            return cuts(problem, &input.cases[0]);
        }
        // A fault may need one case to come after another.
        let alone: Vec<_> =
            input.cases.iter().map(|case| self.write(std::slice::from_ref(case))).collect();
        let texts = alone.clone();
        let with = move |at: usize, other: Option<String>| {
            let mut texts = texts.clone();
            texts.splice(at..=at, other);
            counted(texts)
        };
        let fewer: Vec<_> = (0..count).map(|at| with(at, None)).collect();
        let smaller = input.cases.clone().into_iter().enumerate().flat_map(move |(at, case)| {
            let with = with.clone();
            cuts(problem, &case).map(move |text| with(at, Some(text)))
        });
        Box::new(alone.into_iter().chain(fewer).chain(smaller))
    }
}

/// Inputs of one board each, as one input.
fn counted(boards: Vec<String>) -> String {
    let bodies = boards.iter().flat_map(|text| ["\n", text["1\n".len()..].trim_end()]);
    boards.len().to_string() + &bodies.collect::<String>()
}

impl Input {
    /// The right search, or a suspect's. Nothing is visited yet.
    pub fn search(&self, suspect: Option<&Suspect>) -> Result<Trace, Error> {
        let mut cases = self.cases.clone();
        let rules = match suspect {
            Some(suspect) => suspect.apply_to(self.problem, &mut cases),
            None => self.problem.rules(None),
        };
        let mut trace =
            Trace::by(solvers::build, self.problem, cases.remove(0), rules, Until::Answer)?;
        trace.later = cases;
        Ok(trace)
    }

    /// What a search prints, found at once. It is for small inputs.
    pub fn output(&self, suspect: Option<&Suspect>) -> String {
        let Ok(mut trace) = self.search(suspect) else { return String::new() };
        trace.finish();
        trace.output().unwrap_or_default().into()
    }

    /// What each suspect prints, or `None` if that is right. It serves to choose inputs, never to
    /// judge: to be quick, it cuts a line off well past its start and goal.
    pub fn foresee<'a>(&self, suspects: impl Iterator<Item = &'a Suspect>) -> Vec<Option<String>> {
        let mut near = self.clone();
        let case = &mut near.cases[0];
        let far = 4 * case.start().max(case.goal.unwrap_or(0)) + 8;
        if let (Space::Line(line), Form::Line) = (&mut case.space, self.problem.form()) {
            line.max = line.max.min(far);
        }
        let Ok(mut right) = near.search(None) else { return Vec::new() };
        right.finish();
        let is_wrong = |output: &String| !right.agree(right.output().unwrap_or_default(), output);
        suspects.map(|suspect| Some(near.output(Some(suspect))).filter(is_wrong)).collect()
    }

    /// Whether a right program might be slow on it.
    pub fn is_large(&self) -> bool {
        self.cases.iter().any(|case| match &case.space {
            Space::Line(line) if self.problem.form() == Form::Lift => line.max > 20_000,
            Space::Line(_) => case.start().max(case.goal.unwrap_or(0)) > 20_000,
            Space::Piles(piles) => piles.sizes(case.start()).iter().sum::<i32>() > 400,
            Space::Grid(grid) => grid.walls.len() > 2_500,
            Space::Graph(graph) => graph.names.len() > 500 || graph.lists.neighbours.len() > 5_000,
        })
    }
}
