import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-7WDEYIJO.js";import"./chunk-25A63FXV.js";import"./chunk-CWIWCYH7.js";import"./chunk-P4LSJ7DH.js";export{a as connectGitHub,c as openMergeGroup,b as openPullRequest};
