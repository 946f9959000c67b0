from collections import deque

start = tuple(sorted(map(int, input().split())))
if sum(start) % 3:
    print(0)
    exit()
seen = {start}
q = deque([start])
while q:
    a, b, c = q.popleft()
    if a == b == c:
        print(1)
        break
    for x, y, z in (a, b, c), (a, c, b), (b, c, a):
        state = tuple(sorted((x + x, y - x, z)))
        if x < y and state not in seen:
            seen.add(state)
            q.append(state)
else:
    print(0)
