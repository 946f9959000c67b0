# The smallest pile always doubles out of the largest.
piles = sorted(map(int, input().split()))
seen = set()
while piles[0] != piles[2] and tuple(piles) not in seen:
    seen.add(tuple(piles))
    a, b, c = piles
    piles = sorted([a + a, b, c - a])
print(int(piles[0] == piles[2]))
