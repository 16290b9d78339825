import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Sandbox } from "@audit/contracts";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openSandbox, sandboxReadiness } from "./index.js";
import { startHost } from "./testing/start-host.js";

const BUBBLEWRAP = ["/usr/bin/bwrap", "/usr/local/bin/bwrap"].find(existsSync);
if (!BUBBLEWRAP)
  console.warn("Skipping the sandbox's boundary tests: bubblewrap is not installed.");

const ownUid = process.getuid?.() ?? -1;
const users = [{ who: "an ordinary user", uid: ownUid === 0 ? 65533 : ownUid }];
if (ownUid === 0) users.push({ who: "root", uid: 0 });

const scratch = mkdtempSync(join(tmpdir(), "audit-sandbox-fixture-"));
chmodSync(scratch, 0o755);
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function folderWith(parent: string, name: string, files: Record<string, string>): string {
  const folder = join(parent, name);
  mkdirSync(folder);
  chmodSync(folder, 0o777);
  for (const [path, text] of Object.entries(files))
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  return folder;
}

const source = folderWith(scratch, "source", { "index.js": "console.log(require('answer'))" });

function isRunning(marker: string): boolean {
  return readdirSync("/proc").some((name) => {
    try {
      return readFileSync(`/proc/${name}/cmdline`, "utf8") === `sleep\0${marker}\0`;
    } catch {
      return false;
    }
  });
}

describe.skipIf(!BUBBLEWRAP).each(users)("as $who", ({ uid }) => {
  const limits = {
    cpuSeconds: 1.5,
    memoryMegabytes: 128,
    processes: 32,
    diskMegabytes: 4,
    outputBytes: 2000,
  };
  let host: Awaited<ReturnType<typeof startHost>>;
  const run = (command: string, files = {}) => host.run({ command, source, files });
  beforeAll(async () => {
    host = await startHost(uid, { limits });
  });
  afterAll(() => host.stop());

  it("runs a Node kept under a home folder, with dependencies, and hides that home", async () => {
    const modules = folderWith(host.home, "modules", { "answer.js": "module.exports = 42" });
    const command = `node index.js; [ -e ${host.home} ] || echo hidden >/dev/stderr; exit 3`;

    const result = await host.run({ command, source, dependencies: { node_modules: modules } });

    expect(result).toEqual({ exitCode: 3, output: "42\nhidden\n" });
    expect(readdirSync(source)).toEqual(["index.js"]);
  });

  it.skipIf(!existsSync("/usr/bin/python3") || !existsSync("/usr/bin/cc"))(
    "runs the system's Python and C compiler",
    async () => {
      const result = await run('cd ~ && cc main.c && ./a.out; python3 -c "print($? * 2)"', {
        "main.c": "int main(void) { return 21; }",
      });

      expect(result.output).toBe("42\n");
    },
  );

  it("cannot reach a listener on the host, but has a localhost of its own", async () => {
    let connections = 0;
    const listener = createServer(() => connections++).listen(0, "127.0.0.1");
    await once(listener, "listening");
    const { port } = listener.address() as AddressInfo;
    const script = `const net = require("net");
      net.connect(${port}, "127.0.0.1").on("error", (error) => {
        console.log(error.code);
        net.createServer(() => { console.log("own"); process.exit(); }).listen(${port}, () => net.connect(${port}, "localhost"));
      });`;

    const { output } = await run("node ~/net.js", { "net.js": script });
    listener.close();

    expect({ output, connections }).toEqual({ output: "ECONNREFUSED\nown\n", connections: 0 });
  });

  it("passes on none of the host's environment", async () => {
    const { output } = await run("env; cat /proc/1/environ");

    expect(output).toContain("HOME=/scratch");
    expect(output).not.toContain("HOST_ONLY");
  });

  it("writes only to scratch, which does not outlast the command", async () => {
    const first = await run(
      "for at in /src / /etc /dev /tmp; do touch $at/new 2>/dev/null && echo $at; done",
    );

    expect(first.output).toBe("/tmp\n");
    expect((await run("ls /scratch")).output).toBe("");
  });

  it("stops processes that together pass the memory limit", async () => {
    const hold = "node -e 'globalThis.kept = Buffer.alloc(80e6, 1); setTimeout(() => {}, 20000)'";

    expect(await run(`${hold} & ${hold} & wait`)).toMatchObject({
      exitCode: null,
      stoppedBy: "memory",
    });
  });

  it.each([
    ["anonymous", "0x21, -1"],
    ["/dev/zero", "1, fileno $zero"],
  ])("lets no shared %s mapping hold memory out of the host's sight", async (_, kind) => {
    const [mmap, munmap, read] = process.arch === "x64" ? [9, 11, 0] : [222, 215, 63];
    // The one page that stays mapped keeps all of them allocated.
    const script = `open my $zero, "+<", "/dev/zero" or die;
      my $size = 8 << 20;
      for (1 .. 20) {
        my $at = syscall ${mmap}, 0, $size, 3, ${kind}, 0;
        die "refused\\n" if $at == -1;
        syscall ${read}, fileno $zero, $at, $size;
        syscall ${munmap}, $at + 4096, $size - 4096;
      }
      sleep 1; print "held 160 MB";`;

    expect((await run("perl ~/hold.pl", { "hold.pl": script })).output).toBe("refused\n");
  });

  it("refuses one allocation far past the memory limit outright", async () => {
    expect((await run("node -e 'new ArrayBuffer(2e9)'")).output).toContain("allocation failed");
  });

  it("stops processes that together pass the CPU limit", async () => {
    const result = await run("for _ in 1 2 3; do (ulimit -t 1; while :; do :; done) & done; wait");

    expect(result.stoppedBy).toBe("time");
  });

  it("refuses processes past the limit", async () => {
    const script = `const children = Array.from({ length: 48 }, () => require("child_process").spawn("sleep", ["20"]).on("error", () => {}));
      console.log(children.filter((child) => child.pid).length); process.exit();`;

    const started = Number((await run("node ~/many.js", { "many.js": script })).output);

    expect(started).toBeGreaterThan(0);
    expect(started).toBeLessThan(limits.processes);
  });

  it("fills no more than the disk limit, across files", async () => {
    const { output } = await run(
      "cd ~; for name in a b c; do head -c 3M /dev/zero > $name; done 2>/dev/null; cat * | wc -c",
    );

    expect(Number(output)).toBe(4 * 1024 * 1024);
  });

  it("cuts output at its limit", async () => {
    expect(await run("yes | head -c 100000")).toEqual({
      exitCode: null,
      output: "y\n".repeat(1000),
      stoppedBy: "output",
    });
  });

  it("leaves nothing running after the command, or after the host is killed", async () => {
    const marker = `30.${process.pid}${uid}`;
    expect((await run(`setsid sleep ${marker} & exit 0`)).exitCode).toBe(0);
    await expect.poll(() => isRunning(marker), { timeout: 10_000 }).toBe(false);

    void run(`sleep ${marker}`);
    await expect.poll(() => isRunning(marker), { timeout: 10_000 }).toBe(true);
    await host.stop();
    await expect.poll(() => isRunning(marker), { timeout: 10_000 }).toBe(false);
  });
});

