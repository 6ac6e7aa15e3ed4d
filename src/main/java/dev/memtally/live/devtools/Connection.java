package dev.memtally.live.devtools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.memtally.live.LiveException;
import java.io.Closeable;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The WebSocket to a browser's own endpoint. One thread makes calls; any may close it. */
final class Connection implements Closeable {
    private static final String HOST = "127.0.0.1";
    private static final Duration TIME_TO_CONNECT = Duration.ofSeconds(5);

    /** A detailed dump of a busy browser on a slow device takes tens of seconds. */
    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(90);

    private static final int MAX_MESSAGE_CHARS = 64 << 20;

    // ws://localhost:9222/devtools/browser/0f3c6a52-5a0e-4b53-9a3f-1d6f0c8f7b11
    private static final Pattern DEBUGGER_URL = Pattern.compile("ws://[^/]*(/[\\w./-]*)");

    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .followRedirects(HttpClient.Redirect.NEVER)
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIME_TO_CONNECT)
            .build();

    /** An empty element means that the connection is over. */
    private final BlockingQueue<Optional<String>> incoming = new LinkedBlockingQueue<>();

    private final WebSocket socket;
    private Optional<Message> traceEnd = Optional.empty();
    private int lastId;

    private Connection(URI endpoint) throws IOException, InterruptedException {
        socket = await(CLIENT.newWebSocketBuilder().buildAsync(endpoint, new Receiver()));
    }

    /** Of the address that the browser gives only the path is used, so no answer can lead to another host or port. */
    static Connection open(int port) throws LiveException, InterruptedException {
        String origin = "://" + HOST + ":" + port;
        try {
            Matcher url = DEBUGGER_URL.matcher(version(origin).text("/webSocketDebuggerUrl"));
            if (!url.matches()) {
                throw new IOException("it names no browser endpoint");
            }
            return new Connection(URI.create("ws" + origin + url.group(1)));
        } catch (ConnectException refused) {
            throw new LiveException(
                    "Nothing listens on port " + port + ". Start Chromium or Cobalt with --remote-debugging-port="
                            + port + "; Chrome also needs a --user-data-dir of its own.");
        } catch (IOException other) {
            throw new LiveException("What listens on port " + port + " does not answer as a browser's DevTools do. "
                    + "Check the port that was given to --remote-debugging-port.");
        }
    }

    /**
     * Sends a command with its parameters, which are a JSON object, and waits for the answer.
     *
     * @throws Refusal if the browser answers with an error
     */
    Message call(String method, String parameters) throws IOException, InterruptedException {
        String id = String.valueOf(++lastId);
        await(socket.sendText("{\"id\":" + id + ",\"method\":\"" + method + "\",\"params\":" + parameters + "}", true));
        Message answer = next(message -> message.text("/id").equals(id));
        if (!answer.text("/error/code").isEmpty()) {
            throw new Refusal(answer.text("/error/message"));
        }
        return answer;
    }

    /** The event that follows {@code Tracing.end}. It may have come before that command's answer. */
    Message awaitTraceEnd() throws IOException, InterruptedException {
        Message event = traceEnd.isPresent() ? traceEnd.get() : next(Connection::isTraceEnd);
        traceEnd = Optional.empty();
        return event;
    }

    /** The browser ends any tracing that this connection started. */
    @Override
    public void close() {
        socket.abort();
        incoming.add(Optional.empty());
    }

    private Message next(Predicate<Message> isWanted) throws IOException, InterruptedException {
        long deadlineNanos = System.nanoTime() + TIME_TO_ANSWER.toNanos();
        while (true) {
            Optional<String> text = incoming.poll(deadlineNanos - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (text == null || text.isEmpty()) {
                throw new IOException("the browser does not answer");
            }
            Message message = Message.parse(text.get());
            if (isTraceEnd(message)) {
                traceEnd = Optional.of(message);
            }
            if (isWanted.test(message)) {
                return message;
            }
        }
    }

    private static boolean isTraceEnd(Message message) {
        return message.text("/method").equals("Tracing.tracingComplete");
    }

    private static Message version(String origin) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http" + origin + "/json/version"))
                .build();
        return Message.parse(await(CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofString(UTF_8)))
                .body());
    }

    private static <T> T await(Future<T> result) throws IOException, InterruptedException {
        try {
            return result.get(TIME_TO_CONNECT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure);
        } catch (TimeoutException silent) {
            result.cancel(true);
            throw new IOException("the browser does not answer", silent);
        }
    }

    /** The browser is there, and will not do what was asked. */
    static final class Refusal extends IOException {
        private static final long serialVersionUID = 1L;

        Refusal(String reason) {
            super(reason);
        }
    }

    private final class Receiver implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence piece, boolean isLast) {
            text.append(piece);
            if (text.length() > MAX_MESSAGE_CHARS) {
                incoming.add(Optional.empty());
                return null;
            }
            if (isLast) {
                incoming.add(Optional.of(text.toString()));
                text.setLength(0);
            }
            from.request(1);
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket from, int code, String reason) {
            incoming.add(Optional.empty());
            return null;
        }

        @Override
        public void onError(WebSocket from, Throwable failure) {
            incoming.add(Optional.empty());
        }
    }
}
