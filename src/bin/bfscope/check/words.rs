//! What `check` says, in English and Korean.

use crate::words::Words;

pub const CHECK: Words = Words(
    "Run your own program, and find a small input on which it fails",
    "내 프로그램을 실행해서 틀리는 작은 입력을 찾습니다",
);
pub const FILE: Words = Words(
    "Your program: a .py, .java, .cpp or .js file",
    "내 프로그램: .py, .java, .cpp, .js 파일",
);
pub const COMMAND: Words = Words(
    "The command that runs your program, in place of FILE",
    "FILE 대신 쓸 프로그램 실행 명령",
);
pub const JSON: Words = Words("Print the result as JSON", "결과를 JSON으로 출력합니다");
pub const TIME_LIMIT: Words = Words(
    "The time that one test may take [default: 3 to 10]",
    "테스트 하나의 제한 시간(초) [기본값: 3~10]",
);
pub const NOT_SECONDS: Words =
    Words("give a number of seconds above 0", "0보다 큰 초 단위 수를 쓰세요");
pub const SEED: Words = Words("Chooses the random tests", "무작위 테스트를 정하는 시드");
pub const SITE: Words =
    Words("The address of the page, for the link", "링크에 쓸 bfscope 페이지의 주소");

pub const NO_PLAIN_FORM: Words = Words(
    "{0} has no plain-text input and output to check a program with",
    "{0} 문제는 표준 입출력 형식이 없어 프로그램을 검사할 수 없습니다",
);
pub const UNKNOWN_LANGUAGE: Words = Words(
    "{0} is not a .py, .java, .cpp or .js file. For any other program, give the command that runs \
     it: bfscope check PROBLEM -- COMMAND",
    "{0}: .py, .java, .cpp, .js 파일이 아닙니다. 다른 프로그램은 실행 명령을 알려 주세요: \
     bfscope check PROBLEM -- COMMAND",
);
pub const NO_TOOL: Words = Words(
    "your program was not run, because its compiler or interpreter was not found (tried: {0}). \
     Install one, or give the command that runs it: bfscope check PROBLEM -- COMMAND",
    "컴파일러나 인터프리터를 찾지 못해 프로그램을 실행하지 않았습니다(찾아본 것: {0}). \
     설치하거나 실행 명령을 알려 주세요: bfscope check PROBLEM -- COMMAND",
);
pub const NOT_BUILT: Words = Words("{0} does not compile:\n{1}", "{0} 컴파일 오류:\n{1}");
pub const CANNOT_RUN: Words = Words("cannot run {0}: {1}", "실행할 수 없습니다: {0}: {1}");
pub const NOT_STARTED: Words = Words(
    "the command did not find your program:\n{0}",
    "실행 명령이 프로그램을 찾지 못했습니다:\n{0}",
);
pub const INTERRUPTED: Words =
    Words("interrupted before any test was run", "테스트를 시작하기 전에 중단했습니다");

pub const BUILDING: Words = Words("Building", "빌드하는 중");
pub const TESTING: Words = Words("Testing: {0} of {1}", "테스트하는 중: {0}/{1}");
pub const SHRINKING: Words = Words(
    "Found a failure. Shrinking it: {0} characters, after {1} tests",
    "반례를 찾아 줄이는 중: 현재 {0}자, 테스트 {1}개 실행",
);

