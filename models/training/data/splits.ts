import manifest from './splits.json';

/** Models are fitted to `train`, and tuned on `dev`. Figures come from `test`, whose errors nobody reads. */
export type Split = 'train' | 'dev' | 'test';
export type Corpus = Exclude<keyof typeof manifest, 'umrFiles' | 'umrParts'>;

/** The documents that a reader may take. */
export function documentsOf(corpus: Corpus, split: Split): readonly string[] {
  return manifest[corpus][split];
}

/** The numbers of a text's files in the UMR release. A text may be cut into several, or be annotated twice. */
export function umrFilesOf(text: string): readonly string[] {
  return (manifest.umrFiles as Record<string, string[]>)[text] ?? [];
}

export function asSplit(name: string | undefined): Split {
  if (name === 'train' || name === 'dev' || name === 'test') return name;
  throw new Error(`Expected train, dev or test, but got "${name}".`);
}
