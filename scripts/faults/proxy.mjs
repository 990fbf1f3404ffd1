import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * A proxy on 127.0.0.1 to `target()`. For each request `faultOf` gives 'pass', 'drop request', 'drop reply',
 * 'duplicate', or milliseconds of delay before the server gets it.
 */
export async function faultyProxy(target, faultOf) {
  const server = createServer(async (request, response) => {
    try {
      const { method, url, headers } = request;
      const body = await buffer(request);
      const { host: _, connection: __, ...passed } = headers;
      const forward = () =>
        fetch(new URL(url, target()), { method, headers: passed, body: body.length > 0 ? body : undefined });
      const fault = await faultOf(request);
      if (fault === 'drop request') return response.destroy();
      if (typeof fault === 'number') await sleep(fault);
      if (fault === 'duplicate')
        forward()
          .then((reply) => reply.arrayBuffer())
          .catch(() => {});
      const reply = await forward();
      const content = Buffer.from(await reply.arrayBuffer());
      if (fault === 'drop reply') return response.destroy();
      const kept = [...reply.headers].filter(
        ([name]) => !/^(content-(encoding|length)|transfer-encoding)$/.test(name),
      );
      // A browser repeats a request by itself when a connection that it had kept dies.
      response.writeHead(reply.status, { ...Object.fromEntries(kept), connection: 'close' }).end(content);
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close().closeAllConnections();
    },
  };
}
