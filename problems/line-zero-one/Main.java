import java.util.*;

public class Main {
    static final int MAX = $max;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        int[] time = new int[MAX + 1];
        Arrays.fill(time, Integer.MAX_VALUE);
        Deque<Integer> deque = new ArrayDeque<>();

        // @show
        time[n] = 0; // ~start
        deque.addLast(n); // @start
        while (!deque.isEmpty()) { // ~visit
            int x = deque.pollFirst(); // @visit
            if (x == k) break; // @exit
            int[][] moves = {{x * 2, 0}, {x - 1, 1}, {x + 1, 1}}; // ~move
            for (int[] move : moves) { // ~move
                int nx = move[0], cost = move[1]; // ~move
                if (nx < 0 || nx > MAX) continue; // @outside
                if (time[nx] <= time[x] + cost) continue; // @seen
                time[nx] = time[x] + cost; // ~push
                if (cost == 0) deque.addFirst(nx); // @front
                else deque.addLast(nx); // @enqueue
            }
        }
        System.out.println(time[k]); // @done
        // @hide
    }
}