pub const PASSED: Words = Words(
    "Passed: {0} tests ran, and none failed. That is no proof that the program is right.",
    "통과: 테스트 {0}개를 실행했고 틀린 것이 없습니다. 프로그램이 옳다는 증명은 아닙니다.",
);
pub const NOTHING_YET: Words = Words(
    "Interrupted. Tests run so far: {0}, and none failed.",
    "중단했습니다. 지금까지 실행한 테스트 {0}개에서는 틀린 것이 없습니다.",
);
pub const SLOW: Words = Words(
    "Slow: it ran out of time or memory on a large input, which begins \"{0}\".\n\
     That is not a wrong answer, but a judge may refuse it. To wait longer, raise --time-limit.",
    "느림: \"{0}\"(으)로 시작하는 큰 입력에서 시간이나 메모리가 모자랐습니다.\n\
     오답은 아니지만 채점에서는 통과하지 못할 수 있습니다. 더 기다리려면 --time-limit 값을 늘리세요.",
);
pub const WRONG: Words = Words("Wrong answer.", "틀렸습니다.");
pub const CRASH: Words = Words("The program crashed.", "런타임 에러가 났습니다.");
pub const TIMEOUT: Words = Words(
    "The program was still running after {0} s, so it was ended.",
    "{0}초가 지나도 끝나지 않아 프로그램을 종료했습니다.",
);
pub const UNFINISHED: Words = Words("The program did not finish.", "프로그램이 끝나지 않았습니다.");
pub const OUT_OF_MEMORY: Words = Words(
    "It was ended for using over 2 GiB of memory. Does its queue grow without end?",
    "메모리를 2 GiB 넘게 써서 종료했습니다. 큐가 끝없이 커지지 않나요?",
);
pub const SMALLEST: Words = Words(
    "This is the smallest failing input found (tests run: {0}).",
    "찾은 것 중 가장 작은 반례입니다(테스트 {0}개 실행).",
);
pub const BEST_SO_FAR: Words = Words(
    "The check was interrupted, so a smaller input may fail too (tests run: {0}).",
    "검사를 중단했으므로 더 작은 반례가 있을 수 있습니다(테스트 {0}개 실행).",
);
pub const INPUT: Words = Words("Input:", "입력:");
pub const EXPECTED: Words = Words("Right output:", "올바른 출력:");
pub const PRINTED: Words = Words("Your output:", "내 출력:");
pub const MESSAGE: Words = Words("Its message:", "오류 메시지:");
pub const NOTHING: Words = Words("(nothing)", "(없음)");
pub const CUT: Words = Words(
    "The input is cut short above. With --json it is printed whole.",
    "위 입력은 일부만 표시했습니다. --json을 붙이면 전부 출력합니다.",
);
pub const MISTAKE: Words = Words(
    "On every test, it printed what this known mistake prints: {0}",
    "모든 테스트에서 다음 실수와 똑같이 출력했습니다: {0}",
);
pub const INPUT_FILE: Words = Words(
    "The program looks for its input in a file, which a judge does not have. Read standard input \
     instead, and check again.",
    "프로그램이 입력을 파일에서 읽으려 하지만 채점 환경에는 그 파일이 없습니다. 표준 입력을 읽도록 \
     고친 뒤 다시 검사하세요.",
);
pub const EXTRA_OUTPUT: Words = Words(
    "The only fault seen is extra output, such as a debugging line or a prompt: the right answer \
     was always there too. Remove it, or print it to standard error.",
    "찾은 문제는 디버깅 출력이나 안내 문구 같은 불필요한 출력뿐입니다. 정답은 매번 함께 \
     출력했습니다. 그 출력을 지우거나 표준 오류로 보내세요.",
);
pub const FLOOD: Words = Words(
    "It printed megabytes, so it was ended. Is there a debugging line in a loop, or a loop that \
     never ends?",
    "출력이 너무 많아 종료했습니다. 반복문 안에 디버깅 출력이 있거나 반복문이 끝나지 않는 것은 \
     아닌가요?",
);
pub const OPEN: Words = Words(
    "See this case in the page (start it with `npm start`, or name a copy with --site):",
    "페이지에서 이 입력 보기(`npm start`로 띄우거나 --site로 주소를 지정하세요):",
);
pub const WATCH: Words = Words(
    "Watch your own search beside the right one (start the page with `npm start`, or name a copy \
     with --site):",
    "내 탐색을 올바른 탐색과 나란히 보기(`npm start`로 페이지를 띄우거나 --site로 주소를 \
     지정하세요):",
);
pub const RECORD: Words = Words(
    "To watch your own search there, print each state to standard error as it leaves the queue,\n\
     using your own variables, and check again:\n{0}",
    "내 탐색도 함께 보려면 큐에서 상태를 꺼낼 때마다 아래처럼 표준 오류로 출력한 뒤\n\
     다시 검사하세요(변수 이름은 내 코드에 맞게 바꾸세요):\n{0}",
);
