// Programs as students write them, for the tests of "Check my program".

/** 2206, with `visited` kept by cell, items of (distance, x, y, breaks left), and left tried first. */
export const BY_CELL = `import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
visited = [[False] * m for _ in range(n)]

def bfs():
    q = deque([(1, 0, 0, 1)])
    visited[0][0] = True
    while q:
        dist, x, y, left = q.popleft()
        if x == m - 1 and y == n - 1:
            return dist
        for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
            nx, ny = x + dx, y + dy
            if 0 <= nx < m and 0 <= ny < n and not visited[ny][nx]:
                if board[ny][nx] == "0":
                    visited[ny][nx] = True
                    q.append((dist + 1, nx, ny, left))
                elif left:
                    visited[ny][nx] = True
                    q.append((dist + 1, nx, ny, 0))
    return -1

print(bfs())
`;

/** A right program for 2606. */
export const VIRUS = `from collections import deque
n = int(input())
links = [[] for _ in range(n + 1)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    links[a].append(b)
    links[b].append(a)
seen, q = {1}, deque([1])
while q:
    for v in links[q.popleft()]:
        if v not in seen:
            seen.add(v)
            q.append(v)
print(len(seen) - 1)
`;

/** Two jugs, which is no problem of bfscope's. */
export const JUGS = `from collections import deque
A, B = map(int, input().split())
seen, q = {(0, 0)}, deque([(0, 0)])
while q:
    a, b = q.popleft()
    pour = min(a, B - b)
    for state in (A, b), (a, 0), (a - pour, b + pour):
        if state not in seen:
            seen.add(state)
            q.append(state)
print(len(seen))
`;

export const JAVA = `import java.util.*;
public class Main {
    public static void main(String[] args) {
        Queue<int[]> q = new ArrayDeque<>();
        while (!q.isEmpty()) q.poll();
    }
}
`;
