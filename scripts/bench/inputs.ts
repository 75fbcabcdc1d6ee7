import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { Document } from '../../server/src/document/document';
import type { Dialect } from '../../server/src/graph/sentence';
import { newDocuments } from '../../server/src/import';
import { renumber } from '../../server/src/rewrite/renumber';
import { applyEdits } from '../../server/src/text/edits';

const FOLDER = join('.cache', 'bench');

/** Files of any size, made by repeating real annotation: the public corpora if they are there, else the examples. */
export class Inputs {
  private readonly made = new Map<string, string>();

  constructor(private readonly data: string | undefined) {
    rmSync(FOLDER, { recursive: true, force: true });
    mkdirSync(FOLDER, { recursive: true });
  }

  /**
   * One document of about this size, in which every sentence has a number and an id of its own. Files in one folder
   * are a project, so each has a folder to itself unless one is named.
   */
  document(dialect: Dialect, bytes: number, folder = `${dialect}-${bytes}`): string {
    const write = (path: string): void => writeFileSync(path, this.repeated(dialect, bytes).join(''));
    return this.once(`${folder}/annotated.${dialect}`, write);
  }

  /** A UMR document that has only its words. */
  async unannotated(folder: string, count: number): Promise<string> {
    const [document] = await newDocuments(readFileSync(this.sentences(count), 'utf8'), { tokenized: true });
    return this.written(`${folder}/unannotated.umr`, document!.text);
  }

  written(name: string, text: string): string {
    return this.once(name, (path) => writeFileSync(path, text));
  }

  /** The sentences of the AMRs, one on each line. */
  sentences(count: number): string {
    const blocks = this.sources('amr').flatMap((text) => new Document(text, 'amr').blocks);
    const lines = blocks.flatMap((block) => block.sentence.text ?? []);
    const repeated = Array.from({ length: count }, (_, at) => `${lines[(at + 1) % lines.length]}\n`);
    return this.once(`${count}.txt`, (path) => writeFileSync(path, repeated.join('')));
  }

  /** A thousand files of five sentences. */
  folder(dialect: Dialect): string {
    return this.once(`thousand-${dialect}`, (path) => {
      const blocks = this.repeated(dialect, 2e6);
      mkdirSync(path);
      for (let at = 0; at < 1000; at++) {
        const start = (5 * at) % (blocks.length - 5);
        writeFileSync(join(path, `${at}.${dialect}`), blocks.slice(start, start + 5).join(''));
      }
    });
  }

  /** The Czech release files, copied until they fill the size. The official validator checks these to full depth. */
  czech(bytes: number): string {
    return this.once(`czech-${bytes}`, (path) => {
      const texts = this.read(['umr-data/czech/umr_data/*.umr']);
      if (!texts.length) throw new Error('This needs --data.');
      mkdirSync(path);
      for (let size = 0, at = 0; size < bytes; at++) {
        writeFileSync(join(path, `${at}.umr`), texts[at % texts.length]!);
        size += Buffer.byteLength(texts[at % texts.length]!);
      }
    });
  }

  private repeated(dialect: Dialect, bytes: number): string[] {
    const sources = this.sources(dialect).map((text) => new Document(text, dialect).blocks);
    const blocks: string[] = [];
    for (let size = 0, round = 0; size < bytes; round++) {
      const before = blocks.length;
      for (const { sentence, text } of sources[round % sources.length]!) {
        if (!sentence.top || size >= bytes) continue;
        const shifted = (variable: string): string =>
          variable.replace(/(?<=^s)\d+(?=\p{Ll})/u, (number) => `${Number(number) + before}`);
        const renumbered =
          dialect === 'amr' ? text : applyEdits(text, renumber(sentence, (sentence.number ?? 1) + before, shifted));
        blocks.push(
          `${renumbered.replace(/(?<=::id |sent_id = )/, `${round}.`).trimEnd()}\n\n${dialect === 'umr' ? '\n' : ''}`,
        );
        size += text.length;
      }
    }
    return blocks;
  }

  private sources(dialect: Dialect): string[] {
    const patterns = {
      amr: ['AMR-World/*.amr', 'AMR-World/**/amr-release-dev-bio.txt'],
      umr: ['umr-data/english/umr_data/*-000[1-4].umr', 'umr-data/english/umr_data/*-02[0-4]?.umr'],
    };
    return this.data ? this.read(patterns[dialect]) : [readFileSync(`examples/harbour.${dialect}`, 'utf8')];
  }

  private read(patterns: string[]): string[] {
    const paths = this.data ? globSync(patterns, { cwd: this.data, absolute: true }) : [];
    return paths.sort().map((path) => readFileSync(path, 'utf8'));
  }

  private once(name: string, write: (path: string) => void): string {
    mkdirSync(dirname(join(FOLDER, name)), { recursive: true });
    if (!this.made.has(name)) write(join(FOLDER, name));
    this.made.set(name, join(FOLDER, name));
    return this.made.get(name)!;
  }
}
