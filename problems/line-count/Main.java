import java.util.*;

public class Main {
    static final int MAX = $max;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        int[] time = new int[MAX + 1];
        long[] count = new long[MAX + 1];
        Arrays.fill(time, -1);
        Queue<Integer> queue = new ArrayDeque<>();

        // @show
        time[n] = 0; // ~start
        count[n] = 1; // ~start
        queue.add(n); // @start
        while (!queue.isEmpty()) { // ~visit
            int x = queue.poll(); // @visit
            if (x == k) break; // @exit
            for (int nx : new int[] {x - 1, x + 1, x * 2}) { // ~move
                if (nx < 0 || nx > MAX) continue; // @outside
                if (time[nx] == -1) { // ~enqueue
                    time[nx] = time[x] + 1; // ~enqueue
                    count[nx] = count[x]; // ~enqueue
                    queue.add(nx); // @enqueue
                } else if (time[nx] == time[x] + 1) { // @seen
                    count[nx] += count[x]; // @count
                }
            }
        }
        System.out.println(time[k]); // @done
        System.out.println(count[k]); // ~done
        // @hide
    }
}
