import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as g}from"./chunk-4DHKGRQB.js";import{a as c}from"./chunk-P4LSJ7DH.js";function k(l){let t=l.split(`
`),e=t.pop();return e&&t.push(e.endsWith("\r")?e.slice(0,-1):e),t}c(k,"splitLines");function x(l,t){let e=l==="old"?"added":"removed";return t.lines.filter(n=>n.kind!==e).map(n=>n.text)}c(x,"linesOn");function H(l,t,e){let n=k(t),r=k(e),o=0,i=0,u=c((s,p)=>{if(s>n.length||s<o||s-o!==p-i)return!1;for(;o<s;)if(n[o++]!==r[i++])return!1;return!0},"skipUnchanged"),f=[];for(let s of l){let p=g(s);if(!u(p.old,p.new))return null;let d=[];for(let a of s.lines){let h=a.kind==="added"?r[i++]:n[o++];if(h===void 0||a.kind==="context"&&h!==r[i++])return null;d.push(h===a.text?a:{...a,text:h})}f.push({...s,lines:d})}return u(n.length,r.length)?f:null}c(H,"fitHunks");function b(l,t,e){let n=k(e),r=[],o=0;for(let u of l){let f=g(u)[t],s=x(t,u);if(f>n.length||s.some((p,d)=>p!==n[f+d]))return null;r.push(n.slice(o,f),x(t==="old"?"new":"old",u)),o=f+s.length}let i=[...r,n.slice(o)].flat();return i.length===0?"":`${i.join(`
`)}
`}c(b,"applyHunks");function y(l,t){let e="",n=0;for(let r of l){let o=Math.max(n,g(r)[t]),i=x(t,r);e+=`
`.repeat(o-n)+i.map(u=>`${u}
`).join(""),n=o+i.length}return e}c(y,"textFromHunks");export{H as a,b,y as c};
