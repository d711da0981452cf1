import * as core from "@actions/core";
import { escapeLog } from "../report/escape.js";

// Messages quote paths, titles and code, and the runner obeys commands that it finds in the log.

const COMMANDS = { error: core.error, warning: core.warning, notice: core.notice };
type Level = keyof typeof COMMANDS;

/** The step's annotations so far. The runner shows ten of each level. */
export const annotationsUsed: Record<Level, number> = { error: 0, warning: 0, notice: 0 };

export function logInfo(message: string): void {
  core.info(escapeLog(message));
}

export function annotate(level: Level, message: string, properties: core.AnnotationProperties = {}): void {
  annotationsUsed[level]++;
  const file = properties.file && escapeLog(properties.file);
  COMMANDS[level](escapeLog(message), { title: "diffrule", ...properties, file });
}

export function logWarning(message: string): void {
  annotate("warning", message);
}
