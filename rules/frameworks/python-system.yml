framework: python-system
language: python
documentation: https://docs.python.org/3/library/security_warnings.html

sinks:
  shell:
    name:
      [
        "os.{system,popen}",
        "subprocess.{getoutput,getstatusoutput}",
        "asyncio.{,subprocess.}create_subprocess_shell",
      ]
    kind: shell
    argument: [0, cmd, command]
  subprocess-shell:
    name: &subprocess "subprocess.{run,call,check_call,check_output,Popen}"
    kind: shell
    argument: [0, args]
    if: &in-shell { argument: shell, is: true }
  # Without a shell, a line of words starts with its program, and the rest are only arguments.
  subprocess:
    name: *subprocess
    kind: shell
    argument: [0, args]
    reads: command
    text: '^([^\x00]|\x00([^ ]|$))'
    unless: [*in-shell, { argument: [0, args], matches: '^[\w./-]+ ' }]
  program:
    name: ["os.{exec*,posix_spawn*,startfile}", "asyncio.{,subprocess.}create_subprocess_exec", "pty.spawn"]
    kind: shell
    reads: command
  remote-shell:
    name: ["*.exec_command", "pexpect.{run,spawn}", "{fabric.Connection,invoke}.{run,sudo}"]
    kind: shell

  eval:
    name:
      - "{,builtins.}{eval,exec}"
      - execfile
      - "code.Interactive*.{runsource,push}"
      - pandas.eval
      - "PIL.ImageMath.{eval,unsafe_eval}"
    kind: code

  pickle:
    name:
      [
        "{pickle,cPickle,_pickle,dill,cloudpickle,marshal}.{load,loads}",
        "{pickle,dill}.Unpickler",
        jsonpickle.decode,
      ]
    kind: deserialization
    reads: contents
  pickled-data:
    name: [pandas.read_pickle, joblib.load, shelve.open]
    kind: deserialization
    reads: contents
  pickled-array:
    name: numpy.load
    kind: deserialization
    reads: contents
    if: { argument: allow_pickle, is: true }
  pickled-model:
    name: torch.load
    kind: deserialization
    reads: contents
    if: { argument: weights_only, is: false }

  open:
    name: [open, "{io,codecs,os,gzip,bz2,lzma,aiofiles}.open", io.FileIO]
    kind: path
    argument: [0, file, filename]
  change-file:
    name:
      [
        "os.{remove,unlink,rmdir,removedirs,mkdir,makedirs,chmod,chown,truncate}",
        shutil.rmtree,
        "aiofiles.os.{remove,mkdir}",
      ]
    kind: path
  list-folder: { name: ["os.{listdir,scandir,walk}", "glob.{glob,iglob}"], kind: path }
  probe: { name: "os.path.{exists,isfile}", kind: path, provisional: true, text: &below-root '/\x00' }
  probe-object:
    name: "pathlib.Path.**.{exists,is_file}"
    kind: path
    argument: receiver
    provisional: true
    text: *below-root
  move-from:
    name: &move ["os.{rename,renames,replace,link,symlink}", "shutil.{copy,copy2,copyfile,copytree,move}"]
    kind: path
    argument: [0, src]
  move-to: { name: *move, kind: path, argument: [1, dst] }
  path-object:
    name:
      - "*.{read_text,read_bytes,write_text,write_bytes,iterdir,unlink,rmdir}"
      - "pathlib.Path.**.{open,mkdir,touch,rename,glob,rglob,chmod}"
    kind: path
    argument: receiver

sanitizers:
  shell-quote: { name: ["{shlex,pipes}.quote", shlex.join, subprocess.list2cmdline], for: shell }
  base-name:
    name: ["{os.path,posixpath,ntpath}.{basename,splitext}", "pathlib.*Path.**.{name,stem,suffix}"]
    for: path
  path-piece: { name: "*.{split,rsplit,rpartition}", if: { argument: 0, is: ["/", "."] }, for: path }
  # What a file holds or a program prints is not its name.
  file-contents:
    name:
      - open
      - "{io,codecs,gzip,aiofiles}.open"
      - "*.{read_text,read_bytes}"
      - "os.{listdir,stat,getenv}"
      - "os.path.get*"
      - subprocess.*
  file-type: { name: "mimetypes.guess_*" }
  temporary-file: { name: "tempfile.*" }

guards:
  exists:
    name:
      [
        "os.path.{exists,lexists,isfile,isdir,islink,isabs}",
        os.access,
        "{*,pathlib.Path.**}.{exists,is_file,is_dir}",
      ]
    test: harmless
  # It has no other use than to compare the result with the root.
  common-root: { name: "os.path.{commonpath,commonprefix}", for: path, passes: returns }
  under-root: { name: "*.is_relative_to", test: prefix, value: receiver, against: 0 }
  relative-to-root: { name: "*.relative_to", value: receiver, for: path, passes: returns }

steps:
  join-path:
    name: ["{os.path,posixpath}.join", "pathlib.{,Pure}{,Posix}Path", "*.joinpath"]
    does: join-path
  normalize: { name: "{os.path,posixpath}.{abspath,realpath,normpath}", does: normalize }
  resolve: { name: "*.resolve", does: normalize, from: receiver }
  same-path:
    name: ["os.{fspath,fsdecode,fsencode}", "os.path.{expanduser,expandvars,normcase,relpath}"]
    from: 0
  same-path-object: { name: "*.{absolute,expanduser,as_posix,with_suffix,with_name}" }
  path-piece: { name: "{os.path,posixpath}.{dirname,basename,split,splitext}", does: part }
  path-object-piece: { name: "pathlib.*Path.**.{name,stem,suffix}", does: part, from: receiver }
  split-command: { name: shlex.split }
  compile: { name: compile, from: 0 }
  exit: { name: [sys.exit, os._exit, exit, quit], does: exit }
