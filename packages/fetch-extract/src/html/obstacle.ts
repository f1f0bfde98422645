import { blockText } from "@webfetch/core/page";
import type { Draft } from "./blocks/draft.js";
import { isFrame } from "./blocks/frames.js";
import type { HtmlDocument } from "./document.js";
import { isPicture } from "./model/layout.js";
import { type Element, walk } from "./tree/element.js";
import type { ParsedHtml } from "./tree/parse-html.js";

export type Obstacle = "blocked" | "needs_javascript";

/** No wall or shell has more blocks, menus included, and none says more than this outside them. */
const MAX_BLOCKS = 400;
const MAX_WALL_LENGTH = 1500;
const MAX_CONSENT_LENGTH = 5000;
const MIN_CONSENT_SHARE = 0.15;

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"), "iu");

const WALL_TITLE = anyOf(
  "^(?:just a moment|one moment, please|access denied|access to this page has been denied|403 forbidden|security check(?:point)?|robot check|human verification|client challenge|bot verification|ddos-guard|captcha|einen moment bitte|un instant|请稍候|安全验证)[.…!]*$",
  "^(?:attention required! \\||access denied \\||pardon our interruption|are you a (?:human|robot)\\?$|robot or human\\?|vercel security checkpoint)",
);

/** Words addressed to the visitor, as opposed to words about bot checks. */
const WALL_WORDS = anyOf(
  "(?:verify(?:ing)?|confirm|prove|mak(?:e|ing) sure|let us know) (?:that )?you(?: are|['’]re) (?:a human|human|not a (?:ro)?bot)",
  "checking (?:your browser|if the site connection is secure)",
  "(?:unusual|suspicious|automated) (?:traffic|activity|requests) from your",
  "(?:complete|solve) the (?:security check|captcha|challenge) (?:below|to )",
  "enable javascript and cookies to continue|enable js and disable any ad ?blocker",
  "(?:you have|you['’]ve|your (?:request|ip|access)(?: address)? has) been blocked",
  "incapsula incident id|the requested url was rejected|press (?:&|and) hold to confirm",
  "dass sie (?:ein mensch|kein roboter) sind|que vous (?:êtes (?:un )?humain|n['’]êtes pas un robot)",
  "que (?:usted es|eres) (?:un )?(?:ser )?humano|que no eres un robot|você (?:é humano|não é um robô)",
  "что вы не робот|что запросы отправляли вы|确认您是真人|请完成.{0,4}验证|人間であることを確認|로봇이 아님",
);

/** What puts such words into a clause about walls: "how to tell if you have been blocked". */
const LEADS_TO_TOPIC =
  /\b(?:if|whether|why|how to|(?:sites?|websites?|they|may|might|sometimes) [^.]{0,20}asks?)\b[^.,:!?]*$/i;

/** Scripts that only a challenge page runs. The same vendors' sensors run on ordinary pages too. */
const CHALLENGE_SCRIPT =
  /_cf_chl_opt|captcha-delivery\.com\/[ci]\.js|captcha\.px-c(?:dn|loud)\.net|gokuProps|anubis_challenge|sucuri_cloudproxy_js/;
const CAPTCHA_WIDGET = /\b(?:g-recaptcha|h-captcha|cf-turnstile|px-captcha)\b/;

export const ABOUT_CONSENT = anyOf(
  "cookie|consent|privacy|personal data|einwillig|datenschutz|confidentialité|privacidad",
);
const ACCEPTS = anyOf(
  "^(?:i |j['’]|tout |alle |alles )?(?:accept|agree|allow|akzeptieren|zustimmen|einverstanden|acept|accett|aceit|akkoord|принять|同意)",
);
const CONSENT_TITLE = anyOf(
  "^(?:before you continue|bevor (?:sie|du) (?:zu|fortf)|avant d['’]accéder|antes de (?:ir a|continuar))",
);

const ASKS_FOR_SCRIPTS = anyOf(
  "(?:enable|turn on|activate|this (?:web ?)?(?:site|app|application|page) (?:requires|needs)|work (?:properly )?without|aktivier|activ|habilit|включите|启用|开启).{0,30}javascript",
  "javascript.{0,40}(?:enabled?|required|disabled|turned off|not available|aktivier|activ|habilit|有効)",
);
const PLACEHOLDER =
  /^(?:loading|please wait|chargement|cargando|wird geladen|загрузка|加载中)\b.{0,30}$/i;
const MOUNT_POINT =
  /^(?:_*(?:root|app|next|nuxt|gatsby)|(?:react|app|main)-(?:root|app)|svelte|application|swagger-ui)$/;
const SPLASH_SCREEN = /splash|preloader|spinner/i;

interface Words {
  text: string;
  isLabel: boolean;
  isControl: boolean;
  /** In a menu, a footer or a dialog. */
  isChrome: boolean;
}

export function isInChrome(element: Element): boolean {
  let ancestor: Element | undefined = element;
  for (let level = 0; ancestor && level < 20; level++, ancestor = ancestor.parent) {
    if (ancestor.name === "nav" || ancestor.name === "footer") return true;
  }
  return false;
}

