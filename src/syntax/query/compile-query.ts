import { grammarOf } from "../../languages/index.js";
import type { Grammar } from "../engine.js";
import type { SyntaxNode } from "../syntax-node.js";
import { namesReadBy, originsOf } from "./assignments.js";
import { accept, firstMatch, lookUp, NO_CAPTURES } from "./captures.js";
import { ALWAYS, allOf, anyKind, anyOf, condition, NEVER, rangeTest } from "./combinators.js";
import { exits } from "./exits.js";
import { type CompiledFlow, traceFlow } from "./flows.js";
import { type Need, queryNeed } from "./literals.js";
import { PatternMatcher } from "./match-pattern.js";
import { longestWordOf, parsePattern } from "./parse-pattern.js";
import {
  areInRivalBranches,
  nodesOf,
  positionTest,
  RELATION_NAMES,
  RELATIONS,
  type RelationName,
  scopeOf,
} from "./relations.js";
import { repeatsOf, soughtCapture } from "./repeats.js";
import { TEXT_CONDITIONS, type TextCondition, textFor, textOfCapture, textTest } from "./text-test.js";
import type {
  Captures,
  CompiledQuery,
  FlowQuery,
  NodeTest,
  PatternSource,
  Query,
  Relation,
} from "./types.js";
import { noteIfHidden, noteIfUnseen } from "./unseen-code.js";

/** A search that reads no capture has one answer for a node. */
const readsCaptures = (query: unknown) => /\$[A-Z]|"matches"/.test(JSON.stringify(query));

/** Each of the many nodes inside such a one may ask about it, so its answers are worth keeping. */
const isLong = ({ start, end }: SyntaxNode) => end - start > 300;

/** A query that is one condition on text and nothing else. */
function loneTextCondition(query: Query): { name: TextCondition; sources: string[] } | null {
  const name = Object.keys(query).length === 1 ? TEXT_CONDITIONS.find((each) => query[each]) : undefined;
  return name ? { name, sources: query[name] ?? [] } : null;
}

/** Turns queries into tests for one language. Without a grammar, only conditions on text can hold. */
export class QueryCompiler {
  private readonly compiledUtils = new Map<string, CompiledQuery>();
  private opposite: QueryCompiler | undefined;

  constructor(
    private readonly grammar: Grammar | null,
    private readonly utils: Record<string, Query>,
    /** Inside a `not`, what a search fails to find in a saved diff may stand in the code that it leaves out. */
    private readonly isNegated = false,
  ) {}

  /** The cheap conditions come first, and each sees the captures of those before it. */
  compile(query: Query): CompiledQuery {
    const { pattern, kind, nthChild, range, all = [], any, matches, not } = query;
    const parts = [
      pattern && anyOf(pattern.map((source) => this.pattern(source))),
      kind && this.kind(kind),
      ...TEXT_CONDITIONS.map((name) => query[name] && this.text(name, query[name])),
      nthChild && this.nthChild(nthChild),
      range && rangeTest(range),
      ...all.map((part) => this.compile(part)),
      any && anyOf(any.map((part) => this.compile(part))),
      matches === undefined ? undefined : this.util(matches),
      ...RELATION_NAMES.slice(0, 4).map((name) => query[name] && this.relation(name, query[name])),
      ...Object.entries(query.constraints ?? {}).map(([name, part]) => this.constraint(name, part)),
      query.parameter && this.parameter(query.parameter),
      query.exits === undefined ? undefined : condition((node) => exits(node) === query.exits),
      query.function && this.enclosingFunction(query.function),
      ...Object.entries(query.flows ?? {}).map(([name, flow]) => this.flow(name, flow)),
      ...RELATION_NAMES.slice(4).map((name) => query[name] && this.relation(name, query[name])),
      query.in_function && this.within(scopeOf, query.in_function),
      query.in_file && this.within((node) => node.tree.root, query.in_file),
      not && this.not(not),
    ];
    return allOf(parts.filter((part) => part !== undefined));
  }

  /** Compiles on first use: most candidates fail before they reach a query's further conditions. */
  private lazy(query: Query): NodeTest {
    let test: NodeTest | undefined;
    return (node, captures, next) => {
      test ??= this.compile(query).test;
      return test(node, captures, next);
    };
  }

