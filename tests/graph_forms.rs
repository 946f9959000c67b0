//! Graphs as people write and paste them. Each is shown as it is written back, with `/` for a line break.

mod common;

use bfscope::{Options, Trace};
use common::reading::{check, describe, open};
use common::{record, solve};

fn in_format(format: &str, text: &str) -> String {
    let mut options = Options::default();
    options.format = Some(format.into());
    describe(Trace::new("graph".parse().unwrap(), text, &options))
}

fn notices(problem: &str, text: &str) -> Vec<&'static str> {
    open(problem, text).unwrap().notices().iter().map(bfscope::Error::code).collect()
}

#[test]
fn edges() {
    check(
        "graph",
        &[
            ("a b\nb c", "a b/b c"),
            ("a - b\nb--c\nc — d\nd <-> e\ne ↔ a", "a b/b c/c d/d e/e a"),
            ("a -> b\nb → c\nc=>a", "a -> b/b -> c/c -> a"),
            ("a,b\r\nb,c\r\n", "a b/b c"),
            ("\u{feff}１　２\n２　３\n", "3 2/1 2/2 3"),
            ("1\t2\n2\t3\n", "3 2/1 2/2 3"),
            ("1;2\n2;3\n", "3 2/1 2/2 3"),
            ("1 2; 2 3", "3 2/1 2/2 3"),
            ("1.0,2.0\n2.0,3.0\n", "3 2/1 2/2 3"),
            ("01 02\n2 3", "3 2/1 2/2 3"),
            ("10 30\n30 20", "10 - 30/30 - 20"),
            ("A-B, A-C, B-D", "A B/A C/B D"),
            ("(1, 2), (2, 3)", "3 2/1 2/2 3"),
            ("(1, 2)\n(2, 3)", "3 2/1 2/2 3"),
            ("[(0, 1), (1, 2), (2, 0)]", "3 3/0 1/1 2/2 0"),
            ("- a b\n- b c", "a b/b c"),
            ("| from | to |\n|---|---|\n| a | b |\n| b | c |", "a b/b c"),
            ("source,target\nAlice,Bob\nBob,Carol", "Alice - Bob/Bob - Carol"),
            ("u v\n1 2\n2 3", "3 2/1 2/2 3"),
            ("u v\nw x", "u v/w x"),
            ("서울 부산\n부산 대구", "서울 - 부산/부산 - 대구"),
            ("\"New York\" - Boston\n'a-b' - Boston", "\"New York\" - Boston/\"a-b\" - Boston"),
            ("10.0.0.1 10.0.0.2\n10.0.0.2 10.0.1.0", "10.0.0.1 - 10.0.0.2/10.0.0.2 - 10.0.1.0"),
            ("서울 부산\n\u{1107}\u{116e}\u{1109}\u{1161}\u{11ab} 대구", "서울 - 부산/부산 - 대구"),
            ("a a\na b\na b", "a a/a b/a b"),
            ("a b\nc\nd:\ne f", "a b/c:/d:/e f"),
            ("in out\nout end\ns in", "in - \"out\"/\"out\" - end/s - in"),
            ("g.addEdge(0, 1);\ng.addEdge(1, 2);", "3 2/0 1/1 2"),
            ("digraph G {\n  a -> b;\n  b -> c;\n}", "a -> b/b -> c"),
            ("V = {a, b, c}\nE = {(b, a)}", "a:/b:/c:/b a"),
            ("정점: A, B, C\n간선: A-B, A-C", "A:/B:/C:/A B/A C"),
        ],
    );
}

#[test]
fn counts_above_edges() {
    check(
        "graph",
        &[
            ("4 2\n1 2\n2 3", "4 2/1 2/2 3"),
            ("4\n2\n1 2\n2 3", "4 2/1 2/2 3"),
            ("4 2\n0 1\n1 2", "4 2/0 1/1 2"),
            ("4 2\n1 -> 2\n2 -> 3", "4 2/1 -> 2/2 -> 3"),
            ("3 0", "3 0"),
            ("3 2\na b\nb c", "a b/b c"),
            ("4\n1 2\n2 3", "4 2/1 2/2 3"),
            ("3 2 2\n1 2\n2 3", "3 2/1 2/2 3/start = 2"),
            // The vertices do not fit, or the number of edges differs.
            ("3 2\n1 2\n2 4", "4 3/3 2/1 2/2 4"),
            ("4 3\n1 2\n2 3", "4 3/4 3/1 2/2 3"),
            ("4\n3\n1 2\n2 3", "edge-count 2:1"),
            ("3\n2\n1 2\n2 4", "vertex-outside 4:3"),
            ("4 2\na b\nb c", "vertex-count 1:1"),
            ("4\n1 2\n2 3\n3 1\n1 1", "ambiguous-count 1:1"),
            ("3 2\n1 2\n2 3\n\n2 1\n1 2", "edge-count 1:3"),
            ("100001 1\n1 2", "out-of-range 1:1"),
            ("99999999999 1\n1 2", "out-of-range 1:1"),
        ],
    );
    assert_eq!(notices("graph", "4 3\n1 2\n2 3"), ["counts-as-edge"]);
    assert!(notices("graph", "1 2\n2 3\n3 4").is_empty());
}

