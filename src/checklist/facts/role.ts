import { isDocPath, isTestPath } from "../../change/path-roles.js";
import type { ChangedFile } from "../../change/types.js";

export const FILE_ROLES = [
  "source",
  "migration",
  "test",
  "docs",
  "example",
  "style",
  "manifest",
  "lock",
  "ci",
  "tooling",
  "config",
  "other",
] as const;
export type FileRole = (typeof FILE_ROLES)[number];

const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|astro|py|go|java|kts?|scala|groovy|swift|mm?|[ch]|cc|[ch]pp|cxx|hh|cs|fs|rs|rb|php|exs?|erl|dart|lua|pl|sh|bash|zsh|ps1|sql|proto|graphql|prisma)$/i;
const LOCK =
  /(^|\/)([^/]*\.lock[b]?|[^/]*[-.]lock\.(json|ya?ml)|npm-shrinkwrap\.json|go\.(work\.)?sum|Package\.resolved|[^/]*\.lockfile)$/;
const MANIFEST =
  /(^|\/)(package\.json|pyproject\.toml|Pipfile|setup\.(py|cfg)|[^/]*(requirements|constraints)[^/]*\.(txt|in)|requirements\/[^/]+\.(txt|in)|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|[^/]*\.versions\.toml|Gemfile|[^/]*\.gemspec|composer\.json|[^/]*\.(cs|fs|vb)proj|Directory\.(Packages|Build)\.props|packages\.config|Package(@[^/]*)?\.swift)$/;
const CI =
  /^\.github\/|(^|\/)(\.(circleci|buildkite|husky|devcontainer)\/|\.(gitlab-ci|travis|goreleaser)\.ya?ml$|\.?(appveyor|azure-pipelines|codecov)\.ya?ml$|Jenkinsfile$)/;
const TOOLING =
  /(^|\/)(\.(?!env|htaccess)[^/]+|[jt]sconfig[^/]*\.json|(biome|deno|jsr|turbo|renovate|global)\.jsonc?|(?!app\.)[\w-]+\.config\.[cm]?[jt]s|(GNU)?[Mm]akefile|Rakefile|CMakeLists\.txt|tox\.ini|(phpunit|phpcs|phpstan|psalm)\.[^/]+|gradle(-wrapper)?\.properties|gradlew(\.bat)?|[^/]*\.(gradle|gradle\.kts|cmake|mk|podspec|pbxproj|xcscheme|sln|props|targets))$/;
const BUILD_SCRIPT = /^((apps|packages)\/[^/]+\/)?(scripts?|build|tools|ci|hack)\//;
const CONFIG =
  /\.(ya?ml|toml|ini|cfg|conf|properties|tf|tfvars|hcl|bicep|env|plist|xcconfig|service)$|(^|\/)(\.env[^/]*|\.htaccess|[^/]*Dockerfile[^/]*|Procfile|Caddyfile|(appsettings|vercel|serverless|app|config|settings)[^/]*\.json|(web|app)\.config|(config|conf|settings|environments?|deploy|infra)\/([^/]+\/)*[^/]+\.(json|xml))$/i;
const ENVIRONMENT_CODE =
  /(^|\/)(environments|settings|config)\/(dev|development|staging|prod|production)\.\w+$/;
const MIGRATION = /(^|\/)(migrations?|migrate|alembic\/versions|flyway|liquibase|db\/changelog)\//i;
const EXAMPLE = /(^|\/)(_?examples?|samples?|demos?|docs_src|snippets|bench|benche?s|benchmarks?)\//i;
const STYLE = /\.(css|scss|sass|less|styl)$/i;

/** What a file is for. The first answer that fits wins, so a manifest among the docs is a manifest. */
export function roleOf({ path, skipped }: Pick<ChangedFile, "path" | "skipped">): FileRole {
  if (skipped === "lock-file" || LOCK.test(path)) return "lock";
  if (skipped === "vendored") return "other";
  if (MANIFEST.test(path) && !/(^|\/)(testdata|fixtures)\//.test(path)) return "manifest";
  if (CI.test(path)) return isDocPath(path) ? "docs" : "ci";
  if (isTestPath(path) && !/\.(md|rst)$/i.test(path)) return "test";
  if (isDocPath(path) && (!CODE.test(path) || /^(docs?|documentation)\//i.test(path))) return "docs";
  if (skipped !== null && skipped !== "data") return "other";
  if (EXAMPLE.test(path) && !/(^|\/)(java|kotlin)\//.test(path)) return "example";
  if (MIGRATION.test(path) && /\.(sql|xml|ya?ml)$|\/[^/]*\d{3}[^/]*(\/[^/]+)?$|\/versions\//i.test(path))
    return "migration";
  if (TOOLING.test(path)) return "tooling";
  if (CONFIG.test(path) || ENVIRONMENT_CODE.test(path)) return "config";
  if (BUILD_SCRIPT.test(path)) return "tooling";
  if (STYLE.test(path)) return "style";
  return CODE.test(path) ? "source" : "other";
}
