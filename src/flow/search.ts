import type { SinkDestination } from "./doubts.js";
import type { Codebase, FlowSink, ModuleRequest } from "./flow.js";
import { FoundFlows, keyOfSink } from "./found-flows.js";
import { Journal, type Memory } from "./journal.js";
import { isSameList } from "./lists.js";
import type { Module, Term } from "./program.js";
import { IN_PROGRESS, LazyFileScope, walkOutsideFunctions } from "./run/file-scope.js";
import type { FileScope, Summary, TermOutcome } from "./run/run.js";
import { Summaries, type SummarisingSearch } from "./summaries.js";
import type { Arrival, Taint } from "./values/taint.js";
import { signatureOf } from "./values/taint-sets.js";
import type { Closure, ProjectType } from "./values/value.js";
import { fitsText, isSafeAt } from "./verdicts.js";
import type { Vocabulary } from "./vocabulary/vocabulary.js";

const nameOf = ({ from, by, name }: ModuleRequest) => `${from.path} ${by} ${name}`;

export type SearchMemory = Memory<SummarisingSearch>;
type Answer = ReturnType<Codebase["find"]>;

const isSameAnswer = (one: Answer, other: Answer) =>
  one === "unread" || other === "unread" ? one === other : isSameList(one, other);

/** No file is read for what may be a source, may pass an unknown call, may bring the right text, and may be at a sink. */
const isFarFetched = (taint: Taint, at: SinkDestination) =>
  taint.origin.is === "unread" && taint.isGuessed && at.sink.isGuess && !fitsText(taint, at);

const NO_CALLERS: ReadonlySet<string> = new Set();

/** All that a walk asks of it or tells it goes through the journal, or a later search would trust a stale result. */
export class FlowSearch implements SummarisingSearch {
  readonly summaries: Summaries;
  readonly wanted = new Map<string, ModuleRequest>();
  readonly found = new FoundFlows();
  private readonly journal: Journal<SummarisingSearch>;
  private readonly scopes = new Map<Module, FileScope>();
  private readonly outcomes = new Map<Term, TermOutcome>();
  private readonly callers = new Map<Summary, Set<string>>();

  constructor(
    private readonly codebase: Codebase,
    private readonly vocabulary: Vocabulary,
    memory: SearchMemory,
  ) {
    this.journal = new Journal<SummarisingSearch>(this, memory);
    this.summaries = new Summaries(this, this.journal);
  }

  find(request: ModuleRequest): Answer {
    const answer = this.codebase.find(request);
    this.journal.asked((later) => isSameAnswer(later.find(request), answer), request);
    return answer;
  }

  scopeOf(module: Module): FileScope {
    const scope =
      this.scopes.get(module) ?? new LazyFileScope(this, module, this.vocabulary.wordsOf(module.language));
    this.scopes.set(module, scope);
    return scope;
  }

  outcomeOf(module: Module, term: Term, type: ProjectType | null): TermOutcome {
    const outcome = this.outcomes.get(term) ?? this.newOutcome(module, term, type);
    const topic = outcome === IN_PROGRESS ? term : outcome;
    this.journal.asked((later) => later.outcomeOf(module, term, type) === outcome, topic);
    return outcome;
  }

  private newOutcome(module: Module, term: Term, type: ProjectType | null): TermOutcome {
    this.outcomes.set(term, IN_PROGRESS);
    try {
      const walk = () => walkOutsideFunctions(this, module, term, type);
      const outcome = this.journal.recall(module, term, { type, flags: "" }, walk);
      this.outcomes.set(term, outcome);
      return outcome;
    } catch (error) {
      this.outcomes.delete(term);
      throw error;
    }
  }

  summaryOf(closure: Closure, flags?: ReadonlyMap<number, boolean>): Summary | null {
    const summary = flags?.size ? this.summaries.withFlags(closure, flags) : this.summaries.of(closure);
    if (!closure.home)
      this.journal.asked((later) => later.summaryOf(closure, flags) === summary, summary ?? undefined);
    return summary;
  }

  called(summary: Summary, from: Module): void {
    this.callers.set(summary, (this.callers.get(summary) ?? new Set()).add(from.path));
    this.journal.told((later) => later.called(summary, from));
  }

  callersOf(summary: Summary): ReadonlySet<string> {
    return this.callers.get(summary) ?? NO_CALLERS;
  }

  arrive(arrival: Arrival): void {
    const { taint, at } = arrival;
    const { origin } = taint;
    if (at.is === "sink" && (isSafeAt(taint, at) || isFarFetched(taint, at))) return;
    const owner =
      origin.is === "parameter" ? origin.owner : origin.is === "source" && at.is === "sink" && origin.readIn;
    if (owner && !owner.isFinished) {
      const place = at.is === "sink" ? keyOfSink(at.sink) : nameOf(at.request);
      owner.arrivals.set(`${place} ${signatureOf(taint)}`, arrival);
      return;
    }
    if (origin.is === "unread" && at.is === "sink") this.want(origin.request);
    else if (origin.is === "source" && at.is === "unread") this.want(at.request);
    else if (origin.is === "source" && at.is === "sink") this.found.add(origin, taint, at);
    else return;
    this.journal.told((later) => later.arrive(arrival));
  }

  use(sink: FlowSink): void {
    this.found.addUse(sink);
    this.journal.told((later) => later.use(sink));
  }

  private want(request: ModuleRequest): void {
    this.wanted.set(nameOf(request), request);
  }
}
