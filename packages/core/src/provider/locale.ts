import type { SearchQuery } from "../search.js";

/**
 * The language and country in a tag such as `pt-BR` or `en_US`. Engines tell the two Chinese
 * scripts apart by country, so Chinese always comes with `CN` (simplified) or `TW` (traditional).
 */
export function languageParts(tag: string | undefined): { language?: string; country?: string } {
  const [language, ...subtags] = tag?.toLowerCase().split(/[-_]/) ?? [];
  if (!language || !/^[a-z]{2,3}$/.test(language)) return {};
  if (language !== "zh") {
    return { language, country: subtags.find((part) => /^[a-z]{2}$/.test(part))?.toUpperCase() };
  }
  return { language, country: /^(hant|tw|hk|mo)$/.test(subtags[0] ?? "") ? "TW" : "CN" };
}

/** The `gl` and `hl` fields of the APIs that pass a search on to Google. */
export function googleLocale(query: SearchQuery): { gl?: string; hl?: string } {
  const { language, country } = languageParts(query.language);
  const hl = language === "zh" ? `zh-${country}`.toLowerCase() : language;
  return { gl: query.region?.toLowerCase(), hl };
}
