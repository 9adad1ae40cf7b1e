import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A real repository in `folder`, which no setting of the user's or the system's reaches. */
export function repository(folder) {
  const env = { ...process.env, GIT_CONFIG_GLOBAL: join(folder, ".git", "none"), GIT_CONFIG_NOSYSTEM: "1" };
  const attempt = (...args) =>
    spawnSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
      cwd: folder,
      env,
      encoding: "utf8",
    });
  function git(...args) {
    const { status, stdout, stderr, error } = attempt(...args);
    if (status !== 0) throw error ?? new Error(stderr);
    return stdout;
  }
  function commit() {
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", "Work");
  }
  git("init", "--quiet", "--initial-branch=main");
  return {
    git,
    commit,
    /** Commits each change on a branch of its own, and merges the branch "harbour" into "main". Gives git's outcome. */
    merge(ours, theirs, ...settings) {
      git("checkout", "--quiet", "-B", "harbour");
      theirs();
      commit();
      git("checkout", "--quiet", "main");
      ours();
      commit();
      return attempt(...settings.flatMap((setting) => ["-c", setting]), "merge", "--no-edit", "harbour");
    },
  };
}

export const rewrite = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));
