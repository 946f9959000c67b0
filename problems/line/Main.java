import java.util.*;

public class Main {
    static int n, k;
    // dist[x]: moves to x; -1 if unseen. | dist[x]: x까지의 이동 횟수. 미방문이면 -1.
    static int[] dist;
    static Deque<Integer> queue = new ArrayDeque<>();

    // @show
    static final int MAX = $max; // ~setup

    static void bfs() {
        queue.add(n); // @start
        while (!queue.isEmpty()) { // ~visit
            int x = queue.poll(); // @visit
            if (x == k) return; // @exit
            for (int nx : new int[] {$moves}) { // ~move
                if (nx < $first || nx > MAX) continue; // @outside
                if (dist[nx] != -1) continue; // @seen
                dist[nx] = dist[x] + 1; // ~push
                queue.add(nx); // @enqueue
            }
        }
    }

    static void solve() {
        dist[n] = 0; // ~start
        bfs(); // ~start
        System.out.println(dist[k]); // @done
    }
    // @hide

    public static void main(String[] args) {
        // Input: N and K. | 입력: N과 K.
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        k = in.nextInt();
        dist = new int[MAX + 1];
        Arrays.fill(dist, -1);
        solve();
    }
}
