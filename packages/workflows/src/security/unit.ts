import { z } from "zod";
import { type AttackClass, nearestClass } from "./playbook.js";
import type { Slice } from "./slices.js";
import type { Subject } from "./subject.js";

/** A particular question about one file, from recon or a critic. */
export const focusSchema = z.object({
  file: z.string(),
  name: z.string().describe("The function, route or setting"),
  boundary: z.string().describe("The control that should protect it"),
  attackClass: z.string(),
  question: z.string(),
});
export type Focus = z.infer<typeof focusSchema>;

/** A hunter's valid answer for one unit. */
export interface Closure {
  agent: string;
  wave: number;
  blocked: boolean;
  note: string;
  fingerprints: string[];
}

/** One slice, hunted for one class. A slice is reviewed once all of its first-wave units are. */
export interface Unit {
  slice: Slice;
  attackClass: AttackClass;
  focus?: Focus;
  lifecycle?: string;
  /** The wave that it was first planned for, and the one that it is in now. */
  firstWave: number;
  wave: number;
  /** Blocked answers that a later wave took up again. */
  attempts: Closure[];
  closure?: Closure;
  deferral?: string;
}

const STATEFUL_CLASSES = ["Access control", "Resource and file handling", "Business logic"];
const LIFECYCLES = ["set-up and migration", "failure, retry and removal"];

export function isPlanned(unit: Unit): boolean {
  return !unit.closure && unit.deferral === undefined;
}

/** The host's own units, so that code which recon missed is hunted all the same. */
export function seedUnits({ slices, profile }: Subject): Unit[] {
  return slices.flatMap((slice) =>
    slice.classes.flatMap((attackClass) => {
      const unit = () => newUnit(slice, attackClass, 1);
      const staged = profile === "deep" && STATEFUL_CLASSES.includes(attackClass.name);
      return [unit(), ...(staged ? LIFECYCLES : []).map((lifecycle) => ({ ...unit(), lifecycle }))];
    }),
  );
}

/** Units for the questions that are new and in scope. A split file gets one for each part. */
export function focusUnits(
  subject: Subject,
  focuses: readonly Focus[],
  wave: number,
  existing: readonly Unit[],
): Unit[] {
  const asked = new Set(existing.map(questionKey));
  return focuses
    .flatMap((focus) =>
      subject.slices
        .filter(({ paths }) => paths.includes(focus.file))
        .map((slice) => ({
          ...newUnit(slice, nearestClass(subject.playbook, focus.attackClass), wave),
          focus,
        })),
    )
    .filter((unit) => !asked.has(questionKey(unit)) && asked.add(questionKey(unit)));
}

export function newUnit(slice: Slice, attackClass: AttackClass, wave: number): Unit {
  return { slice, attackClass, firstWave: wave, wave, attempts: [] };
}

function questionKey({ slice, attackClass, focus }: Unit): string {
  const name = focus?.name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
  return JSON.stringify([slice.pack.id, attackClass.block, focus?.file, name]);
}

/** A blocked unit goes to a fresh hunter, three in all. */
export function isLastTry({ attempts }: Unit): boolean {
  return attempts.length >= 2;
}
