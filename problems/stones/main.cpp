#include <array>
#include <iostream>
#include <pthread.h>
using namespace std;
using Piles = array<int, 3>;

bool seen[1501][1501];
bool found = false;

// @show
void dfs(Piles p) { // ~visit
    seen[p[0]][p[1]] = true; // @visit
    if (p[0] == p[1] && p[1] == p[2]) found = true; // ~goal
    for (int i = 0; i < 3; i++) { // ~move
        for (int j = 0; j < 3; j++) { // ~move
            if (found) return; // @exit
            if (p[i] >= p[j]) continue; // ~move
            Piles np = p; // ~move
            np[i] += p[i]; // ~move
            np[j] -= p[i]; // ~move
            if (seen[np[0]][np[1]]) continue; // @seen
            dfs(np); // ~visit
        }
    }
} // @backtrack

void solve(Piles p) {
    if ((p[0] + p[1] + p[2]) % 3 == 0) // @sum
        dfs(p); // ~start
    cout << (found ? 1 : 0) << '\n'; // @done
}
// @hide

void* run(void*) {
    Piles p;
    cin >> p[0] >> p[1] >> p[2];
    solve(p);
    return nullptr;
}

int main() {
    // The search goes over half a million calls deep. | 재귀가 50만 번 넘게 깊어지므로 스택을 늘린다.
    pthread_attr_t options;
    pthread_attr_init(&options);
    pthread_attr_setstacksize(&options, 1 << 28);
    pthread_t search;
    pthread_create(&search, &options, run, nullptr);
    pthread_join(search, nullptr);
}
