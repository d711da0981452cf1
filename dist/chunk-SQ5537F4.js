import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as n}from"./chunk-P4LSJ7DH.js";async function s(e,r){let i,t=new Promise((m,o)=>{i=setTimeout(()=>o(new Error(`it did not finish within ${e} s`)),e*1e3)});return Promise.race([r,t]).finally(()=>clearTimeout(i))}n(s,"withinSeconds");export{s as a};
