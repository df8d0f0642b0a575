package sower.web;

import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.lang3.time.DurationFormatUtils;

/**
 * Runs one kind of work, so many at once and for so long. Each kind has workers of its own, so that
 * checking what is typed never waits behind a search.
 */
final class Workers {
  private static final long STACK_BYTES = 16L << 20;
  private static final int GLANCE_MILLIS = 50;
  private static final int LONGEST_QUEUE_MILLIS = 3000;

  private final String work;
  private final int most;
  private final Duration limit;
  private final Semaphore free;

  /** The work is named as the subject of a sentence, such as "Checking". */
  Workers(String work, int most, Duration limit) {
    this.work = work;
    this.most = most;
    this.limit = limit;
    this.free = new Semaphore(most, true);
  }

  /** Waits for the result. Work that outruns its time, or is no longer wanted, is interrupted. */
  <T> T run(Supplier<T> job, BooleanSupplier wanted) {
    FutureTask<T> task = new FutureTask<>(job::get);
    begin(task);
    try {
      return await(task, wanted);
    } catch (TimeoutException e) {
      throw new Rejection(HttpStatus.SERVICE_UNAVAILABLE, overtime());
    } catch (InterruptedException e) {
      throw stopping();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException(e.getCause());
    } finally {
      task.cancel(true);
    }
  }

  private <T> T await(Future<T> task, BooleanSupplier wanted)
      throws InterruptedException, ExecutionException, TimeoutException {
    long began = System.nanoTime();
    while (wanted.getAsBoolean()) {
      try {
        return task.get(GLANCE_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException notYet) {
        if (System.nanoTime() - began > limit.toNanos()) {
          throw notYet;
        }
      }
    }
    throw new Rejection(
        HttpStatus.REQUEST_TIMEOUT, work + " was stopped, since nobody waits for it.");
  }

  /** What the user is told of work that outran its time. */
  String overtime() {
    return work
        + " was stopped at its limit of "
        + DurationFormatUtils.formatDurationWords(limit.toMillis(), true, true)
        + ". The command line has no such limit.";
  }

  private static Rejection stopping() {
    Thread.currentThread().interrupt();
    return new Rejection(HttpStatus.SERVICE_UNAVAILABLE, "The workbench is stopping.");
  }

  /**
   * Starts work that the caller must stop in time. A place is given back only when its thread has
   * really ended.
   */
  void begin(Runnable task) {
    try {
      if (!free.tryAcquire(
          Math.min(limit.toMillis() / 2, LONGEST_QUEUE_MILLIS), TimeUnit.MILLISECONDS)) {
        throw new Rejection(
            HttpStatus.TOO_MANY_REQUESTS,
            work + " is limited to " + most + " at a time. Try again in a moment.");
      }
    } catch (InterruptedException e) {
      throw stopping();
    }
    var thread =
        new Thread(
            null,
            () -> {
              try {
                task.run();
              } finally {
                free.release();
              }
            },
            "sower-worker",
            STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
  }
}
