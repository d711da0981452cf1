import type { Node } from "web-tree-sitter";
import type { Declaration, Reader } from "../table.js";
import { asName, named } from "../unit.js";

/** A call, as far as it matters for telling a test or a route. */
export interface Call {
  /** `get` in `app.get(…)`. */
  name: Node | null | undefined;
  /** `app` there. */
  receiver?: Node | null | undefined;
  /** With a trailing block or closure as the last. */
  arguments: Node[];
}

const TESTS = /^([xf]?(it|test|specify|scenario|example)|its|bench|should|testWidgets)$/;
const SUITES = /^([xf]?(describe|context)|suite|feature|shared_examples(_for)?|shared_context)$/;
const HOOKS = /^((before|after|around)(Each|All)?|setup|teardown)$/;
const TEST_MODIFIERS =
  /^(only|skip|todo|each|for|concurrent|sequential|serial|parallel|fails|failing|fixme|skipIf|runIf)$/;
const TEST_OBJECTS = /^(Deno|RSpec|test|t|b|s|suite|vitest|QUnit)$/;
const VERBS = /^(?:Map)?(get|post|put|patch|delete|head|options|all|any|handlefunc|handle)$/i;
const CALLBACK = /function|lambda|closure|func_literal|^(do_)?block$|block_literal/;
const LITERAL = /string|^regex/;
/** Longer receivers are expressions, whose text is not worth reading. */
const MAX_RECEIVER_LENGTH = 40;

function unquoted(node: Node): string {
  return asName(node.text).replace(/^[@$]?["'`]|["'`]$/g, "");
}

function wordsOf({ name, receiver }: Call): string[] {
  const isShort = !receiver || receiver.endIndex - receiver.startIndex <= MAX_RECEIVER_LENGTH;
  const words = [...(receiver ? (isShort ? receiver.text : "…").split(".") : []), name?.text ?? ""];
  while (words.length > 1 && TEST_MODIFIERS.test(words.at(-1) ?? "")) words.pop();
  return words;
}

function testUnit(call: Call, callback: Node): Declaration | null {
  const [word = "", object] = wordsOf(call).reverse();
  if (object !== undefined && !TEST_OBJECTS.test(object)) return null;
  if (HOOKS.test(word)) return { ...named("test", "Hook", word), nameNode: call.name };
  const [first] = call.arguments;
  const isSuite = SUITES.test(word);
  const isSubtest = word === "Run" && object !== undefined;
  if (!first || first === callback || !(isSuite || isSubtest || TESTS.test(word))) return null;
  const isQuoted = LITERAL.test(first.type);
  if (isSubtest && !isQuoted) return null;
  const naming = named("test", isSuite ? "Suite" : "Test", unquoted(first));
  const body = callback.childForFieldName("body") ?? callback;
  return {
    ...naming,
    title: isQuoted ? `"${naming.symbol ?? ""}"` : naming.title,
    nameNode: first,
    ...(isSuite && { members: { body: callback.type.endsWith("block") ? callback : body, scope: "local" } }),
  };
}

function routeUnit(call: Call): Declaration | null {
  const verb = VERBS.exec(call.name?.text ?? "")?.[1]?.toUpperCase();
  const [first] = call.arguments;
  if (verb === undefined || !first || !LITERAL.test(first.type)) return null;
  const path = unquoted(first);
  // `cache.get("key", () => …)` is no route.
  if (!/^([A-Z]+ )?[/*{:]|^$/.test(path)) return null;
  const { receiver } = call;
  const isChained = receiver && receiver.endPosition.row > receiver.startPosition.row;
  const isOnOwnLine = receiver && call.name && call.name.startPosition.row > receiver.endPosition.row;
  return {
    ...named("method", "Route", verb.startsWith("HANDLE") ? path : `${verb} ${path}`),
    nameNode: call.name,
    chain: isChained || isOnOwnLine ? receiver : undefined,
  };
}

/** A call that hands a function to a test runner or a router. */
export function callback(readCall: (node: Node) => Call): Reader {
  return (node) => {
    const call = readCall(node);
    const handler = call.arguments.findLast((argument) => CALLBACK.test(argument.type));
    if (!call.name || !handler) return null;
    return testUnit(call, handler) ?? routeUnit(call);
  };
}
