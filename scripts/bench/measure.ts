import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

export interface Timing {
  readonly median: number;
  readonly slow: number;
  readonly megabytes?: number | undefined;
}

/** Runs that take longer than this in all are not repeated further. */
const BUDGET_MILLISECONDS = 4000;
const PEAK_FILE = resolve('.cache', 'bench-peak');
const PEAK_HOOK = resolve('.cache', 'bench-peak.cjs');

export function timingOf(milliseconds: readonly number[], megabytes?: number): Timing {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1]!;
  return { median: at(0.5), slow: at(0.95), megabytes };
}

export async function timeOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function repeat(most: number, work: (round: number) => unknown): Promise<number[]> {
  const times: number[] = [];
  for (let spent = 0; times.length < most && spent < BUDGET_MILLISECONDS; spent += times.at(-1)!) {
    times.push(await timeOf(() => work(times.length)));
  }
  return times;
}

/** A whole process, with its results thrown away. */
export async function timeProcess(program: string, args: string[], before?: () => void): Promise<Timing> {
  const run = (): void => {
    before?.();
    const { status, stderr } = spawnSync(program, args, { stdio: ['ignore', 'ignore', 'pipe'], maxBuffer: 1e9 });
    if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} failed: ${String(stderr).slice(-500)}`);
  };
  return timingOf(await repeat(21, run));
}

export async function timeUmr(args: string[], before?: () => void): Promise<Timing> {
  const timing = await timeProcess(process.execPath, [...reportingPeak(), 'dist/cli.cjs', ...args], before);
  return { ...timing, megabytes: lastPeak() };
}

/** Times a command, and sets it against the time that a peer took for the same input. */
export async function race(command: string[], paths: string[], peer: number, target: number): Promise<void> {
  const ours = await timeUmr([...command, ...paths]);
  printRow(['umr', ...command].join(' '), ours);
  printRatio('times as fast', peer / ours.median, `at least ${target}`);
}

/** Arguments that make Node note its peak memory as it exits. */
export function reportingPeak(): string[] {
  const note = `require('fs').writeFileSync(${JSON.stringify(PEAK_FILE)}, String(process.resourceUsage().maxRSS))`;
  writeFileSync(PEAK_HOOK, `process.on('exit', () => ${note});`);
  return ['--require', PEAK_HOOK];
}

export function lastPeak(): number {
  return Number(readFileSync(PEAK_FILE, 'utf8')) / 1024;
}

export function printRow(name: string, { median, slow, megabytes }: Timing): void {
  const figure = (value: number): string => value.toFixed(value < 100 ? 1 : 0).padStart(9);
  console.log(`${name.padEnd(52)}${figure(median)}${figure(slow)}${megabytes ? figure(Math.round(megabytes)) : ''}`);
}

export function printHeading(title: string): void {
  console.log(`\n${title.padEnd(52)}${['median ms', 'p95 ms', 'peak MB'].map((name) => name.padStart(9)).join('')}`);
}

export function printRatio(name: string, ratio: number, target: string): void {
  console.log(`=> ${name}: ${ratio.toFixed(1)} (target: ${target})`);
}
