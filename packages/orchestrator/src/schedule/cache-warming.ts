/** A provider that does not stream shows no output before its end, so siblings wait no longer. */
const LONGEST_WAIT_MS = 5_000;

/**
 * A vendor caches a prefix only once it has begun to answer. Siblings that are sent before then
 * all pay to write it, so they wait for the first one's output.
 */
export class CacheWarming {
  private readonly warming = new Map<string, Promise<void>>();

  /** The wait for a prefix that another agent is warming, or has warmed. */
  of(prefix: string): Promise<void> | undefined {
    return this.warming.get(prefix);
  }

  /** Makes the caller the first. It calls the result at its first output, or at its end. */
  lead(prefix: string): () => void {
    let release = () => {};
    const warmed = new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, LONGEST_WAIT_MS);
      release = () => {
        clearTimeout(timer);
        resolve();
      };
    });
    this.warming.set(prefix, warmed);
    return release;
  }
}
