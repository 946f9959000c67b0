from collections import deque
import sys

input = sys.stdin.readline
n, m = map(int, input().split())
board = [list(map(int, input().strip())) for _ in range(n)]
visited = [[[False] * m for _ in range(n)] for _ in range(2)]


def bfs():
    q = deque([(1, 0, 0, 1)])  # 거리, 행, 열, 남은 횟수
    visited[1][0][0] = True
    while q:
        d, x, y, left = q.popleft()
        if x == n - 1 and y == m - 1:
            return d
        for dx, dy in ((0, -1), (0, 1), (-1, 0), (1, 0)):
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < m:
                rest = left - board[nx][ny]
                if rest >= 0 and not visited[rest][nx][ny]:
                    visited[rest][nx][ny] = True
                    q.append((d + 1, nx, ny, rest))
    return -1


print(bfs())
