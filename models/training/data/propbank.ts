import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TreebankSentence } from '../../../server/src/language/conllu';
import type { Word } from '../../../server/src/language/word';
import type { Split } from './splits';
import { readEwtDocuments } from './treebanks';

/** The words from `start` to `end`, both included. */
export interface ArgumentSpan {
  /** Such as `ARG0` or `ARGM-TMP`. `R-` marks a relative pronoun, and `C-` a later part. */
  readonly role: string;
  readonly start: number;
  readonly end: number;
}

export interface Proposition {
  readonly word: number;
  /** As graphs spell it, such as `take-off-04`. A light verb has `take-LV`. */
  readonly roleset: string;
  readonly arguments: readonly ArgumentSpan[];
}

export interface PropBankSentence extends TreebankSentence {
  readonly propositions: readonly Proposition[];
}

const ROLESET_COLUMN = 7;

/** The sentences of EWT whose words PropBank counts as the treebank does, which is nearly all. */
export function readPropBank(data: string, split: Split): PropBankSentence[] {
  return readEwtDocuments(data, split).flatMap(({ name, sentences }) => {
    const file = join(data, 'propbank-release/data/google/ewt', `${name.replace('-', '/00/')}.xml.gold_skel`);
    const tables = existsSync(file)
      ? readFileSync(file, 'utf8')
          .trim()
          .split(/\n\s*\n/)
      : [];
    return sentences.flatMap((sentence, at) => {
      const rows = tables[at]?.split('\n').map((line) => line.trim().split(/\s+/));
      return rows?.length === sentence.words.length ? [{ ...sentence, propositions: propositionsOf(rows) }] : [];
    });
  });
}

export function conceptOf(roleset: string): string {
  return roleset.replace(/[._]/g, '-');
}

/** The word of a span that heads it in the tree. Of several, it is the content word nearest to the root. */
export function spanHead(words: readonly Word[], { start, end }: Omit<ArgumentSpan, 'role'>): number | undefined {
  const depth = (word: Word | undefined): number => (word ? 1 + depth(words[word.head]) : 0);
  const rank = (word: Word): number => depth(word) + (/^(?:punct|case|mark|cc|det)$/.test(word.relation) ? 100 : 0);
  return words.slice(start, end + 1).sort((a, b) => rank(a) - rank(b))[0]?.index;
}

function propositionsOf(rows: readonly string[][]): Proposition[] {
  return rows
    .map((row, word) => ({ word, roleset: row[ROLESET_COLUMN] ?? '-' }))
    .filter(({ roleset }) => roleset !== '-')
    .map(({ word, roleset }, at) => ({
      word,
      roleset: conceptOf(roleset),
      arguments: spansOf(rows.map((row) => row[ROLESET_COLUMN + 1 + at] ?? '')),
    }));
}

function spansOf(column: readonly string[]): ArgumentSpan[] {
  return column.flatMap((cell, start) => {
    const role = /^\(([^*]*ARG[^*]*)/.exec(cell)?.[1];
    return role ? [{ role, start, end: column.findIndex((other, at) => at >= start && other.endsWith(')')) }] : [];
  });
}
