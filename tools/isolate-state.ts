import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

// Tests must neither read nor leave runs, trust decisions or slots in the user's own state.
const state = mkdtempSync(join(tmpdir(), "audit-state-"));
process.env.AUDIT_STATE_DIR = state;
process.env.XDG_CONFIG_HOME = state;
afterAll(() => rmSync(state, { recursive: true, force: true }));
