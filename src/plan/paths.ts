/** A path in a sentence, from `start` up to `end` with its backticks and suffix. */
export interface PathToken {
  path: string;
  start: number;
  end: number;
  exact: boolean;
  /** It is a path only if the words around it say so, as `bin/deploy` is and `and/or` is not. */
  doubtful: boolean;
}

const EXTENSIONS = new Set(
  `ts tsx mts cts js jsx mjs cjs json jsonc jsonl py pyi rb erb rake go mod sum rs java kt kts gradle scala swift m mm h hpp
  c cc cpp cs csproj sln fs php ex exs erl hs lua dart vue svelte astro html htm css scss sass less md mdx mdc rst txt adoc
  yml yaml toml ini cfg conf xml plist properties lock sql prisma graphql gql proto tf tfvars hcl sh bash zsh fish ps1 bat
  csv svg png tmpl tpl hbs ejs j2 ipynb zig nix cmake mk gemspec xaml razor cshtml example sol clj r`.split(
    /\s+/,
  ),
);
const WELL_KNOWN =
  /^(?:Makefile|Dockerfile|Gemfile|Rakefile|Procfile|Podfile|Jenkinsfile|Justfile|CODEOWNERS|\.(?:env[\w.]*|\w+ignore|\w+rc|editorconfig|gitattributes))$/;
const FRAMEWORK =
  /^(?:node|next|nuxt|vue|react|nest|express|angular|ember|backbone|three|d3|chart|moment|day|alpine|solid|p5|pixi|anime|video|highlight|socket|passport|fabric|discord|pdf|auth|transformers|tensorflow|ethers|web3|hls|fuse|marked|mermaid|reveal|plotly|decimal|big|bn|xterm|knex|core)\.js$/i;
const MEMBER =
  /^(?:res|req|resp|response|request|ctx|c|this|self|process|console|window|document|os|JSON|Math)\./;
const HOST = /^(?:[\w-]+\.)+(?:com|org|net|io|dev|in|app|ai|co|js|sh|land|example|test)(?::\d+)?\//;
const PLACEHOLDER =
  /[*?{}<>$%…]|\.\.\.|path\/to\/|YYYY|[Xx]{3}|NNN|\[(?:name|timestamp|date|feature)[^\]]*\]/;
const SUFFIX = /(?::[~L]?\d[\d,:L–~+ -]*|#[\w-]+|::?[A-Za-z_][\w:.()]*)$/;
const TOKEN = /`([^`]+)`|\[[^\]]{0,200}\]\(([^()\s]+)\)|[^\s`|,;"“”、。（）]+(?:,\d+)*/g;

/** What looks like a path. Commands, URLs, package names and members such as `res.json` do not. */
export function findPaths(text: string): PathToken[] {
  if (!/[./]|file|CODEOWNERS/.test(text)) return [];
  return [...text.matchAll(TOKEN)].flatMap((match) => {
    const [whole, code, link] = match;
    const written = code ?? link ?? withoutPunctuation(whole);
    const token = readPath(written, code !== undefined);
    if (!token) return [];
    const start = match.index + (code || link ? 0 : whole.indexOf(written));
    return { ...token, start, end: start + (code || link ? whole : written).length };
  });
}

function withoutPunctuation(word: string): string {
  return word.replace(/^[(['‘]+/, "").replace(/(?:'s)?[.:!?)\]'’]*$/, "");
}

export function readPath(written: string, inCode: boolean): Omit<PathToken, "start" | "end"> | null {
  if (written.length > 300 || /:\/\/|^(?:www\.|mailto:|-|@|#)/.test(written)) return null;
  const path = written.trim().replace(SUFFIX, "").replaceAll("\\", "/").replace(/^\.\//, "");
  if (/[\s="'|&;:!]|\(\)|^[^/]*\(/.test(path) || HOST.test(path) || !/\p{L}/u.test(path)) return null;
  const name = path.slice(path.lastIndexOf("/") + 1);
  const hasFolder = name !== path;
  if (!hasFolder && (FRAMEWORK.test(name) || MEMBER.test(name))) return null;
  const extension = /.\.(\w+)$/.exec(name)?.[1] ?? "";
  const isShort = extension.length === 1 && !hasFolder && !inCode;
  if (
    (EXTENSIONS.has(extension.toLowerCase()) && !isShort && !/^\.(?:test|spec|d)\./.test(name)) ||
    WELL_KNOWN.test(name)
  ) {
    // "a.ts/b.ts" names two files, and "CI/CD.yml" is rare enough to lose.
    const isPair = EXTENSIONS.has(/\w\.(\w+)\//.exec(path)?.[1] ?? "");
    return { path, exact: !isPair && !PLACEHOLDER.test(path), doubtful: false };
  }
  if (!hasFolder || path.startsWith("/")) return null;
  if (/^[a-z]\w{0,9}$/.test(extension)) return { path, exact: !PLACEHOLDER.test(path), doubtful: true };
  return {
    path,
    exact: false,
    doubtful: !path.endsWith("/") && !/^(?:src|lib|pkg|cmd|internal|tests?|docs|bin|scripts)\//.test(path),
  };
}
