import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as l}from"./chunk-P4LSJ7DH.js";function t(e,r={}){return{kind:e,number:null,title:null,author:null,branch:null,base:null,headSha:null,mergeBaseSha:null,commits:[],description:"",labels:[],repositoryUrl:null,...r}}l(t,"newTarget");export{t as a};
