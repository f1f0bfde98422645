import { wordSet } from "../word-set.js";

export const QUESTION_WORDS = wordSet("what which who whom whose when where why how");

/** Each helping verb, with the time or attitude that it gives a question. */
export const MOODS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    present: "is are am do does",
    past: "was were did",
    future: "will",
    possible: "can could",
    advised: "should",
    supposed: "would",
  }).flatMap(([mood, verbs]) => verbs.split(" ").map((verb) => [verb, mood] as const)),
);

export const ARTICLES = wordSet("a an the");
export const SUBJECTS = wordSet("i you we they it");

/** Words that say nothing about the topic. */
export const EMPTY_WORDS = wordSet(`
  my your our their its me them that these those there here so be being been please some any
  really actually exactly precisely basically just itself
`);

/** Words that tie the next term to the ones before. Keyword queries leave them out. */
export const LINKS = wordSet("of in on at for to into from with about and as by between");

/** "A of B" is also "B A". */
export const TURNING_LINKS = wordSet("of in for");

/** After these, a lone "a" or "i" is a label, as in "vitamin a". */
export const LABELLED = wordSet(`
  vitamin hepatitis influenza type class grade group series serie plan part phase stage schedule
  form model section appendix annex category level tier block terminal usb dns war act chapter
`);

/** Before these, a small word is the topic itself, as in "for loop". */
export const SYNTAX_NOUNS = wordSet(`
  operator operators keyword keywords loop loops statement statements clause clauses tag tags
  selector pronoun preposition type function method
`);

/** The -s or -ing is part of the word: without it, it means something else. */
export const NOT_INFLECTED = wordSet(`
  news windows rails pandas requests aids https means goods arms customs glasses species series
  physics economics politics ethics mechanics statistics graphics dynamics analytics teams sheets
  docs maps jobs gates woods lens canvas atlas alias bias chaos mars times states
  training parking marketing banking housing accounting fishing boxing bowling engineering nursing
  clothing meeting booking programming networking shipping lighting shopping modeling schooling
`);

/** Words that order, compare, negate or point. They may neither move nor change. */
export const RELATIONS = wordSet(`
  not no never without nor or but except only than vs versus before after over under above below
  against per because until since instead more less first second third last
  former next up down off out near
`);

/** With one of these, the order of two bare words is a direction: "usd eur rate". */
export const ROUTE_WORDS = wordSet(`
  flight flights train trains bus ferry route directions convert converter conversion exchange rate
  translate translation migrate migration transfer adapter cable import export
`);

/** What is wanted about a topic. Such a word reads the same before the topic and after it. */
export const ASPECTS = wordSet(`
  definition meaning example examples symptoms treatment price prices cost population weather recipe
  review reviews tutorial documentation docs syntax specs benefits salary lyrics cast
`);

/** Asking what something means is asking about it. These count for nothing at the ends of a query. */
export const FRAMING_WORDS = wordSet("define definition mean meaning explain explained");

/** Words that only hold a sentence together. Among a few keywords they may be the topic. */
export const LIGHT_WORDS = wordSet(
  "have has had having get gets getting doing if while then also even currently",
);

/** Words that seldom change what is asked, though a model has to agree. */
export const FILLERS = wordSet(`
  got very someone tell way ways guide tutorial works thing things keep keeps use using happen
  happens come comes
`);
