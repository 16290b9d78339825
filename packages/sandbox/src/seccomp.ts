/**
 * System calls that namespaces and limits do not contain: the kernel's keyring, which is inherited;
 * memory that belongs to no process; and io_uring, which would bypass this filter.
 * In order: add_key, request_key, keyctl, shmget, msgget, semget, memfd_create.
 */
const ARCHITECTURES: Record<
  string,
  { id: number; socket: number; mmap: number; denied: number[] }
> = {
  x64: { id: 0xc000003e, socket: 41, mmap: 9, denied: [248, 249, 250, 29, 68, 64, 319] },
  arm64: { id: 0xc00000b7, socket: 198, mmap: 222, denied: [217, 218, 219, 194, 186, 190, 279] },
};
const IO_URING_SETUP = 425;
const MEMFD_SECRET = 447;
/** Reaches a virtual machine's host from any network namespace. */
const AF_VSOCK = 40;
/** MAP_SHARED with MAP_ANONYMOUS: such pages stay allocated when no process shows them. */
const SHARED_ANONYMOUS = 0x21;
const X32_CALLS = 0x40000000;

const LOAD = 0x20;
const MASK = 0x54;
const IF_EQUAL = 0x15;
const IF_AT_LEAST = 0x35;
const RETURN = 0x06;
const FIELDS = { call: 0, architecture: 4, firstArgument: 16, fourthArgument: 40 };
const ALLOW = 0x7fff0000;
/** ENOSYS, so that libraries take their fallback paths. */
const DENY = 0x00050000 | 38;

type Instruction = [code: number, skipIfTrue: number, skipIfFalse: number, operand: number];

/** A classic BPF program for `bwrap --seccomp`. Undefined on a processor that it does not know. */
export function seccompFilter(): Buffer | undefined {
  const architecture = ARCHITECTURES[process.arch];
  if (!architecture) return undefined;
  const allow: Instruction = [RETURN, 0, 0, ALLOW];
  const deny: Instruction = [RETURN, 0, 0, DENY];
  const denyIf = (test: number, value: number): Instruction[] => [[test, 0, 1, value], deny];
  const program: Instruction[] = [
    [LOAD, 0, 0, FIELDS.architecture],
    [IF_EQUAL, 1, 0, architecture.id],
    deny,
    [LOAD, 0, 0, FIELDS.call],
    ...denyIf(IF_AT_LEAST, X32_CALLS),
    ...[...architecture.denied, IO_URING_SETUP, MEMFD_SECRET].flatMap((call) =>
      denyIf(IF_EQUAL, call),
    ),
    [IF_EQUAL, 0, 5, architecture.mmap],
    [LOAD, 0, 0, FIELDS.fourthArgument],
    [MASK, 0, 0, SHARED_ANONYMOUS],
    ...denyIf(IF_EQUAL, SHARED_ANONYMOUS),
    allow,
    [IF_EQUAL, 0, 3, architecture.socket],
    [LOAD, 0, 0, FIELDS.firstArgument],
    ...denyIf(IF_EQUAL, AF_VSOCK),
    allow,
  ];
  const bytes = Buffer.alloc(program.length * 8);
  for (const [index, [code, skipIfTrue, skipIfFalse, operand]] of program.entries()) {
    bytes.writeUInt16LE(code, index * 8);
    bytes.set([skipIfTrue, skipIfFalse], index * 8 + 2);
    bytes.writeUInt32LE(operand, index * 8 + 4);
  }
  return bytes;
}
