import sys
from collections import deque

# @show
start = $start  # ~setup
goal = $goal  # ~setup ?goal


def add_edge(u, v):
    adj[u].append(v)  # ~setup
    adj[v].append(u)  # ~setup ?!directed


def bfs():
    queue.append(start)  # @start
    while queue:  # ~visit
        u = queue.popleft()  # @visit
        if u == goal:  # @exit ?goal
            return  # @exit
        adj[u].sort()  # ~visit ?sorted
        for v in adj[u]:  # ~move
            if dist[v] != -1:  # ~seen
                continue  # @seen
            dist[v] = dist[u] + 1  # ~push
            parent[v] = u  # ~push
            queue.append(v)  # @enqueue


def solve():
    dist[start] = 0  # ~start
    bfs()  # ~start
    for v in adj:  # ~done ?!goal
        print(v, dist[v], parent.get(v, "-"))  # @done
    u = goal if dist[goal] != -1 else None  # ~path ?goal
    while u is not None:  # ~path ?goal
        route.append(u)  # @path
        u = parent.get(u)  # ~path
    print(dist[goal])  # @done ?goal
    if route:  # ~done ?goal
        print(*reversed(route))  # ~done
# @hide


# Input: the numbers of vertices and edges, then an edge on each line. | 입력: 정점 수와 간선 수, 이어서 한 줄에 간선 하나씩.  # ?counted
# Input: an edge or a lone vertex on each line, to the end of the file. | 입력: 한 줄에 간선 하나 또는 정점 하나씩, 파일 끝까지 읽는다.  # ?!counted
n, m = map(int, sys.stdin.readline().split())  # ?counted
adj = {v: [] for v in range($first, $end)}  # ?counted
for _ in range(m):  # ?counted
    add_edge(*map(int, sys.stdin.readline().split()))
adj = {}  # ?!counted
for line in sys.stdin:  # ?!counted
    ends = line.split()  # ?!tabs
    ends = line.rstrip("\n").split("\t")  # ?tabs
    ends = [int(v) for v in ends]  # ?numeric
    for v in ends:
        adj.setdefault(v, [])
    if len(ends) == 2:
        add_edge(*ends)
# dist[v]: edges from the start to v; -1 if unseen. | dist[v]: 출발 정점에서 v까지의 간선 수. 미방문이면 -1.
dist = {v: -1 for v in adj}
parent = {}
route = []  # ?goal
queue = deque()
solve()
