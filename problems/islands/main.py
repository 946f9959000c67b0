import sys
from collections import deque

# Input: rows of # (land) and . (water), to the end of the file. | 입력: 격자를 파일 끝까지 읽는다. #(땅), .(물).
rows = sys.stdin.read().split()
n, m = len(rows), len(rows[0])
land = [[cell == "#" for cell in row] for row in rows]
# island[r][c]: the number of its island, from 1; 0 if unseen. | island[r][c]: 그 칸이 속한 섬의 번호(1부터). 미방문이면 0.
island = [[0] * m for _ in range(n)]
sizes = [0] * (n * m + 1)
queue = deque()

# @show
MOVES = [$pairs]  # ~setup


def bfs(sr, sc, number):
    queue.append((sr, sc))  # @start
    while queue:  # ~visit
        r, c = queue.popleft()  # @visit
        sizes[number] += 1  # ~visit
        for dr, dc in MOVES:  # ~move
            nr, nc = r + dr, c + dc  # ~move
            if not (0 <= nr < n and 0 <= nc < m):  # ~outside
                continue  # @outside
            if not land[nr][nc]:  # ~wall
                continue  # @wall
            if island[nr][nc] != 0:  # ~seen
                continue  # @seen
            island[nr][nc] = number  # ~push
            queue.append((nr, nc))  # @enqueue


def solve():
    number = 0  # ~setup
    for r in range(n):  # ~start
        for c in range(m):  # ~start
            if land[r][c] and island[r][c] == 0:  # ~start
                number += 1  # ~start
                island[r][c] = number  # ~start
                bfs(r, c, number)  # ~start
    print(number)  # @done
    print(*sorted(sizes[1 : number + 1]))  # ~done
# @hide


solve()
