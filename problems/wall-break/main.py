from collections import deque

# Down, up, right, left. | 아래, 위, 오른쪽, 왼쪽 순서.
MOVES = (1, 0), (-1, 0), (0, 1), (0, -1)

n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]
# dist[r][c][b]: cells walked to (r, c) with b walls broken; 0 if unseen. | dist[r][c][b]: 벽을 b개 부수고 (r, c)까지 온 거리. 미방문이면 0.
dist = [[[0] * 2 for _ in range(m)] for _ in range(n)]

# @show
dist[0][0][0] = 1  # ~start
queue = deque([(0, 0, 0)])  # @start
while queue:  # ~visit
    r, c, b = queue.popleft()  # @visit
    if r == n - 1 and c == m - 1:  # @exit
        break  # @exit
    for dr, dc in MOVES:  # ~move
        nr, nc = r + dr, c + dc  # ~move
        if not (0 <= nr < n and 0 <= nc < m):  # ~outside
            continue  # @outside
        nb = b + 1 if grid[nr][nc] == "1" else b  # ~inside
        if nb > 1:  # ~no-break
            continue  # @no-break
        if dist[nr][nc][nb]:  # ~seen
            continue  # @seen
        dist[nr][nc][nb] = dist[r][c][b] + 1  # ~enqueue
        queue.append((nr, nc, nb))  # @enqueue
reached = [d for d in dist[n - 1][m - 1] if d]  # ~done
print(min(reached, default=-1))  # @done
# @hide
