import {
  type LinkChoice,
  type LinkRanker,
  type Page,
  type SiteLink,
  type SiteSurvey,
  WebfetchError,
} from "@webfetch/core";
import { linksOf } from "@webfetch/core/page";
import { acts } from "./acts.js";
import { locate } from "./scope.js";

const MAX_LINKS_PER_PAGE = 50_000;

/** The links that may still be followed: in the folder, harmless, allowed and not yet tried. */
export class Frontier {
  /** Whether robots.txt kept back a page that would have been read. */
  wasForbidden = false;
  readonly #tried = new Set<string>();

  constructor(
    readonly folder: string,
    readonly survey: SiteSurvey,
    private readonly ranker: LinkRanker,
  ) {}

  async add(page: Page, signal: AbortSignal): Promise<void> {
    const isMap = this.survey.maps.includes(page);
    if (!isMap) this.markTried(page.url);
    // An index names one page hundreds of times.
    const places = new Map<string, ReturnType<typeof locate>>();
    const links: SiteLink[] = [];
    for (const link of linksOf(page)) {
      const [address = "", fragment] = link.url.split("#", 2);
      const isNew = !places.has(address);
      if (isNew) places.set(address, locate(address, this.folder));
      const place = places.get(address);
      if (!place) continue;
      if ((isNew || !fragment) && acts(link)) {
        places.set(address, undefined);
        continue;
      }
      const url = fragment ? `${place.url}#${fragment}` : place.url;
      if (links.push({ ...link, url, id: place.id }) === MAX_LINKS_PER_PAGE) break;
    }
    await this.ranker.add(links, { page, isMap }, signal);
  }

  markTried(url: string): void {
    const place = locate(url, this.folder);
    if (place) this.#tried.add(place.id);
  }

  /** The likeliest pages that are left. */
  best(count: number): LinkChoice[] {
    const chosen: LinkChoice[] = [];
    for (const choice of this.ranker.rank()) {
      if (chosen.length === count) break;
      if (this.#tried.has(choice.id)) continue;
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
