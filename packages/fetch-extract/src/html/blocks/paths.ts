import type { Block } from "@webfetch/core";
import { shorten } from "../strings.js";
import { listingsAfter } from "./cell-listings.js";
import type { Draft, Scope } from "./draft.js";

const MAX_LABEL_LENGTH = 160;
const MAX_PATH_LENGTH = 12;
/** Terms rank above every heading, so that no heading inside a definition displaces its term. */
const TERM_LEVEL = 0;

interface Label {
  level: number;
  scope: Scope;
  /** The element around the label's own. */
  holder: Scope | undefined;
  /** The path of the blocks under it. */
  path: readonly string[];
  parent: Label | undefined;
  /** What is in force again once its scope ends. */
  resumes: Label | undefined;
}

const NO_PATH: readonly string[] = [];

function isWithin({ index }: Scope, scope: Scope): boolean {
  return index >= scope.index && index <= scope.end;
}

/** A term's text may all lie in a span inside it, which is then the draft's element. */
function holderOf({ element, scope }: Draft): Scope | undefined {
  let own = element;
  while (own.parent && own.index > scope.index) own = own.parent;
  return own.parent;
}

/** The labels in force while going down the page. */
class Trail {
  constructor(public label?: Label) {}

  /** Sets the block's path and, if it is a heading or a term, starts a new one under it. */
  pass(draft: Draft): void {
    const { block, element } = draft;
    while (this.label && !isWithin(element, this.label.scope)) this.label = this.label.resumes;
    if (block.type === "heading") this.startSection(draft, block.text, block.level);
    else if (block.type === "term") this.startDefinition(draft, block.text);
    else block.path = this.label?.path ?? NO_PATH;
  }

  private startSection(draft: Draft, text: string, level: number): void {
    const { label } = this;
    // The heading of a note inside the content comes under the content's, whatever its level.
    const displaces = (other: Label): boolean =>
      other.level >= level && (other.scope === draft.scope || draft.block.boilerplate === true);
    let parent = label;
    while (parent && displaces(parent)) parent = parent.parent;
    this.start(draft, text, {
      level,
      parent,
      resumes: label?.scope === draft.scope ? label.resumes : label,
    });
  }

  private startDefinition(draft: Draft, text: string): void {
    const { label } = this;
    // Several terms in a row share one definition.
    if (
      label?.level === TERM_LEVEL &&
      label.scope.end === draft.scope.end &&
      holderOf(draft) === label.holder
    ) {
      this.start(draft, `${label.path.at(-1)}, ${text}`, label);
    } else this.start(draft, text, { level: TERM_LEVEL, parent: label, resumes: label });
  }

  private start(
    draft: Draft,
    text: string,
    { level, parent, resumes }: Pick<Label, "level" | "parent" | "resumes">,
  ): void {
    const { block, scope } = draft;
    block.path = parent?.path ?? NO_PATH;
    const path = [...block.path.slice(0, MAX_PATH_LENGTH - 1), shorten(text, MAX_LABEL_LENGTH)];
    this.label = { level, scope, path, parent, resumes, holder: holderOf(draft) };
  }
}

/** Gives each block its path. Boilerplate headings label only the boilerplate right after them. */
export function withPaths(drafts: readonly Draft[]): Block[] {
  const main = new Trail();
  let aside: Trail | undefined;
  for (const draft of drafts) {
    if (draft.block.boilerplate) {
      aside ??= new Trail(main.label);
      aside.pass(draft);
    } else {
      aside = undefined;
      main.pass(draft);
    }
  }
  const blocks: Block[] = [];
  for (const { block, listings } of drafts) {
    blocks.push(block);
    if (!listings || block.type !== "table") continue;
    for (const added of listingsAfter(block, listings)) blocks.push(added);
  }
  return blocks;
}
