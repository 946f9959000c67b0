from collections import deque

MAX = $max

n, k = map(int, input().split())
time = [-1] * (MAX + 1)
prev = [-1] * (MAX + 1)
stack = []

# @show
time[n] = 0  # ~start
queue = deque([n])  # @start
while queue:  # ~visit
    x = queue.popleft()  # @visit
    if x == k:  # @exit
        break  # @exit
    for nx in (x - 1, x + 1, x * 2):  # ~move
        if not 0 <= nx <= MAX:  # ~outside
            continue  # @outside
        if time[nx] != -1:  # ~seen
            continue  # @seen
        time[nx] = time[x] + 1  # ~enqueue
        prev[nx] = x  # ~enqueue
        queue.append(nx)  # @enqueue
x = k  # ~path
while x != -1:  # ~path
    stack.append(x)  # @path
    x = prev[x]  # ~path
print(time[k])  # ~done
print(*reversed(stack))  # @done
# @hide
