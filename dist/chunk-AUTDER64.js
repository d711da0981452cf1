import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Ja as t,Qb as e,wc as r}from"./chunk-PH4DBRPB.js";var i=5,s="A dry run makes no model call.",n=r({calls:e(),cacheHits:e(),inputTokens:e(),outputTokens:e(),costUsd:e().nullable()}),a=n.extend({rule:t(),pairs:e()});export{i as a,s as b,n as c,a as d};
