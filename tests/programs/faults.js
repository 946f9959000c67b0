// Each faulty program is one in right/ with some text replaced: `edits` lists old and new in turn.
// `mistake` is the only name that it may be given, and `named` says that it must be given.
// Its verdict is "wrong" unless stated. `tier` chooses the command that runs it.

const BY_CELL = { mistake: "visited-2d", named: true };

export const FAULTS = {
  "2206.py": {
    "seen by cell": { edits: ["visited[rest]", "visited[1]"], ...BY_CELL, tier: "quick" },
    "a stack": { edits: ["popleft", "pop"], mistake: "stack-for-queue", named: true },
    "steps for cells": { edits: ["(1, 0, 0, 1)", "(0, 0, 0, 1)"] },
    "the goal tested only after a move": {
      edits: ["(bfs())", "(bfs() if n * m > 1 else -1)"],
      mistake: "goal-after-move",
    },
    "two breaks": { edits: ["range(2)", "range(3)", "0, 0, 1)", "0, 0, 2)"] },
    "never up": { edits: [" (-1, 0),", ""] },
    "never left": { edits: ["(0, -1), ", ""] },
    "negative indexes wrap": { edits: ["0 <= nx < n and 0 <= ny", "-n <= nx < n and -m <= ny"] },
    "no -1": { edits: ["return -1", "return 0"] },
    "a newline kept in a row": { edits: [".strip()", ""], verdict: "crash", tier: "full" },
    "debugging prints": {
      edits: ["        if x ==", "        print(x, y, d)\n        if x =="],
      cause: "extra-output",
      tier: "full",
    },
    "a prompt": {
      edits: ["input = sys.stdin.readline", "print('N M: ', end='')"],
      cause: "extra-output",
    },
    "input from a file": {
      edits: ["input = ", "sys.stdin = open('input.txt')\ninput = "],
      verdict: "crash",
      cause: "input-file",
      tier: "full",
    },
    "marked when taken out": {
      edits: [
        "visited[rest][nx][ny] = True",
        "pass",
        "        if x ==",
        "        visited[left][x][y] = True\n        if x ==",
      ],
      verdict: "timeout",
      mistake: "mark-on-dequeue",
    },
  },
  "2206-both-ends.py": {
    "no route without a wall": {
      edits: ["for c in range(m))", "for c in range(m) if rows[r][c] == '1')"],
      tier: "full",
    },
    "an infinity of 10,000": { edits: ["10**9", "10000"] },
  },
  "2206.java": {
    "seen by cell": {
      edits: ["dist[broke][r][c] > 0", "dist[0][r][c] + dist[1][r][c] > 0"],
      ...BY_CELL,
      tier: "full",
    },
    "a row too many": { edits: ["r > n", "r > n + 1"], verdict: "crash" },
    "input from a file": {
      edits: ["new InputStreamReader(System.in)", 'new FileReader("res/input.txt")'],
      verdict: "crash",
      cause: "input-file",
    },
  },
  "2206.js": {
    "seen by cell": { edits: ["* 2 + used", "* 2"], ...BY_CELL },
    "rows for columns in a key": { edits: ["y * m", "y * n"], tier: "full" },
  },
  "14442.cpp": {
    "rows x columns as infinity": { edits: ["1e9", "n * m"], tier: "quick" },
    "seen by cell": { edits: ["[x][used]", "[x][0]"], ...BY_CELL, tier: "full" },
    "one break too few": { edits: ["used > k", "used >= k"] },
    "room for nine breaks": { edits: ["used > k", "used > k || used > 9"] },
    "input from a file": { edits: ["#ifndef", "#ifdef"], cause: "input-file", tier: "full" },
  },
  "12851.py": {
    "1+1 and 1x2 as one move": {
      edits: ["[x - 1, x + 1, x * 2]", "{x - 1, x + 1, x * 2}"],
      tier: "full",
    },
    "an infinity of 1000": { edits: ["10**6", "1000"], tier: "full" },
    "an array sized from the input": {
      edits: ["100001", "2 * max(n, k)"],
      verdict: "crash",
      tier: "full",
    },
    "an array one too short": { edits: ["100001", "100000"], verdict: "crash" },
    "ties ignored": { edits: ["+= ways[x]", "+= 0"], mistake: "no-recount", named: true },
    "a tie adds 1": { edits: ["+= ways[x]", "+= 1"], mistake: "count-plus-one", named: true },
    "never past the target": {
      edits: ["100001", "max(n, k) + 1"],
      mistake: "never-past-target",
      named: true,
    },
  },
  "12851.cpp": {
    "marked when queued": {
      edits: ["q.push({y, t + 1})", "visited[y] = y != k, q.push({y, t + 1})"],
      mistake: "count-plus-one",
    },
  },
  "13549.py": {
    "first visit final, x+1 before x-1": {
      edits: ["x - 1, x + 1", "x + 1, x - 1"],
      mistake: "first-visit-final",
      tier: "full",
    },
    "never doubles from 1": {
      edits: ["if x * 2", "if x > 1 and x * 2"],
      tier: "full",
    },
    "positions past K+1 dropped": { edits: ["100000", "k + 1"], tier: "full" },
    "doubling costs a second": { edits: ["2] = dist[x]", "2] = dist[x] + 1"] },
  },
  "13549.java": {
    "never past the target": {
      edits: ["200001", "Math.max(n, k) + 1"],
      mistake: "never-past-target",
      named: true,
    },
  },
  "13913.py": {
    "the route backwards": { edits: ["[::-1]", ""] },
    "position 0 taken for no parent": { edits: ["k is not None", "k"] },
  },
  "12886.cpp": {
    "one seen-array a pile": {
      edits: [
        "if (seen[a][b])",
        "if (seen[0][a] && seen[1][b] && seen[2][c])",
        "seen[a][b] =",
        "seen[0][a] = seen[1][b] = seen[2][c] =",
      ],
      mistake: "seen-per-pile",
    },
  },
  "12886.py": {
    "only the sum is tested": { edits: ["a == b == c", "True"] },
    "piles stay under 500": { edits: ["x < y and", "x < y and state[2] <= 500 and"] },
    "one seen-set a pile, on a greedy path": {
      edits: [
        "(a, b, c), (a, c, b), (b, c, a)",
        "[(a, c, b)]",
        "{start}",
        "set()",
        "state not in seen",
        "not seen >= set(enumerate(state))",
        "add(state)",
        "update(enumerate(state))",
      ],
      tier: "full",
    },
  },
  "1261.py": {
    "the start's distance never set": { edits: ["cost[0][0] = 0\n", ""], tier: "full" },
    "rows and columns swapped": { edits: ["m, n =", "n, m ="], verdict: /wrong|crash/ },
    "only right and down": { edits: [", (r, c - 1), (r - 1, c)", ""] },
  },
  "2178.py": {
    "a stack": { edits: ["pop(0)", "pop()"], mistake: "stack-for-queue" },
    "never up": { edits: [" (r - 1, c),", ""] },
  },
  "7562.cpp": {
    "not reset between cases": { edits: ["memset(dist, 0, sizeof dist);", ""], tier: "full" },
    "a move mistyped": { edits: ["-1, 1, 2}", "-1, 1, -2}"] },
    "a board one too wide": { edits: ["x >= n", "x > n || x > 299"] },
  },
  "7576.py": {
    "rows and columns swapped": {
      edits: ["m, n =", "n, m ="],
      verdict: /wrong|crash/,
      tier: "full",
    },
    "only the first source": { edits: ["== 1]", "== 1][:1]"] },
    "no test for what is left": { edits: ["0 in row", "False"] },
  },
  "1926.py": {
    "the largest of nothing": { edits: [", default=0", ""] },
    "the default depth of recursion": { edits: ["10**6", "1000"] },
  },
  "2667.js": {
    unsorted: { edits: ["sizes.sort((a, b) => a - b);", ""], tier: "full" },
    "sorted as text": { edits: ["(a, b) => a - b", ""], tier: "full" },
    "diagonals join": { edits: ["1 + fill", "1 + fill(r + 1, c + 1) + fill"] },
  },
  "4179.cpp": {
    "the runner before the fire": {
      edits: [
        "q.push_front({r",
        "q.push_back({r",
        "q.push_back({r, c, 0, 'J'",
        "q.push_front({r, c, 0, 'J'",
      ],
      mistake: "runner-first",
    },
    "only one fire": { edits: ["== 'F')", "== 'F' && (q.empty() || q[0].who != 'F'))"] },
  },
  "1697.py": {
    "no end at 0 to 1": { edits: ["k == 1", "False"], verdict: "crash" },
  },
  "5014.cpp": {
    "a floor 0": { edits: ["y >= 1", "y >= 0"] },
    "no top floor": { edits: ["y <= f", "y < f"] },
    "stairs when already there": { edits: ["if (presses[g])", "if (presses[g] > 1)"] },
  },
  "1260.java": {
    "neighbours unsorted": { edits: ["TreeSet", "LinkedHashSet"] },
    "sorted only by luck": { edits: ["TreeSet", "HashSet"] },
  },
  "2606.js": {
    "edges one way": { edits: ["b === computer", "false"] },
  },
  "11724.cpp": {
    "joins a vertex and not its root": { edits: ["parent[find(u)] =", "parent[u] ="] },
  },
};
