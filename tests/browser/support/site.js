import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** A plain static host for a folder, on a free port of this machine. */
export async function serve(folder) {
  let answer = sirv(folder, { dev: true, etag: true });
  const server = createServer((...exchange) => answer(...exchange)).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    folder,
    url: `http://127.0.0.1:${server.address().port}/`,
    /** From now on, the handler answers the requests for that path and below. */
    intercept(path, handler) {
      const before = answer;
      answer = (request, response) =>
        request.url.startsWith(path) ? handler(response) : before(request, response);
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
