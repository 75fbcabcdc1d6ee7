import { execFileSync } from 'node:child_process';

/** Calls `function(item)` from a Python peer on each item, and gives its results and the time that the calls took. */
export function askPython<Result>(
  python: string,
  definition: string,
  items: unknown[],
): { results: Result[]; seconds: number } {
  const program = `import json, logging, sys, time
logging.disable(logging.CRITICAL)
${definition}
items = json.load(sys.stdin)
start = time.perf_counter()
results = [function(item) for item in items]
json.dump({"results": results, "seconds": time.perf_counter() - start}, sys.stdout)`;
  const output = execFileSync(python, ['-c', program], {
    input: JSON.stringify(items),
    maxBuffer: 1e9,
    encoding: 'utf8',
  });
  return JSON.parse(output) as { results: Result[]; seconds: number };
}

/** Python's arguments for running a peer's script after some statements of ours, which may use `sys`. */
export function scriptArguments(script: string, statements: string, args: readonly string[]): string[] {
  const program = `import os, runpy, sys
${statements}
del sys.argv[0]
sys.path.insert(0, os.path.dirname(sys.argv[0]))
runpy.run_path(sys.argv[0], run_name='__main__')`;
  return ['-c', program, script, ...args];
}
