import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { extract } from "@webfetch/fetch-extract";
import { median } from "../averages.js";
import { firstReleaseCheckout } from "../peers/first-release-checkout.js";
import { markdownTable } from "../report.js";
import { bytesOf, type LabelledPage } from "./labelled-pages.js";
import { type Peer, runPeer } from "./peers.js";

const ROUNDS = 5;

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

/** Ours and the first release's, in alternating rounds, as the two are close. */
export async function releaseCostTable(pages: LabelledPage[]): Promise<string> {
  const built = join(firstReleaseCheckout(), "packages/fetch-extract/dist/index.js");
  const first: { extract: typeof extract } = await import(pathToFileURL(built).href);
  const times: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, read] of [extract, first.extract].entries()) {
      const toMarkdown: Extractor = (bytes, url) =>
        read(bytes, { url, contentType: "text/html" }).then(
          ({ markdown }) => markdown,
          () => "",
        );
      times[at]?.push(await msPerPage(toMarkdown, pages));
    }
  }
  const [now = 0, before = 0] = times.map(median);
  return markdownTable(
    [`Bytes to Markdown, ${pages.length} pages`, "CPU ms a page", "ratio"],
    [
      ["webfetch", now.toFixed(1), (now / before).toFixed(2)],
      ["webfetch 0.1", before.toFixed(1), "1"],
    ],
  );
}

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
