import type { Block, Post } from "@webfetch/core";
import { type Matcher, merge } from "../query/matcher.js";
import type { Label, Section } from "./types.js";

const RECENT = 8;
/** An entry of a path may be a long label cut short, or several terms joined. */
const TELLING_START = 40;

/** A heading in one reply, such as a link's preview, says nothing of the replies after it. */
function outsideOtherPosts(section: Section, post: Post | undefined): Section {
  const { parent, post: own } = section;
  const isOthers = post && own && own.number > 1 && own.number !== post.number;
  return isOthers && parent ? outsideOtherPosts(parent, post) : section;
}

/** Builds a page's sections while going down its blocks. */
export class SectionTree {
  readonly all: Section[] = [];
  readonly #matcher: Matcher;
  readonly #top: Section;
  readonly #byDepth: Section[][] = [];
  #last?: { path: readonly string[]; section: Section };
  #lastPost?: Section;

  constructor(matcher: Matcher) {
    this.#matcher = matcher;
    this.#top = this.#add({ labels: [] });
  }

  /** Opens the section of a heading or term. Terms in a row share one. */
  open(label: Label, previous: Block | undefined): void {
    const depth = label.path.length;
    const isShared =
      label.type === "term" && previous?.type === "term" && previous.path.length === depth;
    const shared = isShared ? this.#byDepth[depth]?.at(-1) : undefined;
    if (shared?.isDefinition && shared.passages.length === 0) {
      shared.labels.push(label.text);
      shared.match = merge(shared.match, this.#matcher.text(label.text));
      if (!shared.anchored?.anchors?.length) shared.anchored = label;
      return;
    }
    const { post } = label;
    const parent = outsideOtherPosts(this.#find(label.path), post);
    const isDefinition = label.type === "term";
    this.#file(
      depth,
      this.#add({ labels: [label.text], isDefinition, parent, anchored: label, post }),
    );
    this.#last = undefined;
  }

  of({ path, post }: Block): Section {
    if (this.#last?.path !== path) this.#last = { path, section: this.#find(path) };
    const parent = outsideOtherPosts(this.#last.section, post);
    if (!post || parent.post?.number === post.number) return parent;
    if (this.#lastPost?.post?.number !== post.number || this.#lastPost.parent !== parent)
      this.#lastPost = this.#add({ labels: [], parent, post });
    return this.#lastPost;
  }

  #find(path: readonly string[]): Section {
    const entry = path.at(-1);
    if (entry === undefined) return this.#top;
    const known = this.#byDepth[path.length - 1]
      ?.slice(-RECENT)
      .findLast(({ labels: [first = ""], isDefinition }) =>
        isDefinition || first.length > TELLING_START
          ? entry.startsWith(first.slice(0, TELLING_START))
          : entry === first,
      );
    // The blocks may be a part of a page, without the headings above them.
    return (
      known ??
      this.#file(
        path.length - 1,
        this.#add({ labels: [entry], parent: this.#find(path.slice(0, -1)) }),
      )
    );
  }

  #add({
    labels,
    isDefinition = false,
    parent,
    anchored,
    post,
  }: Partial<Section> & Pick<Section, "labels">): Section {
    const match = labels[0] ? this.#matcher.text(labels[0]) : undefined;
    const section = { labels, isDefinition, parent, anchored, post, passages: [], match };
    this.all.push(section);
    return section;
  }

  #file(depth: number, section: Section): Section {
    this.#byDepth[depth] ??= [];
    this.#byDepth[depth].push(section);
    return section;
  }
}
