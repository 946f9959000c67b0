//! Texts in which it is easy to take the wrong part for the input, or to lose a row.

mod common;

use bfscope::{Options, Trace};
use common::reading::*;
use common::*;

fn with_legend(problem: &str, legend: &str, text: &str) -> Result<Trace, bfscope::Error> {
    let mut options = Options::default();
    options.legend = Some(legend.into());
    Trace::new(problem.parse().unwrap(), text, &options)
}

#[test]
fn the_collected_texts_give_their_output_or_are_refused() {
    let is_wrong = |case: &serde_json::Value| {
        let mut options = Options::default();
        options.breaks = case["flags"][1].as_str().map(|breaks| breaks.parse().unwrap());
        match Trace::new(text(case, "problem").parse().unwrap(), text(case, "text"), &options) {
            Ok(mut trace) => {
                trace.finish();
                trace.output() != case["output"].as_str()
            }
            Err(error) => case["may_refuse"] == false || error.message("ko").contains(error.code()),
        }
    };
    let wrong: Vec<_> = cases("misread")
        .into_iter()
        .filter(is_wrong)
        .map(|case| case["name"].to_string())
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn numbers_in_sentences_and_code() {
    check(
        "line-count",
        &[
            ("print(solution(5, 17))", "5 17"),
            ("console.log(bfs(5,17)); // 4 2", "5 17 => 4 2"),
            ("solve(k=17, n=5)", "5 17"),
            ("k, n = 17, 5", "5 17"),
            ("solve(5, 17)\nsolve(3, 4)", "5 17"),
            ("// solve(1, 2)\nsolve(5, 17)", "5 17"),
            ("5 17을 넣으면\n4\n2\n가 나와야 합니다", "5 17 => 4 2"),
            ("N이 5, K가 17일 때\n4\n2", "5 17 => 4 2"),
            ("수빈이는 5, 동생은 17에 있을 때\n4\n2", "5 17 => 4 2"),
            ("target: 17\nstart: 5", "5 17"),
            ("동생,수빈\n17,5", "5 17"),
            ("x: 5\ny: 17", "5 17"),
            ("data = \"\"\"5\n17\"\"\"", "5 17"),
            ("**5 17**", "5 17"),
            ("December 26, 2026\n조회 1,234\n5 17", "5 17"),
            ("5 17\nI also tried 3 4 and it passed", "5 17"),
            ("for d in [-1, 1]:\n    pass\n# 5 17", "5 17"),
            ("12851번 숨바꼭질 2\n5\n17", "5 17"),
            ("Test 3 failed\n5 17", "5 17"),
            ("/* 1 2 */ 5 17", "5 17"),
            ("solve(5, 10**5)", "no-input 0:0"),
            ("solve(n+5, 17)", "no-input 0:0"),
            ("5 1만", "no-input 0:0"),
            ("n = 2 * 5, k = 17", "not-a-whole-number 1:5"),
            ("(0, 0)에서 출발\n5\n17", "ambiguous-case 1:2"),
            ("I tried 3 4 first\n5 17", "ambiguous-case 1:9"),
            ("I tried 3 4 first\n5\n17", "ambiguous-case 1:9"),
            ("1697 12851 both fail\n5\n17", "ambiguous-case 1:1"),
            ("q.append((0, 0))\nsolve(5, 17)", "ambiguous-case 1:11"),
            ("for i in range(0, 10):\n# 5 17", "ambiguous-case 1:16"),
            ("try this -> 5 17\n4\n2", "ambiguous-case 1:13"),
            ("from 5 to 17\n4 2", "ambiguous-case 1:1"),
            ("위치 5에 있고 목적지 17\n4\n2", "ambiguous-case 1:1"),
            ("4\n2\nis what I get for 5 17", "ambiguous-case 3:19"),
            ("4\n2\n5 17", "ambiguous-case 1:1"),
            ("Output:\n5 17\n4\n2", "ambiguous-case 2:1"),
        ],
    );
    check(
        "stones",
        &[
            ("a, b, c = 10, 15, 35", "10 15 35"),
            ("int[] piles = {10, 15, 35};", "10 15 35"),
            ("$ echo 10 15 35 | ./a.out\n1", "10 15 35 => 1"),
            ("1\n2\n10 15 35\n1", "missing-number 1:1"),
        ],
    );
}

#[test]
fn a_label_says_only_that() {
    let page = "시간 제한\t메모리 제한\t제출\n2 초\t512 MB\t74000 21000\n입력\n첫째 줄에 N과 K가 주어진다. \
        (0 ≤ N ≤ 100,000)\n출력\n첫째 줄에 시간을 출력한다.\n예제 입력 1 복사\n5 17\n예제 출력 1 복사\n4\n2";
    check(
        "line-count",
        &[
            (page, "5 17 => 4 2"),
            ("1697 12851\nInput:\n5 17", "5 17"),
            ("5 17\n예제 출력 1\n4\n2\n예제 입력 2\n3 4", "5 17 => 4 2"),
            ("Please check out my result\n5 17\n4\n2", "5 17 => 4 2"),
            ("출력 초과가 납니다\n5 17\n4\n2", "5 17 => 4 2"),
            ("결과가 이상해요\n5 17", "5 17"),
            ("정답률이 낮네요\n5 17", "5 17"),
            ("Wrong answer\n5 17\n4\n2", "5 17 => 4 2"),
            ("**Input:**\n5 17\n**Output:**\n4\n2", "5 17 => 4 2"),
            ("[입력]\n5 17\n[출력]\n4\n2", "5 17 => 4 2"),
            ("<입력>\n5 17\n<출력>\n4\n2", "5 17 => 4 2"),
            ("5 17\nMy code prints\n3\n1\nbut the answer is\n4\n2", "5 17 => 4 2"),
        ],
    );
    let answered = "2 3/010/000 => 4";
    check(
        "wall-break",
        &[
            ("2 3\n010\n000\n출력: -1\n정답: 4", answered),
            ("2 3\n010\n000\noutput: -1\nanswer: 4", answered),
            ("2 3\n010\n000\noutput: -1\nshould be: 4", answered),
            ("2 3\n010\n000\nExpected output: 4\nOutput: -1", answered),
            ("2 3\n010\n000\nMy answer: 7\nOutput\n4", answered),
            ("2 3\n010\n000\n정답은 4인데 -1이 나와요", answered),
            ("2 3\n010\n000\n내 출력: -1", "2 3/010/000"),
            ("2 3\n010\n000\t4", answered),
            ("010\n100\t4", "2 3/010/100 => 4"),
            ("0 1 0\n0 0 0\t4", answered),
            ("010 // 0\n000 // 1", "2 3/010/000"),
        ],
    );
}

#[test]
fn no_row_is_lost_or_gained() {
    let grid = "2 3/010/000";
    check(
        "wall-break",
        &[
            ("010\n// 111\n000", grid),
            ("# 111\n010\n000\n# 110", grid),
            ("2 3\n010\n/* 111\n111 */\n000", grid),
            (".#.\n# ##.\n...", grid),
            ("[ // rows\n[0,1,0], /* [1,1,1], */\n[0,0,0]]", grid),
            ("// {{0,1,0},\n//  {0,0,0}}", grid),
            ("bfs(new int[][]{{0,1,0},\n{0,0,0}});", grid),
            ("solve(((0,1,0),\n(0,0,0)))", grid),
            ("array([[0., 1., 0.],\n       [0., 0., 0.]], dtype=float32)", grid),
            ("const maze = `.#.\n...`;", grid),
            ("['010' '000']", grid),
            ("seen = [[0] * m for _ in range(n)]\ngrid = [[0,1,0],[0,0,0]]", grid),
            ("dist = [[[0, 0] for _ in a] for _ in b]\n# 예제 입력\n# 2 3\n# 010\n# 000", grid),
            ("Wrong answer on test 101\n010\n000", grid),
            ("(0,0)에서 출발합니다\n010\n000", grid),
            ("010 첫 행\n000 끝 행", grid),
            ("kim: 010\nkim: 000", grid),
            ("MAZE\n=====\n.#.\n...\n-------", grid),
            ("- .#.\n- ...", grid),
            ("```.#.\n...```", grid),
            ("```array([[0, 1, 0],\n[0, 0, 0]])```", grid),
            ("<code>.#.\n...</code>", grid),
            ("Out[3]:\narray([[0, 1, 0],\n[0, 0, 0]])", grid),
            ("0,NaN,1\n0,1,0\n0,0,0", "ambiguous-row 1:1"),
            ("0,1,0\n0,0,0\nnull,1,0", "ambiguous-row 3:1"),
            ("END\n010\n000", grid),
            ("./a.out <<EOF\n2 3\n.#.\n...\nEOF", grid),
            ("<span>.#.\n...", "ambiguous-row 1:7"),
            ("The first row is 011\n010\n000", "ambiguous-row 1:18"),
            ("010\n000\nand then 110", "ambiguous-row 3:10"),
            ("010\n000\n100 points", "ambiguous-row 3:1"),
            ("first = [0, 1, 1]\n0 1 0\n0 0 0", "ambiguous-row 1:10"),
            ("Output: 011\n010\n000", "ambiguous-row 1:9"),
            ("010\n000\n⋮", "ambiguous-row 3:1"),
            ("---\n.#.\n...", "ambiguous-row 1:1"),
            ("array([[0, 1],\n ...,\n [0, 0]])", "ambiguous-row 2:2"),
            ("[[0,1],\n[0,0],\nlast]", "ambiguous-row 3:1"),
            ("[[0]*2,\n[0,1],\n[0,0]]", "no-input 0:0"),
            ("[first,\n[0,1],\n[0,0]]", "ambiguous-row 1:2"),
            ("moves = [(0,1),(1,0)]\ngrid = [[0,1],[0,0]]", "ambiguous-case 1:11"),
            ("q = deque([(0, 0, 0)])\n# 2 3\n# 010\n# 000", "ambiguous-case 1:13"),
            ("[0,1],[0,0]", "mixed-separators 1:2"),
            ("0 1; 0 0", "mixed-separators 1:1"),
            ("...\n[[0,1],[0,0]]", "ambiguous-case 1:1"),
            ("0 010\n1 000", "ambiguous-row 1:1"),
            ("x.x\n...", "unknown-cell 1:1"),
            ("WWW\n.#.\n...", "unknown-cell 1:1"),
            ("#WWW#\n#...#", "unknown-cell 1:2"),
            ("*..*\n*..*", "unknown-cell 1:1"),
            ("..|.\n.|..", "unknown-cell 1:3"),
            ("S # #\n# # E", "ambiguous-spaces 1:1"),
        ],
    );
    check(
        "wall-break-k",
        &[
            ("assert solve([[0,1,0],[0,0,0]], 2) == 4", "2 3 2/010/000 => 4"),
            ("assertEquals(solve([[0,1,0],[0,0,0]], 2), 4);", "2 3 2/010/000 => 4"),
            ("{\"k\": 2, \"grid\": [[0,1,0],[0,0,0]]}", "2 3 2/010/000"),
            ("Input: grid = [[0,1,0],[0,0,0]], k = 2\nOutput: 4", "2 3 2/010/000 => 4"),
            ("kim: 2 3 2\n010\n000", "2 3 2/010/000"),
            ("...\nk = 2\n010\n000", "ambiguous-case 1:1"),
            ("010\n000\nk = 2 # k = 3", "2 3 2/010/000"),
            ("K가 2일 때\n010\n000", "2 3 2/010/000"),
        ],
    );
}

#[test]
fn the_usual_symbols() {
    check(
        "wall-break",
        &[
            ("⬜⬛⬜\n⬜\u{fe0f}⬜⬜", "2 3/010/000"),
            ("O█O\nOOO", "2 3/010/000"),
            ("- @ -\n- - -", "2 3/010/000"),
            ("-%-\n---", "2 3/010/000"),
            ("+++\nB.A", "2 3/###/E.S"),
            ("A\n.\nB", "3 1/0/0/0"),
            ("0 E\nS 1", "2 2/.E/S#"),
            ("  # ###\n  #    \n  #####", "3 5/#S###/#...E/#####"),
            ("[\" # \", \"   \"]", "2 3/010/000"),
            ("[[' ', '#'], [' ', ' ']]", "2 2/01/00"),
            ("#S  E#", "1 6/#S..E#"),
            ("2 2\nS #\n# E", "2 2/01/10"),
            ("S.A\n..E", "repeated-mark 1:3"),
        ],
    );
}

#[test]
fn a_legend_says_what_symbols_mean() {
    for (legend, text, expected) in [
        ("1=open 0=wall", "2 3\n101\n111", "2 3/010/000"),
        ("1=open, 0=wall", "101\n111", "2 3/010/000"),
        ("1=open 0=wall", "1 0 1\n1 1 1", "2 3/010/000"),
        ("1=open 0=wall", "[[1,0,1],[1,1,1]]", "2 3/010/000"),
        ("%=wall P=start .=goal", "%%%%%\n%P .%", "2 5/#####/#S.E#"),
        ("2=start 3=goal", "0 3\n2 1", "2 2/.E/S#"),
        ("L=open W=wall", "LWL\nLLL", "2 3/010/000"),
        ("길=open 벽=wall", "길벽길\n길길길", "2 3/010/000"),
        ("|=wall *=wall", "|.*\n|.*", "2 3/#S#/#E#"),
        ("space=open", "S # #\n# # E", "2 5/00101/10100"),
        ("1=floor", "00", "bad-legend 0:0"),
        ("ab=wall", "00", "bad-legend 0:0"),
        ("1=open 1=wall", "00", "bad-legend 0:0"),
    ] {
        assert_eq!(describe(with_legend("wall-break", legend, text)), expected, "{legend}: {text}");
    }
}

#[test]
fn unknown_symbols_are_refused_with_a_legend_that_reads_them() {
    for (text, symbols) in [("..~\n🌲..", "~ 🌲"), ("LWL\nLLL", "L W"), ("2 2\n02\n30", "2 3")]
    {
        let error = serde_json::to_value(open("wall-break", text).err().unwrap()).unwrap();
        let facts = error["facts"].as_array().unwrap();
        let fact = |name| facts.iter().find(|fact| fact[0] == name).unwrap()[1].as_str().unwrap();
        assert_eq!(fact("symbols"), symbols);
        assert!(with_legend("wall-break", &fact("legend").replace("wall", "open"), text).is_ok());
    }
}

#[test]
fn an_option_that_a_problem_does_not_use_cannot_be_wrong() {
    let mut options = Options::default();
    (options.max, options.breaks) = (Some(u32::MAX), Some(u32::MAX));
    assert!(Trace::new("wall-break".parse().unwrap(), "00", &options).is_ok());
    assert!(with_legend("stones", "nonsense", "1 2 3").is_ok());
}

#[test]
fn edges_are_not_cases() {
    check(
        "line-count",
        &[
            ("4 3\n1 2\n2 3\n3 4", "ambiguous-edges 1:1"),
            ("10 20\n20 30\n10 30", "ambiguous-edges 1:1"),
            ("7\n2\n1 2\n5 6", "ambiguous-edges 1:1"),
            ("1 2\n\n2 3\n\n3 4", "1 2"),
            ("5 17\n0 0\n1 100000\n17 5", "5 17"),
        ],
    );
    check("stones", &[("4 2 1\n1 2\n3 4", "ambiguous-edges 1:1")]);
}

#[test]
fn another_problem_is_suggested_only_for_a_clean_fit() {
    for (problem, text) in [
        ("wall-break", "2 2\n11\n10"),
        ("wall-break", "2 2\n1 0\n0 0"),
        ("maze", "0 1\n1 1"),
        ("graph", "1 2 5\n2 3 7"),
        ("graph", "0 1\n1 0"),
        ("graph", "A B\nB C\nC: A"),
        ("line", "hello there\ngood morning"),
        ("wall-break", "1 011\n2 011\n3 000"),
        ("wall-break", "see line 5, 17 of my code"),
        ("stones", "5 17\n1 2 3 4 5"),
        ("line-count", "0 1 0"),
    ] {
        let message = open(problem, text).err().unwrap().to_string();
        assert!(!message.contains("would suit"), "{text:?}: {message}");
    }
}

#[test]
fn the_first_numbers_have_no_better_claim() {
    check(
        "line-count",
        &[
            ("1697, 12851 둘 다 5 17에서 틀립니다", "ambiguous-case 1:1"),
            ("1697 12851 both fail on 5 17", "ambiguous-case 1:1"),
            ("4 1 나오는데 입력은 5 17 입니다", "ambiguous-case 1:1"),
            ("4 2 is the answer for 5 17", "ambiguous-case 1:1"),
            ("4 2 is the answer from 5 to 17", "ambiguous-case 1:5"),
            ("4 2 (정답)\n5 17 (입력)", "5 17"),
            ("4 2 // output\n5 17 // input", "5 17"),
            ("4 2 // output\n5 17", "ambiguous-case 1:1"),
            ("5 17 // correct", "5 17"),
        ],
    );
}

#[test]
fn a_remark_that_names_another_order_is_not_passed_over() {
    check(
        "line-count",
        &[
            ("17 5 (K N)", "ambiguous-order 1:7"),
            ("17 5 // k, n", "ambiguous-order 1:9"),
            ("17 5 (target, start)", "ambiguous-order 1:7"),
            ("17 5\nK N", "ambiguous-order 2:1"),
            ("// K N\n17 5", "ambiguous-order 1:4"),
            ("K N: 17 5", "ambiguous-order 1:1"),
            ("5 17 (N K)", "5 17"),
            ("N K: 5 17", "5 17"),
            ("K N\n17 5", "5 17"),
            ("K=17 N=5 (K N)", "5 17"),
        ],
    );
}

#[test]
fn rows_of_letters_and_columns_of_spaces_are_kept() {
    check(
        "wall-break",
        &[
            ("SWW\n011\n00E", "unknown-cell 1:2"),
            ("SWL\n011\n00E", "unknown-cell 1:2"),
            ("S W W\n0 1 1\n0 0 0", "unknown-cell 1:3"),
            ("011\n011\n000\nWWE", "unknown-cell 4:1"),
            ("S  \n## \n## \nE  ", "ambiguous-spaces 1:1"),
            ("4 3\nS  \n## \n## \nE  ", "4 3/S../##./##./E.."),
            ("2 4\nS  #  \n## E  ", "2 4/0001/1100"),
            ("3 4\nS  #  \n## E  ", "missing-rows 1:1"),
            ("g[0] = [0,1,1]\ng[1] = [0,0,0]", "no-input 0:0"),
        ],
    );
    let spaced = with_legend("wall-break", "space=open", "S  \n## \nE  ");
    assert_eq!(describe(spaced), "3 3/S../##./E..");
}

#[test]
fn what_is_switched_off_is_not_read() {
    check(
        "line-count",
        &[
            ("\"\"\"\n1 2\n\"\"\"\n5 17", "5 17"),
            ("'''\n1 2\n'''\n5 17", "5 17"),
            ("'''1 2'''\n5 17", "5 17"),
            ("'''\n5 17\n'''", "5 17"),
            ("data = '''\n5 17\n'''\n4\n2", "5 17 => 4 2"),
            ("; 1 2\n5 17", "5 17"),
            ("#if 0\n1 2\n#else\n5 17\n#endif", "5 17"),
        ],
    );
    check(
        "wall-break",
        &[
            ("{{0,1,1},\n#if 0\n{1,1,1},\n#endif\n{0,1,1},{0,0,0}}", "ambiguous-row 2:1"),
            ("010\n#if 0\n111\n#endif\n000", "ambiguous-split 5:1"),
        ],
    );
}

#[test]
fn a_refusal_quotes_the_whole_of_each_rival() {
    let message = open("line-count", "I get\n4\n1\nwhen I run\n5 17").err().unwrap().to_string();
    assert!(message.contains("“4 1” or “5 17”"), "{message}");
}
