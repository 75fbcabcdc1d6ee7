import type { NewSentence } from '../format/new-block';
import { CONLLU_COLUMNS, readConllu, type TreebankSentence, type TreebankWord } from '../language/conllu';
import { printStoredTree } from '../language/stored-tree';
import { Refusal } from '../text/refusal';
import { inLanguage, interlinear, type ImportedText, type ImportedWord } from './imported';

const WORD_LINE = /^\d+(?:\t[^\t\n]*){9}$/m;
const WORD_LINE_WITH_SPACES = /^1 +\S+ +\S+ +(?:[A-Z]+|_)(?: +\S+){2} +(?:\d+|_)(?: +\S+){3} *$/m;
const COLUMNS_LINE = /^#\s*global\.columns\s*=(.*)/m;

export function isConllu(source: string): boolean {
  return [WORD_LINE, WORD_LINE_WITH_SPACES, COLUMNS_LINE].some((pattern) => pattern.test(source));
}

/** CoNLL-U, or CoNLL-U Plus, whose first line names its columns. */
export function importConllu(source: string): ImportedText[] {
  const columns = COLUMNS_LINE.exec(source)?.[1]!.trim().split(/\s+/) ?? CONLLU_COLUMNS;
  if (!columns.includes('FORM')) throw new Refusal('This CoNLL-U Plus file has no FORM column, so it has no words.');
  source.split('\n').forEach((line, at) => {
    const count = line.trim().split('\t').length;
    if (!line.trim() || line.startsWith('#') || count === columns.length) return;
    const cause = count > 1 ? `has ${count} columns, where it needs ${columns.length}` : 'has no tabs';
    throw new Refusal(`This looks like CoNLL-U, but line ${at + 1} ${cause}. Columns need tabs between them.`);
  });
  return [{ sentences: readConllu(source, columns).map(sentenceOf) }];
}

function sentenceOf({ metadata, words }: TreebankSentence): NewSentence {
  const translations = Object.entries(metadata).flatMap(([key, text]): [string, string][] => {
    const language = /^text[_[]([a-z]{2,3})\]?$/.exec(key)?.[1];
    return language && text ? [[inLanguage('Sentence Gloss', language), text]] : [];
  });
  return {
    ...interlinear(words.map(wordOf)),
    id: metadata.sent_id,
    text: metadata.text,
    translations,
    comments: printStoredTree(words),
  };
}

/** Treebanks give their glosses in English, by convention. */
function wordOf({ form, upos, misc }: TreebankWord): ImportedWord {
  const parts = (text = ''): string[] => text.split(/(?<=.)(?=[-=].)/).filter(Boolean);
  const [morphemes, glosses] = [parts(misc.MSeg), parts(misc.MGloss)];
  return {
    form,
    items: { 'Word Gloss (en)': misc.Gloss, 'Part of Speech': upos === '_' ? undefined : upos },
    morphemes:
      glosses.length && glosses.length !== morphemes.length
        ? [{ Morphemes: misc.MSeg ?? form, 'Morpheme Gloss (en)': misc.MGloss }]
        : morphemes.map((morpheme, at) => ({ Morphemes: morpheme, 'Morpheme Gloss (en)': glosses[at] })),
  };
}
