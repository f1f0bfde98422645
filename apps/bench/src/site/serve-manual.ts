import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Manual } from "./manuals.js";

const MAP = /\/(?:llms\.txt|sitemap\.xml|objects\.inv|searchindex\.js)$/;

export const hasMap = ({ folder }: Manual): boolean =>
  readdirSync(folder).some((name) => MAP.test(`/${name}`));

/** The file that a path of the manual's site stands for, if there is one. */
export function fileOf({ folder, url }: Manual, pathname: string): string | undefined {
  const root = new URL(url).pathname;
  if (!pathname.startsWith(root)) return undefined;
  const path = join(
    folder,
    pathname.slice(root.length),
    pathname.endsWith("/") ? "index.html" : "",
  );
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? path : undefined;
}

/** Serves a manual on loopback, under the path that it has on the web. */
export async function serveManual(
  manual: Manual,
  { withMaps }: { withMaps: boolean },
): Promise<{ front: string; host: string; close(): void }> {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", manual.url);
    const file = withMaps || !MAP.test(pathname) ? fileOf(manual, pathname) : undefined;
    if (!file) return void response.writeHead(404).end();
    const type = file.endsWith(".html") ? "text/html" : "application/octet-stream";
    response.writeHead(200, { "content-type": type }).end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    front: `http://${host}${new URL(manual.url).pathname}`,
    host,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
