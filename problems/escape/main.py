import sys
from collections import deque

# Input: rows of # (wall), . (open), S (runner) and F (fire), to the end of the file. | 입력: 격자를 파일 끝까지 읽는다. #(벽), .(빈 칸), S(사람), F(불).
rows = sys.stdin.read().split()
n, m = len(rows), len(rows[0])
wall = [[cell == "#" for cell in row] for row in rows]
# dist[r][c]: moves to (r, c); -1 if unseen. | dist[r][c]: (r, c)까지의 이동 횟수. 미방문이면 -1.
dist = [[-1] * m for _ in range(n)]
# fire[r][c]: whether the fire got there first. | fire[r][c]: 불이 먼저 닿은 칸인지.
fire = [[cell == "F" for cell in row] for row in rows]
fires = [(r, c) for r in range(n) for c in range(m) if rows[r][c] == "F"]
runner = [(r, c) for r in range(n) for c in range(m) if rows[r][c] == "S"][0]
queue = deque()

# @show
MOVES = [$pairs]  # ~setup


def solve():
    sources = fires + [runner]  # ~setup
    answer = -1  # ~setup
    for sr, sc in sources:  # ~start
        dist[sr][sc] = 0  # ~start
        queue.append((sr, sc))  # @start
    while queue:  # ~visit
        r, c = queue.popleft()  # @visit
        if answer == -1 and not fire[r][c] and can_leave(r, c):  # ~goal
            answer = dist[r][c] + 1  # ~goal
            break  # @exit
        for dr, dc in MOVES:  # ~move
            nr, nc = r + dr, c + dc  # ~move
            if not (0 <= nr < n and 0 <= nc < m):  # ~outside
                continue  # @outside
            if wall[nr][nc]:  # ~wall
                continue  # @wall
            if dist[nr][nc] != -1:  # ~seen
                continue  # @seen
            dist[nr][nc] = dist[r][c] + 1  # ~push
            fire[nr][nc] = fire[r][c]  # ~push
            queue.append((nr, nc))  # @enqueue
    print(answer)  # @done
# @hide


# Whether one more move leads off the grid. | 한 번 더 움직이면 격자 밖으로 나가는지.
def can_leave(r, c):
    return any(not (0 <= r + dr < n and 0 <= c + dc < m) for dr, dc in MOVES)


solve()
