import type { ProviderTraits } from "../provider.js";
import { type Hit, TEXT_GAP } from "../search.js";
import { faultError } from "./faults.js";
import { hitDate } from "./hit-date.js";
import { oneLine } from "./one-line.js";
import { redact } from "./secrets.js";

const MAX_HITS = 100;
const MAX_URL = 4000;
const MAX_TITLE = 300;
const MAX_SNIPPET = 2000;
const MAX_TEXT = 200_000;
/** A shorter secret, such as a weak password, may well be an ordinary word of a hit. */
const SHORTEST_SECRET = 12;

function usableUrl(value: unknown, { supports }: ProviderTraits): string | undefined {
  if (typeof value !== "string" || value.length > MAX_URL || !URL.canParse(value)) return undefined;
  const url = new URL(value);
  if (url.protocol === "file:") return supports?.files ? url.href : undefined;
  if (url.protocol !== "http:" && url.protocol !== "https:") return undefined;
  return Object.assign(url, { username: "", password: "" }).href;
}

function joinExcerpts(text: unknown): string {
  const excerpts = [text].flat().filter((each) => typeof each === "string" && each.trim());
  return [...new Set(excerpts)].join(TEXT_GAP);
}

/** The usable hits in whatever a provider returned. Throws if it holds only rubbish. */
export function cleanHits(found: unknown, provider: ProviderTraits, secrets: Set<string>): Hit[] {
  const masked = (text: string): string => redact(text, secrets, SHORTEST_SECRET);
  const line = (value: unknown, maxLength: number): string =>
    typeof value === "string" ? oneLine(masked(value), maxLength) : "";
  const malformed = (detail: string): Error =>
    faultError(provider.name, { code: "provider_malformed", detail });

  if (!Array.isArray(found)) throw malformed("it is not a list of hits");
  const hits = found.slice(0, MAX_HITS).flatMap((item: unknown): Hit[] => {
    const fields: Partial<Record<keyof Hit, unknown>> = Object(item);
    const url = usableUrl(fields.url, provider);
    if (!url || masked(url) !== url) return [];
    const date = hitDate(line(fields.date, MAX_TITLE));
    const title = line(fields.title, MAX_TITLE);
    const snippet = line(fields.snippet, MAX_SNIPPET);
    const text = masked(joinExcerpts(fields.text)).slice(0, MAX_TEXT).trim();
    return [
      { url, title, snippet, ...(date && { date }), ...(text && { text: text.toWellFormed() }) },
    ];
  });
  if (found.length > 0 && hits.length === 0) throw malformed("no hit has a web address");
  return hits;
}
