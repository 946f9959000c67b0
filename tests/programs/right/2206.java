package 백준.그래프;

import java.io.*;
import java.util.*;

class Point {
    int r, c, broke;

    Point(int r, int c, int broke) {
        this.r = r;
        this.c = c;
        this.broke = broke;
    }
}

// 벽 부수고 이동하기: 좌표는 1부터
public class BOJ_2206_벽부수기 {
    static int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        String[] map = new String[n + 1];
        for (int i = 1; i <= n; i++) map[i] = " " + br.readLine();
        int[][][] dist = new int[2][n + 1][m + 1];
        Deque<Point> q = new ArrayDeque<>();
        q.add(new Point(1, 1, 0));
        dist[0][1][1] = 1;
        while (!q.isEmpty()) {
            Point p = q.poll();
            if (p.r == n && p.c == m) {
                System.out.println(dist[p.broke][n][m]);
                return;
            }
            for (int d = 0; d < 4; d++) {
                int r = p.r + dr[d], c = p.c + dc[d];
                if (r < 1 || c < 1 || r > n || c > m) continue;
                int broke = p.broke + map[r].charAt(c) - '0';
                if (broke > 1 || dist[broke][r][c] > 0) continue;
                dist[broke][r][c] = dist[p.broke][p.r][p.c] + 1;
                q.add(new Point(r, c, broke));
            }
        }
        System.out.println(-1);
    }
}
