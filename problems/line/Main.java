import java.util.*;

public class Main {
    static int n, k;
    // time[x]: moves to x; -1 if unseen. | time[x]: x까지의 이동 횟수. 미방문이면 -1.
    static int[] time;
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
                if (time[nx] != -1) continue; // @seen
                time[nx] = time[x] + 1; // ~push
                queue.add(nx); // @enqueue
            }
        }
    }

    static void solve() {
        time[n] = 0; // ~start
        bfs(); // ~start
        System.out.println(time[k]); // @done
    }
    // @hide

    public static void main(String[] args) {
        // Input: N and K. | 입력: N과 K.
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        k = in.nextInt();
        time = new int[MAX + 1];
        Arrays.fill(time, -1);
        solve();
    }
}
