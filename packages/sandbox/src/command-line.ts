import { MEGABYTE, type SandboxLimits } from "./limits.js";
import { type Mount, NODE, SCRATCH, SOURCE, systemMounts } from "./mounts.js";

/** Not the user's PATH, to which npx adds a folder of the target. */
export const SYSTEM_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";
export const INPUT = "/run/input";
export const DESCRIPTORS = { seccomp: 3, info: 4, started: 5 };
export const ENVIRONMENT = {
  PATH: `${NODE}/bin:${SYSTEM_PATH}:/usr/local/go/bin`,
  HOME: SCRATCH,
  TMPDIR: SCRATCH,
  LANG: "C.UTF-8",
};

const NOBODY = 65534;
const SHARED_MEMORY_BYTES = 16 * MEGABYTE;
/** Runtimes reserve far more than they touch. The watch on the total is the tighter limit. */
const RESERVATION_MEGABYTES = 1024;
/** Exists everywhere, holds no source, and is of no use to bubblewrap. */
const STAGE = "/sys";

/**
 * Programs cannot reopen the socket that Node offers as /dev/stdout, so a pipe stands between.
 * Descriptors that the host process itself inherited would be a way out, and are closed.
 */
const REWIRE = `exec > >(exec cat) 2>&1
for path in /proc/self/fd/*; do
  descriptor=\${path##*/}
  ((descriptor <= ${DESCRIPTORS.started})) || exec {descriptor}>&-
done
exec "$@"`;

const LAUNCH = `set -e
echo 1000 > /proc/self/oom_score_adj
cp -R ${INPUT}/files/. ${SCRATCH}
echo >&${DESCRIPTORS.started}
exec bash ${INPUT}/command ${DESCRIPTORS.started}>&-`;

const STAGE_MOUNTS = `set -e
mount -n -t tmpfs -o mode=755 stage ${STAGE}
for ((index = 0; $# > 0; index++)); do
  from=$1; shift
  [ "$from" != -- ] || exec "$@"
  if [ -d "$from" ]; then mkdir ${STAGE}/$index; else : > ${STAGE}/$index; fi
  mount -n --bind "$from" ${STAGE}/$index
done`;

function bash(script: string): string[] {
  return ["bash", "--norc", "-c", script, "sandbox"];
}

/** The program and arguments that run `${INPUT}/command` in isolation. */
export function commandLine(bubblewrap: string, mounts: Mount[], limits: SandboxLimits): string[] {
  const isolated = (visible: Mount[]) => [
    ...bash(REWIRE),
    bubblewrap,
    ...isolation(visible, limits),
    ...resourceLimits(limits),
    ...bash(LAUNCH),
  ];
  if (process.getuid?.() !== 0) return isolated(mounts);

  // The kernel exempts root from the process limit, so root becomes nobody. First it binds what is
  // to be mounted to a place that nobody can reach, in a mount namespace of its own.
  const sources: string[] = [];
  const staged = mounts.map((mount) =>
    "from" in mount ? { ...mount, from: `${STAGE}/${sources.push(mount.from) - 1}` } : mount,
  );
  return [
    ...["unshare", "--mount", "--propagation=private"],
    ...[...bash(STAGE_MOUNTS), ...sources, "--"],
    ...["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"],
    ...isolated(staged),
  ];
}

function isolation(mounts: Mount[], limits: SandboxLimits): string[] {
  const tmpfs = (at: string, bytes: number) => ["--size", `${Math.ceil(bytes)}`, "--tmpfs", at];
  return [
    ...["--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL"],
    ...["--uid", "1000", "--gid", "1000", "--hostname", "sandbox"],
    ...["--die-with-parent", "--new-session", "--clearenv"],
    ...["--seccomp", `${DESCRIPTORS.seccomp}`, "--info-fd", `${DESCRIPTORS.info}`],
    ...Object.entries(ENVIRONMENT).flatMap((variable) => ["--setenv", ...variable]),
    ...["--proc", "/proc", "--dev", "/dev", "--dir", SOURCE],
    // Mapping /dev/zero gives the shared memory that the filter refuses. This reads the same.
    ...["--dev-bind", "/dev/full", "/dev/zero"],
    ...tmpfs("/dev/shm", SHARED_MEMORY_BYTES),
    ...tmpfs(SCRATCH, limits.diskMegabytes * MEGABYTE),
    ...["--symlink", SCRATCH, "/tmp"],
    ...[...systemMounts(), ...mounts].flatMap((mount) =>
      "from" in mount ? ["--ro-bind", mount.from, mount.at] : ["--symlink", mount.linkTo, mount.at],
    ),
    ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", SOURCE],
  ];
}

/** Set inside the user namespace, where only this sandbox's processes count. */
function resourceLimits(limits: SandboxLimits): string[] {
  const values = {
    nproc: limits.processes,
    cpu: limits.cpuSeconds + 1,
    data: (limits.memoryMegabytes + RESERVATION_MEGABYTES) * MEGABYTE,
    nofile: 1024,
    core: 0,
  };
  const flags = Object.entries(values).map(([name, value]) => `--${name}=${Math.ceil(value)}`);
  return ["prlimit", ...flags, "nice"];
}
