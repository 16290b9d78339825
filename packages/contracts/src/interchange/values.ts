// The string types of the interchange formats. No zod here: @audit/ledger inlines this file.

/** Character class bodies, for the `u` flag, under which `Cs` is an unpaired surrogate. */
const INVISIBLE = String.raw`\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}`;
export const HIDDEN_CHARACTERS = String.raw`${INVISIBLE}\p{Zl}\p{Zp}\p{Cs}`;

/** Spelled out, as a JSON Schema pattern has no `i` flag. The Kelvin sign folds to `k`. */
const caseless = (words: string) =>
  words.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`).replace("K", "K\u212a");
const DEVICE_NAMES = caseless(
  String.raw`con|prn|aux|nul|clock\$|conin\$|conout\$|(?:com|lpt)[1-9¹²³]`,
);
export const DEVICE_SEGMENT = `(?:${DEVICE_NAMES})(?=[./]|$)`;

export const MAX_TEXT_LENGTH = 4096;
export const MAX_REF_LENGTH = 1024;

export interface ValueType {
  /** Completes "must be …". */
  description: string;
  /** The string matches all of `required` and none of `forbidden`. */
  required: string[];
  forbidden: string[];
  /** In UTF-16 code units. */
  maxLength?: number;
  normalized?: true;
  /** A shortcut: everyday strings that satisfy all of the above, known without Unicode tables. */
  plain: string;
}

const VISIBLE = String.raw`[^\p{White_Space}${INVISIBLE}]`;
const HIDDEN = `[${HIDDEN_CHARACTERS}]`;
const SURROGATE = String.raw`\p{Cs}`;
const PADDED = String.raw`^\s|\s$`;

const fingerprint: ValueType = {
  description: "an ASCII letter or digit followed by letters, digits and . _ : / @ + -",
  required: ["^[A-Za-z0-9]"],
  forbidden: ["[^A-Za-z0-9._:/@+-]"],
  plain: "^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$",
};

export const VALUE_TYPES = {
  prose: {
    description: "text with a visible character and no unpaired surrogate",
    required: [VISIBLE],
    forbidden: [SURROGATE],
    plain: String.raw`^[!-~][^\ud800-\udfff]*$`,
  },
  text: {
    description: "visible text of at most 4,096 characters, with no space around it",
    required: [VISIBLE],
    forbidden: [SURROGATE, PADDED],
    plain: String.raw`^[!-~][^\ud800-\udfff]*[!-~]$`,
    maxLength: MAX_TEXT_LENGTH,
  },
  ref: {
    description:
      "text of at most 1,024 characters in Unicode NFC, with no hidden character in it and no space around it",
    required: [VISIBLE],
    forbidden: [HIDDEN, PADDED],
    maxLength: MAX_REF_LENGTH,
    normalized: true,
    plain: "^[!-~][ -~]*[!-~]$",
  },
  agentId: {
    description:
      "1 to 64 of a-z 0-9 _ -, starting with a letter or digit, and not a Windows device name",
    required: ["^[a-z0-9][a-z0-9_-]{0,63}$"],
    forbidden: [`^(?:${DEVICE_NAMES})$`],
    plain: "^[a-z]{1,30}-[a-z0-9_-]{1,30}$",
  },
  fingerprint,
  ledgerFingerprint: {
    ...fingerprint,
    description: `${fingerprint.description}, at most 4,096 in all`,
    maxLength: MAX_TEXT_LENGTH,
  },
  path: {
    description:
      'a relative path like "src/app.ts": no backslash, colon, hidden character, leading "~", empty segment, segment ending in a dot or space, or Windows device name',
    required: [],
    forbidden: [
      HIDDEN,
      PADDED,
      String.raw`[\\:]|^[~/]|^$|[./ ](?:/|$)`,
      `(?:^|/)${DEVICE_SEGMENT}`,
    ],
    plain: String.raw`^(?:(?!${DEVICE_SEGMENT})[\w.@()[\]-]*[\w)\]](?:/(?!$)|$)){1,64}$`,
  },
} satisfies Record<string, ValueType>;
export type ValueTypeName = keyof typeof VALUE_TYPES;

/** The test for one string type. The Unicode patterns are compiled only once they are needed. */
export function valueTest(name: ValueTypeName): (value: string) => boolean {
  const type: ValueType = VALUE_TYPES[name];
  const { maxLength = Number.MAX_SAFE_INTEGER, normalized } = type;
  const plain = new RegExp(type.plain);
  const compile = (source: string) => new RegExp(source, "u");
  let required: RegExp[] | undefined;
  let forbidden: RegExp[] | undefined;

  function meetsEveryRule(value: string): boolean {
    required ??= type.required.map(compile);
    forbidden ??= type.forbidden.map(compile);
    return (
      required.every((pattern) => pattern.test(value)) &&
      !forbidden.some((pattern) => pattern.test(value)) &&
      (!normalized || value === value.normalize("NFC"))
    );
  }
  return (value) => value.length <= maxLength && (plain.test(value) || meetsEveryRule(value));
}