function wordsOf({ block, counts, element, isInDialog }: Draft): Words {
  const text = blockText(block);
  const isControl = counts.linked + counts.button > 0.7 * text.length;
  return {
    text,
    isLabel: block.type === "heading",
    isControl,
    isChrome: isInDialog || isInChrome(element),
  };
}

function lengthOf(words: Words[]): number {
  return words.reduce((sum, { text }) => sum + text.length, 0);
}

function hasElement(root: Element, matches: (element: Element) => boolean): boolean {
  let found = false;
  walk(root, {
    enter(element) {
      found ||= matches(element);
      return !found;
    },
  });
  return found;
}

function isAddressed({ text }: Words): boolean {
  const own = text.replace(/["“].*["”]/, "");
  const at = own.search(WALL_WORDS);
  return at >= 0 && !LEADS_TO_TOPIC.test(own.slice(0, at));
}

function isBotCheck({ title, scripts, root }: ParsedHtml, said: Words[]): boolean {
  const length = lengthOf(said);
  if (length > MAX_WALL_LENGTH) return false;
  if (
    scripts.some(({ id, src, content }) =>
      [id, src, content].some((code) => CHALLENGE_SCRIPT.test(code)),
    )
  )
    return true;
  if (WALL_TITLE.test(title.trim()) && length < 700) return true;
  // An article quotes such words among others of its own; on a wall they come first.
  const opening = said.slice(0, 4).filter(({ text }) => text.length < 400);
  if (opening.some(isAddressed)) return true;
  const isWidget = ({ className, id }: Element): boolean =>
    CAPTCHA_WIDGET.test(`${className} ${id}`);
  const asksMore = ({ name }: Element): boolean => name === "textarea" || name === "label";
  return length < 80 && hasElement(root, isWidget) && !hasElement(root, asksMore);
}

function isConsentWall(title: string, all: Words[], said: Words[]): boolean {
  const mentions = ({ text }: Words): boolean => ABOUT_CONSENT.test(text);
  const canAccept = all.some(({ text, isControl }) => isControl && ACCEPTS.test(text));
  if (!all.some(mentions) || lengthOf(said) > MAX_CONSENT_LENGTH) return false;
  // Guides say "Before you continue" too, and then speak of something else.
  const names = [title.trim(), said.find(({ isLabel }) => isLabel)?.text ?? ""];
  const prose = said.filter(({ isLabel }) => !isLabel);
  const isOnConsent = lengthOf(prose.filter(mentions)) >= MIN_CONSENT_SHARE * lengthOf(prose);
  if (isOnConsent && names.some((name) => CONSENT_TITLE.test(name))) return true;
  const others = said.filter((words) => !mentions(words) && !words.isLabel);
  const ownLinks = all.filter(({ isControl, isChrome }) => isControl && !isChrome);
  return canAccept && lengthOf(others) < 15 && ownLinks.length < 10;
}

function isEmptyMount({ id, name, textLength }: Element): boolean {
  return textLength < 20 && (MOUNT_POINT.test(id) || name === "app-root");
}

function awaitsScripts(element: Element): boolean {
  return isEmptyMount(element) || SPLASH_SCREEN.test(`${element.id} ${element.className}`);
}

function isShell({ parsed, drafts }: HtmlDocument, all: Words[], said: Words[]): boolean {
  const { scripts, root } = parsed;
  // A saved or filtered copy may have lost its scripts.
  if (drafts.length === 0 && hasElement(root, awaitsScripts)) return true;
  const asks = ({ text }: Words): boolean => text.length < 400 && ASKS_FOR_SCRIPTS.test(text);
  const waits = (words: Words): boolean => asks(words) || PLACEHOLDER.test(words.text);
  const length = lengthOf(said.filter((words) => !waits(words) && !words.isLabel));
  const runsCode = scripts.some(({ type }) => !type.includes("ld+json"));
  if (length > 100 || !(runsCode || all.some(asks))) return false;
  const ownLinks = all.filter(({ isControl, isChrome }) => isControl && !isChrome).length;
  if (length < 40 && ownLinks < 10 && hasElement(root, isEmptyMount)) return true;
  if (length < 15 && all.some(waits)) return true;
  return all.every(({ isChrome }) => isChrome) && !drafts.some(isFrame);
}

const isLong = ({ block, counts }: Draft): boolean => blockText(block).length - counts.linked > 200;

/** Whether the page is a bot check, a consent wall, or an empty frame that scripts would fill. */
export function findObstacle(document: HtmlDocument): Obstacle | undefined {
  const { parsed, drafts } = document;
  if (drafts.length > MAX_BLOCKS) return undefined;
  if (drafts.filter(isLong).length > 12) return undefined;
  const all = drafts.filter((draft) => !isPicture(draft)).map(wordsOf);
  const said = all.filter(({ isControl, isChrome }) => !isControl && !isChrome);
  const inDialogs = all.filter(({ isControl }) => !isControl);
  if (isBotCheck(parsed, said.length > 0 ? said : inDialogs)) return "blocked";
  if (isConsentWall(parsed.title, all, said)) return "blocked";
  return isShell(document, all, said) ? "needs_javascript" : undefined;
}
