head, *rows = open(0).read().splitlines()
n, m = map(int, head.split())
INF = 10**9


def distances(start):
    dist = [[INF] * m for _ in range(n)]
    dist[start[0]][start[1]] = 0
    order = [start]
    for r, c in order:
        if rows[r][c] == "1":
            continue
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < n and 0 <= b < m and dist[a][b] == INF:
                dist[a][b] = dist[r][c] + 1
                order.append((a, b))
    return dist


there, back = distances((0, 0)), distances((n - 1, m - 1))
best = min((there[r][c] + back[r][c] for r in range(n) for c in range(m)), default=INF)
print(best + 1 if best < INF else -1)
