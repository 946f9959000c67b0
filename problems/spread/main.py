import sys
from collections import deque

# Input: rows of # (wall), . (open) and S (source), to the end of the file. | 입력: 격자를 파일 끝까지 읽는다. #(벽), .(빈 칸), S(출발 칸).
rows = sys.stdin.read().split()
n, m = len(rows), len(rows[0])
wall = [[cell == "#" for cell in row] for row in rows]
# dist[r][c]: moves to (r, c); -1 if unseen. | dist[r][c]: (r, c)까지의 이동 횟수. 미방문이면 -1.
dist = [[-1] * m for _ in range(n)]
sources = [(r, c) for r in range(n) for c in range(m) if rows[r][c] == "S"]
queue = deque()

# @show
MOVES = [$pairs]  # ~setup


def bfs():
    while queue:  # ~visit
        r, c = queue.popleft()  # @visit
        for dr, dc in MOVES:  # ~move
            nr, nc = r + dr, c + dc  # ~move
            if not (0 <= nr < n and 0 <= nc < m):  # ~outside
                continue  # @outside
            if wall[nr][nc]:  # ~wall
                continue  # @wall
            if dist[nr][nc] != -1:  # ~seen
                continue  # @seen
            dist[nr][nc] = dist[r][c] + 1  # ~push
            queue.append((nr, nc))  # @enqueue


def solve():
    for sr, sc in sources:  # ~start
        dist[sr][sc] = 0  # ~start
        queue.append((sr, sc))  # @start
    bfs()  # ~visit
    print(farthest())  # @done
# @hide


# The largest distance, or -1 if an open cell is unseen. | 가장 먼 거리. 닿지 못한 빈 칸이 있으면 -1.
def farthest():
    found = [dist[r][c] for r in range(n) for c in range(m) if not wall[r][c]]
    return -1 if -1 in found else max(found)


solve()
