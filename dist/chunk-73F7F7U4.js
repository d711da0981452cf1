import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Sc as r}from"./chunk-PH4DBRPB.js";import{a as t}from"./chunk-P4LSJ7DH.js";var e=["must-fix","should-fix","nit"],s=r(e);function f(i,o){return e.indexOf(i)-e.indexOf(o)}t(f,"compareSeverity");export{e as a,s as b,f as c};
