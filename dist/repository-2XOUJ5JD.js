import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-27GI3W2N.js";import"./chunk-CWIWCYH7.js";import"./chunk-P4LSJ7DH.js";export{a as findRepository};
