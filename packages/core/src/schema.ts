// Valibot pieces for an engine's reply: strict about its shape, lenient about any one hit.
import * as v from "valibot";

/** A field that a hit can do without. Anything but a string counts as absent. */
export const optionalText: v.GenericSchema<unknown, string | undefined> = v.fallback(
  v.optional(v.string()),
  undefined,
);

/** A list that drops the items that don't fit. If none fits, the format has changed, and it fails. */
export function listOf<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.array(v.fallback(v.nullable(item), null)),
    v.check((items) => items.length === 0 || items.some((each) => each !== null)),
    v.transform((items) => items.filter((each) => each !== null)),
  );
}

/** A list of excerpts that a hit can do without. Whatever is not a string is dropped. */
export const optionalTexts: v.GenericSchema<unknown, string[]> = v.fallback(listOf(v.string()), []);
