import sys
from collections import deque

# Input: rows of # (wall) and . (open), to the end of the file. | 입력: 격자를 파일 끝까지 읽는다. #(벽), .(빈 칸).
rows = sys.stdin.read().split()
n, m = len(rows), len(rows[0])
wall = [[cell == "#" for cell in row] for row in rows]
# dist[r][c]: moves to (r, c); -1 if unseen. | dist[r][c]: (r, c)까지의 이동 횟수. 미방문이면 -1.
dist = [[-1] * m for _ in range(n)]
queue = deque()

# @show
MOVES = [$pairs]  # ~setup
sr, sc = $sr, $sc  # ~setup
gr, gc = $gr, $gc  # ~setup


def bfs():
    queue.append((sr, sc))  # @start
    while queue:  # ~visit
        r, c = queue.popleft()  # @visit
        if r == gr and c == gc:  # @exit
            return  # @exit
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
    dist[sr][sc] = 0  # ~start
    bfs()  # ~start
    print(dist[gr][gc])  # @done
# @hide


# An S in the input moves the start. | 입력에 S가 있으면 그 칸에서 출발한다.  # ?!start
for r, row in enumerate(rows):  # ?!start
    if "S" in row:  # ?!start
        sr, sc = r, row.index("S")  # ?!start
# An E in the input moves the goal. | 입력에 E가 있으면 그 칸이 도착 칸이다.  # ?!goal
for r, row in enumerate(rows):  # ?!goal
    if "E" in row:  # ?!goal
        gr, gc = r, row.index("E")  # ?!goal
solve()