  private pattern(source: PatternSource): CompiledQuery {
    const { grammar } = this;
    if (!grammar) return NEVER;
    const matcher = new PatternMatcher(source.strictness ?? "smart");
    const readings = parsePattern(grammar, source).map((goal): CompiledQuery => {
      const kind = "kind" in goal ? goal.kind : source.selector;
      // Some grammars have a kind for each sort of quote.
      const strings = "string" in goal && goal.string !== undefined ? grammarOf(grammar.id).kinds.string : [];
      const kinds =
        kind === undefined || source.strictness === "template" ? null : new Set([kind, ...(strings ?? [])]);
      const word = source.strictness === "signature" ? "" : longestWordOf(goal);
      const mayMatch = (node: SyntaxNode) => word === "" || isLong(node) || node.text.includes(word);
      return {
        kinds,
        test: (node, captures, next) => (mayMatch(node) ? matcher.match(goal, node, captures, next) : null),
      };
    });
    return anyOf(readings);
  }

  private kind(names: readonly string[]): CompiledQuery {
    const kinds = new Set(names.filter((name) => this.grammar?.hasKind(name)));
    return { ...condition((node) => node.isNamed && kinds.has(node.kind)), kinds };
  }

  private text(name: TextCondition, sources: readonly string[]): CompiledQuery {
    const tests = sources.map((source) => textTest(source, name));
    const holds = ({ tree, start, end }: SyntaxNode, captures = NO_CAPTURES) => {
      const text = textFor(name, tree, start, end);
      return tests.some((test) => test(text, captures));
    };
    if (readsCaptures(sources)) return condition(holds);
    return condition((node) => (isLong(node) ? node.memo(holds) : holds(node)));
  }

  private nthChild({ position, ofRule, reverse }: NonNullable<Query["nthChild"]>): CompiledQuery {
    const isAt = positionTest(position);
    const counts = ofRule ? this.lazy(ofRule) : ALWAYS;
    return condition((node, captures) => {
      const siblings =
        node.parent?.children.filter((other) => other.isNamed && counts(other, captures, accept)) ?? [];
      const index = siblings.indexOf(node);
      return index !== -1 && isAt?.(reverse ? siblings.length - index : index + 1) === true;
    });
  }

  private util(name: string): CompiledQuery {
    const known = this.compiledUtils.get(name);
    const query = this.utils[name];
    if (known || !query) return known ?? NEVER;
    // A util may refer to itself, through a relation.
    this.compiledUtils.set(name, anyKind(this.lazy(query)));
    const compiled = this.compile(query);
    this.compiledUtils.set(name, compiled);
    return compiled;
  }

  private negated(): QueryCompiler {
    this.opposite ??= new QueryCompiler(this.grammar, this.utils, !this.isNegated);
    this.opposite.opposite = this;
    return this.opposite;
  }

  private not(query: Query): CompiledQuery {
    const test = this.negated().lazy(query);
    return condition((node, captures) => !test(node, captures, accept));
  }

  private needOf(query: Query): () => Need {
    let need: Need | undefined;
    return () => {
      need ??= queryNeed(query, this.utils);
      return need;
    };
  }

  private relation(name: RelationName, relation: Relation): CompiledQuery {
    const isOrdered = name === "earlier" || name === "later";
    const { stopBy = isOrdered ? "end" : "neighbor", field, ...query } = relation;
    const test = this.lazy(query);
    const need = this.needOf(query);
    const sought = soughtCapture(name, relation);
    const stops = typeof stopBy === "string" ? stopBy : this.lazy(stopBy);
    const indexed = name === "has" && stopBy !== "neighbor" ? this.indexBelow(relation) : null;
    return anyKind((node, captures, next) => {
      const searched = isOrdered ? scopeOf(node) : name === "has" && field === undefined ? node : null;
      const stop =
        typeof stops === "string" ? stops : (other: SyntaxNode) => stops(other, captures, accept) !== null;
      const nodes =
        (sought && repeatsOf(name, node, captures, sought)) ||
        indexed?.(node) ||
        RELATIONS[name](node, stop, field);
      const scope = this.isNegated ? searched : null;
      const noted = (result: Captures | null) => noteIfHidden(scope, need, noteIfUnseen(scope, result));
      if (!isOrdered) return noted(firstMatch(nodes, test, captures, next));
      const isRival = (other: SyntaxNode) =>
        name === "later" ? areInRivalBranches(node, other) : areInRivalBranches(other, node);
      const onPath: NodeTest = (other, known, then) =>
        test(other, known, (found) => (isRival(other) ? null : then(found)));
      return noted(firstMatch(nodes, onPath, captures, next));
    });
  }

