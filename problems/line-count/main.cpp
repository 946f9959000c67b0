#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int MAX = $max;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> time(MAX + 1, -1);
    vector<long long> count(MAX + 1);
    queue<int> q;

    // @show
    time[n] = 0; // ~start
    count[n] = 1; // ~start
    q.push(n); // @start
    while (!q.empty()) { // ~visit
        int x = q.front(); // @visit
        q.pop(); // ~visit
        if (x == k) break; // @exit
        for (int nx : {x - 1, x + 1, x * 2}) { // ~move
            if (nx < 0 || nx > MAX) continue; // @outside
            if (time[nx] == -1) { // ~enqueue
                time[nx] = time[x] + 1; // ~enqueue
                count[nx] = count[x]; // ~enqueue
                q.push(nx); // @enqueue
            } else if (time[nx] == time[x] + 1) { // @seen
                count[nx] += count[x]; // @count
            }
        }
    }
    cout << time[k] << '\n' << count[k] << '\n'; // @done
    // @hide
}
