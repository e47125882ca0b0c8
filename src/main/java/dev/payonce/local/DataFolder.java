package dev.payonce.local;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.util.FileSystemUtils;

/** The folder with the embedded PostgreSQL's programs and data, held by one running copy at a time. */
final class DataFolder implements Closeable {

    static final String ELSEWHERE = "start from another folder or set payonce.local.folder";

    private static final Duration LEFTOVER_LIMIT = Duration.ofSeconds(60);

    private final Path root;
    private final FileChannel lock;

    private DataFolder(Path root, FileChannel lock) {
        this.root = root;
        this.lock = lock;
    }

    /** The operating system drops the lock with the process, however that ends. */
    static DataFolder lock(Path path) throws IOException {
        if (Files.notExists(path)) {
            Files.createDirectories(path);
            Files.writeString(path.resolve(".gitignore"), "*\n");
        }
        Path root = path.toRealPath();
        requireOurs(root);
        FileChannel lock = FileChannel.open(root.resolve("lock"), CREATE, WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new LocalStartException(
                    "Another Payonce is running on " + root + ".", "Stop that one first, or " + ELSEWHERE + ".");
        }
        Path postgres = Files.createDirectories(root.resolve("postgres"));
        if (postgres.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(postgres, PosixFilePermissions.fromString("rwx------"));
        }
        return new DataFolder(postgres, lock);
    }

    /** PostgreSQL only runs on its own user's files, and root would leave files that the owner cannot use. */
    private static void requireOurs(Path root) throws IOException {
        Path probe = Files.createTempFile("payonce", null);
        try {
            var owner = Files.getOwner(root);
            if (!owner.equals(Files.getOwner(probe))) {
                throw new LocalStartException(
                        root + " belongs to another user, " + owner.getName() + ".",
                        "Run as that user, or " + ELSEWHERE + ".");
            }
        } finally {
            Files.delete(probe);
        }
    }

    Path programs() {
        return root.resolve("programs");
    }

    Path data() {
        return root.resolve("data");
    }

    Path log() {
        return root.resolve("log");
    }

    /** The database's password, made up on the first start. */
    String password() throws IOException {
        Path file = root.resolve("password");
        if (Files.notExists(file) || Files.size(file) == 0) {
            Files.writeString(file, UUID.randomUUID().toString());
        }
        return Files.readString(file).strip();
    }

    /** Clears what a killed copy left behind: a server that is still running, or a database that is half made. */
    void recover() throws IOException, InterruptedException {
        stopLeftoverServer();
        if (Files.exists(unfinished())) {
            FileSystemUtils.deleteRecursively(data());
            FileSystemUtils.deleteRecursively(programs());
        } else if (Files.notExists(data())) {
            Files.createFile(unfinished());
        }
    }

    /** From here on the database may hold payments, and is never thrown away. */
    void markFinished() throws IOException {
        Files.deleteIfExists(unfinished());
    }

    private Path unfinished() {
        return root.resolve("unfinished");
    }

    /** A process id alone may have been reused, so only a process that runs this folder's programs is believed. */
    private void stopLeftoverServer() throws IOException, InterruptedException {
        Path pidFile = data().resolve("postmaster.pid");
        Instant limit = Instant.now().plus(LEFTOVER_LIMIT);
        for (List<ProcessHandle> left = leftovers(); !left.isEmpty(); left = leftovers()) {
            if (Instant.now().isAfter(limit)) {
                throw new LocalStartException(
                        "A PostgreSQL from an earlier run on " + root + " does not stop.",
                        "End process " + left.get(0).pid() + " and start again.");
            }
            String pid = firstLine(pidFile);
            for (ProcessHandle process : left) {
                if (pid.equals(Long.toString(process.pid()))) {
                    process.destroy();
                    // The server waits for its sessions, and someone may have psql open.
                    process.children().forEach(ProcessHandle::destroy);
                }
            }
            Thread.sleep(200);
        }
        Files.deleteIfExists(pidFile);
    }

    private List<ProcessHandle> leftovers() {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info()
                        .command()
                        .filter(command -> command.startsWith(programs().toString()))
                        .isPresent())
                .toList();
    }

    private static String firstLine(Path file) throws IOException {
        try {
            return Files.readString(file).lines().findFirst().orElse("");
        } catch (NoSuchFileException gone) {
            return "";
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
