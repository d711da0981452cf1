import { groupBy } from "../group-by.js";
import type { SinkDestination, SourceOrigin } from "./doubts.js";
import type { Flow, FlowSink } from "./flow.js";
import { altered, type Taint } from "./values/taint.js";
import { signatureOf } from "./values/taint-sets.js";
import { flowOf } from "./verdicts.js";

export const keyOfSink = ({ file, line, name, entry }: FlowSink) => `${file} ${line} ${name} ${entry}`;

/** The flows of one search, each once. */
export class FoundFlows {
  private readonly found = new Map<string, { flow: Flow; data: string; isProvisional: boolean }>();

  addUse(sink: FlowSink): void {
    const steps = [{ file: sink.file, line: sink.line, note: `\`${sink.name}\` is called.` }];
    const flow = {
      source: null,
      sink,
      steps,
      through: [],
      handover: null,
      before: "",
      after: "",
      doubt: null,
    };
    this.found.set(keyOfSink(sink), { flow, data: "", isProvisional: false });
  }

  add(origin: SourceOrigin, taint: Taint, at: SinkDestination): void {
    const data = `${origin.file} ${origin.line} ${origin.source.kind} ${origin.source.name}`;
    const key = `${keyOfSink(at.sink)} ${data} ${signatureOf(altered(taint, { key: "" }))}`;
    const flow = this.found.has(key) ? null : flowOf(origin, taint, at);
    if (flow)
      this.found.set(key, { flow, data: `${data} ${at.sink.kind}`, isProvisional: at.entry.provisional });
  }

  /** A sink that only builds a value yields to the one that uses it. */
  all(): Flow[] {
    const found = [...this.found.values()];
    const users = groupBy(
      found.filter(({ isProvisional }) => !isProvisional),
      ({ data }) => data,
    );
    const isUsed = ({ sink }: Flow, data: string) =>
      users
        .get(data)
        ?.some(({ flow }) =>
          flow.steps.some(
            ({ file, line }) => file === sink.file && (line === sink.line || flow.sink.unit === sink.unit),
          ),
        );
    return found.flatMap(({ flow, data, isProvisional }) =>
      isProvisional && isUsed(flow, data) ? [] : flow,
    );
  }
}
