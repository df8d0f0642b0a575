package sower.web;

import io.javalin.http.Context;
import java.io.IOException;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;

/** Whoever sent a request, and may have closed the tab or typed on since. */
record Caller(Context request) {
  /**
   * Jetty does not look at a connection while its request is being handled, so this reads from it,
   * without blocking. The request's body must have been read.
   */
  boolean isWaiting() {
    EndPoint connection = Request.getBaseRequest(request.req()).getHttpChannel().getEndPoint();
    try {
      int read = connection.fill(BufferUtil.allocate(1));
      if (read > 0) {
        // A request sent ahead has lost a byte. Browsers send none; other clients will send it
        // again.
        request.header("Connection", "close");
      }
      return read >= 0;
    } catch (IOException reset) {
      return false;
    }
  }
}
