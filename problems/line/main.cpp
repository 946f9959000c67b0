#include <deque>
#include <iostream>
#include <vector>
using namespace std;

int n, k;
// dist[x]: moves to x; -1 if unseen. | dist[x]: x까지의 이동 횟수. 미방문이면 -1.
vector<int> dist;
deque<int> q;

// @show
const int MAX = $max; // ~setup

void bfs() {
    q.push_back(n); // @start
    while (!q.empty()) { // ~visit
        int x = q.front(); // @visit
        q.pop_front(); // ~visit
        if (x == k) return; // @exit
        for (int nx : {$moves}) { // ~move
            if (nx < $first || nx > MAX) continue; // @outside
            if (dist[nx] != -1) continue; // @seen
            dist[nx] = dist[x] + 1; // ~push
            q.push_back(nx); // @enqueue
        }
    }
}

void solve() {
    dist[n] = 0; // ~start
    bfs(); // ~start
    cout << dist[k] << '\n'; // @done
}
// @hide

int main() {
    // Input: N and K. | 입력: N과 K.
    cin >> n >> k;
    dist.assign(MAX + 1, -1);
    solve();
}
