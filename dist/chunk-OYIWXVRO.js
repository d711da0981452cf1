import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var e=["method","initializer","deinitializer","interface","extension","properties","constants","imports","pragma","test","other"];export{e as a};
