#include <climits>
#include <deque>
#include <iostream>
#include <vector>
using namespace std;

const int MAX = $max;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> time(MAX + 1, INT_MAX);
    deque<int> dq;

    // @show
    time[n] = 0; // ~start
    dq.push_back(n); // @start
    while (!dq.empty()) { // ~visit
        int x = dq.front(); // @visit
        dq.pop_front(); // ~visit
        if (x == k) break; // @exit
        int moves[3][2] = {{x * 2, 0}, {x - 1, 1}, {x + 1, 1}}; // ~move
        for (auto [nx, cost] : moves) { // ~move
            if (nx < 0 || nx > MAX) continue; // @outside
            if (time[nx] <= time[x] + cost) continue; // @seen
            time[nx] = time[x] + cost; // ~push
            if (cost == 0) dq.push_front(nx); // @front
            else dq.push_back(nx); // @enqueue
        }
    }
    cout << time[k] << '\n'; // @done
    // @hide
}
