# What holds in every language.
framework: common
harmless_without:
  sql: [["'", " "], ["'", "\\"]]
  nosql: [["$"], ["'", '"']]
  shell: [[";", "|", "&", "$", "`"]]
  code: [["(", "'"], ["(", '"']]
  template: [["{", "<", "#"]]
  html: [["<"]]
  path: [["/"], ["."], [".."]]
  redirect: [["/", ":"]]
  url: [["/", ":", "."], ["/", "@", "."]]
  xml: [["<"]]
  xpath: [["'"], ['"']]
  ldap: [["(", ")", "*"]]
  prototype: [["_"], ["__proto__"]]
guards:
  # Such a function may throw, and so guard what follows it.
  validators:
    name: "**.{valid,Valid,check,Check,assert,Assert,ensure,Ensure,verify,Verify}*"
    test: unclear
  required-record: { name: ["**.*{OrFail,OrThrow,_or_404}", "**.find_by!"], test: unclear }
  # A log takes any value, so writing one there checks nothing.
  logging:
    name:
      - "**.{console,log,Log,LOG,logger,Logger,LOGGER,_logger,logging,slog,logrus}.{log,trace,debug,info,warn,error,exception,Log,Trace,Debug,Info,Warn,Error,Print}*"
      - "{log,debug,warn,print,println,puts,error_log,fmt.Print*,java.lang.System.{out,err}.print*,System.Console.Write*}"
    test: harmless
steps:
  # The result is what the function that is passed makes of each element.
  map: { name: ["**.{map,flatMap,flat_map,filter_map,mapNotNull,array_map}"], does: map }
  promise: { name: Promise, does: promise }
  some: { name: "*.{some,any,any?,anyMatch,Any}", does: some }
sanitizers:
  no-prototype: { name: Object.create, for: prototype }
sources:
  view: { name: template.variable, kind: view, doubt: What the template is given was not seen. }
