import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { promisify } from "node:util";
import { messageOf, truncate } from "@audit/contracts";
import { trustedPath } from "@audit/contracts/node";
import { z } from "zod";

export const MAX_PULL_REQUESTS = 50;
const TIME_LIMIT_MS = 60_000;
const REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?([\w.-]+)(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

const pullRequestSchema = z.object({
  number: z.int(),
  state: z.string(),
  isDraft: z.boolean(),
  headRefName: z.string(),
  baseRefName: z.string(),
  updatedAt: z.string(),
  title: z.string(),
});

/** The latest pull requests of `origin`, one a row, or why they cannot be seen. */
export async function listPullRequests(root: string): Promise<string[] | { problem: string }> {
  const setting = ["config", "--local", "--no-includes", "--get", "remote.origin.url"];
  const url = await outputOf("git", ["-C", root, ...setting]).catch(() => "");
  const [, host, name] = REMOTE.exec(url.trim()) ?? [];
  // The target may name a repository, but only the user names the server.
  const trusted = process.env.GH_HOST || "github.com";
  if (host !== trusted) return { problem: `the remote origin is not on ${trusted}` };
  const fields = Object.keys(pullRequestSchema.shape).join();
  const query = [`--repo=${host}/${name}`, "--state=all", `--limit=${MAX_PULL_REQUESTS}`];
  try {
    const listed = await outputOf("gh", ["pr", "list", ...query, `--json=${fields}`]);
    return z.array(pullRequestSchema).parse(JSON.parse(listed)).map(describe);
  } catch (error) {
    const cause = (error as { stderr?: string }).stderr?.trim() || messageOf(error);
    return { problem: `gh could not list them (${truncate(cause, 200)})` };
  }
}

function describe(request: z.infer<typeof pullRequestSchema>): string {
  const { number, state, isDraft, headRefName, baseRefName, updatedAt, title } = request;
  const facts = `${state}${isDraft ? " draft" : ""}, updated ${updatedAt.slice(0, 10)}`;
  return `PR ${number} (${facts}) ${headRefName} into ${baseRefName}: ${title}`;
}

/** Runs outside the target, whose settings and programs would otherwise take effect. */
async function outputOf(program: string, words: string[]): Promise<string> {
  const options = {
    cwd: homedir(),
    env: { ...process.env, PATH: trustedPath() },
    timeout: TIME_LIMIT_MS,
  };
  return (await promisify(execFile)(program, words, options)).stdout;
}
