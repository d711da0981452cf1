import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-FTBJT4KY.js";import"./chunk-WV5VD6O7.js";import"./chunk-MIUTX35K.js";import"./chunk-CWIWCYH7.js";import"./chunk-PH4DBRPB.js";import"./chunk-P4LSJ7DH.js";export{a as openModel};
