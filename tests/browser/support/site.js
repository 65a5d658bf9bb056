import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** A plain static host for a folder, on a free port of this machine. */
export async function serve(folder) {
  const server = createServer(sirv(folder, { dev: true, etag: true })).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    folder,
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
