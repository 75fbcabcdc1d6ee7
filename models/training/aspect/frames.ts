import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROLESET = /<roleset id="([^"]+)"[^]*?<\/roleset>/g;

/** For each roleset: its parts of speech, its first argument, and its VerbNet classes. They carry a label to unseen verbs. */
export function readFrameClasses(data: string): Record<string, string> {
  const folder = join(data, 'propbank-frames', 'frames');
  const files = readdirSync(folder).filter((file) => file.endsWith('.xml'));
  const rolesets = files.sort().flatMap((file) => [...readFileSync(join(folder, file), 'utf8').matchAll(ROLESET)]);
  return Object.fromEntries(rolesets.map(([text, id]) => [id!.replace(/[._]/g, '-'), classesIn(text).join(' ')]));
}

function classesIn(roleset: string): string[] {
  const all = (pattern: RegExp): string[] => Array.from(roleset.matchAll(pattern), (match) => match[1]!);
  const partsOfSpeech = new Set(all(/<alias pos="([vnj])"/g));
  const verbnet = all(/class="[a-z_]+-(\d+(?:\.\d+)?)[^"]*" resource="VerbNet"/g);
  return [
    ...new Set([
      `pos:${[...partsOfSpeech].sort().join('')}`,
      `first:${all(/<role [^>]*n="(\d)"/g).sort()[0] ?? ''}`,
      ...verbnet.flatMap((number) => [`vn:${number.split('.')[0]}`, `vn:${number}`]),
    ]),
  ];
}
