// Prose about code is full of angle brackets that are not HTML: `List<String>`, `--port <port>`,
// "the <div> element". Only a known element that is used as one counts as markup.

const EMPTY = "br hr img wbr source";
const PAIRED = `a abbr article aside b big blockquote caption center cite code dd del details div dl dt
  em figcaption figure font footer h1 h2 h3 h4 h5 h6 header i iframe ins kbd li main mark nav ol p
  picture pre q s samp script section small span strong style sub summary sup svg table tbody td
  tfoot th thead tr tt u ul var video`;

const emptyElements = new Set(EMPTY.split(" "));
const pairedElements = new Set(PAIRED.split(/\s+/));

export interface Tag {
  name: string;
  closes: boolean;
  isEmpty: boolean;
}

/** The HTML element whose tag starts `source`, if it is a known one. */
export function knownTag(source: string): Tag | undefined {
  const [, slash, spelled = ""] = /^<(\/?)([a-z][a-z\d]*)(?=[\s/>]|$)/i.exec(source) ?? [];
  const name = spelled.toLowerCase();
  // These are nothing without attributes, so a bare one is a placeholder, as in `cp <source>`.
  if (/^<(?:img|source)>/i.test(source)) return undefined;
  const isEmpty = emptyElements.has(name);
  return isEmpty || pairedElements.has(name) ? { name, closes: slash === "/", isEmpty } : undefined;
}

export function attribute(tag: string, names: string): string | undefined {
  const match = new RegExp(`\\s(?:${names})\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, "i").exec(
    tag,
  );
  return match?.[1] ?? match?.[2] ?? match?.[3];
}
