import sys
import threading


def main():
    n, m = map(int, input().split())
    paper = [input().split() for _ in range(n)]

    def fill(r, c):
        if not (0 <= r < n and 0 <= c < m) or paper[r][c] == "0":
            return 0
        paper[r][c] = "0"
        return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1)

    sizes = [fill(r, c) for r in range(n) for c in range(m) if paper[r][c] == "1"]
    print(len(sizes), max(sizes, default=0), sep="\n")


sys.setrecursionlimit(10**6)
threading.stack_size(200 << 20)
threading.Thread(target=main).start()
