import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o,b as i,c as p,d as a,g as c}from"./chunk-UHEOYCAO.js";import{a as r}from"./chunk-P4LSJ7DH.js";function d(n){return p(n,{inTable:!0})}r(d,"tableProse");function f(n){return n.includes("|")?i(n):a(n)}r(f,"tableCode");function m(n,e){return[n,n.map(()=>"---"),...e].map(t=>`| ${t.join(" | ")} |`).join(`
`)}r(m,"markdownTable");function k(n,e="",t=""){let s="`".repeat(Math.max(3,c(n)+1));return`${s}${e}
${o(n)}
${s}`.replace(/^/gm,t)}r(k,"codeBlock");function M(n){return o(n).replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`)}r(M,"escapeHtml");function g(n){return o(n).replace(/#[\p{Cf}\p{M}]*#[\p{Cf}\p{M}]*\[/gu,"## [").replace(/^((?:[^\S\n]|[\p{Cf}\p{M}])*):[\p{Cf}\p{M}]*:/gmu,"$1: :")}r(g,"escapeLog");function C(n){return g(n.replace(/\r?\n/g," "))}r(C,"escapeTerminal");export{d as a,f as b,m as c,k as d,M as e,g as f,C as g};
