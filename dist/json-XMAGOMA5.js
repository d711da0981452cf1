import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-W5QKOBSH.js";import"./chunk-P4LSJ7DH.js";export{a as compactJson,b as renderJson,c as streamJson};
