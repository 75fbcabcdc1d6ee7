import { Refusal } from '../text/refusal';

const AS_TEXT = 'Save it as plain text, in UTF-8.';

/** Formats that would otherwise be taken for running text, each with the way to get what can be read. */
const UNREADABLE: readonly (readonly [RegExp, string])[] = [
  [
    /^(?:# (?:sentence level graph:|::snt )|\(\w+ \/ \S+\s+:)/m,
    'This text already has graphs. To make UMR of AMR, convert it instead.',
  ],
  [/<ANNOTATION_DOCUMENT[\s>]/, 'This is an ELAN file. In ELAN, choose File > Export As > FLEx File, and import that.'],
  [
    /<(?:lift|languageproject)[\s>]/,
    'This is a FLEx lexicon or project. In FLEx, open the text and choose File > Export Interlinear > FLEXTEXT.',
  ],
  [/^File type = "ooTextFile"/, 'This is a Praat TextGrid. Import it into ELAN, and export that as a FLEx file.'],
  [/^\s*<(?:[?!][a-z-]|([\w:-]+)[\s>][^]*<\/\1>\s*$)/i, `This is XML or HTML, but not a FLEx export. ${AS_TEXT}`],
  [/^(?:\{\\rtf|%PDF-)|^\\documentclass\b/m, `This is a formatted document. ${AS_TEXT}`],
  [/^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/, `This is JSON. ${AS_TEXT}`],
  [/^[\d:]+[.,]\d+ --> [\d:]+/m, `These are subtitles. Remove their numbers and times. ${AS_TEXT}`],
];

export function refuseOtherFormats(source: string): void {
  const [, message] = UNREADABLE.find(([pattern]) => pattern.test(source)) ?? [];
  if (message) throw new Refusal(message);
}
