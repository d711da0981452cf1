framework: python-xml
language: python
documentation: https://docs.python.org/3/library/xml.html#xml-security

types:
  # Neither the standard library nor lxml 5 reads external entities unless it is told to.
  sax-entities:
    name: xml.sax.make_parser.setFeature
    if:
      - { argument: 0, type: [xml.sax.handler.feature_external_ges, xml.sax.handler.feature_external_pes] }
      - { argument: 1, is: [true, 1] }
    becomes: xml.ResolvingParser
  lxml-entities:
    name: lxml.etree.XMLParser
    if: { argument: resolve_entities, is: true }
    is: xml.ResolvingParser

sinks:
  with-parser:
    name:
      [
        "xml.dom.{minidom,pulldom}.{parse,parseString}",
        "lxml.{etree,objectify}.{parse,fromstring,fromstringlist,XML}",
      ]
    kind: xml
    reads: contents
    if: { argument: [parser, 1], type: xml.ResolvingParser }
  parser: { name: "xml.ResolvingParser.{parse,feed}", kind: xml, reads: contents }
  lxml-iterparse:
    name: lxml.etree.iterparse
    kind: xml
    reads: contents
    if: { argument: resolve_entities, is: true }
  xpath:
    name: ["lxml.**.xpath", "lxml.etree.{XPath,ETXPath}", "*.xpath", elementpath.Selector]
    kind: xpath
  elementpath: { name: "elementpath.{select,iter_select}", kind: xpath, argument: [1, path] }
  find:
    name: "{lxml.etree,xml.etree.ElementTree}.**.{find,findall,findtext,iterfind}"
    kind: xpath
    text: '\['
    doubt: This search knows only a small part of XPath, and whether that can reach anything private is not known.

sanitizers:
  nodes: { name: ["lxml.**.xpath", "*.xpath", "lxml.etree.XPath", "elementpath.{select,iter_select}"] }
