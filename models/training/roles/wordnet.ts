// Builds models/wordnet-classes.json: npx tsx models/training/roles/wordnet.ts WORDNET_DICT_FOLDER
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** WordNet's lexicographer files, by number. */
const NOUN_FILES = (
  'top act animal artifact attribute body cognition communication event feeling food group location motive object ' +
  'person phenomenon plant possession process quantity relation shape state substance time'
).split(' ');
const VERB_FILES = (
  'body change cognition communication competition consumption contact creation emotion motion perception ' +
  'possession social stative weather'
).split(' ');
const FIRST_NOUN_FILE = 3;
const FIRST_VERB_FILE = 29;

/** The files mix crowds with sets, and houses with spoons; these ancestors tell them apart. */
const ANCESTOR_CLASSES = new Map([
  ['social_group', 'people'],
  ['people', 'people'],
  ['animal_group', 'people'],
  ['structure', 'site'],
  ['facility', 'site'],
  ['way', 'site'],
  ['geological_formation', 'site'],
  ['body_of_water', 'site'],
  ['celestial_body', 'site'],
  ['fabric', 'substance'],
  ['building_material', 'substance'],
]);
const MIXED_FILES = new Set(['group', 'artifact', 'object']);

interface Synset {
  readonly file: number;
  readonly words: readonly string[];
  readonly parent: string | undefined;
}

function records(path: string): string[][] {
  const lines = readFileSync(path, 'utf8').split('\n');
  return lines.filter((line) => /^\S/.test(line)).map((line) => line.trim().split(' '));
}

function readSynsets(path: string): Map<string, Synset> {
  const synsets = new Map<string, Synset>();
  for (const fields of records(path)) {
    const [offset = '', file, , wordCount = '0'] = fields;
    const words = fields.slice(4, 4 + 2 * parseInt(wordCount, 16)).filter((_, index) => index % 2 === 0);
    const pointer = fields.findIndex((field) => field === '@' || field === '@i');
    synsets.set(offset, { file: Number(file), words, parent: pointer < 0 ? undefined : fields[pointer + 1] });
  }
  return synsets;
}

function nounClass(synset: Synset, synsets: Map<string, Synset>): string {
  const file = NOUN_FILES[synset.file - FIRST_NOUN_FILE] ?? 'top';
  if (!MIXED_FILES.has(file)) return file;
  for (let step: Synset | undefined = synset; step; step = synsets.get(step.parent ?? '')) {
    const refined = ANCESTOR_CLASSES.get(step.words[0] ?? '');
    if (refined) return refined;
  }
  return file;
}

function verbClass(synset: Synset): string {
  return VERB_FILES[synset.file - FIRST_VERB_FILE] ?? 'stative';
}

/** Groups the one-word lemmas by the class of their commonest sense that is not a proper name. */
function wordsByClass(folder: string, partOfSpeech: string, classify: typeof nounClass): Record<string, string> {
  const synsets = readSynsets(join(folder, `data.${partOfSpeech}`));
  const classes = new Map<string, string[]>();
  for (const [lemma = '', , senseCount, ...rest] of records(join(folder, `index.${partOfSpeech}`))) {
    if (!/^[a-z]{2,}$/.test(lemma)) continue;
    const senses = rest.slice(-Number(senseCount)).map((offset) => synsets.get(offset));
    const sense = senses.find((synset) => synset?.words.includes(lemma));
    if (!sense) continue;
    const name = classify(sense, synsets);
    classes.set(name, classes.get(name) ?? []);
    classes.get(name)?.push(lemma);
  }
  return Object.fromEntries([...classes.keys()].sort().map((name) => [name, classes.get(name)?.join(' ') ?? '']));
}

const folder = process.argv[2];
if (!folder) throw new Error("Give the folder that holds WordNet's index.noun and data.noun.");
const classes = { nouns: wordsByClass(folder, 'noun', nounClass), verbs: wordsByClass(folder, 'verb', verbClass) };
writeFileSync(new URL('../../wordnet-classes.json', import.meta.url), JSON.stringify(classes, null, 2) + '\n');
