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
start = time.process_time()
results = [function(item) for item in items]
json.dump({"results": results, "seconds": time.process_time() - start}, sys.stdout)`;
  const output = execFileSync(python, ['-c', program], {
    input: JSON.stringify(items),
    maxBuffer: 1e9,
    encoding: 'utf8',
  });
  return JSON.parse(output) as { results: Result[]; seconds: number };
}
