from collections import deque

MAX = $max

n, k = map(int, input().split())
time = [float("inf")] * (MAX + 1)

# @show
time[n] = 0  # ~start
dq = deque([n])  # @start
while dq:  # ~visit
    x = dq.popleft()  # @visit
    if x == k:  # @exit
        break  # @exit
    for nx, cost in (x * 2, 0), (x - 1, 1), (x + 1, 1):  # ~move
        if not 0 <= nx <= MAX:  # ~outside
            continue  # @outside
        if time[nx] <= time[x] + cost:  # ~seen
            continue  # @seen
        time[nx] = time[x] + cost  # ~push
        if cost == 0:  # ~front
            dq.appendleft(nx)  # @front
        else:  # ~enqueue
            dq.append(nx)  # @enqueue
print(time[k])  # @done
# @hide
