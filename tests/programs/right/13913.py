from collections import deque

n, k = map(int, input().split())
before = {n: None}
q = deque([n])
while k not in before:
    x = q.popleft()
    for y in (2 * x, x + 1, x - 1):
        if 0 <= y <= 100000 and y not in before:
            before[y] = x
            q.append(y)
route = []
while k is not None:
    route.append(k)
    k = before[k]
print(len(route) - 1)
for x in route[::-1]:
    print(x, end=" ")
