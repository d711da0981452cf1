import * as z from "zod";
import type { Segment } from "../../segments/types.js";
import { type Edit, numberInNewFile } from "./lines.js";

export const routeSchema = z.object({
  name: z.string().describe("`GET /members`, or the handler's name where the path is declared elsewhere."),
  line: z.number(),
  endLine: z.number(),
  status: z.enum(["added", "modified", "removed"]),
});
export type Route = z.infer<typeof routeSchema>;

const VERB = "get|post|put|patch|delete|options|head|all|any";
const PATH = "[\"'`](?<path>/[^\"'`]*)[\"'`]";

/** A registration holds its handler: the route ends where its indentation does. */
const REGISTRATIONS = [
  `^\\s*(?!(?:axios|https?|requests|httpx|\\w*client|cy|page|request|session)\\.)[\\w$.]*(?:\\.|->|::)(?:map)?(?<verb>${VERB}|route|handle|handlefunc)\\(\\s*${PATH}\\s*,`,
  `^\\s*(?:Route::|\\w+\\.Map)(?<verb>${VERB})\\(\\s*["'](?<path>[^"']*)["']\\s*,`,
  `^\\s*\\w+\\.handle(?:func)?\\("(?<verb>${VERB}) (?<path>/[^"]*)"`,
  `^\\s*(?<verb>${VERB})[ (]${PATH}\\)?(?: do\\b| \\{|, to:| =>)`,
  `^\\s*(?:re_)?path\\(r?["'](?<path>[^"']*)["'], (?!include\\()`,
].map((source) => new RegExp(source, "i"));

/** An annotation stands above its handler: the route runs on to the end of the segment. */
const ANNOTATIONS = [
  new RegExp(`^\\s*@\\w+\\.(?<verb>${VERB}|route|api_route|websocket)\\(\\s*(?:${PATH}|["']{2}|$)`),
  /^\s*@(?<verb>Get|Post|Put|Patch|Delete)(?:Mapping\b\(?|\()(?:(?:value|path) ?= ?)?(?:["'](?<path>[^"']*))?/,
  /^\s*@(?<verb>GET|POST|PUT|PATCH|DELETE)\s*$/,
  /^\s*@(?:RequestMapping|api_view)\((?:(?:value|path) ?= ?)?(?:"(?<path>[^"]*))?/,
  /^\s*\[Http(?<verb>Get|Post|Put|Patch|Delete)\b(?:\("(?<path>[^"]*))?/,
  /^\s*#\[(?<verb>get|post|put|patch|delete|Route)\(["'](?<path>\/[^"']*)/,
  /^export (?:const|(?:async )?function) (?<verb>GET|POST|PUT|PATCH|DELETE)\b/,
];

/** A handler that is registered elsewhere, known by its parameters. */
const HANDLER =
  /^func (?:\([^)]*\) )?\w+\(\w+ (?:http\.ResponseWriter, \w+ \*http\.Request|\*(?:gin\.Context|fiber\.Ctx|gofr\.Context)|echo\.Context)\)|\(_?(?:req|request)(?:: \w{0,20}Request)?, (?:res|response|reply)(?:: \w{0,20}(?:Response|Reply))?(?:, next(?:: \w+)?)?\) ?(?:=>|\{|:)/;
const VIEW = /^\s*(?:async )?def [a-z]\w*\((?:self, )?request\b/;
const MAY_BE_ROUTE = /["'`]\/|^\s*(?:@|\[Http|export |Route::)|\.Map|path\(|[hH]andle/;

interface Declaration {
  name: string;
  /** Null when the route runs to the end of its segment. */
  indent: number | null;
}

/** The routes and handlers whose declaration or body the change touches. `segments` are without comments. */
export function findRoutes(path: string, segments: readonly Segment[]): Route[] {
  const routes = new Map<string, Route>();
  for (const segment of segments) {
    const code = numberInNewFile(segment.lines, (segment.newRange ?? segment.oldRange)?.start ?? 1);
    for (const route of declaredRoutes(code, segment, path) ?? handlerRoutes(code, segment, path)) {
      const known = routes.get(route.name);
      if (!known) routes.set(route.name, route);
      else if (known.status !== route.status)
        routes.set(route.name, { ...(route.status === "removed" ? known : route), status: "modified" });
    }
  }
  return [...routes.values()];
}

/** Null when the segment declares none. */
function declaredRoutes(lines: readonly Edit[], segment: Segment, path: string): Route[] | null {
  const routes: (Declaration & { line: number; endLine: number; status: Route["status"] | null })[] = [];
  let open: (typeof routes)[number] | null = null;
  let isDecoratorChanged = false;
  for (const [index, { kind, line, text }] of lines.entries()) {
    // A formatter may leave the path alone on the line after the call's opening parenthesis.
    const statement = text.endsWith("(") ? text + (lines[index + 1]?.text.trim() ?? "") : text;
    const declaration = declarationIn(statement, segment, path);
    if (declaration) {
      const above = isDecoratorChanged && declaration.indent === null ? "modified" : null;
      open = { ...declaration, line, endLine: line, status: kind === "context" ? above : kind };
      routes.push(open);
    } else if (open && (open.indent === null || indentOf(text) > open.indent)) {
      open.endLine = line;
      if (kind !== "context") open.status ??= "modified";
    } else {
      open = null;
      isDecoratorChanged = /^\s*[@[#]/.test(text) && (isDecoratorChanged || kind !== "context");
    }
  }
  if (routes.length === 0) return null;
  return routes.flatMap(({ name, line, endLine, status }) => (status ? { name, line, endLine, status } : []));
}

function declarationIn(text: string, segment: Segment, file: string): Declaration | null {
  if (!MAY_BE_ROUTE.test(text)) return null;
  for (const form of [...REGISTRATIONS, ...(segment.type === "interface" ? [] : ANNOTATIONS)]) {
    const match = form.exec(text);
    if (!match) continue;
    const verb = new RegExp(`^(?:${VERB})$`, "i").test(match.groups?.verb ?? "") ? match.groups?.verb : "";
    const where =
      match.groups?.path || (text.startsWith("export") ? folderRoute(file) : handlerName(segment));
    const indent = REGISTRATIONS.includes(form) ? indentOf(text) : null;
    return { name: `${verb?.toUpperCase() ?? ""} ${where}`.trim(), indent };
  }
  return null;
}

function handlerRoutes(lines: readonly Edit[], segment: Segment, path: string): Route[] {
  if (segment.type !== "method") return [];
  const header = lines.find(({ text }) => !/^\s*[@[]/.test(text));
  if (!header) return [];
  const isAction =
    /_controller\.rb$/.test(path) &&
    /^(index|show|new|create|edit|update|destroy)$/.test(segment.symbol ?? "");
  const isView = /(^|\/)views(\.py$|\/)/.test(path) && VIEW.test(header.text);
  if (!isAction && !isView && !HANDLER.test(header.text)) return [];
  return [
    {
      name: handlerName(segment),
      line: header.line,
      endLine: lines.at(-1)?.line ?? header.line,
      status: segment.status,
    },
  ];
}

function handlerName(segment: Segment): string {
  return segment.symbol === null ? "handler" : `${segment.symbol}()`;
}

/** Next.js and SvelteKit take a route's path from its folder. */
function folderRoute(path: string): string {
  const folders = path.split("/").slice(0, -1);
  const root = folders.findIndex((folder) => folder === "app" || folder === "routes");
  return `/${folders
    .slice(root + 1)
    .filter((folder) => !folder.startsWith("("))
    .join("/")}`;
}

function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}
