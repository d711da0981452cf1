import { execFileSync } from "node:child_process";
import { GIT_ENV } from "./repository.js";

const STATUSES = { A: "added", D: "removed", M: "modified", R: "renamed", C: "copied", T: "changed" };

/** A git repository's content in the shapes of GitHub's API. */
export function githubObjects(root) {
  const run = (args, input) =>
    execFileSync("git", args, {
      cwd: root,
      env: { ...process.env, ...GIT_ENV },
      input,
      stdio: "pipe",
      maxBuffer: 1 << 30,
    });
  const text = (...args) => run(args).toString();
  const records = (...args) =>
    text(...args)
      .split("\0")
      .slice(0, -1);
  const diff = (from, to) => run(["diff", "-M", "-C", from, to]);

  function resolve(name) {
    try {
      return text("rev-parse", "--verify", "--quiet", name).trim();
    } catch {
      return null;
    }
  }

  /** The entries of "list files", without their patches. */
  function changes(from, to) {
    const fields = records("diff", "-M", "-C", "--raw", "--no-abbrev", "-z", from, to);
    const files = [];
    for (let at = 0; at < fields.length; ) {
      const [, , oldSha, newSha, letters] = fields[at++].split(" ");
      const status = STATUSES[letters[0]];
      const previous = "RC".includes(letters[0]) ? { previous_filename: fields[at++] } : {};
      files.push({
        sha: status === "removed" ? oldSha : newSha,
        filename: fields[at++],
        status,
        ...previous,
      });
    }
    return files;
  }

  function files(from, to, patchLines) {
    const sections = diff(from, to)
      .toString()
      .split(/^diff --git /m)
      .slice(1);
    let at = 0;
    return changes(from, to).map((file) => {
      // git prints a change of type as a deletion and an addition.
      const own = sections.slice(at, at + (file.status === "changed" ? 2 : 1));
      at += own.length;
      const lines = own.flatMap((section) => /^@@ .*/ms.exec(section)?.[0].slice(0, -1).split("\n") ?? []);
      const additions = lines.filter((line) => line[0] === "+").length;
      const deletions = lines.filter((line) => line[0] === "-").length;
      const patch = lines.length > 0 && lines.length <= patchLines ? { patch: lines.join("\n") } : {};
      return { ...file, additions, deletions, changes: additions + deletions, ...patch };
    });
  }

  function commits(range) {
    return records("log", "--reverse", "-z", "--format=%H%n%P%n%cI%n%B", range).map((record) => {
      const [sha, parents, date, ...message] = record.split("\n");
      return {
        sha,
        parents: parents.split(" ").map((parent) => ({ sha: parent })),
        commit: { message: message.join("\n").trim(), author: { date }, committer: { date } },
      };
    });
  }

  function tree(sha, recursive) {
    return records("ls-tree", "-z", "-l", ...(recursive ? ["-r", "-t"] : []), sha).map((record) => {
      const [, mode, type, id, size, path] = /^(\d+) (\w+) (\w+) +(\S+)\t(.*)$/s.exec(record);
      return { path, mode, type, sha: id, ...(type === "blob" ? { size: Number(size) } : {}) };
    });
  }

  /** Null for an object that does not exist. */
  function blobs(shas) {
    const output = run(["cat-file", "--batch"], `${shas.join("\n")}\n`);
    let at = 0;
    return shas.map(() => {
      const start = output.indexOf("\n", at) + 1;
      const size = Number(output.toString("latin1", at, start).split(" ")[2]);
      at = Number.isNaN(size) ? start : start + size + 1;
      return Number.isNaN(size) ? null : output.subarray(start, start + size);
    });
  }

  const mergeBase = (base, head) => text("merge-base", base, head).trim();
  return { resolve, mergeBase, diff, changes, files, commits, tree, blobs };
}
