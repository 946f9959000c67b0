//! What the command line says, in English and Korean.

use std::{fmt::Display, io::Write};

/// The locale's name, looked up as POSIX does.
pub fn language() -> String {
    let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].map(std::env::var);
    variables.into_iter().flatten().find(|value| !value.is_empty()).unwrap_or_default()
}

/// Writes to standard error, which may be closed too.
pub fn tell(message: &str) {
    let _ = writeln!(std::io::stderr(), "bfscope: {message}");
}

pub struct Words(pub &'static str, pub &'static str);

impl Words {
    pub fn get(&self) -> &'static str {
        if language().starts_with("ko") { self.1 } else { self.0 }
    }

    /// With the values in the places `{0}`, `{1}` and so on.
    pub fn with(&self, values: &[&dyn Display]) -> String {
        let part = |(index, part): (usize, &str)| match part.parse::<usize>() {
            Ok(place) if index % 2 == 1 => values[place].to_string(),
            _ => part.to_owned(),
        };
        self.get().split(['{', '}']).enumerate().map(part).collect()
    }
}

pub const ABOUT: Words =
    Words("Breadth-first search, one step at a time", "너비 우선 탐색을 한 단계씩");
pub const SOLVE: Words = Words("Print the answer", "답을 출력합니다");
pub const TRACE: Words =
    Words("Print every step, as JSON Lines", "모든 단계를 JSON Lines로 출력합니다");
pub const PROBLEM: Words =
    Words("One of the problems below, by id or number", "아래 문제 중 하나(id 또는 번호)");
pub const PROBLEMS: Words = Words(include_str!("problems-en.txt"), include_str!("problems-ko.txt"));
pub const FILE: Words =
    Words("The input [default: standard input]", "입력 파일 [기본값: 표준 입력]");
pub const MAX: Words =
    Words("The line's last position [default: 100000]", "수직선의 마지막 위치 [기본값: 100000]");
pub const BREAKS: Words = Words("K, where the text gives none", "입력에 K가 없을 때 쓸 값");
pub const LEGEND: Words = Words(
    "What a grid's symbols mean, such as \"1=open 0=wall\"",
    "미로에 쓰인 기호의 뜻(예: \"1=open 0=wall\")",
);
pub const MOVES: Words = Words(
    "The moves in order: 4, 8, knight or \"1,0 0,1\" on a grid; such as \"-1 +1 *2\" on the line",
    "시도할 이동(순서대로). 격자는 4, 8, knight 또는 \"1,0 0,1\", 수직선은 \"-1 +1 *2\" 형식",
);
pub const START: Words = Words(
    "Where the search begins: a cell as row,column from 0, or a vertex's name",
    "시작점: 0부터 센 행,열 또는 정점 이름",
);
pub const GOAL: Words =
    Words("Where the search is to arrive, written as the start is", "도착점: 시작점과 같은 형식");
pub const DIRECTED: Words = Words(
    "Follow each edge only from its first vertex",
    "간선을 첫 정점에서 나가는 방향으로만 따라감",
);
pub const ORDER: Words =
    Words("The order in which a vertex's neighbours are tried", "이웃 정점을 살펴보는 순서");
pub const FORMAT: Words = Words(
    "How a graph is written, where its text leaves a doubt",
    "그래프의 입력 형식(입력만으로 알 수 없을 때)",
);
pub const UNTIL: Words =
    Words("Where the trace ends [default: answer]", "탐색을 끝낼 시점 [기본값: answer]");
pub const CANNOT_READ: Words = Words("cannot read", "읽을 수 없습니다:");
pub const CANNOT_WRITE: Words = Words("cannot write the output", "출력할 수 없습니다");
pub const MATCHES: Words = Words(
    "the output matches the expected one after the input:",
    "입력 뒤에 적힌 예상 출력과 같습니다:",
);
pub const DIFFERS: Words = Words(
    "the output differs from the expected one after the input:",
    "입력 뒤에 적힌 예상 출력과 다릅니다:",
);
pub const VARIANT: Words =
    Words("A change to the solver, such as visited-2d", "풀이의 변형(예: visited-2d)");
pub const PRINTED: Words = Words("What your program printed", "내 프로그램이 출력한 내용");
pub const DIAGNOSE: Words = Words(
    "Say whether an output is right, and what would print it",
    "출력이 맞는지, 틀렸다면 어떤 실수일 수 있는지 알려 줍니다",
);
pub const COUNTEREXAMPLE: Words =
    Words("Print a small input that shows a mistake", "실수가 드러나는 작은 반례를 출력합니다");
pub const SHRINK: Words =
    Words("Shrink an input that shows a mistake", "실수가 드러나는 입력을 최대한 줄입니다");
pub const PACK: Words = Words(
    "Print small inputs, with answers, that catch the common faults",
    "흔한 오답을 잡는 작은 입력과 정답을 출력합니다",
);
pub const TRIED: Words = Words("inputs tried:", "시도한 입력:");
pub const INPUT: Words = Words("Input", "입력");
pub const OUTPUT: Words = Words("Output", "출력");
pub const RIGHT: Words = Words("That is right.", "정답입니다.");
pub const WRONG: Words = Words("That is wrong. The right output is:", "틀렸습니다. 올바른 출력:");
pub const PRINTS_THAT: Words =
    Words("Possibly this mistake, which can print that:", "그렇게 출력할 수 있는 실수(가능성):");
pub const TRY_NEXT: Words = Words(
    "One output cannot settle it. Run bfscope check, or try your program on this input:",
    "출력 하나로는 단정할 수 없습니다. bfscope check를 실행하거나, 프로그램에 이 입력을 넣어 보세요:",
);
pub const NOT_SHOWN: Words =
    Words("the mistake does not show on this input", "이 입력에서는 그 실수가 드러나지 않습니다");
pub const NONE_FOUND: Words =
    Words("no small input shows this mistake", "이 실수가 드러나는 작은 입력을 찾지 못했습니다");
pub const NOT_A_COUNT: Words =
    Words("takes a whole number, 0 or more, and not", "값은 0 이상의 정수여야 합니다:");
pub const STOPPED: Words = Words(
    "the search was stopped at 5,000,000 events, with no answer",
    "탐색이 5,000,000단계에 이르러 답 없이 중단했습니다",
);
pub const SLIPS: Words = Words(
    include_str!("../../messages/slips-en.json"),
    include_str!("../../messages/slips-ko.json"),
);
