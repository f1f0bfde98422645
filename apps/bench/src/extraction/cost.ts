import { extract } from "@webfetch/fetch-extract";
import { markdownTable } from "../report.js";
import { bytesOf, type LabelledPage } from "./labelled-pages.js";
import { type Peer, runPeer } from "./peers.js";

export async function cpuMs(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

type Extractor = (bytes: Buffer, url: string) => Promise<unknown>;

/** Each extractor reads the pages once untimed, so that compiling its code is not counted. */
async function msPerPage(extractor: Extractor, pages: LabelledPage[]): Promise<number> {
  const inputs = pages.map((page) => ({ bytes: bytesOf(page), url: page.url }));
  const readAll = async (): Promise<void> => {
    for (const { bytes, url } of inputs) {
      await extractor(bytes, url);
      await new Promise(setImmediate);
    }
  };
  await readAll();
  return (await cpuMs(readAll)) / pages.length;
}

export const toOwnMarkdown = async (bytes: Buffer, url: string): Promise<string> =>
  (await extract(bytes, { url, contentType: "text/html" })).markdown;

export async function costTable(peers: Peer[], pages: LabelledPage[]): Promise<string> {
  // A page that is refused, as a bot check is, has still been read.
  const own = await msPerPage((bytes, url) => toOwnMarkdown(bytes, url).catch(() => ""), pages);
  const rows = [["webfetch, bytes to Markdown", own.toFixed(1), "1"]];
  for (const peer of peers) {
    const ms = await msPerPage((bytes, url) => runPeer(peer, bytes, url), pages);
    rows.push([`${peer.name}, bytes to HTML`, ms.toFixed(1), (ms / own).toFixed(1)]);
  }
  return markdownTable([`CPU time on ${pages.length} pages`, "ms a page", "times ours"], rows);
}
