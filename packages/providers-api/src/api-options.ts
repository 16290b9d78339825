export interface ApiOptions {
  /** Replaces the vendor's address. `compatible` models need it. */
  baseUrl?: string;
  /**
   * The models that the run will use. If one is `compatible`, `baseUrl` is that server's alone,
   * and the other vendors keep their own addresses.
   */
  models?: readonly string[];
  /** Where keys are read. Default `process.env`. */
  environment?: NodeJS.ProcessEnv;
}
