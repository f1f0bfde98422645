import type { Block } from "@webfetch/core";
import { shorten } from "../strings.js";
import type { Draft, Scope } from "./draft.js";

const MAX_LABEL_LENGTH = 160;
const MAX_PATH_LENGTH = 12;
/** Terms rank above every heading, so that no heading inside a definition displaces its term. */
const TERM_LEVEL = 0;

interface Label {
  level: number;
  scope: Scope;
  /** The path of the blocks under it. */
  path: readonly string[];
  parent: Label | undefined;
  /** What is in force again once its scope ends. */
  resumes: Label | undefined;
}

const NO_PATH: readonly string[] = [];

/** The labels in force while going down the page. */
class Trail {
  constructor(public label?: Label) {}

  /** Sets the block's path and, if it is a heading or a term, starts a new one under it. */
  pass({ block, element, scope }: Draft): void {
    const isInScope = ({ index, end }: Scope): boolean =>
      element.index >= index && element.index <= end;
    while (this.label && !isInScope(this.label.scope)) this.label = this.label.resumes;
    const { label } = this;
    if (block.type !== "heading" && block.type !== "term") {
      block.path = label?.path ?? NO_PATH;
      return;
    }
    const level = block.type === "heading" ? block.level : TERM_LEVEL;
    // Several terms in a row share one definition.
    const isSynonym =
      level === TERM_LEVEL &&
      label?.level === level &&
      label.scope.end === scope.end &&
      label.scope.index !== scope.index &&
      element.previous?.name === "dt";
    let parent = isSynonym ? label.parent : label;
    while (level !== TERM_LEVEL && parent && parent.level >= level) parent = parent.parent;
    block.path = parent?.path ?? NO_PATH;
    const text = isSynonym ? `${label.path.at(-1)}, ${block.text}` : block.text;
    const path = [...block.path.slice(0, MAX_PATH_LENGTH - 1), shorten(text, MAX_LABEL_LENGTH)];
    const resumes = label?.scope === scope || isSynonym ? label.resumes : label;
    this.label = { level, scope, path, parent, resumes };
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
  return drafts.map(({ block }) => block);
}
