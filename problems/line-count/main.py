from collections import deque

MAX = $max

n, k = map(int, input().split())
time = [-1] * (MAX + 1)
count = [0] * (MAX + 1)

# @show
time[n] = 0  # ~start
count[n] = 1  # ~start
queue = deque([n])  # @start
while queue:  # ~visit
    x = queue.popleft()  # @visit
    if x == k:  # @exit
        break  # @exit
    for nx in (x - 1, x + 1, x * 2):  # ~move
        if not 0 <= nx <= MAX:  # ~outside
            continue  # @outside
        if time[nx] == -1:  # ~enqueue
            time[nx] = time[x] + 1  # ~enqueue
            count[nx] = count[x]  # ~enqueue
            queue.append(nx)  # @enqueue
        elif time[nx] == time[x] + 1:  # @seen
            count[nx] += count[x]  # @count
print(time[k])  # @done
print(count[k])  # ~done
# @hide
