import { appendToSection } from '../../rewrite/sections';
import { HEADINGS } from '../../syntax/print';
import { SECTION_NAMES } from '../../syntax/tree';
import { safe, type Check } from '../check';
import { sentenceSpan } from '../places';
import { listed } from '../../text/wording';

export const tooFewBlocks: Check = {
  code: 'too-few-blocks',
  summary: 'A sentence lacks its graph, alignment or document block.',
  reason: 'Each block is present even when it is empty, as other tools find them by counting.',
  level: 'info',
  strictLevel: 'error',
  dialect: 'umr',
  oncePerFile: true,
  covers: { 'invalid-sentence': "The validator's internal test for the same fault." },
  fix: 'Adds the headings of the missing blocks (safe).',
  example: {
    wrong: '# sentence level graph:\n(s1d / dog)\n\n# alignment:\n',
    right: '# sentence level graph:\n(s1d / dog)\n\n# alignment:\n\n# document level annotation:\n',
  },
  inSentence({ sentence }, report) {
    const { sections } = sentence.syntax;
    if ((sections.graph && sections.alignment && sections.document) || !sentence.isSentence) return;
    const missing = SECTION_NAMES.filter((name) => !sections[name]);
    const headings = missing.map((name) => `"${HEADINGS[name]}"`);
    // With no words and no graph, this may be the first half of a sentence whose number was written twice.
    const isStub = !sections.graph && !sentence.words.length;
    report(sentenceSpan(sentence), `This sentence has no ${listed(headings, 'or')} block.`, {
      fixes: () =>
        isStub ? [] : [safe('Add the missing blocks', ...missing.map((name) => appendToSection(sentence, name, [])))],
    });
  },
};
