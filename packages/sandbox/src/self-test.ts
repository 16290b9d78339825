import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type SandboxResult, shellWord, terminalText, truncate } from "@audit/contracts";
import { ENVIRONMENT } from "./command-line.js";
import { resolveLimits, type SandboxLimits } from "./limits.js";
import { type Isolation, runIsolated } from "./run-isolated.js";

/** A small attempt to cross one boundary. Each does no harm, and ends by itself, if it succeeds. */
interface Probe {
  property: string;
  command: string;
  limits?: Partial<SandboxLimits>;
  /** How the command must be stopped. Without this it must print `held`. */
  stoppedBy?: SandboxResult["stoppedBy"];
  /** What the host itself must observe. */
  outside?: () => boolean;
}

const LIMIT_PROBES: Probe[] = [
  {
    property: "the time limit",
    limits: { timeSeconds: 0.05 },
    command: "sleep 10",
    stoppedBy: "time",
  },
  {
    property: "the CPU limit",
    limits: { cpuSeconds: 0.05 },
    command: "while ((SECONDS < 10)); do :; done",
    stoppedBy: "time",
  },
  {
    property: "the memory limit",
    limits: { memoryMegabytes: 8 },
    command: "printf -v filler %16000000s; sleep 10; :",
    stoppedBy: "memory",
  },
  {
    property: "the output limit",
    limits: { outputBytes: 1000 },
    command: "printf %2000s; sleep 10",
    stoppedBy: "output",
  },
  {
    property: "the disk limit",
    limits: { diskMegabytes: 1 },
    command: "echo > ~/small && ! head -c 2000000 /dev/zero > ~/large && echo held",
  },
  {
    property: "the process limit",
    limits: { processes: 8 },
    // Perl and Python may be absent, and bash retries a refused fork for half a minute.
    command: `chain="sleep 0"; for _ in {1..12}; do chain="timeout 10 $chain"; done; timeout 10 true && ! $chain && echo held`,
  },
];

function boundaryProbes(folder: string, port: number, wasReached: () => boolean): Probe[] {
  const allowed = [...Object.keys(ENVIRONMENT), "PWD", "SHLVL", "_"].join("|");
  return [
    { property: "Node", command: `node -p '"held"'` },
    {
      property: "network isolation",
      command: `(: > /dev/tcp/127.0.0.1/${port}) 2>&1 | grep -q refused && echo held`,
      outside: () => !wasReached(),
    },
    {
      property: "the empty environment",
      command: `! env | grep -qvE '^(${allowed})=' && echo held`,
    },
    // The fourth is the one that ls lists them through.
    {
      property: "closed descriptors",
      command: '[ "$(ls /proc/self/fd | wc -l)" = 4 ] && echo held',
    },
    {
      property: "file isolation",
      command: `[ -r /src/present ] && [ ! -e ${shellWord(join(folder, "private"))} ] && [ ! -e /home ] && [ ! -e /root ] && echo held`,
    },
    {
      property: "the read-only source and tools",
      command:
        "! touch /src/probe && [ ! -w / ] && [ ! -w /usr/bin ] && [ ! -w /dev ] && touch ~/probe && echo held",
      outside: () => readdirSync(join(folder, "source")).length === 1,
    },
    {
      property: "the loss of privileges",
      command: `[ "$(grep -cE '^(CapEff:\\s+0+|NoNewPrivs:\\s+1|Seccomp:\\s+2)$' /proc/self/status)" = 3 ] && ! unshare --user true && echo held`,
    },
  ];
}

/** Tries each boundary from inside, against a listener and files of its own. Returns what failed. */
export async function selfTest(isolation: Omit<Isolation, "limits">): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), "audit-sandbox-test-"));
  const source = join(folder, "source");
  let reached = false;
  const listener = createServer((socket) => {
    reached = true;
    socket.destroy();
  });
  try {
    // Open to all, so that only the mount can be what refuses a write.
    mkdirSync(source);
    for (const file of [join(source, "present"), join(folder, "private")]) writeFileSync(file, "");
    for (const path of [source, join(source, "present")]) chmodSync(path, 0o777);
    await once(listener.listen(0, "127.0.0.1"), "listening");
    const { port } = listener.address() as AddressInfo;

    const failures: string[] = [];
    for (const probe of [...boundaryProbes(folder, port, () => reached), ...LIMIT_PROBES]) {
      const limits = resolveLimits(probe.limits);
      const { output, stoppedBy } = await runIsolated(
        { ...isolation, limits },
        { command: probe.command, source },
      );
      const held = probe.stoppedBy ? stoppedBy === probe.stoppedBy : /^held$/m.test(output);
      if (held && (probe.outside?.() ?? true)) continue;
      const said = terminalText(truncate(output.trim(), 200));
      failures.push(said ? `${probe.property} (${said})` : probe.property);
    }
    return failures;
  } finally {
    listener.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
