/** Remembers the last result only, for work that several checks of one sentence need in turn. */
export function sharedBetweenChecks<Input extends object, Result>(
  compute: (input: Input) => Result,
): (input: Input) => Result {
  let last: { input: Input; result: Result } | undefined;
  return (input) => {
    if (last?.input !== input) last = { input, result: compute(input) };
    return last.result;
  };
}
