def seconds(n, k):
    if n >= k:
        return n - k
    if k == 1:
        return 1
    if k % 2:
        return 1 + min(seconds(n, k - 1), seconds(n, k + 1))
    return min(k - n, 1 + seconds(n, k // 2))


print(seconds(*map(int, input().split())))
