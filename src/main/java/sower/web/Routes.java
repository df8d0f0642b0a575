package sower.web;

import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import sower.output.Format;
import sower.text.Diagnostic;
import sower.text.Refusal;

/** Every route of the workbench, and what becomes of a request that fails. */
final class Routes implements AutoCloseable {
  /** How long an answer about a running comparison is held back. */
  private static final Duration POLL = Duration.ofMillis(250);

  record Failure(String error, List<Problem> diagnostics) {}

  private final Workers checking = new Workers("Checking", 4, Duration.ofSeconds(10));
  private final Workers playing = new Workers("Playing", 4, Duration.ofSeconds(10));
  private final Workers searching = new Workers("Looking ahead", 3, Duration.ofSeconds(20));
  private final Comparisons comparisons =
      new Comparisons(Duration.ofMinutes(10), Duration.ofSeconds(15));
  private final DraftShelf shelf;
  private final Library library;

  Routes(DraftShelf shelf) {
    this.shelf = shelf;
    this.library = new Library(shelf);
  }

  void addTo(Javalin server) {
    server.before(Guard::admit);
    files(server);
    comparisons(server);
    server.get("/api/language", call -> Bodies.write(call, Language.current()));
    post(server, "/api/completions", Language.Query.class, query -> checking, Language::complete);
    post(
        server,
        "/api/check",
        Review.Query.class,
        query -> query.play() ? searching : checking,
        query -> Review.of(query, shelf));
    post(
        server,
        "/api/play",
        Sitting.Query.class,
        query -> playing,
        query -> new Sitting(query, shelf).scene());
    post(
        server,
        "/api/hint",
        Sitting.Query.class,
        query -> searching,
        query -> new Sitting(query, shelf).hint());
    post(
        server,
        "/api/example",
        Sitting.Query.class,
        query -> playing,
        query -> new Sitting(query, shelf).example());
    server.exception(Exception.class, Routes::fail);
  }

  private void files(Javalin server) {
    server.get("/api/catalogue", call -> Bodies.write(call, Library.catalogue()));
    server.get(
        "/api/rules/{name}", call -> Bodies.write(call, library.read(call.pathParam("name"))));
    server.get("/api/drafts", call -> Bodies.write(call, library.drafts()));
    post(server, "/api/drafts", Library.Fresh.class, fresh -> playing, library::create);
    server.put(
        "/api/drafts/{name}",
        call ->
            Bodies.write(
                call,
                library.save(call.pathParam("name"), Bodies.read(call, Library.Change.class))));
    server.delete(
        "/api/drafts/{name}",
        call -> {
          shelf.drafts().delete(call.pathParam("name"));
          Bodies.write(call, library.drafts());
        });
  }

  private void comparisons(Javalin server) {
    server.post(
        "/api/comparisons",
        call -> {
          Comparisons.Query query = Bodies.read(call, Comparisons.Query.class);
          Comparisons.Order order =
              playing.run(() -> Comparisons.Order.of(query, shelf), new Caller(call)::isWaiting);
          Bodies.write(call, comparisons.begin(order).status(Duration.ZERO));
        });
    server.get(
        "/api/comparisons/{id}",
        call -> Bodies.write(call, comparisons.get(call.pathParam("id")).status(POLL)));
    server.delete(
        "/api/comparisons/{id}",
        call -> {
          Comparing job = comparisons.get(call.pathParam("id"));
          job.stop("Cancelled.");
          Bodies.write(call, job.status(POLL));
        });
    server.get("/api/comparisons/{id}/report/{format}", this::report);
  }

  private void report(Context call) {
    String extension = call.pathParam("format");
    String report =
        Format.ofFile("." + extension)
            .flatMap(comparisons.get(call.pathParam("id"))::report)
            .orElseThrow(
                () -> new Rejection(HttpStatus.NOT_FOUND, "This comparison has no such report."));
    String type =
        switch (extension) {
          case "html" -> "text/html";
          case "json" -> "application/json";
          case "csv" -> "text/csv";
          case "md" -> "text/markdown";
          default -> "text/plain";
        };
    call.header(Guard.POLICY, Guard.REPORT_POLICY)
        .contentType(type + "; charset=utf-8")
        .result(report.getBytes(StandardCharsets.UTF_8));
  }

  @Override
  public void close() {
    comparisons.close();
  }

  static <T> void post(
      Javalin server,
      String path,
      Class<T> type,
      Function<T, Workers> workers,
      Function<T, Record> answer) {
    server.post(
        path,
        call -> {
          T query = Bodies.read(call, type);
          Bodies.write(
              call,
              workers.apply(query).run(() -> answer.apply(query), new Caller(call)::isWaiting));
        });
  }

  private static void fail(Exception failure, Context call) {
    call.status(
        failure instanceof Rejection rejection
            ? rejection.status()
            : failure instanceof Refusal
                ? HttpStatus.UNPROCESSABLE_CONTENT
                : HttpStatus.INTERNAL_SERVER_ERROR);
    Bodies.write(
        call,
        new Failure(
            sentence(failure),
            failure instanceof Refusal refusal
                ? Problem.allOf(refusal.diagnostics(), null)
                : List.of()));
  }

  /** What went wrong, for the user. */
  static String sentence(Throwable failure) {
    if (failure instanceof Refusal refusal) {
      Diagnostic first = refusal.diagnostics().get(0);
      String place =
          first.span().source().name().endsWith(Drafts.SUFFIX) ? first.span().place() + ": " : "";
      return (place.isEmpty() ? StringUtils.capitalize(first.message()) : place + first.message())
          + "."
          + (first.hint() == null ? "" : " " + first.hint());
    }
    return failure instanceof Rejection
        ? String.valueOf(failure.getMessage())
        : "This is a bug in Sower, not a fault in your rules: " + failure;
  }
}