#[test]
fn adjacency_lists() {
    check(
        "graph",
        &[
            ("a: b c\nb: a\nc: a\nd:", "a: b c/b: a/c: a/d:"),
            ("a: b, c\nb: -\nc: []", "a -> b/a -> c"),
            ("a -> b, c\nb -> c\nd ->", "a -> b/a -> c/b -> c/d ->"),
            ("0: 1 -> 2 -> NULL\n1: 0\n2: 0", "0: 1 2/1: 0/2: 0"),
            (
                "graph = {\n 'A': ['B', 'C'],  # first\n 'B': ['A'],\n 'C': ['A'],\n}",
                "A: B C/B: A/C: A",
            ),
            ("{\"1\": [2], \"2\": [1], \"3\": []}", "1: 2/2: 1/3:"),
            ("{'a': set(['b']), 'b': {'a'}, 'c': set()}", "a: b/b: a/c:"),
            ("const graph = { a: ['b'], b: ['a'] };", "a: b/b: a"),
            ("{\"graph\": {\"a\": [\"b\"]}, \"start\": \"b\"}", "a -> b/start = b"),
            ("[[1,2,3],[0,2],[0,1,3],[0,2]]", "0: 1 2 3/1: 0 2/2: 0 1 3/3: 0 2"),
            ("adjList = [[2,4],[1,3],[2,4],[1,3]]", "1: 2 4/2: 1 3/3: 2 4/4: 1 3"),
            ("rooms = [[1],[2],[3],[]]", "4 3/0 -> 1/1 -> 2/2 -> 3"),
            ("[[],[]]", "0:/1:"),
            (
                "n = 4, edges = [[0,1],[1,2]], source = 1, destination = 2",
                "4 2/0 1/1 2/start = 1/goal = 2",
            ),
            ("n = 2, edges = []", "2 0"),
            ("{\"nodes\": [\"a\", \"b\"], \"edges\": [[\"b\", \"a\"]]}", "a:/b a"),
            ("hidden: output\ntest: hidden\noutput:", "hidden -> \"output\"/\"test\" -> hidden"),
            ("Miami: Boston\nBoston: New York, Chicago", "not-an-edge 2:1"),
            ("graph = {'a': ['b'],\n'b': [", "unclosed-array 1:1"),
        ],
    );
    assert_eq!(notices("graph", "a: b\nb:"), ["read-as-directed"]);
    assert_eq!(notices("graph", "[[], [2], [1]]"), ["first-list-empty"]);
    assert_eq!(notices("components", "a: b\nc: b\nd:"), ["direction-ignored"]);
    assert_eq!(solve("components", "a: b\nc: b\nd:"), "2\n1 3\n");
}

#[test]
fn the_forms_of_textbooks() {
    let (lists, sets) = ("1: 2 5/2: 1/5: 1", "4 3/0 1/1 2/3 2");
    check(
        "graph",
        &[
            (
                "0 -> 1 -> 2 -> NULL\n1 -> 3 -> NULL\n2 -> NULL\n3 -> NULL",
                "4 3/0 -> 1/0 -> 2/1 -> 3",
            ),
            ("1 → 2 → 5 /\n2 → 1 /\n5 → 1 /", lists),
            ("1: 2 -> 5 -> /\n2: 1 -> /\n5: 1 /", lists),
            ("[1] -> 2 -> 5 -> nil\n[2] -> 1 -> nil\n[5] -> 1 -> nil", lists),
            ("Ann -> None\nBob -> Ann", "Ann ->/Bob -> Ann"),
            ("a -> b, b -> NULL", "not-an-edge 1:1"),
            ("A: BC\nB: AD\nC: A\nD: B", "joined-names 1:4"),
            ("{'A': 'BC', 'B': 'A', 'C': 'A'}", "joined-names 1:8"),
            ("A: B AB\nB:\nAB:", "A -> B/A -> AB"),
            ("A: B\nB: A\nstart: B\ngoal: A", "A: B/B: A/start = B/goal = A"),
            ("start: B\nA - B", "A B/start = B"),
            ("A B\nB C\nStart: B", "A B/B C/start = B"),
            ("start: B\nA: B\nB: A", "ambiguous-end 1:1"),
            ("start: B\nB: start", "start: B/B: start"),
            ("V(G) = {0,1,2,3}\nE(G) = {(0,1),(1,2),(3,2)}", sets),
            ("G = (V, E), V = {0,1,2,3}, E = {(0,1),(1,2),(3,2)}", sets),
            ("G = (V, E)\nV = {0,1,2,3} and E = {(0,1),(1,2),(3,2)}.", sets),
            ("<0,1>, <1,2>", "3 2/0 -> 1/1 -> 2"),
            ("V(G3) = {0,1,2}\nE(G3) = {⟨0,1⟩}", "3 1/0 -> 1"),
            ("Adj[r] = {s, v}\nAdj[s] = {r}, Adj[v] = {r}", "r: s v/s: r/v: r"),
            ("A-B, B-C, and C-D.", "A B/B C/C D"),
            ("A: B, C.\nB: A.\nC: A.", "A: B C/B: A/C: A"),
            ("Breadth-first and depth-first.\n1 2\n2 3", "3 2/1 2/2 3"),
            ("1 2 3\n2 4\n3 4", "weighted-edges 1:1"),
        ],
    );
}

