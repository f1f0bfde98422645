import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchPath } from "../paths.js";
import { bytesOf, type LabelledPage } from "./labelled-pages.js";
import { wordF1 } from "./word-f1.js";

const VERSIONS = {
  "@mozilla/readability": "0.6.0",
  jsdom: "29.1.1",
  defuddle: "0.19.13",
  linkedom: "0.18.15",
};

export interface Peer {
  name: string;
  /** The main content, as HTML. */
  extract(html: string, url: string): Promise<string>;
}

/** Runs from the peers' own folder, where their packages resolve. */
const ADAPTERS = `
import { Readability } from "@mozilla/readability";
import { Defuddle } from "defuddle/node";
import { JSDOM, VirtualConsole } from "jsdom";
import { parseHTML } from "linkedom";

export async function readability(html, url) {
  const { window } = new JSDOM(html, { url, virtualConsole: new VirtualConsole() });
  const article = new Readability(window.document).parse();
  window.close();
  return article?.content ?? "";
}

export async function defuddle(html, url) {
  const { content } = await Defuddle(parseHTML(html).document, url, { useAsync: false });
  return content ?? "";
}
`;

const folder = scratchPath("extraction-peers", Object.values(VERSIONS).join("_"));

/** Installs the peers into the benchmark's scratch folder on first use. */
export async function loadPeers(): Promise<Peer[]> {
  const adapters = join(folder, "adapters.mjs");
  if (!existsSync(adapters)) {
    console.error("Installing Readability and Defuddle for the comparison…");
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), JSON.stringify({ dependencies: VERSIONS }));
    execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund"], {
      cwd: folder,
      stdio: ["ignore", "ignore", "inherit"],
    });
  }
  writeFileSync(adapters, ADAPTERS);
  const loaded: Record<"readability" | "defuddle", Peer["extract"]> = await import(
    pathToFileURL(adapters).href
  );
  return [
    {
      name: `Readability ${VERSIONS["@mozilla/readability"]} on jsdom`,
      extract: loaded.readability,
    },
    { name: `Defuddle ${VERSIONS.defuddle} on linkedom`, extract: loaded.defuddle },
  ];
}

/** A page that makes a peer throw counts as one where it found nothing. */
export function runPeer(peer: Peer, bytes: Buffer, url: string): Promise<string> {
  return peer.extract(bytes.toString(), url || "https://example.com/").catch(() => "");
}

/** Blocks are kept apart, which `textContent` would not do, so that no peer loses words to that. */
function textOf(html: string): string {
  return html
    .replace(/<\/?(?:a|b|i|u|em|strong|span|code|mark|abbr|sub|sup)\b(?:"[^"]*"|[^">])*>/g, "")
    .replace(/<(?:"[^"]*"|[^">])*>|&(?:amp|lt|gt|quot|nbsp|#\d+);/g, " ");
}

/** Each page's F1. Peers take minutes and never change, so their scores are kept between runs. */
export async function peerScores(peer: Peer, pages: LabelledPage[]): Promise<number[]> {
  const path = join(folder, `${peer.name.replace(/\W+/g, "-")}.json`);
  const known: Record<string, number> = existsSync(path)
    ? JSON.parse(readFileSync(path, "utf8"))
    : {};
  const missing = pages.filter(({ file }) => known[file] === undefined);
  if (missing.length > 0) console.error(`Scoring ${peer.name} on ${missing.length} pages…`);
  for (const page of missing) {
    known[page.file] = wordF1(textOf(await runPeer(peer, bytesOf(page), page.url)), page.text);
    writeFileSync(path, JSON.stringify(known));
    // jsdom frees a window only once the event loop has turned.
    await new Promise(setImmediate);
  }
  return pages.map(({ file }) => known[file] ?? 0);
}