  /** For a `has` that names its kinds: the nodes of those kinds, found once below a long node such as a whole file. */
  private indexBelow({
    stopBy = "end",
    field,
    kind,
  }: Relation): ((node: SyntaxNode) => SyntaxNode[] | null) | null {
    if (!kind || readsCaptures(stopBy)) return null;
    const stops = typeof stopBy === "string" ? stopBy : this.lazy(stopBy);
    const stop =
      typeof stops === "string" ? stops : (node: SyntaxNode) => stops(node, NO_CAPTURES, accept) !== null;
    const below = (node: SyntaxNode) =>
      [...RELATIONS.has(node, stop, field)].filter((each) => kind.includes(each.kind));
    // Where code is unseen, each search has to note that it met some.
    const isWhole = ({ tree }: SyntaxNode) => !tree.knownLines && tree.gaps.length === 0;
    return (node) => (isLong(node) && isWhole(node) ? node.memo(below) : null);
  }

  private constraint(name: string, query: Query): CompiledQuery {
    const test = this.lazy(query);
    const lone = loneTextCondition(query);
    const textTests = lone?.sources.map((source) => textTest(source, lone.name));
    return anyKind((_, captures, next) => {
      const capture = lookUp(captures, name);
      if (!capture) return next(captures);
      if (lone)
        return textTests?.some((holds) => holds(textOfCapture(capture, lone.name), captures))
          ? next(captures)
          : null;
      return firstMatch(
        capture.nodes.filter((node) => node.isNamed || capture.nodes.length === 1),
        test,
        captures,
        next,
      );
    });
  }

  private flow(name: string, { from, unless, through }: FlowQuery): CompiledQuery {
    const flow: CompiledFlow = {
      from: this.lazy(from),
      unless: unless ? this.lazy(unless) : null,
      through: through ? this.lazy(through) : null,
      captureNames:
        JSON.stringify([from, unless, through, this.utils]).match(/(?<=[$"])[A-Z][A-Z\d_]*/g) ?? [],
      trails: () => new Map(),
    };
    return anyKind((_, captures, next) =>
      traceFlow(flow, lookUp(captures, name)?.nodes ?? [], captures, next),
    );
  }

  private parameter(query: Query): CompiledQuery {
    const test = this.lazy(query);
    return anyKind((node, captures, next) => {
      const parameters = namesReadBy(node).flatMap((name) => originsOf(node, name).parameter ?? []);
      return firstMatch(parameters, test, captures, next);
    });
  }

  private enclosingFunction(query: Query): CompiledQuery {
    const test = this.lazy(query);
    return anyKind(({ owner }, captures, next) => owner && test(owner, captures, next));
  }

  private within(scopeFor: (node: SyntaxNode) => SyntaxNode, query: Query): CompiledQuery {
    const lone = loneTextCondition(query);
    const textTests = lone?.sources.map((source) => textTest(`(?m)${source}`, lone.name));
    const textOf = ({ parent, tree, start, end }: SyntaxNode) =>
      lone && (parent || lone.name !== "regex") ? textFor(lone.name, tree, start, end) : tree.original;
    const test = this.lazy(query);
    const holds = (scope: SyntaxNode, captures: Captures) =>
      textTests
        ? textTests.some((holdsIn) => holdsIn(textOf(scope), captures))
        : firstMatch(nodesOf(scope), test, captures, accept) !== null;
    const isFixed = !readsCaptures(query);
    const holdsAlways = (scope: SyntaxNode) => holds(scope, NO_CAPTURES);
    const need = this.needOf(query);
    return anyKind((node, captures, next) => {
      const scope = scopeFor(node);
      const negated = this.isNegated ? scope : null;
      // A condition on text reads the code that does not parse as well.
      const noted = (result: Captures | null) => (textTests ? result : noteIfHidden(negated, need, result));
      if (!isFixed && !textTests)
        return noted(noteIfUnseen(negated, firstMatch(nodesOf(scope), test, captures, next)));
      return (isFixed ? scope.memo(holdsAlways) : holds(scope, captures))
        ? next(captures)
        : noted(noteIfUnseen(scope, null));
    });
  }
}