#[test]
fn matrices() {
    let path = "0: 1/1: 0 2/2: 1";
    check(
        "graph",
        &[
            ("0 1 0\n1 0 1\n0 1 0", path),
            ("3\n0 1 0\n1 0 1\n0 1 0", path),
            ("3 3\n010\n101\n010", path),
            ("3\n010\n101\n010", path),
            ("[[0,1,0],[1,0,1],[0,1,0]]", path),
            ("[0, 1, 0]\n[1, 0, 1]\n[0, 1, 0]", path),
            ("[[0 1 0]\n [1 0 1]\n [0 1 0]]", path),
            ("0 1 0\n0 0 1\n0 0 0", "3 2/0 -> 1/1 -> 2"),
            ("  A B C\nA 0 0 1\nB 0 0 1\nC 1 1 0", "A:/B:/C:/A: C/B: C/C: A B"),
            ("isConnected = [[1,0],[0,1]]", "0: 0/1: 1"),
            ("0 1 0\n1 0 1", "weighted-edges 1:1"),
        ],
    );
}

#[test]
fn where_two_formats_fit_the_option_chooses() {
    for (text, one, first, other, second) in [
        ("0 1\n1 0", "edges", "2 2/0 1/1 0", "matrix", "0: 1/1: 0"),
        ("[[1,2],[0,2],[0,1]]", "edges", "3 3/1 2/0 2/0 1", "adjacency", "0: 1 2/1: 0 2/2: 0 1"),
        ("a -> b -> c", "edges", "a -> b/b -> c", "adjacency", "a -> b/a -> c"),
    ] {
        let error = open("graph", text).err().unwrap();
        assert_eq!(error.code(), "ambiguous-format");
        assert!(error.to_string().contains(&format!("“{one}” and “{other}”")), "{error}");
        assert_eq!([in_format(one, text), in_format(other, text)], [first, second]);
    }
    assert_eq!(in_format("adjacency", "1 2 3\n2 1\n3 1\n4"), "1: 2 3/2: 1/3: 1/4:");
    assert_eq!(in_format("matrix", "a b"), "wrong-format 1:1");
    assert_eq!(in_format("edges", "a: b"), "wrong-format 1:1");
    assert_eq!(in_format("list", "a b"), "bad-option 0:0");
}

#[test]
fn weights_are_refused() {
    let weighted = [
        "1 2 5\n2 3 7",
        "3 2\n1 2 5\n2 3 7",
        "a b 5\nb c 7",
        "a - b 5",
        "a - b: 5",
        "a -> b (5)",
        "1 -> 2 5\n2 -> 3 7",
        "a: b 5 c 3\nb: c 1",
        "a: b(5), c(3)",
        "a: b:5, c:3",
        "{'a': {'b': 5}, 'b': {}}",
        "{'a': [('b', 5)], 'b': []}",
        "[[0,1,5],[1,2,7]]",
        "[[[1,5]],[[0,5]]]",
        "0 5 0\n5 0 2\n0 2 0",
    ];
    for text in weighted {
        let outcome = describe(open("graph", text));
        assert!(outcome.starts_with("weighted-edges"), "{text}: {outcome}");
    }
}

