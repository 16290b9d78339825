export const ASSETS = new URL("../assets/orchestrator/", import.meta.url);
