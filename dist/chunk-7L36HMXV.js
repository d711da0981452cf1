import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Qb as e,Sc as t,wc as i}from"./chunk-PH4DBRPB.js";var r=["high","medium","low"],s=t(r),m=i({lines_changed:e(),files_changed:e(),estimated_minutes:e(),effort:t(["small","medium","large"])});export{r as a,s as b,m as c};
