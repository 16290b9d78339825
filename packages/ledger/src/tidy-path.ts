import { VALUE_TESTS } from "./values.js";

/** Without backslashes and `./` segments, if that is all that is wrong with the path. */
export function tidyPath(path: string): string {
  const tidy = path.replaceAll("\\", "/").replace(/(?<=^|\/)\.\//g, "");
  return VALUE_TESTS.path(tidy) ? tidy : path;
}
