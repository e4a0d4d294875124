package io.blackjack.web;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/**
 * Receives the body of one request, and refuses one that is too large, too slow or not JSON.
 *
 * <p>If the servlet has asynchronous support, the request is suspended and the container calls back as bytes arrive, so
 * a slow client holds no thread. Otherwise the read blocks, and only the container can end it.
 */
final class BodyReader implements ReadListener, AsyncListener {
    private static final int MAX_BYTES = 16_384;
    private static final int BUFFER_BYTES = 512;
    private static final Pattern JSON_TYPE = Pattern.compile("(?i)application/json\\s*(;.*)?");

    private final HttpServletRequest request;
    private final Duration timeout;
    private final ServletInputStream input;
    private final ByteArrayOutputStream received = new ByteArrayOutputStream();
    private final CompletableFuture<byte[]> result = new CompletableFuture<>();

    private volatile boolean isHandedOver;

    private BodyReader(HttpServletRequest request, Duration timeout) throws IOException {
        this.request = request;
        this.timeout = timeout;
        input = request.getInputStream();
    }

    static CompletableFuture<JsonBody> read(HttpServletRequest request, Duration timeout) {
        // The headers are checked first, because opening the input tells a waiting client "100 Continue".
        checkTypeAndLength(request, request.getContentLengthLong());
        try {
            return new BodyReader(request, timeout).start().thenApply(bytes -> {
                // A chunked body declares no length, so its size is known only now.
                checkTypeAndLength(request, bytes.length);
                return JsonBody.parse(bytes);
            });
        } catch (IOException e) {
            throw Refusal.bodyCutShort();
        }
    }

    private static void checkTypeAndLength(HttpServletRequest request, long length) {
        // Jetty's getContentType() throws on a charset that it does not know. We ignore the charset: JSON is UTF-8.
        String type = request.getHeader("Content-Type");
        boolean wrongType = type == null ? length > 0 : !JSON_TYPE.matcher(type).matches();
        if (wrongType) {
            throw Refusal.notJson();
        }
        if (length > MAX_BYTES) {
            throw Refusal.bodyTooLarge(MAX_BYTES);
        }
    }

    private CompletableFuture<byte[]> start() throws IOException {
        if (request.isAsyncSupported()) {
            AsyncContext suspended = request.startAsync();
            suspended.setTimeout(timeout.toMillis());
            suspended.addListener(this);
            input.setReadListener(this);
        } else {
            result.complete(input.readNBytes(MAX_BYTES + 1));
        }
        return result;
    }

    @Override
    public void onDataAvailable() throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        // Undertow reports the end of a body only to a listener that has asked isReady() once more.
        while (!result.isDone() && !isHandedOver && input.isReady() && !input.isFinished()) {
            int count = input.read(buffer);
            if (count > 0) {
                received.write(buffer, 0, count);
            }
            if (received.size() > MAX_BYTES) {
                // This is enough to have the body refused, so the rest is never read.
                handOver();
            }
        }
    }

    @Override
    public void onAllDataRead() {
        handOver();
    }

    /** The request goes on in a thread that may block. This one may be serving many connections, as in Undertow. */
    private void handOver() {
        if (!result.isDone() && !isHandedOver) {
            isHandedOver = true;
            request.getAsyncContext().start(this::carryOut);
        }
    }

    private synchronized void carryOut() {
        result.complete(received.toByteArray());
    }

    /**
     * The container's clock runs on while the request is carried out, as when that waits for the
     * database. The answer has then been written, and the request is ended before the container can replace it.
     */
    @Override
    public synchronized void onTimeout(AsyncEvent event) {
        boolean bodyWasLate = result.completeExceptionally(Refusal.bodyTooSlow(timeout));
        if (!bodyWasLate) {
            event.getAsyncContext().complete();
        }
    }

    @Override
    public void onError(Throwable failure) {
        result.completeExceptionally(Refusal.bodyCutShort());
    }

    @Override
    public void onError(AsyncEvent event) {
        result.completeExceptionally(Refusal.bodyCutShort());
    }

    @Override
    public void onComplete(AsyncEvent event) {}

    @Override
    public void onStartAsync(AsyncEvent event) {}
}
