import { setImmediate } from "node:timers/promises";
import {
  type LinkChoice,
  type LinkRanker,
  type Page,
  type SiteSurvey,
  WebfetchError,
} from "@webfetch/core";
import { linksOf } from "@webfetch/core/page";
import { acts } from "./acts.js";
import { locate } from "./scope.js";

const MAX_LINKS_PER_PAGE = 50_000;
/** Other calls get the thread this often. */
const TURN_MS = 20;

/** The links that may still be followed: in the folder, harmless, allowed and not yet tried. */
export class Frontier {
  /** Whether robots.txt kept back a page that would have been read. */
  wasForbidden = false;

  constructor(
    readonly folder: string,
    readonly survey: SiteSurvey,
    private readonly ranker: LinkRanker,
  ) {}

  /** Takes in the links of a page or map, for as long as `mayGoOn` says. */
  async add(page: Page, mayGoOn: () => boolean): Promise<void> {
    const id = this.survey.maps.includes(page) ? undefined : (this.markTried(page.url) ?? "");
    if (!mayGoOn()) return;
    const write = this.ranker.open(id);
    // An index names one page hundreds of times.
    const places = new Map<string, ReturnType<typeof locate>>();
    let [count, turnEnds] = [0, performance.now() + TURN_MS];
    for (const link of linksOf(page)) {
      if (++count > MAX_LINKS_PER_PAGE) return;
      if (performance.now() > turnEnds) {
        await setImmediate();
        if (!mayGoOn()) return;
        turnEnds = performance.now() + TURN_MS;
      }
      const [address = "", fragment] = link.url.split("#", 2);
      const isNew = !places.has(address);
      if (isNew) places.set(address, locate(address, this.folder));
      const place = places.get(address);
      if (!place) continue;
      if ((isNew || !fragment) && acts(link)) places.set(address, undefined);
      else write({ ...link, url: fragment ? `${place.url}#${fragment}` : place.url, id: place.id });
    }
  }

  /** Returns the page's id, if it lies in the folder. */
  markTried(url: string): string | undefined {
    const id = locate(url, this.folder)?.id;
    if (id !== undefined) this.ranker.drop(id);
    return id;
  }

  /** The likeliest pages that are left. */
  best(count: number): LinkChoice[] {
    const chosen: LinkChoice[] = [];
    for (const choice of this.ranker.rank()) {
      if (chosen.length === count) break;
      if (this.survey.allows(choice.url)) chosen.push(choice);
      else this.wasForbidden = true;
    }
    return chosen;
  }

  /** Throws unless a link may lead to this address. The refusal is ours, so no cache remembers it. */
  check(url: string): void {
    const details = { hint: "Read the page by its address.", local: true };
    const place = locate(url, this.folder);
    if (!place || !url.startsWith(new URL(this.folder).protocol) || acts({ url, text: "" })) {
      const message = `The link leads out of ${this.folder}, or to an action such as a login.`;
      throw new WebfetchError("redirect_refused", message, details);
    }
    if (!this.survey.allows(place.url)) {
      throw new WebfetchError("robots_disallowed", "robots.txt forbids the page.", details);
    }
  }
}
