import { type Element, walk } from "../tree/element.js";
import { LINK } from "../tree/tags.js";
import { ANY_POST, declaredRole, type Names } from "./names.js";

/** Elements that share a name, a pattern of ids or a microdata type, and so could be posts. */
export interface Template {
  /** What the shared name calls them. */
  roles: number;
  isDeclared: boolean;
  elements: Element[];
}

const DECLARED = "itemtype";
const NUMBERED_ID = /^(\D{0,30})\d+$/;
/** A quick test that most classes fail. */
const MAY_NAME_POST = /post|message|msg|comment|reply|answer/i;
/** A post has at least an author and a body. */
const MIN_DESCENDANTS = 2;

export function findTemplates(root: Element, names: Names): Template[] {
  const templates = new Map<string, Template>();
  const add = (key: string, roles: number, element: Element): void => {
    const template = templates.get(key);
    if (template) template.elements.push(element);
    else templates.set(key, { roles, isDeclared: key === DECLARED, elements: [element] });
  };
  walk(root, {
    enter(element) {
      if (element.end - element.index < MIN_DESCENDANTS || element.textLength === 0) return false;
      if (element.kind & LINK || element.name === "nav") return false;
      const { name, id, className } = element;
      if (className && MAY_NAME_POST.test(className)) {
        for (const one of new Set(className.split(/\s+/))) {
          const roles = MAY_NAME_POST.test(one) ? names.ofName(one) : 0;
          if (roles & ANY_POST) add(`${name}.${one}`, roles, element);
        }
      }
      const prefix = id ? NUMBERED_ID.exec(id)?.[1] : undefined;
      if (prefix !== undefined) add(`${name}#${prefix}`, names.ofName(prefix), element);
      if (name === "article" || (name.includes("-") && names.ofName(name) & ANY_POST)) {
        add(name, names.ofName(name), element);
      }
      if (declaredRole(element)) add(DECLARED, 0, element);
      return true;
    },
  });
  return [...templates.values()];
}
