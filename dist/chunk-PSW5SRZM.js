import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as p}from"./chunk-7NOYL7HB.js";import{c as f,d as k,e as $}from"./chunk-UHEOYCAO.js";import{a as i}from"./chunk-P4LSJ7DH.js";var h={feature:"Feature","bug-fix":"Bug fix",refactoring:"Refactoring",dependencies:"Dependencies",config:"Config or infrastructure",docs:"Docs",tests:"Tests"},A=["failed","open","passed"],T={failed:"[ ] **Failed:**",open:"[ ]",passed:"[x]"},I={failed:"FAILED",open:"open  ",passed:"passed"},u={items:12,evidence:2},y="Nothing changed, so there is nothing to ask.";function L(e,t){return`${{markdown:M,summary:S,text:E}[t](e).filter(s=>s!=="").join(`

`)}
`}i(L,"renderChecklist");function M({changeTypeEvidence:e,items:t,gates:n,referrals:s}){return n.length===0?["# Reviewer's checklist",y]:["# Reviewer's checklist",e.map(({type:c,evidence:r})=>`- **${h[c]}.** ${f(r.join(" "))}`).join(`
`),`${g([...t,...n])} An open box is for you to answer: finding nothing is not a pass.`,l("## Questions",d(t)),l("## Ask a specialist",b(s)),l("## Gates",d(n))]}i(M,"documentBlocks");function S({changeTypes:e,items:t,gates:n,referrals:s}){if(n.length===0)return[];let c=m([...t.filter(({state:o})=>o!=="passed"),...n.filter(({state:o})=>o==="failed")]).slice(0,u.items).map(o=>({...o,evidence:R(o.evidence)})),r=e.map(o=>h[o].toLowerCase()).join(", ");return["## Reviewer's checklist",`${r&&`Change type: ${r}. `}${g([...t,...n])} All of them are in \`review-checklist.md\`.`,d(c),s.length>0?`**Ask a specialist:** ${s.map(({topic:o})=>o.toLowerCase()).join("; ")}.`:""]}i(S,"summaryBlocks");function R(e){return e.length>u.evidence?[...e.slice(0,u.evidence),"And more."]:[...e]}i(R,"shorten");function E({changeTypeEvidence:e,items:t,gates:n,referrals:s}){if(n.length===0)return[y];let a=e.map(({type:r,evidence:o})=>`  ${h[r]}. ${p(o.join(" "))}`),c=s.flatMap(({topic:r,evidence:o})=>[`  ${r}`,...o.map(j=>`    ${p(j)}`)]);return[l("Change type",a.join(`
`),`
`),l("Questions",C(t),`
`),l("Ask a specialist",c.join(`
`),`
`),l("Gates",C(n),`
`),g([...t,...n])]}i(E,"textBlocks");function l(e,t,n=`

`){return t===""?"":e+n+t}i(l,"section");function m(e){return A.flatMap(t=>e.filter(n=>n.state===t).map(n=>({...n,state:t})))}i(m,"byState");function w(e){return e.flatMap(({id:t,state:n})=>n==="not-applicable"?t:[]).join(", ")}i(w,"notApplicable");function g(e){let t=i(n=>`${e.filter(s=>s.state===n).length} ${n}`,"amount");return`${t("failed")}, ${t("open")}, ${t("passed")}.`}i(g,"tally");function d(e){let t=m(e).flatMap(({state:s,question:a,evidence:c})=>[`- ${T[s]} ${f(a)}`,...c.map(r=>`  - ${x(r)}`)]),n=w(e);return[...t,...n?["",`Not applicable: ${n}.`]:[]].join(`
`)}i(d,"markdownItems");function b(e){return e.flatMap(({topic:t,evidence:n})=>[`- ${t}`,...n.map(s=>`  - ${x(s)}`)]).join(`
`)}i(b,"markdownReferrals");function x(e){let[t=""]=/^\S+:\d+(?= |$)/.exec(e)??[],[n=""]=/(?<= )https:\/\/\S+\/pull\/\d+#[\w-]+$/.exec(e)??[],s=e.slice(t.length,e.length-n.length);return[k(t),f(s),n&&`(${$("open",n)})`].filter(c=>c!=="").join(" ")}i(x,"markdownEvidence");function C(e){let t=m(e).flatMap(({state:s,question:a,evidence:c})=>[`  ${I[s]}  ${p(a)}`,...c.map(r=>`            ${p(r)}`)]),n=w(e);return[...t,...n?[`  n/a     ${n}`]:[]].join(`
`)}i(C,"textItems");export{L as a,d as b,x as c,C as d};
