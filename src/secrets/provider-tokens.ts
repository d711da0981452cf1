import { lintSource } from "@secretlint/core";
import { secretLintProfiler } from "@secretlint/profiler";
import { rules } from "@secretlint/secretlint-rule-preset-recommend";

// The profiler keeps every mark and searches them all for each new one.
secretLintProfiler.mark = () => {};

/**
 * `filter-comments` would let a comment in the change switch the scan off, and `gcp` reads files from disk.
 * Keys and addresses with passwords have their own detectors, which know a placeholder from a secret.
 */
const LEFT_OUT = /-(filter-comments|gcp|privatekey|basicauth|database-connection-string)$/;

const config = {
  rules: rules
    .filter((rule) => !LEFT_OUT.test(rule.meta.id))
    .map((rule) => ({ id: rule.meta.id, rule, options: { enableIDScanRule: true } })),
};

export interface ProviderToken {
  /** The index of its line. */
  index: number;
  value: string;
  provider: string;
}

/** The tokens whose shape names the service that issued them. */
export async function findProviderTokens(lines: readonly string[]): Promise<ProviderToken[]> {
  const content = lines.join("\n");
  const { messages } = await lintSource({
    source: { content, filePath: "change.txt", ext: ".txt", contentType: "text" },
    options: { config, noPhysicFilePath: true },
  });
  let index = 0;
  let lineEnd = lines[0]?.length ?? 0;
  return messages
    .filter(({ messageId }) => messageId !== "AWSAccountID")
    .sort((left, right) => left.range[0] - right.range[0])
    .map(({ range, data, ruleId }) => {
      while (range[0] > lineEnd) lineEnd += 1 + (lines[++index]?.length ?? 0);
      // For a labelled key the range starts at the label, so the reported value is the better guide.
      const reported = Object.values(data ?? {}).find(
        (value): value is string =>
          typeof value === "string" && value.length >= 16 && !!lines[index]?.includes(value),
      );
      const provider = ruleId.replace("@secretlint/secretlint-rule-", "");
      return { index, value: reported ?? content.slice(...range), provider };
    });
}
