/** What a style sheet may do to a span that changes its meaning, and the markup that says the same. */
const EFFECTS: [declaration: RegExp, open: string, close: string][] = [
  [/display\s*:\s*none/, "<span hidden>", "</span>"],
  [/vertical-align\s*:\s*super|(^|[;\s])top\s*:\s*-/, "<sup>", "</sup>"],
  [/vertical-align\s*:\s*sub/, "<sub>", "</sub>"],
  [/line-through/, "<del>", "</del>"],
];
const RULE = /(?<=^|[};/])\s{0,20}(?:span)?\.([\w-]{1,80})\s{0,20}\{([^{}]{0,2000})/g;
const SPAN = /<span class="([\w -]{1,200})">([^<]*)<\/span>/g;

/** Converters write every style as a class, so that 10⁶ would read as 106. This gives them back their markup. */
export function applyClasses(css: string): (html: string) => string {
  const effects = new Map<string, (typeof EFFECTS)[number] | undefined>();
  for (const [, name = "", declarations = ""] of css.matchAll(RULE))
    effects.set(name, EFFECTS.find(([pattern]) => pattern.test(declarations)) ?? effects.get(name));
  return (html) =>
    html.replace(SPAN, (span, names: string, text: string) => {
      const [, open, close] =
        names
          .split(" ")
          .map((name) => effects.get(name))
          .find(Boolean) ?? [];
      return open ? open + text + close : span;
    });
}
