import type { WebfetchEvent } from "webfetch";
import { printNote, styleFor } from "./output.js";

export interface Progress {
  /** Replaces the status line of a terminal. A pipe gets nothing. */
  show(status: string): void;
  /** The same, but a pipe gets a line now and then too: for waits that may be long. */
  showLong(status: string): void;
  clear(): void;
  onEvent(event: WebfetchEvent): void;
}

const ERASE_LINE = "\r\u001b[2K";
const PIPE_INTERVAL_MS = 3000;

export function createProgress(): Progress {
  const { stderr } = process;
  const live = stderr.isTTY && process.env.TERM !== "dumb";
  const style = styleFor(stderr);
  let lastPiped = 0;
  let pages = { done: 0, total: 0 };

  function show(status: string): void {
    const fitting = `${status}…`.slice(0, (stderr.columns || 80) - 1);
    if (live) stderr.write(ERASE_LINE + style("dim", fitting));
  }

  function showLong(status: string): void {
    show(status);
    if (live || Date.now() - lastPiped < PIPE_INTERVAL_MS) return;
    lastPiped = Date.now();
    console.error(status);
  }

  function clear(): void {
    if (live) stderr.write(ERASE_LINE);
  }

  function onEvent(event: WebfetchEvent): void {
    if (event.type === "warning") {
      clear();
      printNote(event.message);
    } else if (event.type === "index") {
      showLong(`Indexing: ${event.done} of ${event.total} files`);
    } else if (event.type === "site") {
      show(`Reading pages: ${event.done} of at most ${event.total}`);
    } else if (event.type === "hits" || event.type === "page") {
      pages =
        event.type === "hits"
          ? { done: 0, total: event.count }
          : { ...pages, done: pages.done + 1 };
      show(pages.done < pages.total ? `Reading pages: ${pages.done} of ${pages.total}` : "Ranking");
    }
  }

  return { show, showLong, clear, onEvent };
}
