from collections import deque

# Down, up, right, left. | 아래, 위, 오른쪽, 왼쪽 순서.
MOVES = (1, 0), (-1, 0), (0, 1), (0, -1)

# Columns come first. | 열의 수가 먼저 주어진다.
m, n = map(int, input().split())
grid = [input().strip() for _ in range(n)]
# dist[r][c]: the fewest walls broken on the way to (r, c). | dist[r][c]: (r, c)까지 오면서 부순 벽의 최소 개수.
dist = [[n + m] * m for _ in range(n)]

# @show
dist[0][0] = 0  # ~start
queue = deque([(0, 0)])  # @start
while queue:  # ~visit
    r, c = queue.popleft()  # @visit
    if r == n - 1 and c == m - 1:  # @exit
        break  # @exit
    for dr, dc in MOVES:  # ~move
        nr, nc = r + dr, c + dc  # ~move
        if not (0 <= nr < n and 0 <= nc < m):  # ~outside
            continue  # @outside
        cost = 1 if grid[nr][nc] == "1" else 0  # ~inside
        if dist[nr][nc] <= dist[r][c] + cost:  # ~seen
            continue  # @seen
        dist[nr][nc] = dist[r][c] + cost  # ~push
        if cost == 0:  # ~front
            queue.appendleft((nr, nc))  # @front
        else:  # ~enqueue
            queue.append((nr, nc))  # @enqueue
print(dist[n - 1][m - 1])  # @done
# @hide
