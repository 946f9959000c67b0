import java.util.*;

public class Main {
    // Down, up, right, left. | 아래, 위, 오른쪽, 왼쪽 순서.
    static final int[] DR = {1, -1, 0, 0}, DC = {0, 0, 1, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
        char[][] map = new char[n][];
        for (int r = 0; r < n; r++) map[r] = in.next().toCharArray();
        // dist[r][c][b]: cells walked to (r, c) with b walls broken; 0 if unseen. | dist[r][c][b]: 벽을 b개 부수고 (r, c)까지 온 거리. 미방문이면 0.
        int[][][] dist = new int[n][m][k + 1];
        Deque<int[]> queue = new ArrayDeque<>();

        // @show
        dist[0][0][0] = 1; // ~start
        queue.add(new int[] {0, 0, 0}); // @start
        while (!queue.isEmpty()) { // ~visit
            int[] now = queue.poll(); // @visit
            int r = now[0], c = now[1], b = now[2]; // ~visit
            if (r == n - 1 && c == m - 1) break; // @exit
            for (int d = 0; d < 4; d++) { // ~move
                int nr = r + DR[d], nc = c + DC[d]; // ~move
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) // ~outside
                    continue; // @outside
                int nb = map[nr][nc] == '1' ? b + 1 : b; // ~inside
                if (nb > k) continue; // @no-break
                if (dist[nr][nc][nb] != 0) continue; // @seen
                dist[nr][nc][nb] = dist[r][c][b] + 1; // ~enqueue
                queue.add(new int[] {nr, nc, nb}); // @enqueue
            }
        }
        int best = -1; // ~done
        for (int d : dist[n - 1][m - 1]) // ~done
            if (d > 0 && (best < 0 || d < best)) best = d; // ~done
        System.out.println(best); // @done
        // @hide
    }
}
