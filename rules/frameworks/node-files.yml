framework: node-files
language: [javascript, typescript]
documentation: https://nodejs.org/api/fs.html
types:
  fs: { variable: [fs, fse, fsp, xfs], is: fs }
  path: { name: ["path.{posix,win32}", "path/{posix,win32}", upath, pathe], is: path }
  twins:
    name: [fs.promises, fs/promises, fs-extra, fs-extra.promises, graceful-fs, mz/fs, mz.fs, fs-promise]
    is: fs
  listing: { name: fs.readdir, callback: [Error, fs.Listing] }
sources:
  # Whoever can put a file there chooses its name.
  listing: { name: [fs.Listing, "fs.{readdir,readdirSync}"], kind: file-name }
sinks:
  read: { name: "fs.{readFile*,readdir*,readlink*,readJson*,readJSON*,open*,createReadStream}", kind: path }
  inspect: { name: "fs.{stat,statSync,statAsync,lstat*,exists*,pathExists*}", kind: path }
  write:
    name: "fs.{writeFile*,writeJson*,writeJSON*,appendFile*,output*,createWriteStream,truncate*}"
    kind: path
  create: { name: ["fs.{mkdir*,ensure*}", mkdirp, "mkdirp.{sync,mkdirp*}", make-dir], kind: path }
  remove:
    name: ["fs.{unlink*,rm*,remove*,emptyDir*,chmod*,chown*}", rimraf, "rimraf.{sync,rimraf*}"]
    kind: path
  copy-from: { name: "fs.{copy*,cp,cpSync,rename*,move*,link*}", kind: path }
  copy-to: { name: "fs.{copy*,cp,cpSync,rename*,move*,link*,symlink*}", kind: path, argument: 1 }
  fstream: { name: "fstream.{Reader,Writer}", kind: path, key: path }
  other-runtimes:
    name: ["Bun.{file,write}", "Deno.{open*,read*File*,readDir*,write*File*,remove*,mkdir*}"]
    kind: path
sanitizers:
  last-part:
    name: ["path.{basename,extname}", "path.parse.{base,name,ext}"]
    for: path
  # These also take out angle brackets and double quotes.
  file-name: { name: [sanitize-filename, filenamify], for: [path, html] }
  contents:
    name: "fs.{readFile*,readdir*,readJson*,readJSON*,createReadStream,createWriteStream,open*,stat*,lstat*}"
  media-type: { name: ["{mime,mime-types}.**"] }
  resolve-inside: { name: resolve-path, for: path }
guards:
  inside: { name: [path-is-inside, is-path-inside], for: path }
  exists:
    name:
      [
        "fs.{exists*,pathExists*,access*,stat*,lstat*}",
        "{mime,mime-types}.**",
        path.isAbsolute,
        "*.{isFile,isDirectory,isSymbolicLink}",
      ]
    test: harmless
steps:
  join: { name: "path.{join,resolve}", does: join-path }
  normalize: { name: ["path.{join,resolve,normalize}", "fs.realpath*"], does: normalize }
  relative: { name: path.relative, does: normalize, from: 1 }
  piece: { name: "path.{basename,extname}", does: part, from: 0 }
  parts: { name: "path.{dirname,parse,format}", from: 0 }
  slashes: { name: [slash, normalize-path], from: 0 }
