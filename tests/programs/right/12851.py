from collections import deque

n, k = map(int, input().split())
SIZE = 100001
INF = 10**6
time, ways = [INF] * SIZE, [0] * SIZE
time[n], ways[n] = 0, 1
q = deque([n])
while q:
    x = q.popleft()
    if x == k:
        break
    for y in [x - 1, x + 1, x * 2]:
        if y < 0 or y >= SIZE:
            continue
        if time[x] + 1 < time[y]:
            time[y], ways[y] = time[x] + 1, ways[x]
            q.append(y)
        elif time[x] + 1 == time[y]:
            ways[y] += ways[x]
print(time[k])
print(ways[k])
