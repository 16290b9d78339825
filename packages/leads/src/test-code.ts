const TEST_CODE =
  /(^|\/)(tests?|__tests__|__mocks__|specs?|fixtures?|examples?|demos?|bench(marks?)?|perf)(\/|\.\w+$)|[._-](test|spec)\.\w+$|(^|\/)(test_[^/]*|conftest)\.py$/;

/** Tests, examples and benchmarks, which do not run in production. */
export function isTestCode(path: string): boolean {
  return TEST_CODE.test(path);
}
