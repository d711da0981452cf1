"use strict";
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var stdin_exports={};__export(stdin_exports,{rulesNew:()=>rulesNew});module.exports=__toCommonJS(stdin_exports);var import_chunk_7NVV333A=require("./chunk-7NVV333A.js");var import_chunk_5H33KDPQ=require("./chunk-5H33KDPQ.js");var import_chunk_NP5RHRME=require("./chunk-NP5RHRME.js");var import_chunk_IUNUJB5W=require("./chunk-IUNUJB5W.js");var import_chunk_P2IUK2TQ=require("./chunk-P2IUK2TQ.js");var import_chunk_EO3OP6VZ=require("./chunk-EO3OP6VZ.js");var import_chunk_AYZVJMZV=require("./chunk-AYZVJMZV.js");var import_chunk_SFKMMFDZ=require("./chunk-SFKMMFDZ.js");var import_chunk_4N6MVEO5=require("./chunk-4N6MVEO5.js");var import_chunk_A2BDJAHQ=require("./chunk-A2BDJAHQ.js");var import_chunk_4DS55JJO=require("./chunk-4DS55JJO.js");var import_chunk_A6F3RWNO=require("./chunk-A6F3RWNO.js");var import_chunk_DNVNGB3G=require("./chunk-DNVNGB3G.js");var import_chunk_4VSLXS4A=require("./chunk-4VSLXS4A.js");var import_chunk_53S5NKSR=require("./chunk-53S5NKSR.js");var import_chunk_R7UM4MX6=require("./chunk-R7UM4MX6.js");var import_chunk_65HSDJBP=require("./chunk-65HSDJBP.js");var import_chunk_VBV3ISIF=require("./chunk-VBV3ISIF.js");var import_chunk_W5S3CDEL=require("./chunk-W5S3CDEL.js");var import_chunk_URE7IEYO=require("./chunk-URE7IEYO.js");var import_node_fs=require("node:fs");var import_node_path=require("node:path");var FENCE="```",PATTERN_STARTER=`---
description: Use the logger, not the console.
severity: should-fix # or must-fix, or nit
applies_to:
  file_extensions: [.ts, .tsx, .js]
match: # $NAME stands for one piece of code, $$$NAME for any number
  pattern: console.log($$$ARGS)
message: Call \`log.info\` instead.
---
Say here what the rule catches and why it matters. Check the examples with \`diffrule rules test\`:
a bad one has to be reported on the lines that \`line=\` marks.

${FENCE}ts bad line=2
const user = await signIn(form);
console.log(user.id);
${FENCE}

${FENCE}ts good
log.info({ id: user.id });
${FENCE}
`,PROSE_STARTER=`---
description: An error message tells the user what to do next.
severity: should-fix # or must-fix, or nit
grep: # only code that matches is sent to the model
  any: ["throw ", "raise "]
---
An error that a user can see names what went wrong and how to put it right.

${FENCE}ts bad
throw new Error("Invalid input");
${FENCE}

${FENCE}ts good
throw new Error(\`\${port} is not a port. Use a number from 1 to 65535.\`);
${FENCE}
`;function starterRule(given,kind){let name=given.replace(/\.md$/i,"");if(!name.split("/").every(part=>/^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(part))||/(^|\/)readme$/i.test(name))throw(0,import_chunk_VBV3ISIF.usageError)(`"${given}" cannot be a rule's name.`,"Use letters, digits and dashes, after an optional category: logging/no-console.");return{file:`${name}.md`,text:kind==="pattern"?PATTERN_STARTER:PROSE_STARTER}}async function rulesNew(invocation){let{args,flags,root,tree,host}=invocation,settings=invocation.settings(),config=await(0,import_chunk_SFKMMFDZ.loadConfig)(tree,settings.configPath,host,settings.cacheDir),{file,text}=starterRule(args[0]??"",flags.get("prose")?"prose":"pattern"),destination=(0,import_node_path.resolve)(root,settings.ruleDirs[0]??(0,import_chunk_SFKMMFDZ.firstRuleFolder)(config),file),path=invocation.shown(destination);if((0,import_node_fs.existsSync)(destination))throw new import_chunk_VBV3ISIF.DiffruleError("E_RULE_EXISTS",`${path} exists already.`,"Edit it, or choose another name.");return await(0,import_chunk_5H33KDPQ.writeOutputFiles)((0,import_node_path.dirname)(destination),{[(0,import_node_path.basename)(destination)]:text},root),(0,import_chunk_7NVV333A.printReport)(invocation.format,{json:{path},text:()=>`${(0,import_chunk_AYZVJMZV.escapeTerminal)(path)}
`}),(0,import_chunk_P2IUK2TQ.printNotice)("Make it your own, then run `diffrule rules test`, and `diffrule rules backtest` to see how noisy it is."),import_chunk_IUNUJB5W.EXIT.passed}
module.exports={__proto__:module.exports,...Object.fromEntries(Object.entries(module.exports).filter(([,value])=>typeof value=="function"))};
