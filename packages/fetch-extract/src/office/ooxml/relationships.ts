import { posix } from "node:path";
import { type Archive, resolvePart } from "../../archive/open-archive.js";
import { children } from "../../xml/query.js";
import { webAddress } from "../spans.js";

interface Relationship {
  /** The last word of its type, such as `styles`. */
  type: string;
  /** The part that it leads to, if that is in the archive. */
  part?: string;
  url?: string;
}

/** What a part refers to, by id. */
export type Relationships = Map<string | undefined, Relationship>;

/** An empty name is the package itself. */
export async function relationshipsOf(archive: Archive, name: string): Promise<Relationships> {
  const list = await archive.optionalXml(
    posix.join(posix.dirname(name), "_rels", `${posix.basename(name)}.rels`),
  );
  return new Map(
    children(list).map(({ attributes: { Id = "", Type = "", Target = "", TargetMode } }) => [
      Id,
      {
        type: posix.basename(Type),
        ...(TargetMode === "External"
          ? { url: webAddress(Target) }
          : { part: resolvePart(name, Target) }),
      },
    ]),
  );
}

export const partsOfType = (relationships: Relationships, ...types: string[]): string[] =>
  [...relationships.values()].flatMap(({ type, part }) =>
    part && types.includes(type) ? part : [],
  );
