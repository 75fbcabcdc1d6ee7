import { XMLParser, XMLValidator } from 'fast-xml-parser';
import type { NewSentence } from '../format/new-block';
import { UNDETERMINED } from '../language/identify';
import { Refusal } from '../text/refusal';
import { inLanguage, interlinear, oneLine, type ImportedText, type ImportedWord, type Items } from './imported';
import { wordsOf } from './words';

/** The elements of SIL's FlexInterlinear.xsd. What is known of each stands in its `item`s. */
type Element = { readonly [Name in 'document' | 'interlinear-text' | Nested]?: readonly Element[] } & {
  readonly item?: readonly { readonly type?: string; readonly lang?: string; readonly '#text'?: string }[];
  readonly type?: string;
};
type Nested = `${'paragraph' | 'phrase' | 'word'}${'s' | ''}` | 'morphemes' | 'morph';

const AFFIX_MARKS: Readonly<Record<string, readonly [before: string, after: string]>> = {
  prefix: ['', '-'],
  suffix: ['-', ''],
  infix: ['-', '-'],
  proclitic: ['', '='],
  enclitic: ['=', ''],
};

export function isFlex(source: string): boolean {
  return /^\s*</.test(source) && /<interlinear-text[\s>]/.test(source);
}

/** FieldWorks Language Explorer's `.flextext`. */
export function importFlex(source: string): ImportedText[] {
  const verdict = XMLValidator.validate(source.trimStart());
  if (verdict !== true) {
    throw new Refusal(`This FLEx export is cut short or damaged at line ${verdict.err.line}. Export it again.`);
  }
  const root = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    alwaysCreateTextNode: true,
    htmlEntities: true,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  }).parse(source) as Element;

  return (root.document ?? [root])
    .flatMap((document) => document['interlinear-text'] ?? [])
    .map((text) => {
      const title = itemOf(text, 'title-abbreviation') ?? itemOf(text, 'title');
      const phrases = within(text, 'paragraphs', 'paragraph').flatMap((paragraph) => [
        ...within(paragraph, 'phrases', 'phrase'),
        // FieldWorks 7 wrote a phrase as a `word`.
        ...within(paragraph, 'phrases', 'word'),
      ]);
      return {
        title,
        sentences: phrases.map((phrase) => sentenceOf(phrase, title)).filter(({ words }) => words.length),
      };
    });
}

function sentenceOf(phrase: Element, title: string | undefined): NewSentence {
  const [text, number] = [itemOf(phrase, 'txt'), itemOf(phrase, 'segnum')];
  const words = within(phrase, 'words', 'word').flatMap(importedWords);
  const translations = { ...glossesOf(phrase, 'lit', 'Sentence Gloss'), ...glossesOf(phrase, 'gls', 'Sentence Gloss') };
  const notes = (phrase.item ?? []).filter(({ type, '#text': note }) => type === 'note' && note);
  return {
    ...(words.length ? interlinear(words) : { words: wordsOf(text ?? '', UNDETERMINED) }),
    id: number && [title, number].filter(Boolean).join('-'),
    text,
    translations: Object.entries(translations).map(([label, translation]) => [label, oneLine(translation!)]),
    comments: notes.map((note) => `# Note: ${oneLine(note['#text']!)}`),
  };
}

function importedWords(word: Element): ImportedWord[] {
  const morphemes = within(word, 'morphemes', 'morph').map(morphemeOf);
  const form = itemOf(word, 'txt') ?? morphemes.map(({ Morphemes }) => Morphemes!.replace(/^[-=]|[-=]$/g, '')).join('');
  if (!form) return (itemOf(word, 'punct')?.split(' ') ?? []).map((mark) => ({ form: mark }));
  return [
    { form, morphemes, items: { ...glossesOf(word, 'gls', 'Word Gloss'), 'Part of Speech': itemOf(word, 'pos') } },
  ];
}

function morphemeOf(morph: Element): Items {
  const form = itemOf(morph, 'txt') ?? itemOf(morph, 'cf') ?? '∅';
  const [before, after] = /^[-=]|[-=]$/.test(form) ? ['', ''] : (AFFIX_MARKS[morph.type ?? ''] ?? ['', '']);
  return {
    Morphemes: before + form + after,
    ...glossesOf(morph, 'gls', 'Morpheme Gloss'),
    'Morpheme Category': itemOf(morph, 'msa')?.replace('<Not Sure>', ''),
  };
}

function within(element: Element, list: Nested, member: Nested): Element[] {
  return (element[list] ?? []).flatMap((each) => each[member] ?? []);
}

/** The first writing system's, where there are several. */
function itemOf({ item = [] }: Element, type: string): string | undefined {
  return oneLine(item.find((each) => each.type === type && each['#text'])?.['#text'] ?? '') || undefined;
}

function glossesOf({ item = [] }: Element, type: string, label: string): Items {
  const glosses: Record<string, string> = {};
  for (const each of item)
    if (each.type === type && each['#text']) glosses[inLanguage(label, each.lang)] ??= each['#text'];
  return glosses;
}
