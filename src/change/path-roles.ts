const TEST_FOLDER =
  /(^|\/)(tests?|__tests__|__mocks__|specs?|e2e|testdata|fixtures|[\w.-]*[._-](tests?|specs))\//i;
const CAMEL_TEST_FOLDER = /(^|\/)[\w. ]*[a-z ](Tests?|Specs)\//;
const TEST_FILE =
  /(^|\/)(test[_-][^/]*|conftest\.py|tests?\.\w+|[^/]*[._-](tests?|spec|cy|unittest)(-d)?\.\w+)$/i;
const CAMEL_TEST_FILE =
  /[a-z\d](Tests?|TestCase|Spec|IT)\.(java|kts?|swift|cs|php|mm?|h|cpp|cc|scala|groovy)$/;
const DOC_FILE =
  /\.(md|mdx|markdown|rst|adoc|rdoc)$|(^|\/)(readme|changelog|changes|history|licen[cs]e|authors|contributing|notice)(\.txt)?$/i;
const DOC_FOLDER = /(^|\/)(docs?|documentation)\//i;

/** Every rule asks about every segment's path, one file after another. */
let lastAnswer = { path: "", isTest: false };

/** Whether the path names a test, or something that only tests use. */
export function isTestPath(path: string): boolean {
  if (path !== lastAnswer.path)
    lastAnswer = {
      path,
      isTest: [TEST_FOLDER, CAMEL_TEST_FOLDER, TEST_FILE, CAMEL_TEST_FILE].some((form) => form.test(path)),
    };
  return lastAnswer.isTest;
}

export function isDocPath(path: string): boolean {
  return DOC_FILE.test(path) || DOC_FOLDER.test(path);
}

export function isWorkflowPath(path: string): boolean {
  return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}
