package io.blackjack.web;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/** Receives a request's body. Where the container allows it, a slow sender holds no thread, and has a time limit. */
final class Upload implements ReadListener, AsyncListener {
    private static final int MOST_BYTES = 16_384;
    private static final int MOST_SECONDS = 10;
    private static final Pattern JSON_TYPE = Pattern.compile("(?i)application/json\\s*(;.*)?");

    private final HttpServletRequest request;
    private final ServletInputStream input;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final CompletableFuture<byte[]> whole = new CompletableFuture<>();

    private Upload(HttpServletRequest request) throws IOException {
        this.request = request;
        input = request.getInputStream();
    }

    /** What the headers rule out is refused before any reading, which would invite the body with 100 Continue. */
    static CompletableFuture<Body> of(HttpServletRequest request) {
        check(request, request.getContentLengthLong());
        try {
            return new Upload(request).receive().thenApply(received -> {
                check(request, received.length);
                return Body.parse(received);
            });
        } catch (IOException e) {
            throw Refusal.cutShort();
        }
    }

    private static void check(HttpServletRequest request, long length) {
        // Not getContentType(), which in Jetty throws on a charset that it does not know. JSON is always UTF-8.
        String type = request.getHeader("Content-Type");
        if (type == null ? length > 0 : !JSON_TYPE.matcher(type).matches()) {
            throw Refusal.notJson();
        }
        if (length > MOST_BYTES) {
            throw Refusal.tooLarge(MOST_BYTES);
        }
    }

    private CompletableFuture<byte[]> receive() throws IOException {
        if (request.isAsyncSupported()) {
            AsyncContext suspended = request.startAsync();
            suspended.setTimeout(1000L * MOST_SECONDS);
            suspended.addListener(this);
            input.setReadListener(this);
        } else {
            whole.complete(input.readNBytes(MOST_BYTES + 1));
        }
        return whole;
    }

    @Override
    public void onDataAvailable() throws IOException {
        byte[] piece = new byte[512];
        while (!whole.isDone() && !input.isFinished() && input.isReady()) {
            bytes.write(piece, 0, Math.max(0, input.read(piece)));
            if (bytes.size() > MOST_BYTES) {
                onAllDataRead();
            }
        }
    }

    @Override
    public void onAllDataRead() {
        whole.complete(bytes.toByteArray());
    }

    @Override
    public void onTimeout(AsyncEvent event) {
        whole.completeExceptionally(Refusal.tooSlow(MOST_SECONDS));
    }

    @Override
    public void onError(Throwable failure) {
        whole.completeExceptionally(Refusal.cutShort());
    }

    @Override
    public void onError(AsyncEvent event) {
        whole.completeExceptionally(Refusal.cutShort());
    }

    @Override
    public void onComplete(AsyncEvent event) {}

    @Override
    public void onStartAsync(AsyncEvent event) {}
}
