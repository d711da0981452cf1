framework: ruby-system
language: ruby
documentation: https://docs.ruby-lang.org/en/master/command_injection_rdoc.html

sinks:
  backticks: { name: backticks, kind: shell }
  # With a second argument no shell runs, and only the program's name counts.
  command-line:
    name: &run ["{,Kernel.}{system,exec,spawn}", Process.spawn, PTY.spawn, "Open3.{popen*,capture*}"]
    kind: shell
    unless: { argument: 1 }
  program: { name: *run, kind: shell, argument: any, reads: command, if: { argument: 1 } }
  pipe: { name: [IO.popen, "Open3.pipeline*"], kind: shell }
  # A name that starts with `|` is a command.
  kernel-open: { name: "{,Kernel.}open", kind: path }

  eval: { name: ["{,Kernel.}eval", "{,*.}instance_eval", binding.eval], kind: code }
  # With a file's name or a `def`, it defines methods while the class loads.
  define:
    name: "{,*.}{class,module}_eval"
    kind: code
    unless: [{ argument: 1 }, { argument: 0, matches: '\bdef\s' }]
  erb: { name: [ERB, "{Erubi,Haml}.Engine", Erubis.Eruby], kind: template }

  marshal:
    name: ["Marshal.{load,restore}", "{YAML,Psych}.{unsafe_load,load_stream}", Oj.object_load]
    kind: deserialization
    reads: contents

  file:
    name:
      - File
      - "{File,IO}.{open,read,binread,readlines,foreach,write,binwrite,delete,unlink,truncate}"
      - "{CSV,YAML}.{read,open,foreach,load_file}"
      - "Dir.{glob,entries,children,each_child,foreach,mkdir,rmdir,delete}"
      - "FileUtils.{rm*,remove*,mkdir*,mkpath,makedirs,touch}"
    kind: path
  move-from:
    name: &move ["File.{rename,link,symlink}", "FileUtils.{cp*,copy*,mv,move,ln*,install}"]
    kind: path
  move-to: { name: *move, kind: path, argument: 1 }
  pathname:
    name: "{Pathname,Rails.root}.**.{read,binread,write,binwrite,open,delete,unlink,rmtree,children}"
    kind: path
    argument: receiver

sanitizers:
  shell-escape:
    name: ["Shellwords.{escape,shellescape,join,shelljoin}", "*.{shellescape,shelljoin}"]
    for: shell
  base-name: { name: ["File.{basename,extname}", "*.{basename,extname}"], for: path }
  path-piece: { name: "*.{split,rpartition}", if: { argument: 0, is: ["/", "."] }, for: path }
  # What a file holds or a program prints is not its name.
  file-contents:
    name:
      [
        File,
        "{File,IO}.{open,read,binread,readlines,size,mtime}",
        backticks,
        "Open3.*",
        "Tempfile{,.create,.open}",
      ]
  block: { name: Proc }

guards:
  exists:
    name: ["{File,Dir}.{exist?,exists?,file?,directory?,readable?}", "*.{exist?,file?,directory?}"]
    test: harmless

steps:
  join-path: { name: [File.join, Pathname, "{Pathname,Rails.root}.**.join"], does: join-path }
  normalize:
    name: ["File.{expand_path,realpath,absolute_path}", "*.{expand_path,realpath,cleanpath}"]
    does: normalize
  piece: { name: "File.{dirname,basename,extname}", does: part }
  pathname-piece: { name: "*.{basename,extname}", does: part, from: receiver }
  exit: { name: ["{,Kernel.}{exit,exit!,abort,throw}"], does: exit }
