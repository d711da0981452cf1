export const LANGUAGE_IDS = [
  "typescript",
  "tsx",
  "javascript",
  "python",
  "go",
  "java",
  "kotlin",
  "swift",
  "objc",
  "c",
  "cpp",
  "csharp",
  "rust",
  "ruby",
  "php",
  "bash",
  "json",
  "yaml",
  "toml",
  "hcl",
  "markdown",
  "sql",
  "dockerfile",
] as const;
export type LanguageId = (typeof LANGUAGE_IDS)[number];

/** No grammar is good enough for these, so they are read as text. */
const TEXT_LANGUAGES = ["markdown", "sql", "dockerfile"] as const;
export type GrammarId = Exclude<LanguageId, (typeof TEXT_LANGUAGES)[number]>;

export function hasGrammar(language: LanguageId | null): language is GrammarId {
  return language !== null && !TEXT_LANGUAGES.some((other) => other === language);
}

const EXTENSIONS: Record<LanguageId, string> = {
  typescript: "ts mts cts",
  tsx: "tsx",
  javascript: "js mjs cjs jsx",
  python: "py pyi pyw",
  go: "go",
  java: "java",
  kotlin: "kt kts",
  swift: "swift",
  objc: "m mm",
  c: "c",
  cpp: "cpp cc cxx c++ hpp hh hxx h++ ipp tpp inl cppm ixx",
  csharp: "cs csx",
  rust: "rs",
  ruby: "rb rake gemspec ru podspec jbuilder",
  php: "php phtml",
  bash: "sh bash zsh bats ksh",
  json: "json jsonc",
  yaml: "yml yaml",
  toml: "toml",
  hcl: "hcl tf tfvars",
  markdown: "md markdown mdx mdc",
  sql: "sql psql pgsql ddl",
  dockerfile: "dockerfile containerfile",
};

function byWord(table: Partial<Record<LanguageId, string>>): Map<string, LanguageId> {
  return new Map(
    LANGUAGE_IDS.flatMap((id) => table[id]?.split(" ").map((word) => [word, id] as const) ?? []),
  );
}

const BY_EXTENSION = byWord(EXTENSIONS);
const BY_FILE_NAME = byWord({
  ruby: "gemfile rakefile podfile fastfile guardfile vagrantfile brewfile dangerfile",
  bash: ".bashrc .bash_profile .zshrc .profile .envrc",
  json: ".babelrc .swcrc",
  toml: "pipfile",
});
const BY_INTERPRETER = byWord({
  bash: "sh bash zsh dash ksh ash bats",
  python: "python pypy uv",
  javascript: "node nodejs",
  typescript: "deno bun tsx ts-node",
  ruby: "ruby",
  php: "php",
  swift: "swift",
});
const BY_ALIAS = byWord({
  go: "golang",
  objc: "objective-c objectivec objective_c obj-c",
  csharp: "c# c-sharp c_sharp",
  bash: "shell",
  hcl: "terraform",
  dockerfile: "docker",
});

/** The language that a person means by `Python`, `ts`, `.rb` or `c#`. */
export function languageNamed(name: string): LanguageId | null {
  const word = name.trim().toLowerCase().replace(/^\./, "");
  return LANGUAGE_IDS.find((id) => id === word) ?? BY_ALIAS.get(word) ?? BY_EXTENSION.get(word) ?? null;
}

export function usualExtension(language: LanguageId): string {
  return `.${EXTENSIONS[language].split(" ")[0]}`;
}

const OBJC_SIGN =
  /^[ \t]*(@(interface|protocol|class|property|end|import)\b|#import\b|NS_ASSUME_NONNULL_BEGIN|FOUNDATION_EX(PORT|TERN)\b|typedef NS_)/m;
const CPP_SIGN =
  /^[ \t]*(template ?<|namespace [\w:]* ?\{|namespace \w+$|class \w+[^;\n]{0,200}$|(public|private|protected):|using (namespace|\w+ =)|#include <[a-z_]+>)|\bstd::|\bconstexpr\b/m;

function headerLanguage(text: string): LanguageId {
  if (OBJC_SIGN.test(text)) return "objc";
  return CPP_SIGN.test(text) ? "cpp" : "c";
}

/** A Vue or Svelte file is in the language of its script blocks. */
function componentLanguage(text: string): LanguageId {
  const declared = /<script\b[^<>]{0,500}\blang=["']?(\w+)/i.exec(text)?.[1];
  const language = declared === undefined ? null : languageNamed(declared);
  return language === "typescript" || language === "tsx" ? language : "javascript";
}

function shebangLanguage(text: string): LanguageId | null {
  const words = /^#!(.{1,200})/.exec(text)?.[1]?.split(/[\s/]+/) ?? [];
  for (const word of words) {
    const language = BY_INTERPRETER.get(word.replace(/[\d.]+$/, ""));
    if (language !== undefined) return language;
  }
  return null;
}

/** A file's language, by its name, or by its text where the name leaves that open. */
export function detectLanguage(path: string, text: string): LanguageId | null {
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  const extension = name.includes(".") ? name.slice(name.lastIndexOf(".") + 1) : "";
  if (extension === "h") return headerLanguage(text);
  if (extension === "vue" || extension === "svelte") return componentLanguage(text);
  const known = BY_EXTENSION.get(extension) ?? BY_FILE_NAME.get(name);
  if (known !== undefined) return known;
  if (/^(dockerfile|containerfile)($|[.-])/.test(name)) return "dockerfile";
  return shebangLanguage(text);
}

const DATA_LANGUAGES: readonly LanguageId[] = ["json", "yaml", "toml", "hcl"];

export function isProgrammingLanguage(language: LanguageId | null): language is GrammarId {
  return hasGrammar(language) && !DATA_LANGUAGES.includes(language);
}
