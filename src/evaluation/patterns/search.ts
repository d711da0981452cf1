import type { FilePlace } from "../../change/types.js";
import { globMatcher } from "../../config/glob.js";
import { hasGrammar, isProgrammingLanguage } from "../../languages/index.js";
import type { Matcher } from "../../rules/matcher.js";
import type { PatternRule } from "../../rules/types.js";
import type { Grammar } from "../../syntax/engine.js";
import { accept, NO_CAPTURES } from "../../syntax/query/captures.js";
import { QueryCompiler } from "../../syntax/query/compile-query.js";
import { isMet, type Need, queryNeed, regexNeed } from "../../syntax/query/literals.js";
import type { Captures, CompiledQuery, Query } from "../../syntax/query/types.js";
import type { SyntaxNode } from "../../syntax/syntax-node.js";
import { findAstGrepHits } from "./ast-grep-hits.js";
import type { Region } from "./file-version.js";
import { createHit, type Hit, tryNode } from "./hit.js";
import { findTextHits } from "./text-hits.js";

type Traits = Record<"hasFlows" | "looksAround" | "needsTree", boolean>;

function traitsOf({ query, utils, text }: Matcher): Traits {
  const json = JSON.stringify([query, utils]);
  return {
    hasFlows: json.includes('"flows":'),
    looksAround: /"(flows|parameter|function|in_function|inside|follows|precedes|has|earlier|later)":/.test(
      json,
    ),
    needsTree: !text || /"(pattern|kind|flows|function|in_function|has|inside|earlier|later)":/.test(json),
  };
}

/** A matcher, made ready on first use: most are never needed in a run. */
export class Search {
  private readonly compiled = new Map<Query, Map<Grammar | null, CompiledQuery>>();
  private needs: { query: Need; regexes: Need[] } | undefined;
  private traits: Traits | undefined;

  constructor(
    private readonly rule: PatternRule,
    readonly matcher: Matcher,
  ) {}

  private has(trait: keyof Traits): boolean {
    this.traits ??= traitsOf(this.matcher);
    return this.traits[trait];
  }

  get hasFlows(): boolean {
    return this.has("hasFlows");
  }

  /** Whether a hit can hang on code elsewhere in its function. */
  get looksAround(): boolean {
    return this.has("looksAround");
  }

  get needsTree(): boolean {
    return this.has("needsTree");
  }

  appliesTo({ path, profile: { language } }: FilePlace): boolean {
    const { languages, files, text } = this.matcher;
    if (languages.length > 0 && (language === null || !languages.includes(language))) return false;
    if (files.length > 0 && !globMatcher(files)(path)) return false;
    if (text || languages.length > 0) return true;
    if (!hasGrammar(language)) return false;
    // Almost any text parses as YAML, so a data file has to be asked for by name.
    const { fileExtensions, filePatterns } = this.rule.scope;
    const isNamed = files.length + fileExtensions.length + filePatterns.length > 0;
    return isNamed || isProgrammingLanguage(language);
  }

  /**
   * A matcher that names no language may ask for nodes that this one lacks. To tell, it has to be compiled.
   * `grammar` is null when the file's could not be used.
   */
  canMatchIn(grammar: Grammar | null): boolean {
    const { languages, text } = this.matcher;
    return !grammar || text !== null || languages.length > 0 || this.queryIn(grammar).kinds?.size !== 0;
  }

  private queryIn(grammar: Grammar | null, query = this.matcher.query): CompiledQuery {
    const byGrammar = this.compiled.get(query) ?? new Map<Grammar | null, CompiledQuery>();
    const compiled = byGrammar.get(grammar) ?? new QueryCompiler(grammar, this.matcher.utils).compile(query);
    this.compiled.set(query, byGrammar.set(grammar, compiled));
    return compiled;
  }

  /** A hit's captures and those that a condition adds, if that holds of it. */
  capturesIf(when: Query | undefined, hit: Hit, grammar: Grammar | null): Captures | null {
    return when ? this.queryIn(grammar, when).test(hit.node, hit.captures, accept) : hit.captures;
  }

  /** The hit, with the first of the matcher's doubts that holds of it. */
  withDoubt(hit: Hit, grammar: Grammar | null): Hit {
    const doubt = this.matcher.doubts?.find(({ when }) => this.capturesIf(when, hit, grammar));
    return doubt ? { ...hit, doubt } : hit;
  }

  /** A removed hit, if the matcher's `afterwards`, with its captures, holds of a node of the new version. */
  afterwards(hit: Hit, node: SyntaxNode, grammar: Grammar | null): Hit | null {
    const { afterwards } = this.matcher;
    if (!afterwards) return hit;
    const { captures, hangsOnUnseen } = tryNode(this.queryIn(grammar, afterwards).test, node, hit.captures);
    return captures && (hangsOnUnseen ? { ...hit, isDoubtful: true } : hit);
  }

  /** `onUnsure` is told the line of each place that might be a hit, if a saved diff showed more. */
  find(region: Region, grammar: Grammar | null, onUnsure?: (line: number) => void): Hit[] {
    const { matcher } = this;
    if (region.ranges.length === 0) return [];
    this.needs ??= {
      query: queryNeed(matcher.query, matcher.utils),
      regexes: matcher.text?.regexes.map(regexNeed) ?? [],
    };
    if (!isMet(this.needs.query, region.version.literals)) return [];
    if (matcher.text) {
      const test = Object.keys(matcher.query).length > 0 ? this.queryIn(grammar).test : null;
      return findTextHits(matcher, { ...matcher.text, needs: this.needs.regexes, test }, region);
    }
    if (matcher.query.astGrep)
      return grammar ? findAstGrepHits(matcher, matcher.query.astGrep, region, grammar) : [];
    const { kinds, test } = this.queryIn(grammar);
    const hits: Hit[] = [];
    for (const node of region.nodes(kinds)) {
      const { captures, hangsOnUnseen } = tryNode(test, node, NO_CAPTURES);
      // A block whose one statement does not parse looks empty. A flow was seen from end to end, whatever lies beside it.
      const isDoubtful = hangsOnUnseen || (captures !== null && node.hiddenCode !== "" && !this.hasFlows);
      if (captures) hits.push({ ...createHit(matcher, node, captures), isDoubtful });
      else if (hangsOnUnseen) onUnsure?.(node.lineRange.start);
    }
    return hits;
  }
}

/** What a matcher, or a rule's `taint`, needs to see. */
export type CodeReader = Pick<Search, "needsTree" | "looksAround" | "canMatchIn">;

const searches = new WeakMap<PatternRule, Search[]>();

export function searchesOf(rule: PatternRule): Search[] {
  const known = searches.get(rule) ?? rule.matchers.map((matcher) => new Search(rule, matcher));
  searches.set(rule, known);
  return known;
}
