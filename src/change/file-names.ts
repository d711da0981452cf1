import type { SkipReason } from "./types.js";

const words = (text: string) => new Set(text.trim().split(/\s+/));

const LOCK_FILES = words(`
  package-lock.json npm-shrinkwrap.json pnpm-lock.yaml bun.lockb go.sum go.work.sum package.resolved
  cartfile.resolved packages.lock.json .terraform.lock.hcl conda-lock.yml pylock.toml`);
const BINARY_EXTENSIONS = words(`
  png jpg jpeg gif webp avif heic bmp ico icns tif tiff psd pdf doc docx xls xlsx ppt pptx odt
  zip gz tgz bz2 xz zst br 7z rar tar jar war aar apk ipa whl nupkg gem dmg iso
  mp3 mp4 m4a mov avi mkv webm wav ogg flac woff woff2 ttf otf eot
  exe dll so dylib a o lib pdb class pyc wasm node sqlite sqlite3 parquet npy npz onnx safetensors`);
const SOURCE_EXTENSIONS = words(`
  ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi pyw go java kt kts scala groovy gradle swift m mm
  c h cc cpp cxx hh hpp hxx cs fs vb rs rb rake gemspec erb php phtml sh bash zsh fish ps1 psm1 bat cmd
  pl pm lua r dart ex exs erl hs clj zig sol sql tf tfvars hcl json jsonc yaml yml toml html htm css scss
  md mdx proto graphql cmake mk`);
const SOURCE_NAME = /^(dockerfile|containerfile|makefile|gemfile|rakefile|podfile|jenkinsfile)\b/;
const DATA_EXTENSIONS = words("csv tsv jsonl ndjson geojson topojson har");
/** Reviewed while they are small, since these also hold settings. */
const BULK_EXTENSIONS = words("json xml txt log dat data out dump svg po ipynb");
const MANIFEST = /^(package\.json|composer\.json|pom\.xml|cmakelists\.txt|requirements.*\.txt)$/;

const VENDORED_FOLDER =
  /(^|\/)(node_modules|bower_components|vendor|_vendor|third[_-]?party|Pods|Carthage|\.yarn\/(releases|plugins|sdks))\//;
const GENERATED_FOLDER = /(^|\/)(dist|__generated__|__snapshots__)\//;
const GENERATED_ENDING =
  /(\.pb(\.gw)?\.(go|cc|h|swift)|_pb2(_grpc)?\.pyi?|_pb\.(js|d\.ts|rb)|\.(g|designer)\.cs|\.(g|freezed)\.dart|[._]generated\.\w+|\.([cm]?js|css|d\.ts)\.map|\.snap|\.pbxproj)$/;
const GENERATED_NAME = /^(zz_generated\.|\.pnp\.|(gradlew|mvnw)(\.bat|\.cmd)?$)/;
const GENERATOR_WORD =
  /(^|[/._-])(gen|generated|autogen|codegen|mocks?|pb|protos?|sqlc|stubs?)[/._-]|_string\.go$/i;

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).toLowerCase();
}

function extensionOf(path: string): string {
  const name = nameOf(path);
  return name.includes(".") ? name.slice(name.lastIndexOf(".") + 1) : "";
}

/** With its final slash; empty at the root. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** Why the path alone says that nobody wrote this file for this project. */
export function skipReasonOfName(path: string): SkipReason | null {
  const name = nameOf(path);
  if (LOCK_FILES.has(name) || /\.lock(file)?$/.test(name)) return "lock-file";
  if (VENDORED_FOLDER.test(path)) return "vendored";
  if (/[.-]min\.([cm]?js|css)$/.test(name)) return "minified";
  if (GENERATED_FOLDER.test(path) || GENERATED_ENDING.test(name) || GENERATED_NAME.test(name))
    return "generated";
  return DATA_EXTENSIONS.has(extensionOf(path)) ? "data" : null;
}

export function hasBinaryName(path: string): boolean {
  return BINARY_EXTENSIONS.has(extensionOf(path));
}

export function hasSourceName(path: string): boolean {
  return SOURCE_EXTENSIONS.has(extensionOf(path)) || SOURCE_NAME.test(nameOf(path));
}

export function isDataWhenHuge(path: string): boolean {
  return BULK_EXTENSIONS.has(extensionOf(path)) && !MANIFEST.test(nameOf(path));
}

/** Too weak to skip a file alone, but it bears out a "generated" header. */
export function hintsAtGenerator(path: string): boolean {
  return GENERATOR_WORD.test(path);
}
