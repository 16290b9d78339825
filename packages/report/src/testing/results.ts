import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { AuditResult, CoverageUnit, Finding } from "@audit/contracts";
import { onTestFinished } from "vitest";

export function finding(overrides: Partial<Finding> = {}): Finding {
  return {
    fingerprint: "command-injection:1a2b3c",
    title: "Export name reaches a shell",
    cwe: "CWE-78",
    severity: "high",
    status: "needs_validation",
    file: "src/export.js",
    line: 12,
    origin: "hunter",
    description: "The export route builds a shell command from the query.",
    fix: "Call execFile with an argument list.",
    blockers: ["No sandbox was available."],
    validationPlan: "Call the handler with a name that holds a semicolon.",
    trace: [
      {
        kind: "entrypoint",
        file: "src/routes.js",
        line: 4,
        scope: "exportRoute",
        description: "Takes the name from the query.",
        excerpt: { firstLine: 4, lines: ["archive(request.query.name);"] },
      },
      {
        kind: "sink",
        file: "src/export.js",
        line: 12,
        scope: "archive",
        description: "Runs the command.",
        excerpt: {
          firstLine: 11,
          lines: ["function archive(name) {", '  exec("tar cf " + name);'],
        },
      },
    ],
    verdicts: [{ agent: "verifier-1", role: "verifier", decision: "upheld", reason: "No guard." }],
    ...overrides,
  };
}

export function result(overrides: Partial<AuditResult> = {}): AuditResult {
  const spend = {
    agents: 4,
    inputTokens: 9000,
    cachedInputTokens: 0,
    outputTokens: 1000,
    costUsd: 0.5,
  };
  return {
    formatVersion: 1,
    workflow: "security",
    state: "verified",
    target: target(),
    profile: "standard",
    scope: [],
    diff: null,
    reviewer: { provider: "api", models: ["compatible/test"] },
    sandboxed: false,
    findings: [finding()],
    unreviewed: [],
    coverage: coverage({ "src/export.js": 20, "src/routes.js": 20 }),
    usage: { ...spend, reusedAgents: 0, estimatedAgents: 0, byPhase: { hunt: spend } },
    planned: null,
    notes: [],
    hardening: [],
    ...overrides,
  };
}

export function target(overrides: Partial<AuditResult["target"]> = {}): AuditResult["target"] {
  return {
    name: "shop",
    revision: "r1",
    commit: null,
    dirty: false,
    repositoryPrefix: "",
    ...overrides,
  };
}

/** Files of 20 lines, each with the given number reviewed. */
export function coverage(
  reviewed: Record<string, number>,
  excluded: AuditResult["coverage"]["excluded"] = [],
): AuditResult["coverage"] {
  const files = Object.entries(reviewed).map(([path, linesReviewed]) => ({
    path,
    lines: 20,
    linesReviewed,
  }));
  const linesReviewed = files.reduce((sum, file) => sum + file.linesReviewed, 0);
  return { linesInScope: files.length * 20, linesReviewed, files, excluded };
}

export function gap(
  subject = "src/admin.js",
  reason = "timeout",
): AuditResult["unreviewed"][number] {
  return { role: "hunter", subject, reason, resume: "audit resume run-1" };
}

export function unit(overrides: Partial<CoverageUnit> = {}): CoverageUnit {
  return {
    coverage_id: "export::login::api::injection",
    canonical_refs: {
      surface: "export",
      boundary: "login",
      subsystem: "api",
      attack_class: "injection",
    },
    surface: "Export route",
    boundary: "Login",
    subsystem: "API",
    attack_class: "Injection",
    starting_paths: ["src/export.js"],
    ordinary_attack_class_block: null,
    selected_companion_blocks: [],
    excluded_blocks: [],
    prior_status: "none",
    attempts: [],
    wave: 1,
    status: "deferred",
    agent_id: null,
    reviewed_paths: [],
    local_checks: [],
    result_fingerprints: [],
    unresolved: ["The budget ran out."],
    ...overrides,
  };
}

/** A folder that lasts for the test. Anything but text is written as JSON. */
export function folderWith(files: Record<string, unknown> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "audit-report-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(
      join(folder, name),
      typeof content === "string" ? content : JSON.stringify(content),
    );
  }
  return folder;
}
