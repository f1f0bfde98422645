export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Matches any of the comma-separated patterns as whole words. */
export function anyPhrase(patterns: string): RegExp {
  const choices = patterns.split(/,\s+/).map((pattern) => pattern.trim());
  return new RegExp(`\\b(?:${choices.join("|")})\\b`, "i");
}
