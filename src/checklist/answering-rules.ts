/** Which rules answer which questions, by name. A team's own rules answer them too when named alike. */
export const RULES = {
  security: /^security\//,
  validation: /validat|sanitiz|mass-assignment|open-redirect|ssrf|deserializ/,
  authorization: /authori[sz]|authenticat|unguarded|permission|access-control|ownership|(^|[/-])auth([/-]|$)/,
  injection: /(?<!dependency-)injection|xss|unescaped-html|path-traversal|(^|[/-])eval([/-]|$)/,
  secrets: /secret|credential|private-key/,
  edgeCases: /^(error-handling|correctness|concurrency)\//,
  /** Rules on removed code: the change dropped something that the old code did. */
  lostBehaviour: /^(?!tests\/).*-removed$/,
  atomicity: /transaction/,
  costs: /^performance\/|n-plus-one|in-loop/,
  migration: /migration/,
  weakTests: /^tests\//,
  noAssertion: /no-assertion|tautolog/,
  emptyTests: /no-assertion|assertion-removed|tautolog|always-true/,
} as const;
