//! What the command line says, in English and Korean.

use std::io::Write;

/// The locale's name, looked up as POSIX does.
pub fn language() -> String {
    let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].map(std::env::var);
    variables.into_iter().flatten().find(|value| !value.is_empty()).unwrap_or_default()
}

/// Writes to standard error, which may be closed too.
pub fn tell(message: &str) {
    let _ = writeln!(std::io::stderr(), "bfscope: {message}");
}

pub struct Words(&'static str, &'static str);

impl Words {
    pub fn get(&self) -> &'static str {
        if language().starts_with("ko") { self.1 } else { self.0 }
    }
}

pub const ABOUT: Words =
    Words("Breadth-first search, one step at a time", "너비 우선 탐색을 한 단계씩");
pub const SOLVE: Words = Words("Print the answer", "답을 출력합니다");
pub const TRACE: Words =
    Words("Print every step, as JSON Lines", "모든 단계를 JSON Lines로 출력합니다");
pub const PROBLEM: Words = Words("A problem's number or id", "문제 번호 또는 id");
pub const FILE: Words =
    Words("The input [default: standard input]", "입력 파일 [기본값: 표준 입력]");
pub const MAX: Words =
    Words("The line's last position [default: 100000]", "수직선의 마지막 위치 [기본값: 100000]");
pub const BREAKS: Words = Words("K, where the text gives none", "입력에 K가 없을 때 쓸 값");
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
