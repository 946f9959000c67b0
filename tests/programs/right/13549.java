import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), k = sc.nextInt();
        int[] time = new int[200001];
        Arrays.fill(time, Integer.MAX_VALUE);
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[1] - b[1]);
        pq.add(new int[] {n, 0});
        while (time[k] == Integer.MAX_VALUE) {
            int[] now = pq.poll();
            int x = now[0], t = now[1];
            if (x < 0 || x >= time.length || time[x] <= t) continue;
            time[x] = t;
            pq.add(new int[] {x * 2, t});
            pq.add(new int[] {x + 1, t + 1});
            pq.add(new int[] {x - 1, t + 1});
        }
        System.out.print(time[k]);
    }
}
