/** A word that bears on the topic. */
export interface Term {
  /** In lower case, with its symbols and accents. */
  word: string;
  /** Written like a name, or not plain English, so that no other form stands for it. */
  literal: boolean;
  /** The preposition before it, or `'s` after an owner. */
  link?: string;
  /** It follows "to" or a subject. */
  isVerb: boolean;
  /** A helping verb stands before it. */
  followsHelper: boolean;
}
