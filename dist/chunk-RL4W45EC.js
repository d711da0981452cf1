import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as r}from"./chunk-P4LSJ7DH.js";function p(s,m){let e=new Map;for(let t of s){let o=m(t),n=e.get(o);n===void 0?e.set(o,[t]):n.push(t)}return e}r(p,"groupBy");export{p as a};
