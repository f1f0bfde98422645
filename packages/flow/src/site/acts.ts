import type { Link } from "@webfetch/core";

const LEAVE = "(?:log|sign)[-_ ]?(?:out|off)|unsubscribe";
const SESSION = `${LEAVE}|(?:log|sign)[-_ ]?(?:in|on|up)`;
const DESTROY = "delete|del|remove|destroy|erase|trash|purge|edit";
/** These are as often the subject of a page, so they count only with something to act on. */
const CHANGE =
  "rename|move|revert|rollback|restore|reset|revoke|cancel|disable|deactivate|approve|reject|subscribe|" +
  "(?:un)?(?:watch|follow|like|star|lock|block|publish)|(?:up|down)?vote|add[-_]?to[-_]?cart";
const OBJECT = "page|account|post|comment|item|user|file|all";

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);

const LEAVES = whole(`(?:special:)?(?:user|do)?[-_]?(?:${LEAVE})`);
const ALWAYS_ACTS = whole(`(?:special:)?(?:user|wp|do)?[-_]?(?:${SESSION}|${DESTROY})`);
const COMMAND = whole(
  `(?:${DESTROY})[-_ ](?:${OBJECT})|(?:${DESTROY}|${CHANGE})[-_ ](?:this|my)\\b.*`,
);
const VERB = whole(`(?:do)?(?:${SESSION}|${DESTROY}|${CHANGE})(?:(?:[-_ ]|${OBJECT}).*)?`);
const ACTION_KEY = whole("\\w*action|act|do|op|cmd|command|_?method|mode|task");
const TOKEN_KEY = /csrf|xsrf|nonce|token|sesskey/;
const SCRIPT = /\.(?:php|aspx?|jspa?|cgi|action|do)$/;
const PLAIN_FILE = /\.(?:x?html?|mdx?|txt|pdf)$/;
/** Under such a folder, `delete` is the page about a command. */
const REFERENCE = whole(
  "(?:\\w+[-_])?(?:commands?|cli|ref|references?|statements|sql|operators?|functions|methods|man)",
);

function hasActingParameter(parameters: URLSearchParams): boolean {
  return [...parameters].some(
    ([key, value]) =>
      TOKEN_KEY.test(key) || VERB.test(key) || (ACTION_KEY.test(key) && VERB.test(value)),
  );
}

/**
 * Whether following a link may do something, as logging out or deleting does. A manual's page about
 * such a thing is told apart by being a plain file, or part of a reference.
 */
export function acts({ url, text }: Link): boolean {
  const { pathname, search, searchParams, hash } = new URL(url.toLowerCase());
  // A link into a page is there to be read, whatever it says.
  const label = hash ? "" : text.trim().toLowerCase();
  const names = pathname.split("/").flatMap((segment) => segment.replace(/\.[a-z]+$/, "") || []);
  const [name = "", parent = ""] = names.toReversed();
  if (hasActingParameter(searchParams) || COMMAND.test(label)) return true;
  if (!search && names.slice(0, -1).some((each) => REFERENCE.test(each))) return false;
  if (!search && PLAIN_FILE.test(pathname)) return LEAVES.test(name) || LEAVES.test(label);
  const said = [name, parent, label];
  if (said.some((each) => ALWAYS_ACTS.test(each) || COMMAND.test(each))) return true;
  if (search || SCRIPT.test(pathname))
    return VERB.test(name) || (!label.includes(" ") && VERB.test(label));
  return (/^\d+$/.test(name) && VERB.test(parent)) || (/^\d+$/.test(parent) && VERB.test(name));
}
