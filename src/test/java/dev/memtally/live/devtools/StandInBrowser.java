package dev.memtally.live.devtools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.IOUtils;

/** As much of HTTP, WebSocket and the DevTools protocol as a memory dump takes, on a free port of the loopback. */
final class StandInBrowser implements AutoCloseable {
    private static final String HANDSHAKE_SALT = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    private static final int PIECE_BYTES = 100;

    final List<String> calls = new CopyOnWriteArrayList<>();
    final AtomicInteger connections = new AtomicInteger();
    volatile String version = "{\"webSocketDebuggerUrl\": \"ws://localhost/devtools/browser/1\"}";
    volatile String refusal = "";
    volatile String dump = "";

    private final ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress());
    private volatile Socket client;
    private InputStream trace;

    StandInBrowser() throws IOException {
        var thread = new Thread(this::serve);
        thread.setDaemon(true);
        thread.start();
    }

    int port() {
        return server.getLocalPort();
    }

    void dropConnection() {
        IOUtils.closeQuietly(client);
    }

    @Override
    public void close() throws IOException {
        server.close();
        dropConnection();
    }

    private void serve() {
        while (!server.isClosed()) {
            try (Socket accepted = server.accept()) {
                client = accepted;
                connections.incrementAndGet();
                talk(new DataInputStream(accepted.getInputStream()), new DataOutputStream(accepted.getOutputStream()));
            } catch (IOException | GeneralSecurityException over) {
                // The next connection starts afresh.
            }
        }
    }

    private void talk(DataInputStream in, DataOutputStream out) throws IOException, GeneralSecurityException {
        var request = new StringBuilder();
        while (request.indexOf("\r\n\r\n") < 0) {
            request.append((char) in.readUnsignedByte());
        }
        Optional<String> key = request.toString()
                .lines()
                .filter(line -> line.startsWith("Sec-WebSocket-Key: "))
                .findFirst();
        if (key.isEmpty()) {
            out.writeBytes("HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: " + version.length() + "\r\n\r\n"
                    + version);
            return;
        }
        byte[] proof = MessageDigest.getInstance("SHA-1")
                .digest((key.get().split(" ", 2)[1] + HANDSHAKE_SALT).getBytes(UTF_8));
        out.writeBytes("HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: "
                + Base64.getEncoder().encodeToString(proof) + "\r\n\r\n");
        while (!server.isClosed()) {
            answer(Message.parse(receive(in)), out);
        }
    }

    private void answer(Message call, DataOutputStream out) throws IOException {
        String method = call.text("/method");
        calls.add(method);
        String answer = "\"result\": {}";
        if (!refusal.isEmpty()) {
            answer = "\"error\": {\"code\": -32000, \"message\": \"" + refusal + "\"}";
        } else if (method.equals("Tracing.end")) {
            trace = new ByteArrayInputStream(dump.getBytes(UTF_8));
            send("{\"method\": \"Tracing.tracingComplete\", \"params\": {\"stream\": \"1\"}}", out);
        } else if (method.equals("IO.read")) {
            String data = Base64.getEncoder().encodeToString(trace.readNBytes(PIECE_BYTES));
            answer = "\"result\": {\"base64Encoded\": true, \"data\": \"" + data + "\", \"eof\": " + data.isEmpty()
                    + "}";
        }
        send("{\"id\": " + call.text("/id") + ", " + answer + "}", out);
    }

    private static String receive(DataInputStream in) throws IOException {
        int shortLength = in.readUnsignedShort() & 0x7f;
        var text = new byte[shortLength < 126 ? shortLength : in.readUnsignedShort()];
        byte[] mask = in.readNBytes(4);
        in.readFully(text);
        for (int at = 0; at < text.length; at++) {
            text[at] = (byte) (text[at] ^ mask[at % 4]);
        }
        return new String(text, UTF_8);
    }

    private static void send(String text, DataOutputStream out) throws IOException {
        out.writeShort(0x8100 | Math.min(text.length(), 126));
        if (text.length() >= 126) {
            out.writeShort(text.length());
        }
        out.write(text.getBytes(UTF_8));
    }
}
