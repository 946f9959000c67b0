#include <deque>
#include <iostream>
#include <vector>
using namespace std;

int n, k;
deque<int> q;

// @show
const int MAX = $max; // ~setup

void bfs(vector<int>& time) {
    q.push_back(n); // @start
    while (!q.empty()) { // ~visit
        int x = q.front(); // @visit
        q.pop_front(); // ~visit
        if (x == k) return; // @exit
        for (int nx : {$moves}) { // ~move
            if (nx < $first || nx > MAX) continue; // @outside
            if (time[nx] != -1) continue; // @seen
            time[nx] = time[x] + 1; // ~push
            q.push_back(nx); // @enqueue
        }
    }
}

void solve() {
    vector<int> time(MAX + 1, -1); // ~setup
    time[n] = 0; // ~start
    bfs(time); // ~start
    cout << time[k] << '\n'; // @done
}
// @hide

int main() {
    // Input: N and K. | 입력: N과 K.
    cin >> n >> k;
    solve();
}
