import { hash } from "node:crypto";
import { normalize } from "../recall/measure.js";

const START = 5;

const digest = (phrase: string): string => hash("sha1", phrase).slice(0, 8);

/** Points at a phrase of someone else's page without copying it: its hash, length and first letters. */
export function fingerprintOf(phrase: string): string {
  const plain = normalize(phrase);
  return `${digest(plain)}:${plain.length}:${plain.slice(0, START)}`;
}

/** The phrase that a fingerprint stands for, if the normalized text holds it. */
export function findPhrase(fingerprint: string, text: string): string | undefined {
  const [, wanted, length, start = ""] = /^(\w+):(\d+):(.+)$/s.exec(fingerprint) ?? [];
  for (let at = text.indexOf(start); start && at >= 0; at = text.indexOf(start, at + 1)) {
    const phrase = text.slice(at, at + Number(length));
    if (digest(phrase) === wanted) return phrase;
  }
  return undefined;
}
