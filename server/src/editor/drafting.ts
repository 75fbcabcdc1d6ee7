import { analyse } from '../language/analysis';
import { ENGLISH, languageOf } from '../language/identify';
import type { DraftContext } from '../pipelines/drafters';
import type { OpenFile } from './cursor';
import { documentLanguage } from './language';

/** @param typed A text that is not among the document's sentences yet, and is judged alone if there are none. */
export async function draftContextOf(file: OpenFile, typed?: string): Promise<DraftContext> {
  const { document, advisor, checker } = file;
  let language = await documentLanguage(file);
  const isFirst = typed !== undefined && !document.blocks.some(({ sentence }) => sentence.text);
  if (isFirst && language === ENGLISH) language = await languageOf(typed, checker.settings.project.language);
  // The models load while the project is read. A failure shows when the draft needs them.
  if (language === ENGLISH) analyse(['Go'], advisor.inference).catch(() => undefined);
  return {
    ...(await advisor.skeletonSettings()),
    inference: advisor.inference,
    language,
    singular: checker.settings.project.singular,
    dialect: document.dialect,
    project: document.dialect === 'umr' ? await advisor.project.current() : undefined,
  };
}
