framework: browser
language: [javascript, typescript]
documentation: https://developer.mozilla.org/docs/Web/API
types:
  location: { name: [window.location, document.location, "{self,top,parent}.location"], is: location }
  document: { name: window.document, is: document }
  message:
    name: [addEventListener, "*.addEventListener"]
    if: { argument: 0, is: message }
    callback: MessageEvent
sources:
  query: { name: "location.{search,hash}", kind: page }
  # It starts with the page's own origin.
  address:
    name: ["location.{href,toString}", "document.{URL,documentURI,baseURI}"]
    kind: page
    safe_for: [redirect, url]
  referrer: { name: [document.referrer, window.name], kind: page, safe_for: redirect }
  message: { name: MessageEvent.data, kind: page }
  typed:
    name: "*.{target,currentTarget}.value"
    kind: page
    safe_for: [redirect, url]
    doubt: Users type it themselves, and whether anybody else can fill it in is not known.
  element-text:
    name: ["document.**.{value,textContent,innerText,getAttribute,dataset}"]
    kind: element
sinks:
  inner-html: { name: "*.{innerHTML,outerHTML,srcdoc}", kind: html, at: assignment }
  adjacent-html: { name: "*.insertAdjacentHTML", kind: html, argument: 1 }
  fragment: { name: "*.{createContextualFragment,setHTMLUnsafe}", kind: html }
  write: { name: ["document.{write,writeln}", "*.document.{write,writeln}"], kind: html }
  go-to: { name: [location.href, window.location, document.location], kind: redirect, at: assignment }
  navigate: { name: ["location.{assign,replace}", window.open], kind: redirect }
  timer:
    name: [setTimeout, setInterval, "window.{setTimeout,setInterval}"]
    kind: code
    refuses: [parameter, request]
sanitizers:
  element: { name: ["document.{getElement*,querySelector*,createElement*,createTextNode}"] }
  object-address: { name: URL.createObjectURL }
