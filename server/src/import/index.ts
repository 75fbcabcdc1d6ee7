import { printEmptySentence } from '../format/new-block';
import { languageOf } from '../language/identify';
import { Refusal } from '../text/refusal';
import { importConllu, isConllu } from './conllu';
import { importFlex, isFlex } from './flex';
import type { ImportedText } from './imported';
import { refuseOtherFormats } from './refusals';
import { importLines, importText } from './text';
import { importToolbox, isToolbox } from './toolbox';

export interface ImportOptions {
  /** Each line of a plain text is one sentence, with spaces between its words, and is kept exactly so. */
  readonly tokenized?: boolean | undefined;
  /** The project's, if it names one. */
  readonly language?: string | undefined;
  /** Makes one document of a source that has several texts. */
  readonly joined?: boolean | undefined;
}

export interface NewDocument {
  /** Tells it from the source's other texts, in a form that any system takes as part of a file's name. */
  readonly name: string;
  readonly text: string;
  /** How many of the source's texts it holds. */
  readonly textCount: number;
}

/** For each text in the source, whose format is known by its content, a UMR document with empty graphs. */
export async function newDocuments(source: string, options: ImportOptions = {}): Promise<NewDocument[]> {
  const found = await read(source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'), options);
  const texts = found.filter(({ sentences }) => sentences.length);
  if (!texts.length) throw new Refusal('There is no sentence in this text.');
  const taken = new Set<string>();
  return (options.joined ? [{ sentences: texts.flatMap(({ sentences }) => sentences) }] : texts).map(
    ({ title = '', sentences }: ImportedText, at) => {
      const words = title
        .normalize()
        .slice(0, 60)
        .match(/[\p{L}\p{M}\p{N}]+/gu);
      let name = words?.join('-') ?? `${at + 1}`;
      while (taken.has(name.toLowerCase())) name += `-${at + 1}`;
      taken.add(name.toLowerCase());
      const text = sentences.map((sentence, place) => printEmptySentence(place + 1, sentence)).join('');
      return { name, text, textCount: options.joined ? texts.length : 1 };
    },
  );
}

async function read(source: string, { tokenized, language }: ImportOptions): Promise<ImportedText[]> {
  if (isFlex(source)) return importFlex(source);
  refuseOtherFormats(source);
  if (isConllu(source)) return importConllu(source);
  if (isToolbox(source)) return importToolbox(source);
  if (tokenized) return importLines(source);
  return importText(source.normalize(), await languageOf(source, language));
}
