#include <cstdio>

int parent[1001];
int find(int v) { return parent[v] ? parent[v] = find(parent[v]) : v; }

int main() {
    int n, m, u, v;
    scanf("%d %d", &n, &m);
    while (m--) {
        scanf("%d %d", &u, &v);
        if (find(u) != find(v)) parent[find(u)] = find(v), n--;
    }
    printf("%d\n", n);
}
