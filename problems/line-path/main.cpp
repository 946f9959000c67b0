#include <iostream>
#include <queue>
#include <stack>
#include <vector>
using namespace std;

const int MAX = $max;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> time(MAX + 1, -1), prev(MAX + 1, -1);
    queue<int> q;
    stack<int> route;

    // @show
    time[n] = 0; // ~start
    q.push(n); // @start
    while (!q.empty()) { // ~visit
        int x = q.front(); // @visit
        q.pop(); // ~visit
        if (x == k) break; // @exit
        for (int nx : {x - 1, x + 1, x * 2}) { // ~move
            if (nx < 0 || nx > MAX) continue; // @outside
            if (time[nx] != -1) continue; // @seen
            time[nx] = time[x] + 1; // ~enqueue
            prev[nx] = x; // ~enqueue
            q.push(nx); // @enqueue
        }
    }
    for (int x = k; x != -1; x = prev[x]) { // ~path
        route.push(x); // @path
    }
    cout << time[k] << '\n'; // ~done
    for (; !route.empty(); route.pop()) { // ~done
        cout << route.top() << (route.size() > 1 ? ' ' : '\n'); // @done
    }
    // @hide
}
