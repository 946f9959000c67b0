import sys
from collections import deque

# @show
MAX = $max  # ~setup


def bfs():
    queue.append(n)  # @start
    while queue:  # ~visit
        x = queue.popleft()  # @visit
        if x == k:  # @exit
            return  # @exit
        for nx in [$moves]:  # ~move
            if not $first <= nx <= MAX:  # ~outside
                continue  # @outside
            if time[nx] != -1:  # ~seen
                continue  # @seen
            time[nx] = time[x] + 1  # ~push
            queue.append(nx)  # @enqueue


def solve():
    time[n] = 0  # ~start
    bfs()  # ~start
    print(time[k])  # @done
# @hide


# Input: N and K. | 입력: N과 K.
n, k = map(int, sys.stdin.readline().split())
# time[x]: moves to x; -1 if unseen. | time[x]: x까지의 이동 횟수. 미방문이면 -1.
time = [-1] * (MAX + 1)
queue = deque()
solve()
