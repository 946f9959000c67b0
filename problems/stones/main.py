import sys
import threading

seen = [[False] * 1501 for _ in range(1501)]
found = False


# @show
def dfs(p):  # ~visit
    global found
    seen[p[0]][p[1]] = True  # @visit
    if p[0] == p[1] == p[2]:  # ~goal
        found = True  # ~goal
    for i in range(3):  # ~move
        for j in range(3):  # ~move
            if found:  # @exit
                return  # @exit
            if p[i] >= p[j]:  # ~move
                continue  # ~move
            np = p[:]  # ~move
            np[i] += p[i]  # ~move
            np[j] -= p[i]  # ~move
            if seen[np[0]][np[1]]:  # ~seen
                continue  # @seen
            dfs(np)  # ~visit
    return  # @backtrack


def solve(p):
    if sum(p) % 3 == 0:  # @sum
        dfs(p)  # ~start
    print(1 if found else 0)  # @done
# @hide


# The search goes over half a million calls deep. | 재귀가 50만 번 넘게 깊어지므로 스택을 늘린다.
sys.setrecursionlimit(2_000_000)
# Windows allows less than 256 MiB. | Windows에서는 256 MiB 미만이어야 한다.
threading.stack_size(255 << 20)
piles = list(map(int, input().split()))
search = threading.Thread(target=solve, args=(piles,))
search.start()
search.join()
