import type { LanguageId } from "../languages/index.js";
import type { Module } from "./program.js";

/** Where languages give the same term different meanings. */
export interface Traits {
  /** A bare name may be a member of `this`. */
  hasImplicitThis?: boolean;
  /** Top-level names of other files are in scope without an import. */
  sharesNames?: boolean;
  /** A function of any file that was loaded can be called, whichever file that is. */
  hasGlobalFunctions?: boolean;
  /** A type's methods may stand in other files of its package. */
  hasLooseMethods?: boolean;
  /** A name that nothing declares came from a wildcard import, so `redirect` may be `flask.redirect`. */
  hasLooseNames?: boolean;
  /** A function fails by returning something that is not null. */
  returnsErrors?: boolean;
  /** `^` and `$` match at every line, so they anchor nothing. */
  hasLineAnchors?: boolean;
  /** A regex is a string such as `"/a/i"`. */
  hasDelimitedRegexes?: boolean;
  /** Methods are named like types. */
  hasCapitalMethods?: boolean;
  /** Web frameworks fill a route's parameter of any class of the project from the request. */
  bindsClasses?: boolean;
  /** A declared type is the whole truth, so a name's convention adds nothing to it. */
  hasSureTypes?: boolean;
  /** Going over a map gives its keys. */
  iteratesKeys?: boolean;
  /** Properties are no calls, so a call without arguments is no getter. */
  hasProperties?: boolean;
  /** A library's name always follows its package's, so a bare one with a capital is the project's. */
  qualifiesLibraries?: boolean;
  /** A method is called by its bare name. */
  callsByName?: boolean;
  /** A route's call lists middleware before its handler, and that is where requests are validated. */
  routesTakeMiddleware?: boolean;
  /** The method by which a class is constructed. */
  constructs?: string;
}

const TRAITS: Partial<Record<LanguageId, Traits>> = {
  javascript: { routesTakeMiddleware: true },
  typescript: { routesTakeMiddleware: true },
  tsx: { routesTakeMiddleware: true },
  python: { iteratesKeys: true, hasLooseNames: true },
  go: {
    qualifiesLibraries: true,
    hasSureTypes: true,
    sharesNames: true,
    hasLooseMethods: true,
    returnsErrors: true,
  },
  java: { hasSureTypes: true, bindsClasses: true, hasImplicitThis: true, sharesNames: true },
  kotlin: {
    hasSureTypes: true,
    hasProperties: true,
    bindsClasses: true,
    hasImplicitThis: true,
    sharesNames: true,
  },
  csharp: {
    hasSureTypes: true,
    hasProperties: true,
    bindsClasses: true,
    hasCapitalMethods: true,
    hasImplicitThis: true,
    sharesNames: true,
  },
  php: { hasSureTypes: true, sharesNames: true, hasGlobalFunctions: true, hasDelimitedRegexes: true },
  ruby: {
    hasImplicitThis: true,
    sharesNames: true,
    hasLineAnchors: true,
    callsByName: true,
    constructs: "new",
  },
};

export const traitsOf = (language: LanguageId): Traits => TRAITS[language] ?? {};

/** The functions of a file that any other can call without an import, as in PHP. */
export function globalFunctionsOf({ language, body }: Module): string[] {
  if (!traitsOf(language).hasGlobalFunctions) return [];
  return body.flatMap((term) => (term.is === "declare" && term.value?.is === "function" ? term.name : []));
}
