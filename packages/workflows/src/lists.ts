import { terminalText } from "@audit/contracts";

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, position) =>
    items.slice(position * size, (position + 1) * size),
  );
}

/** A bounded list for a prompt or a note, which says how much it left out. An item keeps to one line. */
export function listSome(items: readonly string[], most: number, separator = ", "): string {
  if (items.length === 0) return "none";
  const rest = items.length > most ? [`and ${items.length - most} more`] : [];
  return [...items.slice(0, most).map(terminalText), ...rest].join(separator);
}
