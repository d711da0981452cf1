import { isDocPath, isTestPath } from "../change/path-roles.js";
import type { Config } from "../config/config.js";
import { globMatcher } from "../config/glob.js";
import { pathWords } from "./path-words.js";
import { RISKS, type Risk } from "./types.js";

export interface RiskArea {
  name: string;
  risk: Risk;
  /** A whole word of the path, in its usual forms. */
  word?: RegExp;
  path?: RegExp;
  /** What a reviewer should look for there. */
  focus: string;
}

const KEY_FILES: RiskArea = {
  name: "key file",
  risk: "high",
  path: /\.(key|pem|p12|pfx|jks|keystore)$|(^|\/)id_(rsa|dsa|ecdsa|ed25519)$/i,
  focus: "Whether a private key belongs in the repository at all",
};

const MANIFESTS =
  /(^|\/)(package\.json|composer\.json|requirements[\w.-]*\.txt|pyproject\.toml|setup\.(py|cfg)|pipfile|go\.mod|cargo\.toml|pom\.xml|build\.gradle(\.kts)?|[\w.-]*versions\.toml|gemfile|podfile|package\.swift|directory\.packages\.props|[^/]*\.(gemspec|podspec|csproj|fsproj))$/i;

/** The first that fits names the reason, so the high ones come first. */
const AREAS: RiskArea[] = [
  {
    name: "auth",
    risk: "high",
    word: /^(o|un|re|pre|basic)?auth([nz]|s|enticat(e|ed|es|ing|ions?|ors?)|ori[sz](e|ed|es|ers?|ing|ations?))?$/,
    focus: "Who can now sign in or gain access, and what happens when a check fails",
  },
  {
    name: "security",
    risk: "high",
    word: /^secur(e|ity|ities)$/,
    focus: "Untrusted input, secrets, and any protection that became weaker",
  },
  {
    name: "payment",
    risk: "high",
    word: /^payments?$/,
    focus: "Amounts and rounding, retries that charge twice, and writes that must succeed together",
  },
  {
    name: "migrations",
    risk: "high",
    word: /^migrat(e|ions?|ors?)$/,
    focus: "Data loss, table locks, and the way back",
  },
  { name: "api", risk: "medium", word: /^(open)?apis?$/, focus: "Changes that break existing callers" },
  {
    name: "config",
    risk: "medium",
    word: /^(ts|js|app)?(conf|cfg|configs?|configurations?)$/,
    path: new RegExp(`(^|/)\\.github/workflows/|(^|/)\\.env(\\.[^/]*)?$|${MANIFESTS.source}`, "i"),
    focus: "New dependencies, changed defaults and permissions, and environments left inconsistent",
  },
  {
    name: "database",
    risk: "medium",
    word: /^(databases?|dbs?)$/,
    path: /\.sql$/i,
    focus: "Queries built from input, missing indexes, and transactions",
  },
  {
    name: "routes",
    risk: "medium",
    word: /^rout(es?|ers?|ing)$/,
    focus: "Who may call each route, and how its input is validated",
  },
];

const STYLES = /\.(css|scss|sass|less|styl)$/i;

export interface RiskAssessment {
  risk: Risk;
  riskReason: string;
}

export function assessRisk(path: string, patterns: Config["risk"]): RiskAssessment {
  if (KEY_FILES.path?.test(path)) return { risk: "high", riskReason: KEY_FILES.name };
  const configured = RISKS.find((risk) => globMatcher(patterns[risk])(path));
  if (configured) return { risk: configured, riskReason: `the config's ${configured}-risk paths` };
  const isWorkflow = path.startsWith(".github/workflows/");
  if (!isWorkflow && isTestPath(path)) return { risk: "low", riskReason: "test" };
  if (isDocPath(path)) return { risk: "low", riskReason: "documentation" };
  if (STYLES.test(path)) return { risk: "low", riskReason: "style sheet" };
  const words = pathWords(path);
  const area = AREAS.find((each) => each.path?.test(path) || words.some((word) => each.word?.test(word)));
  return area ? { risk: area.risk, riskReason: area.name } : { risk: "low", riskReason: "no risky area" };
}

/** The area that a `riskReason` names. */
export function riskArea(reason: string): RiskArea | undefined {
  return [KEY_FILES, ...AREAS].find(({ name }) => name === reason);
}
