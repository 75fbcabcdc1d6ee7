import type { Document } from '../document/document';
import { ENGLISH, languageOf } from '../language/identify';
import type { OpenFile } from './cursor';

type File = Pick<OpenFile, 'document' | 'checker'>;

const decided = new WeakMap<Document, { language: string; basis: string }>();

/** Decided once, and again only when the project's language or the number of sentences has changed, or while it is short. */
export async function documentLanguage({ document, checker }: File): Promise<string> {
  const { blocks } = document;
  const { language: named } = checker.settings.project;
  const basis = JSON.stringify([named, blocks.length, blocks.slice(0, 8).map(({ sentence }) => sentence.text)]);
  const known = decided.get(document);
  if (known?.basis === basis) return known.language;
  const language = await languageOf(blocks, named);
  decided.set(document, { language, basis });
  return language;
}

/** As last decided, for an offer that cannot wait. */
export function isForeign({ document }: File): boolean {
  return (decided.get(document)?.language ?? ENGLISH) !== ENGLISH;
}
