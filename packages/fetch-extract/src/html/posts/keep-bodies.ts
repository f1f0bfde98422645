import type { Draft } from "../blocks/draft.js";
import type { Element } from "../tree/element.js";
import type { FoundPost } from "./find-posts.js";
import { proseLength } from "./prose.js";

const MAX_DEPTH_IN_BODY = 6;

/** The boxes around a block within its post, innermost first. */
function boxesAround({ element }: Draft, post: Element): string[] {
  const boxes: string[] = [];
  let box: Element | undefined = element;
  for (let depth = 0; box && box !== post && depth < MAX_DEPTH_IN_BODY; depth++, box = box.parent) {
    if (box.className) boxes.push(`${box.name}.${box.className}`);
  }
  return boxes;
}

/** The kind of box that holds most of the text kept from the posts. */
function bodyBox(posts: readonly FoundPost[], main: ReadonlySet<Draft>): string | undefined {
  const lengths = new Map<string, number>();
  for (const { drafts, region } of posts) {
    for (const draft of drafts) {
      const [box] = main.has(draft) ? boxesAround(draft, region.element) : [];
      if (box) lengths.set(box, (lengths.get(box) ?? 0) + proseLength(draft));
    }
  }
  return [...lengths].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Keeps the text of the posts that the model passed over, such as late or very short replies. */
export function keepBodies(found: readonly FoundPost[], main: Set<Draft>): void {
  const posts = found.filter(({ isRemark }) => !isRemark);
  // With one post kept and no other, the rest are comments on it and not the point of the page.
  if (posts.filter(({ drafts }) => drafts.some((draft) => main.has(draft))).length < 2) return;
  const box = bodyBox(posts, main);
  if (!box) return;
  for (const { drafts, region } of posts) {
    const body = drafts.filter((draft) => boxesAround(draft, region.element).includes(box));
    if (!body.some((draft) => main.has(draft))) for (const draft of body) main.add(draft);
  }
}
