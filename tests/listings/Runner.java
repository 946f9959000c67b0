import java.io.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.ToolProvider;

/**
 * Compiles the Main.java in each folder given, and runs it on 0.in, 1.in and so on, writing 0.out
 * and 1.out. Starting Java costs more than most of the programs do, so they share this one start.
 */
public class Runner {
    public static void main(String[] folders) throws Exception {
        var compiler = ToolProvider.getSystemJavaCompiler();
        // One file manager opens the standard library once for all the programs.
        var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        for (String name : folders) {
            Path folder = Path.of(name);
            var source = files.getJavaFileObjects(folder.resolve("Main.java"));
            if (!compiler.getTask(null, files, null, List.of("-proc:none"), null, source).call())
                System.exit(1);
            for (int i = 0; Files.exists(folder.resolve(i + ".in")); i++) run(folder, i);
        }
    }

    /** A class loader of its own gives each run fresh static fields. */
    static void run(Path folder, int index) throws Exception {
        try (var in = new FileInputStream(folder.resolve(index + ".in").toFile());
             var out = new PrintStream(folder.resolve(index + ".out").toFile());
             var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
            System.setIn(in);
            System.setOut(out);
            Set<Thread> before = Thread.getAllStackTraces().keySet();
            loader.loadClass("Main").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
            // A program ends only when the threads that it started do.
            for (Thread thread : Thread.getAllStackTraces().keySet())
                if (!before.contains(thread) && !thread.isDaemon()) thread.join();
        }
    }
}
