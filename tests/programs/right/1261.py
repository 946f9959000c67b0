import heapq

m, n = map(int, input().split())
room = [input() for _ in range(n)]
cost = [[float("inf")] * m for _ in range(n)]
cost[0][0] = 0
heap = [(0, 0, 0)]
while heap:
    broken, r, c = heapq.heappop(heap)
    for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if 0 <= y < n and 0 <= x < m and broken + int(room[y][x]) < cost[y][x]:
            cost[y][x] = broken + int(room[y][x])
            heapq.heappush(heap, (cost[y][x], y, x))
print(cost[-1][-1])
