from collections import deque


def solve(n, k):
    top = 100000
    dist = {n: 0}
    q = deque([n])
    while q:
        x = q.popleft()
        if x > top:
            continue
        if x == k:
            return dist[x]
        if x * 2 not in dist:
            dist[x * 2] = dist[x]
            q.appendleft(x * 2)
        for y in (x - 1, x + 1):
            if y >= 0 and y not in dist:
                dist[y] = dist[x] + 1
                q.append(y)


if __name__ == "__main__":
    print(solve(*map(int, input().split())))
