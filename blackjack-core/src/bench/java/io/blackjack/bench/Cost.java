package io.blackjack.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.Supplier;

/** What one call takes of its thread, on average. The collector's time is not in it, which is why the bytes are. */
record Cost(double nanos, double bytes) {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private static final long TURN_NANOS = 250_000_000;

    /** Keeps the compiler from dropping work whose result nobody reads. */
    private static volatile Object result;

    /** Repeats a call for a turn. Reading the clock takes time too, so it is read only after each batch of calls. */
    static Cost of(int batch, Supplier<?> call) {
        long allocated = THREADS.getCurrentThreadAllocatedBytes();
        long start = THREADS.getCurrentThreadCpuTime();
        double calls = 0;
        long spent;
        do {
            for (int number = 0; number < batch; number++) {
                result = call.get();
            }
            calls += batch;
            spent = THREADS.getCurrentThreadCpuTime() - start;
        } while (spent < TURN_NANOS);
        return new Cost(spent / calls, (THREADS.getCurrentThreadAllocatedBytes() - allocated) / calls);
    }

    Sample asRounds() {
        return new Sample(1e3 / nanos, Sample.Unit.ROUNDS, bytes);
    }

    Sample asTime() {
        return new Sample(nanos / 1e6, Sample.Unit.CPU_TIME, bytes);
    }
}
