#include <bits/stdc++.h>
using namespace std;

// Each route is an entry of its own, so a position is marked when it is taken out.
bool visited[100001];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k, best = INT_MAX, count = 0;
    cin >> n >> k;
    queue<pair<int, int>> q;
    q.push({n, 0});
    while (!q.empty()) {
        auto [x, t] = q.front();
        q.pop();
        visited[x] = true;
        if (t > best) break;
        if (x == k) best = t, count++;
        for (int y : {x + 1, x - 1, 2 * x})
            if (0 <= y && y <= 100000 && !visited[y]) q.push({y, t + 1});
    }
    cout << best << endl << count;
}
