import sys

n, m = map(int, sys.stdin.buffer.readline().split())
maze = [[cell - 48 for cell in sys.stdin.buffer.readline().rstrip()] for _ in range(n)]
queue = [[0, 0]]
while queue:
    r, c = queue.pop(0)
    for y, x in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
        if 0 <= y < n and 0 <= x < m and maze[y][x] == 1:
            maze[y][x] = maze[r][c] + 1
            queue.append([y, x])
print(maze[n - 1][m - 1])
