import sys
from collections import deque


# @show
def add_edge(u, v):
    adj[u].append(v)  # ~setup
    adj[v].append(u)  # ~setup ?!directed


def bfs(start, number):
    queue.append(start)  # @start
    while queue:  # ~visit
        u = queue.popleft()  # @visit
        sizes[number] += 1  # ~visit
        adj[u].sort()  # ~visit ?sorted
        for v in adj[u]:  # ~move
            if component[v] != 0:  # ~seen
                continue  # @seen
            component[v] = number  # ~push
            queue.append(v)  # @enqueue


def solve():
    number = 0  # ~setup
    for u in adj:  # ~start
        if component[u] == 0:  # ~start
            number += 1  # ~start
            component[u] = number  # ~start
            bfs(u, number)  # ~start
    print(number)  # @done
    print(*sorted(sizes[1 : number + 1]))  # ~done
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
# component[v]: the number of its component, from 1; 0 if unseen. | component[v]: v가 속한 연결 요소의 번호(1부터). 미방문이면 0.
component = {v: 0 for v in adj}
sizes = [0] * (len(adj) + 1)
queue = deque()
solve()
