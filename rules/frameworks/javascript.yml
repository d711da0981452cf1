framework: javascript
language: [javascript, typescript]
documentation: https://developer.mozilla.org/docs/Web/JavaScript/Reference/Global_Objects
sinks:
  eval: { name: [eval, "{window,global,globalThis}.eval"], kind: code }
  function:
    name: [Function, AsyncFunction, "{window,global,globalThis}.Function"]
    kind: code
    argument: any
  nested-key: { name: operator.nestedKeyAssignment, kind: prototype }
sanitizers:
  number: { name: [Number, parseInt, parseFloat, BigInt, Boolean, "Number.{parseInt,parseFloat}", "Math.*"] }
  # `enum` stands for a union of literal types.
  type: { name: [number, bigint, boolean, enum] }
  date: { name: [Date, "Date.*", "Intl.**.format", "*.{toISOString,toUTCString,toLocaleDateString,getTime}"] }
  count:
    name: "*.{length,size,toFixed,toPrecision,charCodeAt,codePointAt,findIndex,lastIndexOf,localeCompare}"
  component:
    name: [encodeURIComponent, window.encodeURIComponent]
    for: [html, path, redirect, url, nosql, xml]
  address: { name: [encodeURI, escape], for: html }
  base64: { name: [btoa, window.btoa], for: [html, sql, shell, code, nosql] }
  json: { name: JSON.stringify, for: [code, nosql, unmarked-html] }
  text:
    name:
      - "{String,decodeURI,decodeURIComponent}"
      - "*.{toString,to*LowerCase,to*UpperCase,trim*,replace,replaceAll,split,substring,substr}"
    for: nosql
guards:
  includes: { name: "*.{includes,has,hasOwnProperty}", test: contains, value: receiver, against: 0 }
  has-own:
    name: [Object.hasOwn, Reflect.has, "*.hasOwnProperty.call", hasOwnProperty.call]
    test: contains
    against: 1
  index-of: { name: "*.{indexOf,search}", test: index, value: receiver, against: 0 }
  starts-with: { name: "*.startsWith", test: prefix, value: receiver, against: 0 }
  test: { name: "*.test", test: matches, against: receiver }
  exec: { name: "*.exec", if: { argument: 0 }, test: matches, against: receiver }
  match: { name: "*.match", test: matches, value: receiver, against: 0 }
  is-number:
    name: ["Number.{isInteger,isSafeInteger,isFinite}", isFinite, "typeof.{number,bigint,boolean,undefined}"]
  is-nan: { name: isNaN, passes: "false" }
  is-string: { name: typeof.string, for: nosql }
  # An object from a request has no such method, so the call throws.
  used-as-text: { name: "*.{to*LowerCase,to*UpperCase}", value: receiver, for: nosql, passes: returns }
  is-object: { name: typeof.object, for: nosql, passes: "false" }
  # These stop at the first letter, so "1; rm" passes.
  leading-number: { name: [parseInt, parseFloat, "Number.{parseInt,parseFloat}"], test: harmless }
  shape: { name: [Array.isArray, Number.isNaN, "typeof.{function,symbol}", "*.endsWith"], test: harmless }
steps:
  same-text:
    name: "*.{toString,valueOf,trim*,to*LowerCase,to*UpperCase,normalize,padStart,padEnd,repeat}"
    from: receiver
  same-items: { name: "*.{filter,sort,toSorted,reverse,toReversed,flat,values,keys,entries}", from: receiver }
  conversion:
    name:
      [
        String,
        structuredClone,
        "Array.from",
        "Object.{freeze,seal,fromEntries}",
        "Promise.{resolve,all,race,any}",
        Set,
        Map,
      ]
    from: 0
  piece:
    name: "*.{slice,substring,substr,split,charAt,at,match,matchAll,find,findLast,pop,shift,splice}"
    does: part
    from: receiver
  borrowed: { name: ["*.slice.call", "*.prototype.slice.call"], from: 0 }
  listing: { name: "Object.{keys,values,entries,getOwnPropertyNames}", does: part, from: 0 }
  stringify: { name: JSON.stringify, does: wrap, from: 0 }
  decode:
    name:
      [
        decodeURIComponent,
        decodeURI,
        unescape,
        atob,
        JSON.parse,
        "window.{decodeURI*,unescape,atob}",
        TextDecoder.decode,
      ]
    does: decode
    from: 0
  concat: { name: "*.concat", does: concat }
  join: { name: "*.join", does: join }
  replace: { name: "*.replace", does: replace, every: false }
  replace-all: { name: "*.replaceAll", does: replace }
  regex: { name: RegExp, does: regex }
  list: { name: [Array, Array.of], does: list }
  push: { name: "*.{push,unshift}", does: append, from: any }
  add: { name: Set.add, does: append, from: 0 }
  set: { name: "{Map,WeakMap}.set", does: put, from: 1 }
  get: { name: ["{Map,WeakMap}.get", "*.{get,getAll}"], does: get }
  delete: { name: "{Map,WeakMap}.delete", does: remove }
  assign: { name: Object.assign, does: fill, into: 0 }
  error: { name: [Error, TypeError, RangeError], does: wrap }
