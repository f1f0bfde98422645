import type { Block } from "@webfetch/core";

const LINK =
  /(?<!!)\[([^[\]]{1,120})\]\(((?:https?|file):[^\s()]{1,200}(?:\([^\s()]*\)[^\s()]*)?)\)/g;
/** The words before a link that send the reader there, and the words of a link that mean nothing without it. */
const SENDS =
  /\b(?:see(?: also)?|refer to|visit|consult|go to|head to|check out|follow(?: the)? \w+ (?:in|at|on)|download\w*(?: [\w.-]+){0,5}|(?:available|found|described|documented|explained|listed|instructions|guide) (?:at|from|in|on)):? (?:the |our |this )?(?:section |chapter )?[“"]?$/i;
const BARE = /^(?:(?:click )?here|(?:this|these|the following) \w+(?: \w+)?|link|download\b.*)$/i;
const MOST_LINKS = 2;

/** A part of a block's text, with the addresses of the links that it sends the reader to. */
export function withLinks(text: string, block: Block, pageUrl: string): string {
  const markdown = "markdown" in block ? (block.markdown ?? "") : "";
  const page = `${pageUrl.replace(/#.*/, "")}#`;
  let [linked, from, count] = ["", 0, 0];
  for (const { 1: label = "", 2: url = "", index } of markdown.slice(0, 20_000).matchAll(LINK)) {
    const words = label.replace(/\\(?=\W)|[*`]/g, "");
    const lead = markdown.slice(Math.max(0, index - 70), index).replace(/[*`]/g, "");
    if (words.includes("://") || !(SENDS.test(lead) || BARE.test(words))) continue;
    // The same words may stand in the text unlinked, so what precedes them has to agree too.
    const before = /[\p{L} ]{0,6}$/u.exec(lead)?.[0] ?? "";
    const at = text.indexOf(before + words, from);
    if (at < 0) continue;
    linked += `${text.slice(from, at)}${before}[${words}](${url.startsWith(page) ? url.slice(page.length - 1) : url})`;
    from = at + before.length + words.length;
    if (++count === MOST_LINKS) break;
  }
  return linked + text.slice(from);
}