describe.skipIf(!BUBBLEWRAP)("a sandbox", () => {
  let sandbox: Sandbox;
  beforeAll(async () => {
    sandbox = await openSandbox({ limits: { timeSeconds: 1 } });
  });

  it("stops at its time limit and keeps the output so far", async () => {
    expect(await sandbox.run({ command: "echo begun; sleep 20", source })).toEqual({
      exitCode: null,
      output: "begun\n",
      stoppedBy: "time",
    });
  });

  it("stops when cancelled", async () => {
    const result = await sandbox.run({
      command: "sleep 20",
      source,
      signal: AbortSignal.timeout(50),
    });

    expect(result.stoppedBy).toBe("cancelled");
  });

  it("reads a private source folder, and follows none of its links out", async () => {
    const own = folderWith(scratch, "private", { "a.txt": "inside\n" });
    symlinkSync(join(source, "index.js"), join(own, "link"));
    chmodSync(own, 0o700);

    expect((await sandbox.run({ command: "cat a.txt link 2>/dev/null", source: own })).output).toBe(
      "inside\n",
    );
  });

  it("refuses names and links that lead elsewhere", async () => {
    symlinkSync(source, join(scratch, "link"));
    const attempt = (extra: object) =>
      expect(sandbox.run({ command: "true", source, ...extra })).rejects;

    await attempt({ dependencies: { a: source, "a/b": source } }).toThrow("only the outer");
    await attempt({ files: { "../command": "" } }).toThrow("plain name");
    await attempt({ dependencies: { "../usr": source } }).toThrow("inside the source");
    await attempt({ dependencies: { node_modules: join(scratch, "link") } }).toThrow("not a link");
  });

  it("is refused when a boundary does not hold", async () => {
    const leaky = `#!/bin/bash\nexec ${BUBBLEWRAP} --unshare-uts "\${@/#--unshare-all/--unshare-pid}"`;
    const bubblewrap = join(folderWith(scratch, "leaky", { bwrap: leaky }), "bwrap");

    await expect(openSandbox({ bubblewrap })).rejects.toThrow(
      "failed its test of network isolation,",
    );
  });
});

it("says how to get bubblewrap when it is missing", async () => {
  const readiness = await sandboxReadiness({ bubblewrap: join(scratch, "absent") });

  expect(readiness).toMatchObject({
    usable: false,
    detail: expect.stringMatching(/apt-get install bubblewrap|needs Linux/),
  });
});

it("refuses a limit of zero", async () => {
  await expect(openSandbox({ limits: { processes: 0 } })).rejects.toThrow("above zero");
});
