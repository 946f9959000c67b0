import java.util.*;

public class Main {
    static final int MAX = $max;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        int[] time = new int[MAX + 1];
        int[] prev = new int[MAX + 1];
        Arrays.fill(time, -1);
        Arrays.fill(prev, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        Deque<Integer> stack = new ArrayDeque<>();
        StringJoiner route = new StringJoiner(" ");

        // @show
        time[n] = 0; // ~start
        queue.add(n); // @start
        while (!queue.isEmpty()) { // ~visit
            int x = queue.poll(); // @visit
            if (x == k) break; // @exit
            for (int nx : new int[] {x - 1, x + 1, x * 2}) { // ~move
                if (nx < 0 || nx > MAX) continue; // @outside
                if (time[nx] != -1) continue; // @seen
                time[nx] = time[x] + 1; // ~enqueue
                prev[nx] = x; // ~enqueue
                queue.add(nx); // @enqueue
            }
        }
        for (int x = k; x != -1; x = prev[x]) { // ~path
            stack.push(x); // @path
        }
        while (!stack.isEmpty()) { // ~done
            route.add(stack.pop().toString()); // ~done
        }
        System.out.println(time[k] + "\n" + route); // @done
        // @hide
    }
}
