import { RE2JS } from "re2js";

type PathTest = (path: string) => boolean;

const compiled = new Map<string, PathTest>();

/**
 * Tests a path against a list of globs; one that starts with `!` takes paths out again.
 * A glob with no slash matches at any depth, a leading `/` anchors it, a folder's name covers what is in it,
 * and parentheses are literal. Matching takes linear time, whatever the glob.
 */
export function globMatcher(globs: readonly string[]): PathTest {
  const included = globs.filter((glob) => !glob.startsWith("!"));
  const excluded = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const matches = (list: string[], path: string) => list.some((glob) => compileGlob(glob)(path));
  const onlyExcludes = included.length === 0 && excluded.length > 0;
  return (path) => (onlyExcludes || matches(included, path)) && !matches(excluded, path);
}

/** What a list of corrections says of a path: true by a plain glob, false by one with `!`, null by none. */
export function globCorrection(globs: readonly string[]): (path: string) => boolean | null {
  return (path) => {
    const matching = globs.filter((glob) => compileGlob(glob.replace(/^!/, ""))(path));
    return matching.length === 0 ? null : !matching.some((glob) => glob.startsWith("!"));
  };
}

/** `app/**, *.{ts,js}` is two globs: commas split, except inside braces. */
export function splitGlobs(text: string): string[] {
  const globs = [""];
  let depth = 0;
  for (const character of text) {
    if (character === "{") depth++;
    if (character === "}" && depth > 0) depth--;
    if (character === "," && depth === 0) globs.push("");
    else globs[globs.length - 1] += character;
  }
  return globs.map((glob) => glob.trim()).filter((glob) => glob !== "");
}

function compileGlob(glob: string): PathTest {
  let test = compiled.get(glob);
  if (!test) {
    test = compileSource(globToRegex(glob));
    compiled.set(glob, test);
  }
  return test;
}

/** A native regex is far quicker to compile, and with so few choice points it cannot backtrack badly. */
function compileSource(source: string): PathTest {
  // One list of plain words may count as a single choice, and a last `.*` cannot fail.
  const choices = source.replace(/\(\?:[\w|]+\)/, "|").replace(/\.\*$/, "");
  const choicePoints = choices.match(/[*|]/g)?.length ?? 0;
  if (choicePoints <= 3) {
    const native = new RegExp(`^${source}$`, "s");
    return (path) => native.test(path);
  }
  const linear = RE2JS.compile(source, RE2JS.DOTALL);
  return (path) => linear.matches(path);
}

function globToRegex(written: string): string {
  // A backslash escapes glob syntax; anywhere else it is a Windows path separator.
  const glob = written.replace(/\\(?![[\]{}()!?,])/g, "/").replace(/^\.\//, "/");
  const body = glob.replace(/^\//, "").replace(/\/$/, "");
  const anyDepth = !glob.startsWith("/") && !body.includes("/");
  const lastPart = body.slice(body.lastIndexOf("/") + 1);
  const contents = glob.endsWith("/") ? "/.*" : lastPart.includes("*") ? "" : "(?:/.*)?";
  return `${anyDepth ? "(?:.*/)?" : ""}${translate(body)}${contents}`;
}

const TOKEN = /\\.|\*{2,}\/?|\[[!^]?[\w.-]+\]|./gs;

function translate(glob: string): string {
  const expandsBraces = hasBalancedBraces(glob);
  let depth = 0;
  return glob.replace(TOKEN, (token) => {
    if (token.startsWith("**")) return token.endsWith("/") ? "(?:.*/)?" : ".*";
    if (token === "*") return "[^/]*";
    if (token === "?") return "[^/]";
    if (token.length > 1) return token.startsWith("[") ? characterClass(token) : quote(token.slice(1));
    if (expandsBraces && (token === "{" || token === "}")) {
      depth += token === "{" ? 1 : -1;
      return token === "{" ? "(?:" : ")";
    }
    return token === "," && depth > 0 ? "|" : quote(token);
  });
}

function hasBalancedBraces(glob: string): boolean {
  let depth = 0;
  for (const [token] of glob.matchAll(/\\.|[{}]/gs)) {
    if (token === "{") depth++;
    if (token === "}" && --depth < 0) return false;
  }
  return depth === 0;
}

/** Also matches the brackets themselves, since web frameworks name folders `[id]`. */
function characterClass(token: string): string {
  const hasBackwardRange = [...token.matchAll(/(\w|\.)-(\w|\.)/g)].some(
    ([, from = "", to = ""]) => from > to,
  );
  if (hasBackwardRange || token.includes("--")) return quote(token);
  return `(?:${token.replace(/^\[[!^]/, "[^/")}|${quote(token)})`;
}

function quote(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
