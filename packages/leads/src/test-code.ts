const TEST_CODE =
  /(^|\/)(tests?|test[-_]\w+|__tests__|__mocks__|specs?|fixtures?|bench(marks?)?|perf(ormance)?)\/|(^|[/._-])(tests?|spec)\.\w+$|(^|\/)(test_[^/]*|conftest)\.py$/;

/** Tests and benchmarks, which do not run in production. */
export function isTestCode(path: string): boolean {
  return TEST_CODE.test(path);
}

/** Code that is there to be read, and is seldom deployed. */
export function isIllustration(path: string): boolean {
  return (
    isTestCode(path) ||
    /(^|\/)(examples?|demos?|samples?|docs?)\/|\.(md|markdown|rst|adoc|example|sample)$/i.test(path)
  );
}