#[test]
fn only_prose_is_ignored() {
    check(
        "graph",
        &[
            ("Run BFS on this graph:\na b\nb c\nStart at a.", "a b/b c"),
            ("다음 그래프를 너비 우선으로 탐색하시오\n1 2\n2 3", "3 2/1 2/2 3"),
            ("```text\n1 2 # first\n// 9 9\n2 3\n```", "3 2/1 2/2 3"),
            ("Edges:\na b\nb c", "a b/b c"),
            ("Adjacency list\na: b\nb: a", "a: b/b: a"),
            ("g = {'a': ['b'], 'b': ['a']}\nvisited = []\nbfs(g, 'a')", "a: b/b: a"),
            (
                "예제 입력 1\n3 2\n1 2\n2 3\n예제 출력 1\n1 0 -\n2 1 1\n3 2 2",
                "3 2/1 2/2 3 => 1 0 - 2 1 1 3 2 2",
            ),
            (
                "Input: n = 2, edges = [[0,1]]\nOutput: true\nExplanation: 0 and 1 meet.",
                "2 1/0 1 => true",
            ),
            ("My graph\na b\nb c", "ambiguous-title 1:1"),
            ("Breadth-first\n1 2\n2 3", "ambiguous-title 1:1"),
            ("Figure 3\n1 2\n2 3", "ambiguous-title 1:1"),
            ("My friends\n\nAlice Bob\nBob Carol", "ambiguous-title 1:1"),
            ("a: b\nb: a\nNote: very small", "ambiguous-title 3:1"),
            ("1 2\n2 3\nand also 3 4", "not-an-edge 3:1"),
            ("New York Boston\nBoston Chicago", "not-an-edge 1:1"),
            ("서울 부산\n제주", "not-an-edge 2:1"),
            ("1 2\n2 3\n4", "not-an-edge 3:1"),
            ("1 2\n2 3\n-1 -1", "not-an-edge 3:1"),
            ("1 2\n2 3\n...\n9 10", "not-an-edge 3:1"),
            ("a b\nb c\nc: d e", "mixed-formats 3:1"),
            ("a - b\nb -> c", "mixed-formats 1:1"),
            ("3 3\n###\n#S#\n###", "not-an-edge 3:1"),
            ("", "no-graph 0:0"),
            ("Here is the graph that I meant.", "no-graph 0:0"),
        ],
    );
    assert_eq!(notices("graph", "a b\nb c\nStart at a."), ["text-ignored"]);
    assert_eq!(notices("graph", "Input\na b\nOutput\n1\nInput\nc d"), ["more-cases"]);
}

#[test]
fn a_preset_holds_its_text_to_its_counts() {
    check(
        "1260",
        &[
            ("3 2 2\n1 2\n2 3\n2 1 3\n2 1 3", "3 2 2/1 2/2 3 => 2 1 3 2 1 3"),
            ("예제 입력 1 복사\n3 1 3\n1 2\n예제 출력 1 복사\n3\n3", "3 1 3/1 2 => 3 3"),
            ("3 2\n1 2\n2 3", "missing-start 1:1"),
            ("3 1 4\n1 2", "no-such-vertex 0:0"),
        ],
    );
    check(
        "2606",
        &[
            ("3 2\n1 2\n2 3\n2", "3/2/1 2/2 3 => 2"),
            ("1\n0", "1/0"),
            ("3\n2\n0 1\n1 2", "vertex-outside 3:1"),
            ("3\n3\n1 2\n2 3", "edge-count 2:1"),
            ("a b\nb c", "missing-counts 1:1"),
        ],
    );
    check("11724", &[("1 1\n1 1", "1 1/1 1"), ("2 1\n1 -> 2", "2 1/1 2")]);
    check("components", &[("1 2\n3 4\n2\n2 2", "4 2/1 2/3 4 => 2 2 2")]);
}

#[test]
fn vertices_and_neighbours_have_their_orders() {
    let names = |text| open("graph", text).unwrap().names().unwrap().join(" ");
    assert_eq!(names("10 9\n20241234567 100"), "9 10 100 20241234567");
    assert_eq!(names("c a\nb 1"), "c a b 1");
    let mut options = Options::default();
    (options.order, options.goal) = (Some("sorted".into()), Some(" 라 ".into()));
    let route = record("graph", "가 다\n가 나\n다 라\n나 라", &options);
    assert_eq!(route.output(), Some("2\n가 나 라\n"));
}

#[test]
fn the_largest_graphs_are_read_and_larger_ones_refused() {
    let star = |leaves: usize| (0..leaves).map(|leaf| format!("hub v{leaf}\n")).collect::<String>();
    assert_eq!(solve("components", &star(99_999)), "1\n100000\n");
    assert_eq!(describe(open("graph", &star(100_000))), "graph-too-large 0:0");
    assert!(open("graph", &"1 2\n".repeat(1_000_000)).is_ok());
    assert_eq!(describe(open("graph", &"1 2\n".repeat(1_000_001))), "graph-too-large 0:0");
}
